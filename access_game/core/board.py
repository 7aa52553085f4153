"""Squares, directions, colours and the cursor. Row 1 is in the south in every game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

COLUMNS = "abcdefghijklmnopq"


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"
    SILVER = "silver"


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


def row_squares(number: int, last: Square) -> list[Square]:
    return [Square.at(column, number) for column in range(1, last.column + 1)]


def column_squares(number: int, last: Square) -> list[Square]:
    return [Square.at(number, row) for row in range(1, last.row + 1)]


def west_to_east(square: Square) -> tuple[int, int]:
    """A sort key: as text, a10 would come before a2."""
    return square.column, square.row


@dataclass(frozen=True)
class Cursor:
    """Where a player's finger is, and what it has picked up."""

    square: Square
    # The piece, and when it was picked up, by a count of the game's that never goes back.
    held: str | None = None
    since: int = 0
    # The finger rests on that piece, and goes wherever it goes.
    rides: bool = False

    def holding(self, now: int) -> str | None:
        """The piece in hand. It is put down when the count goes on."""
        return self.held if self.since == now else None

    def next_of(self, stops: Sequence[Square]) -> Square:
        """The stop after this square, going round, or else the first."""
        at = self.square
        return stops[(stops.index(at) + 1) % len(stops)] if at in stops else stops[0]
