"""Squares and compass directions. Row 1 is in the south in every game."""

import re
from enum import StrEnum
from typing import Self

COLUMNS = "abcdefghijklmnopq"


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def clockwise(self) -> "Direction":
        return _CLOCKWISE[self]

    @property
    def opposite(self) -> "Direction":
        return self.clockwise.clockwise

    @property
    def vertical(self) -> bool:
        return self in (Direction.NORTH, Direction.SOUTH)


_CLOCKWISE: dict[Direction, Direction] = dict(
    zip(Direction, [*Direction][1:] + [*Direction][:1], strict=True)
)
_STEPS = dict(zip(Direction, ((0, 1), (1, 0), (0, -1), (-1, 0)), strict=True))


class Square(str):
    """A square's name, such as e5. It need not lie on any board."""

    __slots__ = ()

    @classmethod
    def at(cls, column: int, row: int) -> Self:
        return cls(f"{chr(ord('a') + column - 1)}{row}")

    @classmethod
    def parse(cls, text: str) -> Self | None:
        found = re.fullmatch(r"\s*([a-z])\s*([0-9]{1,4})\s*", text.lower())
        return cls(f"{found[1]}{int(found[2])}") if found else None

    @property
    def column(self) -> int:
        return ord(self[0]) - ord("a") + 1

    @property
    def row(self) -> int:
        return int(self[1:])

    def step(self, direction: Direction) -> Self:
        east, north = _STEPS[direction]
        return self.at(self.column + east, self.row + north)


def west_to_east(square: Square) -> tuple[int, int]:
    """A sort key: as text, a10 would come before a2."""
    return square.column, square.row
