"""A position as a picture, for the eye or for swell paper, in no size and no format."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Message


class Shape(Enum):
    FIELD = auto()
    START = auto()
    BLOCK = auto()
    OBSTACLE = auto()
    RISING = auto()
    FALLING = auto()
    OTHER_TARGET = auto()
    TARGET = auto()
    PIECE = auto()
    # A sample for the key.
    WALL = auto()


class Thing(NamedTuple):
    shape: Shape
    colour: Colour | None = None
    # What is printed on a target, such as "triangle".
    symbol: str | None = None


class Arrow(NamedTuple):
    """One move: where it began, each square on which it bent, and where it ended."""

    colour: Colour
    corners: tuple[Square, ...]


@dataclass(frozen=True)
class Picture:
    """All that is to be drawn. Each format gives it its own sizes and signs."""

    last: Square
    # Of several things on one square, the later lies on top.
    things: Sequence[tuple[Square, Thing]]
    key: Sequence[tuple[Thing, Message]]
    # A wall lies along a side of a square. A path leads from its centre to that side.
    # A board with paths has no other squares than its fields.
    walls: Sequence[tuple[Square, Direction]] = ()
    paths: Sequence[tuple[Square, Direction]] = ()
    arrows: Sequence[Arrow] = ()
    # Lines under the board.
    caption: Sequence[Message] = ()
    # How many pieces of a colour are not on the board yet, and the square under which they wait.
    waiting: Sequence[tuple[Square, Colour, int]] = ()
