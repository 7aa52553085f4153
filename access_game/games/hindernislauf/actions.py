"""What can stand in the log. Tags and field names are permanent."""

from access_game.core.board import Square
from access_game.core.log import Action, Chance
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


ACTIONS = (Roll, TypedDie, TakeBack, Die, Move, Pass, Put)
