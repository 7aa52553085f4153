"""The signs that all games share, and how signs make a strip and a legend."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from access_game.core.board.cells import BLANK, LABEL_CELLS, LETTERS, Strip, coordinate, dots_of
from access_game.core.board.colour import Colour
from access_game.core.board.geometry import Direction, Square
from access_game.core.message import Message, Value, say
from access_game.core.views.tactile import Form


class Sign(NamedTuple):
    cell: str
    letter: str

    def written(self, form: Form) -> str:
        return self.letter if form is Form.LETTERS else self.cell


class Sides(NamedTuple):
    """Where the compass lies for a finger that reads a strip."""

    left: Direction
    right: Direction
    top: Direction
    bottom: Direction


ROW = Sides(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH)
# The board turned clockwise, so that the fifth square is in row 5.
COLUMN = Sides(Direction.SOUTH, Direction.NORTH, Direction.WEST, Direction.EAST)

GAP = Sign(BLANK, " ")
EMPTY = Sign("⠐", ".")
TARGET = Sign(LETTERS["t"], "t")
BLOCK = Sign("⠿", "#")
# The same in every language, so that two players can share a page.
PIECES = {colour: Sign(LETTERS[colour[0]], colour[0]) for colour in Colour}

# Voices skip punctuation, so the legend names it.
_NAMES = {
    ".": "sign-full-stop",
    "#": "sign-hash",
    "^": "sign-caret",
    "_": "sign-underscore",
    "=": "sign-equals",
    "+": "sign-plus",
    "|": "sign-bar",
    "/": "sign-slash",
    "\\": "sign-backslash",
}


def row_squares(number: int, last: Square) -> list[Square]:
    return [Square.at(column, number) for column in range(1, last.column + 1)]


def column_squares(number: int, last: Square) -> list[Square]:
    return [Square.at(number, row) for row in range(1, last.row + 1)]


def labelled(label: str, cells: Iterable[tuple[str, Square | None]], form: Form) -> Strip:
    label = label.ljust(LABEL_CELLS)
    written, squares = zip(*cells, strict=True)
    start = label if form is Form.LETTERS else coordinate(label)
    return Strip(start + "".join(written), (None,) * LABEL_CELLS + squares)


def ruler_over(squares: Sequence[Square | None], form: Form) -> str:
    letters = "".join(square[0] if square else " " for square in squares)
    return letters if form is Form.LETTERS else coordinate(letters)


def explained(sign: Sign, meaning: Value, form: Form) -> Message:
    if form is not Form.LETTERS:
        name = say("sign-dots", dots=dots_of(sign.cell))
    elif sign.letter in _NAMES:
        name = say(_NAMES[sign.letter])
    else:
        name = say("sign-letter", letter=sign.letter)
    return say("sign-explained", sign=sign.written(form), meaning=meaning, name=name)


def reading_order(form: Form) -> list[Message]:
    """The lines that end every legend."""
    number = [] if form is Form.LETTERS else [say("sign-digits", digits=coordinate("12"))]
    return [say("sign-rows"), *number, say("sign-columns"), say("sign-columns-turned")]
