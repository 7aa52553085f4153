"""What can follow from an action."""

from access_game.core.board import Colour, Square
from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.games.hindernislauf.moves import Move, Position


class OpeningRolled(Event, frozen=True):
    rolls: tuple[tuple[Seat, int], ...]
    highest: tuple[Seat, ...]


class TurnBegan(Event, frozen=True):
    seat: Seat
    # The same player goes on, by a house rule.
    again: bool = False


class TakenBack(Event, frozen=True):
    seat: Seat
    # The position that was given up, and the one that holds again.
    abandoned: Position
    position: Position


class Corrected(Event, frozen=True):
    """A piece stands on `end`, and not on `origin`. The fields are those of the action."""

    colour: Colour | None
    origin: Square | None
    end: Square | None


class Rolled(Event, frozen=True):
    seat: Seat
    roll: int
    # There is one move, and passing is not allowed.
    forced: bool


class TurnLapsed(Event, frozen=True):
    seat: Seat
    roll: int
    needs_six: bool
    # The die was rolled unasked.
    automatic: bool


class Passed(Event, frozen=True):
    seat: Seat


class PawnMoved(Event, frozen=True):
    seat: Seat
    roll: int
    move: Move
    captured: Colour | None
    took_barricade: bool
    forced: bool


class BarricadePlaced(Event, frozen=True):
    seat: Seat
    square: Square
    position: Position


class GameWon(Event, frozen=True):
    seat: Seat
