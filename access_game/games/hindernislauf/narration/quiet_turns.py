"""Quiet moves and lost turns, gathered into one line."""

from access_game.core.board import Colour, Square
from access_game.core.message import Message, cued, say
from access_game.games.hindernislauf.board import leading_first
from access_game.games.hindernislauf.events import PawnMoved, TurnLapsed
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.narration.sounds import DIE, sounds_of


class QuietTurns:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        # The last move of each pawn that has moved untold, by the field where it now stands.
        self._moves: dict[Square, PawnMoved] = {}
        self._lapses: list[TurnLapsed] = []
        self._someone_moved = False

    def follow(self, event: PawnMoved, quiet: bool) -> None:
        """A pawn that goes on, or is hit, no longer stands where its last quiet move ended."""
        fields = event.move.origin, event.move.end
        self._moves = {end: old for end, old in self._moves.items() if end not in fields}
        self._someone_moved |= event.seat not in self._listener.people
        if quiet:
            self._moves[event.move.end] = event

    def wait(self, event: TurnLapsed) -> None:
        self._lapses.append(event)

    def _own_lapses(self) -> list[Message]:
        colour, you = self._listener.setup.colour, self._listener.you
        own = [event for event in self._lapses if colour(event.seat) == you]
        if not own:
            return []
        key = "no-six" if all(event.needs_six for event in own) else "no-move"
        return [say(key, count=len(own), roll=own[-1].roll)]

    def _other_lapses(self) -> list[Message]:
        listener = self._listener
        # Who has not moved has changed nothing. It is news only where nothing else happened.
        spared = listener.sums_up and self._someone_moved
        needs_six: dict[Colour, bool] = {
            listener.setup.colour(event.seat): event.needs_six
            for event in sorted(self._lapses, key=lambda event: event.seat)
            if event.seat in listener.people or not spared
        }
        return [
            say(key, colours=colours)
            for key, wanted in (("wait-for-six", True), ("stuck", False))
            if (colours := [c for c in needs_six if needs_six[c] is wanted and c != listener.you])
        ]

    def _arrivals(self) -> list[Message]:
        colour, moves = self._listener.setup.colour, self._moves
        fields = sorted(moves, key=leading_first)
        return [
            say("arrived", colour=colour(seat), squares=ends)
            for seat in self._listener.setup.seats
            if (ends := [end for end in fields if moves[end].seat == seat])
        ]

    def end(self) -> list[Message]:
        """The line, if there is anything to say. What follows is gathered anew."""
        own, arrivals = self._own_lapses(), self._arrivals()
        moved = [say("arrivals", sides=arrivals)] if arrivals else []
        parts = [*own, *moved, *self._other_lapses()]
        cues = [DIE] * len(own) + [c for move in self._moves.values() for c in sounds_of(move)]
        self._moves, self._lapses = {}, []
        return [cued(say("quiet-turns", parts=parts), *cues)] if parts else []
