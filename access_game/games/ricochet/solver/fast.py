"""The compiled exact search. Importing this module imports numba."""

from collections.abc import Callable

from access_game.core.board import Colour, Square
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.doubles import build_doubles, make_doubles
from access_game.games.ricochet.solver.grid import lay_out, make_grid
from access_game.games.ricochet.solver.packing import assign
from access_game.games.ricochet.solver.result import MOST_BYTES, MOST_MOVES, Result
from access_game.games.ricochet.solver.search import Search
from access_game.games.ricochet.solver.seen import Seen
from access_game.games.ricochet.solver.triples import Triples, make_levels

# By this level, the warm-up position has needed every kernel.
WARM_UP_LEVELS = 4
# Making the arrays takes longer than most searches. Each thread takes a search of its own.
_idle: list[Search] = []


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
    try:
        search = _idle.pop()
    except IndexError:
        search = Search()
    result = search.run(board, trail, target, most_moves, most_bytes, keep_going)
    _idle.append(search)
    return result


def warm_up() -> None:
    """Compile every kernel or load it from the cache, so that no search has to wait for that."""
    board, trail = Board(()), Trail({Colour.RED: Square("a1"), Colour.BLUE: Square("p1")})
    target = Chip(Square("o1"), Colour.RED)
    solve(board, trail, target)
    # One that stops at a limit measures the rook's distances.
    solve(board, trail, target, most_moves=1)
    # So short a search does without the triples, and without a larger table.
    robot_on, roles, _ = assign(board, trail, target)
    grid = make_grid()
    lay_out(grid, board, robot_on.values())
    doubles = make_doubles()
    line_count = build_doubles(grid, roles, doubles, 1)
    triples = Triples(grid, roles, doubles.lines, line_count, make_levels(WARM_UP_LEVELS))
    for _ in range(WARM_UP_LEVELS):
        triples.add_level()
    list(Seen().grow(MOST_BYTES))
