"""The board without its robots."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from access_game.core.board import Colour, Direction, Square, west_to_east
from access_game.core.bounds import Word

SIZE = 16
LAST = Square.at(SIZE, SIZE)
SQUARES = tuple(Square.at(c, r) for r in range(1, SIZE + 1) for c in range(1, SIZE + 1))
ON_BOARD = frozenset(SQUARES)
MIDDLE = frozenset(map(Square, ("h8", "i8", "h9", "i9")))
FLOOR = ON_BOARD - MIDDLE
_BEFORE_MIDDLE = {side: {at.step(side.opposite) for at in MIDDLE} for side in Direction}
FOR_EACH_ROBOT = Meta(max_length=len(Colour))
_FOR_EACH_SQUARE = Meta(max_length=len(SQUARES))

Robots = Annotated[dict[Colour, Square], FOR_EACH_ROBOT]


class Obstacle(StrEnum):
    WALL = "wall"
    EDGE = "edge"
    MIDDLE = "middle-block"


class Symbol(StrEnum):
    CIRCLE = "circle"
    TRIANGLE = "triangle"
    SQUARE = "square"
    HEXAGON = "hexagon"
    VORTEX = "vortex"


class Slant(StrEnum):
    RISING = "rising"
    FALLING = "falling"


SLANTS = {"/": Slant.RISING, "\\": Slant.FALLING}


class Wall(Struct, frozen=True, array_like=True, cache_hash=True):
    """Named by its east or south side, so that each wall has one name."""

    square: Square
    side: Direction

    @classmethod
    def beside(cls, square: Square, side: Direction) -> "Wall":
        if side in (Direction.EAST, Direction.SOUTH):
            return cls(square, side)
        return cls(square.step(side), side.opposite)


class Barrier(Struct, frozen=True):
    square: Square
    colour: Colour
    slant: Slant

    def heading_after(self, robot: Colour, heading: Direction) -> Direction:
        if robot == self.colour:
            return heading
        turns_right = heading.vertical == (self.slant is Slant.RISING)
        return heading.clockwise if turns_right else heading.clockwise.opposite


class Chip(Struct, frozen=True):
    square: Square
    # The vortex has no colour. A chip from a position file may have no symbol.
    colour: Colour | None
    symbol: Symbol | None = None

    def is_for(self, robot: Colour) -> bool:
        return self.colour in (robot, None)


class Board(Struct, frozen=True, dict=True, cache_hash=True):
    """All that decides where a robot may stop, but for the other robots."""

    walls: Annotated[tuple[Wall, ...], Meta(max_length=2 * len(SQUARES))]
    barriers: Annotated[tuple[Barrier, ...], _FOR_EACH_SQUARE] = ()
    chips: Annotated[tuple[Chip, ...], _FOR_EACH_SQUARE] = ()
    faces: Annotated[tuple[Word, ...], Meta(max_length=4)] = ()
    # The house rule by which a robot need not turn. Unset, it is left out of saves and the wire.
    straight: bool | UnsetType = UNSET

    @property
    def needs_turn(self) -> bool:
        return self.straight is not True

    def played_straight(self, straight: bool = True) -> "Board":
        return replace(self, straight=True if straight else UNSET)

    def looks_like(self, other: "Board") -> bool:
        return self.played_straight() == other.played_straight()

    @cached_property
    def barrier_on(self) -> dict[Square, Barrier]:
        return {barrier.square: barrier for barrier in self.barriers}

    @cached_property
    def bare_squares(self) -> list[Square]:
        """Where robots are put at the start."""
        return sorted(FLOOR - {chip.square for chip in self.chips} - set(self.barrier_on))

    @cached_property
    def _walled(self) -> dict[Direction, set[Square]]:
        walled: dict[Direction, set[Square]] = {side: set() for side in Direction}
        for wall in self.walls:
            walled[wall.side].add(wall.square)
            walled[wall.side.opposite].add(wall.square.step(wall.side))
        return walled

    @cached_property
    def ahead(self) -> dict[Direction, dict[Square, Square]]:
        """For each direction: the next square, from every square where nothing is in the way."""
        return {
            side: {at: beyond for at, beyond in onward.items() if at not in self._walled[side]}
            for side, onward in _neighbours().items()
        }

    def obstacle(self, square: Square, side: Direction) -> Obstacle | None:
        if square in _neighbours()[side]:
            return Obstacle.WALL if square in self._walled[side] else None
        return Obstacle.MIDDLE if square in _BEFORE_MIDDLE[side] else Obstacle.EDGE

    def walled_sides(self, square: Square) -> list[Direction]:
        """The edge is left out: a square's name already tells it."""
        solid = (Obstacle.WALL, Obstacle.MIDDLE)
        return [side for side in Direction if self.obstacle(square, side) in solid]


@cache
def _neighbours() -> dict[Direction, dict[Square, Square]]:
    """Only those on which a robot could stand."""
    return {
        side: {at: beyond for at in SQUARES if (beyond := at.step(side)) in FLOOR}
        for side in Direction
    }


class Puzzle(NamedTuple):
    board: Board
    robots: dict[Colour, Square]
    target: Chip


def with_target(board: Board, square: Square, owner: Colour | None) -> tuple[Board, Chip]:
    """A target that is not printed on the board is added, in place of any other on its square."""
    for chip in board.chips:
        if (chip.square, chip.colour) == (square, owner):
            return board, chip
    target = Chip(square, owner)
    return replace(board, chips=(target, *(c for c in board.chips if c.square != square))), target


def inner_walls(walls: Iterable[Wall]) -> tuple[Wall, ...]:
    """Each wall once and in order, without those that the edge and the middle block imply."""
    inner, ranks = _inner()
    return tuple(inner[rank] for rank in sorted({ranks[wall] for wall in walls if wall in ranks}))


@cache
def _inner() -> tuple[list[Wall], dict[Wall, int]]:
    """All inner walls in order, and the place of each."""
    inner = [
        Wall(square, side)
        for square in sorted(FLOOR, key=west_to_east)
        for side in sorted(Direction)
        if square.step(side) in FLOOR
    ]
    return inner, {wall: rank for rank, wall in enumerate(inner)}
