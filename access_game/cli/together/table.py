"""What the tables of a host and of a guest have in common."""

from collections.abc import Sequence

from msgspec.structs import replace

from access_game.cli.clock import Clock
from access_game.cli.table import Table
from access_game.core.log import Player, Seat
from access_game.core.match import Match
from access_game.core.message import Message
from access_game.storage import saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted, Joined


class SharedTable(Table):
    """In the lobby the seats still change, so nothing is drawn, decided or saved."""

    def __init__(self, saved: OpenGame, clock: Clock, people: Sequence[Seat], begun: bool) -> None:
        super().__init__(saved, clock, tuple(people))
        self.begun = begun
        # The match time at a reading of the steady clock.
        self._reading = saved.clock_ms, clock()
        self.clock_stopped = True

    def _match_ms(self) -> int:
        match_ms, steady_ms = self._reading
        return match_ms + (0 if self.clock_stopped else self.steady_ms() - steady_ms)

    def set_clock(self, stopped: bool, match_ms: int | None = None) -> None:
        self._reading = self._match_ms() if match_ms is None else match_ms, self.steady_ms()
        self.clock_stopped = stopped

    def rename(self, players: Sequence[Player]) -> None:
        self.match = Match(self.game.rules, replace(self.match.setup, players=tuple(players)))

    def begin(self, part: Hosted | Joined) -> None:
        self.journal = saves.begin(self.game, self.match, self._seed, self.journal.path).journal
        self.journal.add(part)
        self.begun = True

    @property
    def must_choose(self) -> bool:
        return self.begun and super().must_choose

    def save(self) -> Message | None:
        return super().save() if self.begun else None
