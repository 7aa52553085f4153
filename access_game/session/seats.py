"""The seats that are played at one keyboard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from access_game.core.board import Colour, Cursor
from access_game.core.command import Context
from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.core.message import Message
from access_game.settings.settings import Settings
from access_game.storage.loading import OpenGame
from access_game.storage.records import Seated


class Seats:
    """Knows who sits at a keyboard, who has it now, and where each one's cursor is."""

    def __init__(
        self,
        saved: OpenGame,
        settings: Settings,
        people: Sequence[Seat] | None = None,
        game_settings: Mapping[str, str] | None = None,
        onlooker: str | None = None,
    ) -> None:
        """Unless named, all people sit here. `game_settings` overrule the players' own.

        If nobody here has a seat, the settings of the `onlooker` hold.
        """
        self._onlooker = onlooker
        self._saved, self._settings, self._game_settings = saved, settings, game_settings
        self.people = saved.match.setup.people if people is None else tuple(people)
        last = saved.keyboard.seat if saved.keyboard else None
        self.holder = last if last in self.people and last is not None else (*self.people, 0)[0]
        self.cursors: dict[Seat, Cursor] = {}
        # `Context` explains these two.
        self.handed_over_at: int | None = None
        self.asked_about: Colour | None = None

    @property
    def seat(self) -> Seat:
        """The keyboard follows the turn. When it is nobody's turn, it stays with its holder."""
        active = self._saved.game.rules.active_seat(self._saved.match.state)
        return active if active is not None and active in self.people else self.holder

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: self._saved.match.setup.name(seat) for seat in self.people}

    @property
    def player(self) -> str | None:
        """The name of whoever has the keyboard, if it is known."""
        return self.names.get(self.seat, self._onlooker)

    @property
    def game_settings(self) -> Mapping[str, str]:
        name, keys = self._saved.match.setup.name(self.seat), self._saved.game.commands.settings
        return self._game_settings or {key: self._settings.get(key, name) for key in keys}

    def context(self, now_ms: int) -> Context[Any]:
        saved, seat = self._saved, self.seat
        state = saved.game.rules.seen_by(saved.match.state, seat if self.people else None)
        cursor = self.cursors.get(seat) or Cursor(saved.game.board.home(state))
        settings, log = self.game_settings, saved.match.played
        known = state, seat, self.people, saved.notes, now_ms, cursor, settings, log
        context = saved.game.commands.own_context(
            Context(*known, self.handed_over_at, self.asked_about)
        )
        moved = saved.game.board.cursor_now(context)
        return context if moved is cursor else replace(context, cursor=moved)

    def narrate(self, events: Sequence[Event], state: object = None) -> Sequence[Message]:
        narrate, state = self._saved.game.narration.narrate, state or self._saved.match.state
        return narrate(events, state, self.people, self.game_settings)

    def hand_over(self, seat: Seat) -> None:
        """Gives a seat the keyboard, and saves that, with the language and the score."""
        self.holder, evening = seat, self._saved.evening
        self._saved.journal.add(
            Seated(seat, self._settings.language, evening if evening.games else None)
        )
