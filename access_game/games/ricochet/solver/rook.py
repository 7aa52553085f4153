"""The weakest lower bound: how far the target is for a taker that may stop anywhere, like a rook.

It knows the turn rule, and finds out whether walls shut the target off.
"""

from typing import NamedTuple

import numpy as np

from access_game.games.ricochet.moves import TURNED
from access_game.games.ricochet.solver.compiling import Array, inlined, kernel, peek, poke
from access_game.games.ricochet.solver.grid import Grid, axis_bit, list_origins
from access_game.games.ricochet.solver.packing import (
    AREA,
    AXES_SHIFT,
    SLOT_BITS,
    SLOTS,
    SQUARE_BITS,
    Roles,
    state_of,
)

UNREACHABLE = 10_000
STATES = SLOT_BITS + 1
BOTH = TURNED << AXES_SHIFT
# Until the distances are measured.
NO_DISTANCES = np.ones((SLOTS, STATES), np.int16)


class Rook(NamedTuple):
    # By a taker's slot and state.
    distances: Array
    queue: Array
    origins: Array
    # By state: the axes along which its lane has been gone through.
    covered: Array


def make_rook() -> Rook:
    return Rook(
        distances=np.empty((SLOTS, STATES), np.int16),
        queue=np.empty(STATES, np.int16),
        origins=np.empty(4 * AREA, np.int16),
        covered=np.empty(STATES, np.int16),
    )


@inlined
def _measure(grid: Grid, goal: int, slot: int, given: int, rook: Rook) -> None:
    """Only for the states that have the `given` axes."""
    (distances, queue, origins, covered), page = rook, STATES * slot
    for state in range(STATES):
        poke(distances, page + state, UNREACHABLE)
        poke(covered, state, 0)
    poke(distances, page + (goal | BOTH), 0)
    poke(queue, 0, goal | BOTH)
    done, queued = 0, 1
    while done < queued:
        state = peek(queue, done)
        done += 1
        axes, further = state & BOTH, peek(distances, page + state) + 1
        for direction in range(4):
            axis = axis_bit(direction)
            if not axis & axes & ~peek(covered, state):
                continue
            for index in range(list_origins(grid, slot, state & SQUARE_BITS, direction, origins)):
                origin, used = peek(origins, index) & SQUARE_BITS, peek(origins, index) & BOTH
                if used == axis & given:
                    poke(covered, origin | axes, peek(covered, origin | axes) | axis)
                for earlier in range(given, BOTH + 1, AREA):
                    before = origin | earlier
                    fits = earlier | used == axes and earlier & given == given
                    if fits and peek(distances, page + before) == UNREACHABLE:
                        poke(distances, page + before, further)
                        # A taker may start on the target, but not stop there before it has turned.
                        poke(queue, queued, before)
                        queued += origin != goal
    # A robot that starts on the target must leave and come back.
    poke(distances, page + (goal | BOTH), 1)


@kernel
def measure(grid: Grid, roles: Roles, root: int, rook: Rook) -> int:
    """Fill in the distances, and return that of the root."""
    # Takers may change slots, so only the axes that they all have are given.
    given = BOTH
    for slot in range(roles.takers):
        given &= state_of(root, slot)
    for slot in range(roles.takers):
        if slot <= roles.alike:
            _measure(grid, roles.goal, slot, given, rook)
        else:
            for at in range(STATES * slot, STATES * (slot + 1)):
                poke(rook.distances, at, peek(rook.distances, at - STATES))
    return nearest(rook.distances, roles.takers, root)


@inlined
def nearest(distances: Array, takers: int, position: int) -> int:
    found = peek(distances, state_of(position, 0))
    for slot in range(1, takers):
        found = min(found, peek(distances, STATES * slot + state_of(position, slot)))
    return found
