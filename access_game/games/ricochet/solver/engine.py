"""The search that this machine can run: the compiled one, or else the plain one."""

import threading
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import plain
from access_game.games.ricochet.solver.result import MOST_BYTES, MOST_MOVES, Result

KeepGoing: TypeAlias = Callable[[int], bool]

# The plain search settles most questions of this size before numba would have loaded.
QUICK_MOVES, QUICK_POSITIONS = 7, 20_000


_loading = threading.Lock()
_in_background = threading.Event()


@cache
def _load() -> bool:
    try:
        from access_game.games.ricochet.solver import fast

        fast.warm_up()
    except Exception:  # noqa: BLE001 - a broken numba, numpy or LLVM can raise anything
        return False
    return True


def is_compiled() -> bool:
    """The first call loads numba, which takes a second or more, and on some machines fails."""
    with _loading:
        return _load()


def is_loaded() -> bool:
    """Whether the compiled search is ready. It never waits for that."""
    return bool(_load.cache_info().currsize) and _load()


def load_in_background() -> None:
    """Meanwhile the plain search answers what it can."""
    _in_background.set()
    threading.Thread(target=is_compiled, daemon=True).start()


def shortest(
    board: Board,
    trail: Trail,
    target: Chip,
    most_moves: int = MOST_MOVES,
    most_bytes: int = MOST_BYTES,
    keep_going: KeepGoing = lambda at_least: True,
) -> Result:
    """Both searches find the same length, but not always the same moves."""
    loaded = _load.cache_info().currsize
    if not loaded and (most_moves <= QUICK_MOVES or _in_background.is_set()):
        quick = plain.solve(board, trail, target, QUICK_POSITIONS, most_moves, keep_going)
        if quick.moves or quick.at_least is None or quick.at_least > most_moves:
            return quick
    if not is_compiled():
        most_positions = most_bytes // plain.POSITION_BYTES
        return plain.solve(board, trail, target, most_positions, most_moves, keep_going)
    from access_game.games.ricochet.solver import fast

    return fast.solve(
        board, trail, target, most_moves=most_moves, most_bytes=most_bytes, keep_going=keep_going
    )
