"""Spares the guests inside one host from each working out the same piece of the log."""

from collections.abc import Sequence
from typing import Any

from access_game.core.log import Entry
from access_game.core.match import Match, Outcome


class Outcomes:
    """Remembers what the latest entries led to. The rules are pure, so any equal match may ask."""

    def __init__(self) -> None:
        self._latest: tuple[object, Outcome] | None = None

    def of(self, match: Match[Any], entries: Sequence[Entry]) -> Outcome:
        asked = len(match.log), match.turned_at, entries, match.state
        if self._latest is None or self._latest[0] != asked:
            self._latest = asked, match.foresee(entries)
        return self._latest[1]
