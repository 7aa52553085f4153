"""What a game gives the fingers: rows of cells, their legend, and a drawing."""

from collections.abc import Callable, Sequence
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from access_game.core.board.cells import Strip
from access_game.core.board.colour import Colour
from access_game.core.board.geometry import Direction, Square
from access_game.core.command import Context
from access_game.core.message import Message

S = TypeVar("S")


class Form(StrEnum):
    EIGHT_DOTS = "eight-dots"
    SIX_DOTS = "six-dots"
    LETTERS = "letters"


class Figure(Enum):
    EMPTY = auto()
    PIECE = auto()
    TARGET = auto()
    BLOCK = auto()
    RISING = auto()
    FALLING = auto()
    # Samples for the key.
    WALL = auto()
    ENTRANCE = auto()


class Mark(NamedTuple):
    figure: Figure
    colour: Colour | None = None


class Drawing(NamedTuple):
    """A position as a picture, in no size and no format."""

    last: Square
    # At most one on a square, since a finger cannot part two.
    marks: Sequence[tuple[Square, Mark]]
    # A word or two for each kind of mark.
    key: Sequence[tuple[Mark, Message]]
    # A wall lies along a side of a square. A path leads from its centre to that side.
    walls: Sequence[tuple[Square, Direction]] = ()
    paths: Sequence[tuple[Square, Direction]] = ()


class Tactile(Struct, Generic[S], frozen=True):
    """How a game lays its position out in cells, on a display and on paper."""

    last: Square
    # A row runs from west to east, a column from row 1 to the north. Each begins with its name.
    row: Callable[[Context[S], int, Form], Strip]
    column: Callable[[Context[S], int, Form], Strip]
    # The column letters, each above its square in a row.
    ruler: Callable[[Form], str]
    legend: Callable[[Form], Sequence[Message]]
    drawing: Callable[[Context[S]], Drawing]
    # The pieces, the target and whatever the cells lose, in words.
    position: Callable[[Context[S]], Sequence[Message]]
    # The board without its pieces, in words.
    layout: Callable[[Context[S]], Sequence[Message]]
    # The rules that matter on this board.
    rules: Callable[[Context[S]], Sequence[Message]]
