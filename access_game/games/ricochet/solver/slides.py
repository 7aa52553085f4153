"""Where a slide ends.

A slide's number is four times the robot's slot, plus the direction. A set of slides is one number,
with a bit for each.
"""

import numpy as np

from access_game.games.ricochet.board import SIZE
from access_game.games.ricochet.solver import packing
from access_game.games.ricochet.solver.compiling import Array, inlined, lowest_bit, peek
from access_game.games.ricochet.solver.grid import STEPS, Grid, axis_bit
from access_game.games.ricochet.solver.packing import Roles, square_of, state_of, with_state

MOST_SLIDES = 4 * packing.SLOTS
# No position is 0, since no two robots share a square.
NO_MOVE = 0


def _robot_ahead() -> Array:
    """By the difference of two squares. Where that wraps round a row, the edge comes first."""
    table = np.zeros(2 * packing.AREA, np.uint64)
    for direction, step in enumerate(STEPS):
        for steps in range(SIZE - 1):
            table[packing.AREA + (steps + 1) * step] |= np.uint64(1 << SIZE * direction + steps)
    return table.view(np.int64)


ROBOT_AHEAD = _robot_ahead()


@inlined
def robot_ahead(square: int, other: int) -> int:
    """How a robot on the other square stands in the way."""
    return peek(ROBOT_AHEAD, packing.AREA + other - square)


@inlined
def in_the_way(grid: Grid, position: int, square: int) -> int:
    found = peek(grid.ahead, square)
    for slot in range(packing.SLOTS):
        found |= robot_ahead(square, square_of(position, slot))
    return found


@inlined
def _past_barriers(grid: Grid, position: int, slot: int, barrier: int, direction: int) -> int:
    """Go on with a slide that has come to a barrier: where it stops, with the axes it used."""
    # The robot is lifted, so it is never in its own way.
    others = with_state(position, slot, packing.PARKED)
    at, heading, axes = barrier, direction, axis_bit(direction)
    while peek(grid.bends, at):
        heading = (heading ^ peek(grid.bends, packing.AREA * slot + at)) & 3
        steps = lowest_bit(in_the_way(grid, others, at) >> SIZE * heading)
        at += steps * peek(STEPS, heading)
        axes |= axis_bit(heading)
        # It would stop on a barrier, or go round for ever.
        if not steps or (at == barrier and heading == direction):
            return NO_MOVE
    return at | axes


@inlined
def arrival_after(grid: Grid, roles: Roles, position: int, slide: int) -> int:
    """Its slots are not yet in order, and the turn rule is not yet applied."""
    slot, direction = slide >> 2, slide & 3
    before, origin = state_of(position, slot), square_of(position, slot)
    steps = lowest_bit(in_the_way(grid, position, origin) >> SIZE * direction)
    stop = origin + steps * peek(STEPS, direction)
    state, way = stop | axis_bit(direction), before << packing.BEFORE_SHIFT
    if peek(grid.bends, stop):
        state = _past_barriers(grid, position, slot, stop, direction)
        way |= packing.MET_BARRIER
    if not steps or state == NO_MOVE:
        return NO_MOVE
    kept = packing.SLOT_BITS if slot < roles.takers else packing.SQUARE_BITS
    changed = before ^ (state | before - origin) & kept
    return position ^ changed << packing.SLOT_WIDTH * slot | way | slot << packing.MOVER_SHIFT
