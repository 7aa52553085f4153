"""The strongest lower bound, which counts the moves of two blockers.

Read a solution backwards. Until a second blocker is needed, it is one of the endings of pairs.py.
Before that, the taker and both blockers count as rooks, since a third might stop them anywhere.

A level holds, for every two squares of blockers, the set of squares from which the taker can
finish within that many moves. A set is four words, so 256 positions are handled at a time.
"""

from typing import NamedTuple

import numpy as np

from access_game.games.ricochet.solver.compiling import (
    WORDS,
    Array,
    add_set,
    aligned_zeros,
    copy_set,
    inlined,
    kernel,
    peek,
)
from access_game.games.ricochet.solver.grid import STEPS, Grid, is_walled
from access_game.games.ricochet.solver.origins import BLOCKER, TAKER, Origins, find_origins
from access_game.games.ricochet.solver.packing import AREA, Roles
from access_game.games.ricochet.solver.pairs import extend_alone, extend_helped, start_pairs

# A level has a set for every two squares, in either order.
TWO_SQUARES = AREA * (AREA + 1) // 2
# After them comes a set for each square, with the endings that need only a blocker there.
SETS = TWO_SQUARES + AREA
LEVEL_BYTES = 8 * WORDS * SETS
# What is needed beside the levels while they are built.
WORK_BYTES = 2 * LEVEL_BYTES
NO_TRIPLES = np.empty((0, SETS, WORDS), np.int64)
# Beside the four directions of arrival: the taker is on the square already.
THERE, ARRIVALS = 4, 5


class Work(NamedTuple):
    # By spare moves, square, direction of arrival and word: where the taker may start as a rook.
    starts: Array
    # By the blocker's square and word: where the taker may start as a rook to join an ending.
    joining: Array


def make_levels(count: int) -> Array:
    """In one piece, so that the system can hand out large pages."""
    return aligned_zeros(count, SETS, WORDS)


class Triples:
    def __init__(
        self, grid: Grid, roles: Roles, lines: Array, line_count: int, room: Array
    ) -> None:
        """`room` is from `make_levels`, and may have been used before."""
        self._grid = grid
        self._origins = find_origins(grid, roles)
        self._pairs = start_pairs(roles.goal)
        self._lines = lines
        self._unions = aligned_zeros(line_count, AREA, WORDS)
        self._column = aligned_zeros(line_count, WORDS)
        self._endings = 0
        self._levels = room
        self._work = Work(
            starts=aligned_zeros(len(room), AREA, ARRIVALS, WORDS),
            joining=aligned_zeros(AREA, WORDS),
        )
        # The first is the level of one move.
        self.levels = NO_TRIPLES

    def add_level(self) -> None:
        grid, origins, pairs, work = self._grid, self._origins, self._pairs, self._work
        moves = len(self.levels) + 1
        level = self._levels[moves - 1]
        _widen_starts(origins, work.starts, moves - 1)
        if work.joining.any():
            _move_blockers(self._lines, self.levels[-1], level, self._unions, self._column)
        else:
            level.fill(0)
        _stop_taker(grid, pairs.endings[: self._endings], work, level, moves)
        _stop_blocker(grid, origins, work.joining, level)
        extend_alone(grid, origins, pairs, moves)
        self._endings = extend_helped(grid, origins, pairs, self._endings, moves)
        level[TWO_SQUARES:] = pairs.takers
        self.levels = self._levels[:moves]


@inlined
def set_of(one: int, other: int) -> int:
    """The place of two blockers in a level."""
    higher = max(one, other)
    return (higher * (higher - 1) >> 1) + one + other


@kernel
def _widen_starts(origins: Origins, starts: Array, spare: int) -> None:
    page = ARRIVALS * AREA * spare
    for square in range(AREA):
        starts[spare, square, THERE, square >> 6] = 1 << (square & 63)
        for arrival in range(ARRIVALS if spare else 0):
            at = page + ARRIVALS * square
            add_set(starts, at + THERE, starts, at - ARRIVALS * AREA + arrival)
    for square in range(AREA):
        for direction in range(4):
            for index in range(origins.counts[TAKER, square, direction]):
                origin = origins.squares[index, TAKER, square, direction]
                at = page + ARRIVALS * square + direction
                add_set(starts, at, starts, page + ARRIVALS * origin + THERE)


@kernel
def _move_blockers(lines: Array, last: Array, level: Array, unions: Array, column: Array) -> None:
    """Allow one of the two blockers one more move.

    `unions` gathers, by line and square, the sets with one blocker on each. Sets only grow.
    """
    for one in range(AREA):
        row, upright, across = (
            set_of(one, 0),
            AREA * peek(lines, one),
            AREA * peek(lines, AREA + one),
        )
        # One square's unions lie far apart, so they are worked on in `column`.
        for line in range(len(column)):
            copy_set(column, line, unions, AREA * line + one)
        for other in range(one + 1):
            add_set(unions, upright + other, last, row + other)
            add_set(unions, across + other, last, row + other)
            add_set(column, peek(lines, other), last, row + other)
            add_set(column, peek(lines, AREA + other), last, row + other)
        for line in range(len(column)):
            add_set(unions, AREA * line + one, column, line)
    for one in range(AREA):
        row, upright, across = (
            set_of(one, 0),
            AREA * peek(lines, one),
            AREA * peek(lines, AREA + one),
        )
        for line in range(len(column)):
            copy_set(column, line, unions, AREA * line + one)
        for other in range(one + 1):
            copy_set(level, row + other, unions, upright + other)
            add_set(level, row + other, unions, across + other)
            add_set(level, row + other, column, peek(lines, other))
            add_set(level, row + other, column, peek(lines, AREA + other))


@kernel
def _stop_taker(grid: Grid, endings: Array, work: Work, level: Array, moves: int) -> None:
    """Add the positions in which a second blocker stops the taker, and an ending follows."""
    starts = work.starts
    for ending in endings:
        taker, one, spare = ending["taker"], ending["blocker"], moves - 1 - ending["moves"]
        for word in range(WORDS):
            work.joining[one, word] |= starts[spare, taker, THERE, word]
        for direction in range(4):
            if ending["spent"] >> direction & 1:
                continue
            other, news = taker + STEPS[direction], 0
            if other != one and not is_walled(grid, taker, direction):
                for word in range(WORDS):
                    new = starts[spare, taker, direction, word] & ~level[set_of(one, other), word]
                    level[set_of(one, other), word] |= new
                    news |= new
            # Whatever covers these squares now will grow at least as fast as they do.
            if not news:
                ending["spent"] |= 1 << direction


@kernel
def _stop_blocker(grid: Grid, origins: Origins, joining: Array, level: Array) -> None:
    """Add the positions in which a second blocker stops the first, and an ending follows."""
    for stop in range(AREA):
        if not joining[stop, 0] | joining[stop, 1] | joining[stop, 2] | joining[stop, 3]:
            continue
        for direction in range(4):
            if is_walled(grid, stop, direction):
                continue
            other = stop + STEPS[direction]
            for index in range(origins.counts[BLOCKER, stop, direction]):
                one = origins.squares[index, BLOCKER, stop, direction]
                add_set(level, set_of(one, other), joining, stop)
