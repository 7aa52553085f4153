"""The compiled exact search. Importing this module imports numba."""

from collections.abc import Callable

from access_game.core.board import Colour, Square
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.doubles import build_doubles
from access_game.games.ricochet.solver.grid import lay_out
from access_game.games.ricochet.solver.lines import number_lines
from access_game.games.ricochet.solver.packing import assign
from access_game.games.ricochet.solver.result import MOST_BYTES, MOST_MOVES, Result
from access_game.games.ricochet.solver.search import Search
from access_game.games.ricochet.solver.triples import Triples

# By this level, the warm-up position has needed every kernel.
WARM_UP_LEVELS = 4


def solve(
    board: Board,
    trail: Trail,
    target: Chip,
    *,
    most_moves: int = MOST_MOVES,
    most_bytes: int = MOST_BYTES,
    keep_going: Callable[[int], bool] = lambda at_least: True,
) -> Result:
    """The fewest further moves that take the target.

    `keep_going` hears the bound proved so far every few hundredths of a second, and ends the
    search by returning False. The other limits give the same answer on every machine.
    """
    search = Search(board, trail, target, most_bytes)
    at_least = 1
    try:
        for at_least in search.run():
            if at_least > most_moves or not keep_going(at_least):
                return Result(None, at_least)
    except MemoryError:
        return Result(None, at_least)
    return Result(search.moves, len(search.moves) if search.moves else None)


def warm_up() -> None:
    """Compile every kernel or load it from the cache, so that no search has to wait for that."""
    board, trail = Board(()), Trail({Colour.RED: Square("a1"), Colour.BLUE: Square("p1")})
    target = Chip(Square("o1"), Colour.RED)
    solve(board, trail, target)
    # So short a search does without the better bounds.
    colours, roles, _ = assign(board, trail, target)
    grid = lay_out(board, colours)
    build_doubles(grid, roles, number_lines(grid))
    triples = Triples(grid, roles, number_lines(grid), WARM_UP_LEVELS)
    for _ in range(WARM_UP_LEVELS):
        triples.add_level()
