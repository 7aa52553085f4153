"""The middle lower bound, which counts the moves of one blocker. It is built in a moment.

Read a solution backwards. Until a blocker is needed, the taker stops only at walls. Before that,
the taker and that blocker count as rooks, since other robots might stop them anywhere.

A level holds, for each square of the taker, the set of squares from which a blocker lets it
finish within that many moves.
"""

import numpy as np

from access_game.games.ricochet.solver.compiling import WORDS, Array, add_set, inlined, kernel
from access_game.games.ricochet.solver.grid import STEPS, Grid, is_walled, list_origins
from access_game.games.ricochet.solver.lines import Lines
from access_game.games.ricochet.solver.packing import AREA, SQUARE_BITS, Roles

# With more moves to spare, this bound hardly ever holds a slide back.
DOUBLE_LEVELS = 8
NO_DOUBLES = np.empty((0, AREA, WORDS), np.int64)
FAR = 255


def build_doubles(grid: Grid, roles: Roles, lines: Lines) -> Array:
    """The first is the level of one move."""
    levels, reach = np.zeros((2, DOUBLE_LEVELS, AREA, WORDS), np.int64)
    alone = np.full(AREA, FAR, np.int64)
    unions = np.empty((lines.total, WORDS), np.int64)
    _build(grid, roles, lines, levels, reach, alone, unions, np.empty(4 * AREA, np.int64))
    return levels


@inlined
def _spread(lines: Lines, sets: Array, unions: Array, out: Array) -> None:
    """Give each square the sets of all that are one rook's move away."""
    numbers = lines.numbers
    for line in range(lines.total):
        for word in range(WORDS):
            unions[line, word] = 0
    for square in range(AREA):
        for axis in range(2):
            add_set(unions, numbers[axis, square], sets, square)
    for square in range(AREA):
        for axis in range(2):
            add_set(out, square, unions, numbers[axis, square])


@kernel
def _build(
    grid: Grid,
    roles: Roles,
    lines: Lines,
    levels: Array,
    reach: Array,
    alone: Array,
    unions: Array,
    lane: Array,
) -> None:
    # By moves and square: where a blocker may start as a rook to get there.
    for square in range(AREA):
        reach[0, square, square >> 6] = 1 << (square & 63)
    alone[roles.goal] = 0
    for spare in range(DOUBLE_LEVELS):
        level = levels[spare]
        if spare:
            _spread(lines, reach[spare - 1], unions, reach[spare])
            _spread(lines, levels[spare - 1], unions, level)
        for stop in range(AREA):
            left = spare - alone[stop]
            if left < 0:
                continue
            for direction in range(4):
                walled = is_walled(grid, stop, direction)
                if walled and left:
                    continue
                blocker = AREA * left + stop + STEPS[direction]
                for slot in range(min(roles.takers, roles.alike + 1)):
                    for index in range(list_origins(grid, slot, stop, direction, lane)):
                        origin = lane[index] & SQUARE_BITS
                        if walled:
                            alone[origin] = min(alone[origin], spare + 1)
                        else:
                            add_set(level, origin, reach, blocker)
    for square in range(AREA):
        for spare in range(max(alone[square] - 1, 0), DOUBLE_LEVELS):
            for word in range(WORDS):
                levels[spare, square, word] = -1
