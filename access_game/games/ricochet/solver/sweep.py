"""The inner loop: one sweep finds every position that may lie on a solution of a given length.

A slide that leads too far from the target waits for a later sweep. No bound ever falls by
more than one a move, so a position is first met by a shortest way, whatever the order of work.

A block of positions goes through each step together, so that their waits for memory overlap.
"""

from typing import NamedTuple

import numpy as np

from access_game.games.ricochet.solver import agenda as stacks
from access_game.games.ricochet.solver import packing
from access_game.games.ricochet.solver.agenda import BLOCK, NONE, Agenda, push_all, stack_of
from access_game.games.ricochet.solver.bounds import Bounds, blockers_allow
from access_game.games.ricochet.solver.compiling import (
    CACHE_LINE,
    Array,
    frequent_kernel,
    inlined,
    lowest_bit,
    peek,
    poke,
    prefetch,
)
from access_game.games.ricochet.solver.grid import Grid
from access_game.games.ricochet.solver.packing import SQUARE_BITS, Roles, in_order, state_of
from access_game.games.ricochet.solver.repeats import worth_trying
from access_game.games.ricochet.solver.rook import BOTH, UNREACHABLE, nearest
from access_game.games.ricochet.solver.seen import (
    EMPTY,
    SPILL,
    USUAL_SPILL,
    add_if_new,
    home,
    is_crowded,
    place_of,
    prefetch_spill,
)
from access_game.games.ricochet.solver.slides import MOST_SLIDES, NO_MOVE, arrival_after

# In `progress`: the sweep's length, the moves made in the stack at hand, the positions met so far,
# and the winning arrival.
LENGTH, MOVES, POSITIONS, WINNER = range(4)
MOST_ARRIVALS = BLOCK * MOST_SLIDES
assert MOST_ARRIVALS + CACHE_LINE <= SPILL - USUAL_SPILL
BLOCKS_PER_PAUSE = 2048
SOLVED, UNSOLVABLE, SWEPT, PAUSED, SEEN_FULL, AGENDA_FULL = range(6)


class Batch(NamedTuple):
    positions: Array
    slides: Array
    arrivals: Array
    # For each arrival: 32 times the index of its position, plus its slide.
    sources: Array


def make_batch() -> Batch:
    return Batch(*np.empty((len(Batch._fields), MOST_ARRIVALS), np.int64))


@frequent_kernel
def start(
    robots: int, root: int, seen: Array, lines: int, agenda: Agenda, batch: Batch, progress: Array
) -> None:
    for place in range(CACHE_LINE * lines + SPILL):
        poke(seen, place, EMPTY)
    add_if_new(seen, lines, root)
    stacks.clear(agenda)
    poke(batch.positions, 0, root)
    poke(batch.slides, 0, (1 << 4 * robots) - 1)
    push_all(agenda, stack_of(1, 0), batch.positions, batch.slides, 1)
    progress[LENGTH], progress[MOVES], progress[POSITIONS] = 1, 0, 1


@inlined
def _strike(batch: Batch, source: int, struck: int) -> None:
    index = source >> 5
    poke(batch.slides, index, peek(batch.slides, index) ^ struck << (source & 31))


@inlined
def _slide(grid: Grid, roles: Roles, batch: Batch, count: int) -> tuple[int, int]:
    """Make the arrivals. Return their count, and one that takes the target if there is any."""
    made = 0
    for index in range(count):
        position, slides = peek(batch.positions, index), peek(batch.slides, index)
        while slides:
            slide = lowest_bit(slides)
            slides &= slides - 1
            arrival = arrival_after(grid, roles, position, slide)
            state = state_of(arrival, slide >> 2)
            if arrival == NO_MOVE:
                _strike(batch, 32 * index + slide, 1)
            elif state & SQUARE_BITS == roles.goal and slide >> 2 < roles.takers:
                if state & BOTH == BOTH:
                    return made, arrival
                _strike(batch, 32 * index + slide, 1)
            else:
                poke(batch.arrivals, made, arrival)
                poke(batch.sources, made, 32 * index + slide)
                made += 1
    return made, NO_MOVE


@inlined
def _keep_due(roles: Roles, bounds: Bounds, batch: Batch, count: int, spare: int) -> int:
    """Keep the arrivals that the bounds allow. The slides of the others go on waiting."""
    due = 0
    for index in range(count):
        arrival, source = peek(batch.arrivals, index), peek(batch.sources, index)
        distance = nearest(bounds.rook, roles.takers, arrival)
        if distance == UNREACHABLE:
            _strike(batch, source, 1)
        poke(batch.arrivals, due, arrival)
        poke(batch.sources, due, source)
        due += (distance <= spare) & blockers_allow(roles, bounds, arrival, spare)
    for index in range(due):
        _strike(batch, peek(batch.sources, index), 1)
    return due


