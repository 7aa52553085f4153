"""Points, lines and the grid of squares, for both SVG formats."""

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from access_game.core.board import Direction, Square
from access_game.output.export.markup import add, number

Point = tuple[float, float]
_HEADINGS = dict(zip(Direction, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))


class Grid(NamedTuple):
    """Where the squares of a board lie on the sheet."""

    left: float
    top: float
    side: float
    last: Square

    def centre(self, square: Square) -> Point:
        x, y = square.column - 0.5, self.last.row - square.row + 0.5
        return self.left + x * self.side, self.top + y * self.side

    def towards(self, square: Square, side: Direction, part: float = 1, along: int = 0) -> Point:
        """So far from the centre to the middle of a side. With `along`, an end of that side."""
        (x, y), (east, south), half = self.centre(square), _HEADINGS[side], self.side / 2
        return x + (east * part + along * south) * half, y + (south * part + along * east) * half

    def wall(self, square: Square, side: Direction) -> tuple[Point, Point]:
        return self.towards(square, side, along=-1), self.towards(square, side, along=1)


def line(parent: Element, start: Point, end: Point, **style: str | float) -> None:
    add(parent, "line", None, x1=start[0], y1=start[1], x2=end[0], y2=end[1], **style)


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in corners)
