"""The middle lower bound, which counts the moves of one blocker. It is built in a moment.

Read a solution backwards. Until a blocker is needed, the taker stops only at walls. Before that,
the taker and that blocker count as rooks, since other robots might stop them anywhere.

A level holds, for each square of the taker, the set of squares from which a blocker lets it
finish within that many moves.
"""

from typing import NamedTuple

import numpy as np

from access_game.games.ricochet.solver.compiling import (
    WORDS,
    Array,
    add_set,
    aligned_zeros,
    copy_set,
    frequent_kernel,
    inlined,
    peek,
    poke,
)
from access_game.games.ricochet.solver.grid import STEPS, Grid, is_walled, list_origins
from access_game.games.ricochet.solver.lines import MOST_LINES, make_lines, number_lines
from access_game.games.ricochet.solver.packing import AREA, SQUARE_BITS, Roles

# With more moves to spare, this bound hardly ever holds a slide back.
DOUBLE_LEVELS = 8
FAR = 255


class Doubles(NamedTuple):
    # The first is the level of one move.
    levels: Array
    # By moves and square: where a blocker may start as a rook to get there.
    reach: Array
    lines: Array
    # By line: the union of its squares' sets.
    unions: Array
    # By square: the moves that the taker needs with no blocker.
    alone: Array
    # The squares from which it needs none, nearest first.
    stops: Array
    lane: Array


def make_doubles() -> Doubles:
    levels, reach = aligned_zeros(2, DOUBLE_LEVELS, AREA, WORDS)
    reach[0] = np.packbits(np.eye(AREA, dtype=bool), axis=1, bitorder="little").view("<i8")
    alone, stops, lane = np.empty((3, 4 * AREA), np.int16)
    return Doubles(
        levels, reach, make_lines(), aligned_zeros(MOST_LINES, WORDS), alone, stops, lane
    )


@inlined
def _spread(doubles: Doubles, line_count: int, sets: Array, level: int) -> None:
    """Give each square the sets that the level before has for all within one rook's move."""
    lines, unions = doubles.lines, doubles.unions
    for index in range(WORDS * line_count):
        poke(unions, index, 0)
    for square in range(AREA):
        add_set(unions, peek(lines, square), sets, AREA * (level - 1) + square)
        add_set(unions, peek(lines, AREA + square), sets, AREA * (level - 1) + square)
    for square in range(AREA):
        copy_set(sets, AREA * level + square, unions, peek(lines, square))
        add_set(sets, AREA * level + square, unions, peek(lines, AREA + square))


@frequent_kernel
def build_doubles(grid: Grid, roles: Roles, doubles: Doubles, count: int) -> int:
    """Fill in so many levels, and the lines. Return the count of lines."""
    levels, reach, lines, _unions, alone, stops, lane = doubles
    line_count = number_lines(grid, lines)
    for index in range(AREA * WORDS):
        poke(levels, index, 0)
    for square in range(AREA):
        poke(alone, square, FAR)
    poke(alone, roles.goal, 0)
    poke(stops, 0, roles.goal)
    found = 1
    for spare in range(count):
        if spare:
            _spread(doubles, line_count, reach, spare)
            _spread(doubles, line_count, levels, spare)
        for number in range(found):
            stop = peek(stops, number)
            left = spare - peek(alone, stop)
            for direction in range(4):
                walled = is_walled(grid, stop, direction)
                if walled and left:
                    continue
                blocker = AREA * left + stop + peek(STEPS, direction)
                for slot in range(min(roles.takers, roles.alike + 1)):
                    for index in range(list_origins(grid, slot, stop, direction, lane)):
                        origin = peek(lane, index) & SQUARE_BITS
                        if not walled:
                            add_set(levels, AREA * spare + origin, reach, blocker)
                        elif peek(alone, origin) == FAR:
                            poke(alone, origin, spare + 1)
                            poke(stops, found, origin)
                            found += 1
    for number in range(found):
        stop = peek(stops, number)
        for spare in range(max(peek(alone, stop) - 1, 0), count):
            for word in range(WORDS):
                poke(levels, WORDS * (AREA * spare + stop) + word, -1)
    return line_count
