"""What a game gives the fingers: rows of cells, their legend, and a drawing."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from access_game.core.board import COLUMNS, Direction, Square, column_squares, row_squares
from access_game.core.cells import LABEL_CELLS, Strip, coordinate
from access_game.core.command import Context
from access_game.core.message import Message
from access_game.core.views.letters import Letters
from access_game.core.views.picture import Picture

S = TypeVar("S")


class Form(StrEnum):
    EIGHT_DOTS = "eight-dots"
    SIX_DOTS = "six-dots"
    LETTERS = "letters"


class Sides(NamedTuple):
    """Where the compass lies for a finger that reads a strip."""

    left: Direction
    right: Direction
    top: Direction
    bottom: Direction


ROW = Sides(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH)
# The board turned clockwise, so that the fifth square is in row 5.
COLUMN = Sides(Direction.SOUTH, Direction.NORTH, Direction.WEST, Direction.EAST)


class Tactile(Struct, Generic[S], frozen=True):
    """How a game lays its position out in cells, on a display and on paper."""

    last: Square
    # The cells for a line of squares. Each comes with its square, unless it lies between two.
    cells: Callable[
        [Context[S], Sequence[Square], Sides, Form, Letters], list[tuple[str, Square | None]]
    ]
    legend: Callable[[Form, Letters], Sequence[Message]]
    # For swell paper: at most one thing on a square, since a finger cannot part two.
    drawing: Callable[[Context[S]], Picture]
    # The pieces, the target and whatever the cells lose, in words.
    position: Callable[[Context[S]], Sequence[Message]]
    # The board without its pieces, in words.
    layout: Callable[[Context[S]], Sequence[Message]]
    # The rules that matter on this board.
    rules: Callable[[Context[S]], Sequence[Message]]

    def row(self, context: Context[S], number: int, form: Form, letters: Letters) -> Strip:
        cells = self.cells(context, row_squares(number, self.last), ROW, form, letters)
        return _labelled(str(number), cells, form)

    def rows(self, context: Context[S], form: Form, letters: Letters) -> list[Strip]:
        return [self.row(context, row, form, letters) for row in range(self.last.row, 0, -1)]

    def column(self, context: Context[S], number: int, form: Form, letters: Letters) -> Strip:
        cells = self.cells(context, column_squares(number, self.last), COLUMN, form, letters)
        return _labelled(COLUMNS[number - 1], cells, form)

    def ruler(self, context: Context[S], form: Form, letters: Letters) -> str:
        """The column letters, each above its square in a row."""
        squares = self.row(context, 1, form, letters).squares
        return _written("".join(square[0] if square else " " for square in squares), form)


def _written(name: str, form: Form) -> str:
    return name if form is Form.LETTERS else coordinate(name)


def _labelled(label: str, cells: list[tuple[str, Square | None]], form: Form) -> Strip:
    written, squares = zip(*cells, strict=True)
    start = _written(label.ljust(LABEL_CELLS), form)
    return Strip(start + "".join(written), (None,) * LABEL_CELLS + squares)
