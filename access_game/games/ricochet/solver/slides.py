"""All slides from one position.

A set of slides is one number, with a bit for each: four times the slot, plus the direction.
"""

import numpy as np

from access_game.games.ricochet.board import SIZE
from access_game.games.ricochet.moves import TURNED
from access_game.games.ricochet.solver import packing
from access_game.games.ricochet.solver.compiling import Array, inlined, lowest_bit, peek
from access_game.games.ricochet.solver.grid import STEPS, Grid, axis_bit
from access_game.games.ricochet.solver.packing import Roles, square_of, state_of, with_state

MOST_SLIDES = 4 * packing.SLOTS
NO_MOVE = -1


def _robot_ahead() -> Array:
    """By the difference of two squares. Where that wraps round a row, the edge comes first."""
    table = np.zeros(2 * packing.AREA, np.uint64)
    for direction, step in enumerate(STEPS):
        for steps in range(SIZE - 1):
            table[packing.AREA + (steps + 1) * step] |= np.uint64(1 << SIZE * direction + steps)
    return table.view(np.int64)


ROBOT_AHEAD = _robot_ahead()


@inlined
def _in_the_way(grid: Grid, position: int, square: int) -> int:
    found = peek(grid.ahead, square)
    for slot in range(packing.SLOTS):
        found |= peek(ROBOT_AHEAD, packing.AREA + square_of(position, slot) - square)
    return found


@inlined
def _past_barriers(grid: Grid, position: int, slot: int, barrier: int, direction: int) -> int:
    """Go on with a slide that has come to a barrier: where it stops, with the axes it used."""
    # The robot is lifted, so it is never in its own way.
    others = with_state(position, slot, packing.PARKED)
    at, heading, axes = barrier, direction, axis_bit(direction)
    while grid.bends[slot, at]:
        heading = (heading ^ grid.bends[slot, at]) & 3
        steps = lowest_bit(_in_the_way(grid, others, at) >> SIZE * heading)
        at += steps * peek(STEPS, heading)
        axes |= axis_bit(heading)
        # It would stop on a barrier, or go round for ever.
        if not steps or (at == barrier and heading == direction):
            return NO_MOVE
    return at | axes


@inlined
def find_slides(
    grid: Grid, roles: Roles, position: int, movers: int, states: Array
) -> tuple[int, int]:
    """For the first `movers` slots, fill in the robot's state after each slide.

    Return the slides that lead to another position, and those that take the target.
    """
    onward = winning = 0
    for slot in range(movers):
        origin = square_of(position, slot)
        axes = state_of(position, slot) - origin
        kept = packing.SLOT_BITS if slot < roles.takers else packing.SQUARE_BITS
        goal = roles.goal if slot < roles.takers else NO_MOVE
        ahead, allowed = _in_the_way(grid, position, origin), 0
        for direction in range(4):
            steps = lowest_bit(ahead >> SIZE * direction)
            stop = origin + steps * peek(STEPS, direction)
            state, moved = stop | axis_bit(direction), steps != 0
            if peek(grid.bends, stop):
                state = _past_barriers(grid, position, slot, stop, direction)
                moved = state != NO_MOVE
            state = (state | axes) & kept
            if state & packing.SQUARE_BITS == goal:
                winning |= (moved & (state >> packing.AXES_SHIFT == TURNED)) << 4 * slot + direction
                moved = False
            states[4 * slot + direction] = state
            allowed |= moved << direction
        onward |= allowed << 4 * slot
    return onward, winning


@inlined
def position_after(roles: Roles, position: int, slide: int, states: Array) -> int:
    return packing.in_order(roles, with_state(position, slide >> 2, peek(states, slide)))