@inlined
def _keep_waiting(batch: Batch, count: int) -> int:
    kept = 0
    for index in range(count):
        poke(batch.positions, kept, peek(batch.positions, index))
        poke(batch.slides, kept, peek(batch.slides, index))
        kept += peek(batch.slides, index) != 0
    return kept


@inlined
def _keep_new(seen: Array, lines: int, arrivals: Array, count: int) -> int:
    for index in range(count):
        prefetch_spill(seen, lines, peek(arrivals, index))
    new = 0
    for index in range(count):
        arrival = peek(arrivals, index)
        poke(arrivals, new, arrival)
        new += add_if_new(seen, lines, arrival)
    return new


@frequent_kernel
def sweep(
    grid: Grid,
    roles: Roles,
    bounds: Bounds,
    seen: Array,
    lines: int,
    agenda: Agenda,
    batch: Batch,
    progress: Array,
    longest: int,
    enough: int,
) -> int:
    """Go on for a while, and say why it stopped.

    One sweep follows another, up to the `longest` and until `enough` positions have been met.
    """
    for _ in range(BLOCKS_PER_PAUSE):
        length, moves = progress[LENGTH], progress[MOVES]
        # More moves go first: they are nearer the target, so the last sweep ends early.
        further = stack_of(length, moves + 1)
        is_done = peek(agenda.tops, stack_of(length, moves)) == NONE
        if stacks.has_full_block(agenda, further) or (is_done and peek(agenda.tops, further)):
            progress[MOVES] += 1
            continue
        if is_done and moves:
            progress[MOVES] -= 1
            continue
        if is_done:
            moves = length
            while moves >= 0 and peek(agenda.tops, stack_of(length + 1, moves)) == NONE:
                moves -= 1
            if moves < 0:
                return UNSOLVABLE
            progress[LENGTH], progress[MOVES] = length + 1, moves
            if length >= longest or progress[POSITIONS] >= enough:
                return SWEPT
            continue
        if is_crowded(seen, lines, progress[POSITIONS]):
            return SEEN_FULL
        if peek(agenda.tops, stacks.UNUSED) + MOST_SLIDES + 1 > len(agenda.below):
            return AGENDA_FULL
        positions, slides, arrivals, _sources = batch
        count = stacks.pop_block(agenda, stack_of(length, moves), positions, slides)
        made, progress[WINNER] = _slide(grid, roles, batch, count)
        if progress[WINNER] != NO_MOVE:
            return SOLVED
        due = _keep_due(roles, bounds, batch, made, length - moves - 1)
        for index in range(due):
            arrival = in_order(roles, peek(arrivals, index))
            poke(arrivals, index, arrival)
            prefetch(seen, home(lines, arrival))
        waiting = _keep_waiting(batch, count)
        push_all(agenda, stack_of(length + 1, moves), positions, slides, waiting)
        new = _keep_new(seen, lines, arrivals, due)
        progress[POSITIONS] += new
        for index in range(new):
            poke(positions, index, peek(arrivals, index) & packing.POSITION_BITS)
            poke(slides, index, worth_trying(grid, roles, peek(arrivals, index)))
        push_all(agenda, further, positions, slides, _keep_waiting(batch, new))
    return PAUSED


@frequent_kernel
def retrace(grid: Grid, roles: Roles, seen: Array, lines: int, progress: Array, way: Array) -> None:
    """Fill in each slide's origin, direction and end. Slots would not do, as they get sorted."""
    arrival = progress[WINNER]
    for move in range(progress[LENGTH] - 1, -1, -1):
        slot, before = packing.mover_of(arrival), packing.state_before(arrival)
        earlier = packing.with_state(arrival, slot, before)
        direction = 0
        while (
            arrival_after(grid, roles, earlier & packing.POSITION_BITS, 4 * slot + direction)
            != arrival
        ):
            direction += 1
        poke(way, 3 * move, before & SQUARE_BITS)
        poke(way, 3 * move + 1, direction)
        poke(way, 3 * move + 2, packing.square_of(arrival, slot))
        arrival = peek(seen, place_of(seen, lines, in_order(roles, earlier)))
