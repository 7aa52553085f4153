"""The board as arrays.

Directions are 0 to 3, clockwise from north. What stands in a robot's way is one number with
16 bits for each direction: bit n says that something stops the robot after n steps.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from access_game.core.board import Colour, Direction
from access_game.games.ricochet.board import MIDDLE, SIZE, SQUARES, Board, Slant
from access_game.games.ricochet.solver.compiling import Array, inlined, kernel
from access_game.games.ricochet.solver.packing import AREA, AXES_SHIFT, INDEX, SLOTS, SQUARE_BITS

DIRECTIONS = tuple(Direction)
STEPS = np.array([SIZE, 1, -SIZE, -1])
REVERSE = 2
# A barrier's low bits, joined to a heading by exclusive or, give the heading after it.
BARRIER = 4
BENDS = {Slant.RISING: BARRIER | 1, Slant.FALLING: BARRIER | 3}


class Grid(NamedTuple):
    # By square: the next wall or barrier in each direction.
    ahead: Array
    # By slot and square: what a barrier there does to this robot, or 0.
    bends: Array


_SIDES = {side: number for number, side in enumerate(DIRECTIONS)}
_BARE = np.array(
    [[at in MIDDLE or bool(Board(()).obstacle(at, side)) for side in Direction] for at in SQUARES]
)


def lay_out(board: Board, colours: Sequence[Colour]) -> Grid:
    grid = Grid(np.zeros(AREA, np.int64), np.zeros((SLOTS, AREA), np.uint8))
    for barrier in board.barriers:
        for slot, robot in enumerate(colours):
            bend = BARRIER if robot == barrier.colour else BENDS[barrier.slant]
            grid.bends[slot, INDEX[barrier.square]] = bend
    walls = [4 * INDEX[wall.square] + _SIDES[wall.side] for wall in board.walls]
    _look_ahead(grid, _BARE.copy(), np.array(walls, np.int64))
    return grid


@kernel
def _look_ahead(grid: Grid, walled: Array, walls: Array) -> None:
    for wall in walls:
        square, side = wall >> 2, wall & 3
        if not walled[square, side]:
            walled[square, side] = walled[square + STEPS[side], side ^ REVERSE] = True
    for square in range(AREA):
        for direction in range(4):
            at, steps = square, 0
            while not walled[at, direction] and not (steps and grid.bends[0, at]):
                at += STEPS[direction]
                steps += 1
            grid.ahead[square] |= 1 << SIZE * direction + steps


@inlined
def is_walled(grid: Grid, square: int, direction: int) -> bool:
    return bool(grid.ahead[square] >> SIZE * direction & 1)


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
        at = at + STEPS[heading] & SQUARE_BITS
        axes |= axis_bit(heading)
        bend = grid.bends[slot, at]
        heading = (heading ^ bend) & 3
        if not bend:
            found[count] = at | axes
            count += 1
        if at == stop and heading == direction ^ REVERSE:
            break
    return count
