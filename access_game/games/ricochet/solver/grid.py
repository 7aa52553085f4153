"""The board as arrays.

Directions are 0 to 3, clockwise from north. What stands in a robot's way is one number with
16 bits for each direction: bit n says that something stops the robot after n steps.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from access_game.core.board import Colour, Direction
from access_game.games.ricochet.board import (
    MIDDLE,
    SIZE,
    SQUARES,
    Barrier,
    Board,
    Slant,
    Wall,
    inner_walls,
)
from access_game.games.ricochet.solver.compiling import Array, frequent_kernel, inlined, peek, poke
from access_game.games.ricochet.solver.packing import AREA, AXES_SHIFT, INDEX, SLOTS, SQUARE_BITS

DIRECTIONS = tuple(Direction)
STEPS = np.array([SIZE, 1, -SIZE, -1])
REVERSE = 2
# A barrier's low bits, joined to a heading by exclusive or, give the heading after it.
BARRIER = 4
BENDS = {Slant.RISING: BARRIER | 1, Slant.FALLING: BARRIER | 3}


class Grid(NamedTuple):
    # By square: the walls and barriers in each direction.
    ahead: Array
    # The same for the barriers alone.
    barriers: Array
    # By slot and square: what a barrier there does to this robot, or 0.
    bends: Array


def _bare_board() -> Array:
    ahead, board = [0] * AREA, Board(())
    for index, square in enumerate(SQUARES):
        for direction, side in enumerate(DIRECTIONS):
            if square in MIDDLE or board.obstacle(square, side):
                ahead[index] |= 1 << SIZE * direction
    walled = np.array(ahead, np.uint64)
    found = walled.copy()
    for direction, step in enumerate(STEPS):
        bits = walled & np.uint64(1 << SIZE * direction)
        for steps in range(1, SIZE):
            # What wraps round lies beyond the edge, which comes first.
            found |= np.roll(bits, -steps * step) << np.uint64(steps)
    return found.view(np.int64)


_BARE = _bare_board()
_ALL_WALLS = [Wall(square, side) for square in SQUARES for side in DIRECTIONS]
# The walls that boards share come first, since a key is found fastest by the very same object.
_WALL_BYTES = {
    wall: bytes((INDEX[wall.square], DIRECTIONS.index(wall.side)))
    for wall in (*inner_walls(_ALL_WALLS), *_ALL_WALLS)
}


def make_grid() -> Grid:
    return Grid(_BARE.copy(), np.zeros(AREA, np.int64), np.zeros((SLOTS, AREA), np.uint8))


def lay_out(grid: Grid, board: Board, colours: Collection[Colour]) -> None:
    """`colours` are the robots in the order of their slots."""
    walls = b"".join(map(_WALL_BYTES.__getitem__, board.walls))
    barriers = b""
    for barrier in board.barriers:
        barriers += _barrier_bytes(barrier, colours)
    _lay_out(grid, walls, barriers)


def _barrier_bytes(barrier: Barrier, colours: Collection[Colour]) -> bytes:
    bends = [BARRIER if robot == barrier.colour else BENDS[barrier.slant] for robot in colours]
    return bytes((INDEX[barrier.square], *bends)).ljust(1 + SLOTS, b"\0")


@inlined
def _mark(ahead: Array, stop: int, direction: int, nearest: int) -> None:
    """Note a stop for the squares that lead to it. What wraps round lies beyond the edge."""
    for steps in range(nearest, SIZE):
        square = stop - steps * peek(STEPS, direction) & SQUARE_BITS
        poke(ahead, square, peek(ahead, square) | 1 << SIZE * direction + steps)


@frequent_kernel
def _lay_out(grid: Grid, walls: bytes, barriers: bytes) -> None:
    for square in range(AREA):
        poke(grid.ahead, square, peek(_BARE, square))
        poke(grid.barriers, square, 0)
    for index in range(SLOTS * AREA):
        poke(grid.bends, index, 0)
    for at in range(0, len(walls), 2):
        square, side = walls[at], walls[at + 1]
        if not is_walled(grid, square, side):
            _mark(grid.ahead, square, side, 0)
            _mark(grid.ahead, square + peek(STEPS, side), side ^ REVERSE, 0)
    for at in range(0, len(barriers), 1 + SLOTS):
        for slot in range(SLOTS):
            poke(grid.bends, AREA * slot + barriers[at], barriers[at + 1 + slot])
        for direction in range(4):
            _mark(grid.barriers, barriers[at], direction, 1)
    for square in range(AREA):
        poke(grid.ahead, square, peek(grid.ahead, square) | peek(grid.barriers, square))


@inlined
def is_walled(grid: Grid, square: int, direction: int) -> bool:
    return peek(grid.ahead, square) >> SIZE * direction & 1 != 0


@inlined
def axis_bit(direction: int) -> int:
    return 1 << AXES_SHIFT + (direction & 1)


@inlined
def list_origins(grid: Grid, slot: int, stop: int, direction: int, found: Array) -> int:
    """Fill in where a robot that arrives in this direction may come from, with the axes used.

    Lanes can be travelled both ways, so these are the squares that it would pass going back.
    """
    at, heading, axes, count = stop, direction ^ REVERSE, 0, 0
    while not is_walled(grid, at, heading):
        at = at + peek(STEPS, heading) & SQUARE_BITS
        axes |= axis_bit(heading)
        bend = peek(grid.bends, AREA * slot + at)
        heading = (heading ^ bend) & 3
        if not bend:
            poke(found, count, at | axes)
            count += 1
        if at == stop and heading == direction ^ REVERSE:
            break
    return count
