"""Lines: the stretches of a row or column within which a rook needs one move."""

import numpy as np

from access_game.games.ricochet.board import SIZE
from access_game.games.ricochet.solver.compiling import Array, inlined, peek, poke
from access_game.games.ricochet.solver.grid import Grid, is_walled
from access_game.games.ricochet.solver.packing import AREA

MOST_LINES = 2 * AREA
SOUTH, WEST = 2, 3


def make_lines() -> Array:
    """By axis and square: the number of its line."""
    return np.empty((2, AREA), np.int16)


@inlined
def number_lines(grid: Grid, lines: Array) -> int:
    """Return a number above them all."""
    count = 0
    for one in range(SIZE):
        for other in range(SIZE):
            count += is_walled(grid, SIZE * other + one, SOUTH)
            poke(lines, SIZE * other + one, count - 1)
    for square in range(AREA):
        count += is_walled(grid, square, WEST)
        poke(lines, AREA + square, count - 1)
    for square in range(AREA):
        # All four arms of a barrier count as one line, so that colours do not matter.
        if peek(grid.bends, square):
            kept, merged = peek(lines, square), peek(lines, AREA + square)
            for index in range(2 * AREA):
                if peek(lines, index) == merged:
                    poke(lines, index, kept)
    return count
