"""What can stand in the log. Tags and field names are permanent."""

from typing import ClassVar

from access_game.core.board import Colour, Square
from access_game.core.log import Action, Chance, HostAction
from access_game.games.hindernislauf.moves import Move
from access_game.games.hindernislauf.state import Pips


class Roll(Action, frozen=True, tag="roll", omit_defaults=True):
    automatic: bool = False


class TypedDie(Action, frozen=True, tag="typed-die"):
    pips: Pips


class TakeBack(Action, frozen=True, tag="take-back"):
    pass


class Die(Chance, frozen=True, tag="die"):
    pips: Pips


class Pass(Action, frozen=True, tag="pass"):
    pass


class Put(Action, frozen=True, tag="put"):
    square: Square


class Correct(HostAction, frozen=True, tag="correct"):
    """A piece stands elsewhere on the real board. It has no seat, so no guest can submit it."""

    # None: a barricade.
    colour: Colour | None
    # None: home.
    origin: Square | None
    end: Square | None

    travels: ClassVar[bool] = False


ACTIONS = (Roll, TypedDie, TakeBack, Die, Move, Pass, Put, Correct)
