"""The search that this machine can run now: the compiled one, or else the plain one."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from access_game.core import compiling
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import plain
from access_game.games.ricochet.solver.result import MOST_BYTES, MOST_MOVES, Result

KeepGoing: TypeAlias = Callable[[int], bool]

# The plain search settles most questions of this size before numba would have loaded.
QUICK_MOVES, QUICK_POSITIONS = 7, 20_000


class _Loading:
    """How far the compiled search is from running in this process."""

    def __init__(self) -> None:
        self.in_background = self.works = self.has_fallen_short = False
        # The first is set as soon as loading has ended, or is known to wait for a compilation.
        self.tried, self.ended = threading.Event(), threading.Event()
        self._begun = threading.Lock()

    def begin(self) -> None:
        threading.Thread(target=self.load, daemon=True).start()

    def load(self) -> None:
        """Returns at once if another thread has begun."""
        if not self._begun.acquire(blocking=False):
            return
        # A broken numba, numpy or LLVM can raise anything.
        with suppress(Exception):
            from access_game.games.ricochet.solver import fast

            compiling.load(fast.warm_up, on_miss=self.tried.set)
            self.works = True
        self.ended.set()
        self.tried.set()


_loading = _Loading()


def is_compiled() -> bool:
    """The first call loads numba, which takes a second or more, and on some machines fails."""
    _loading.load()
    _loading.ended.wait()
    return _loading.works


def is_loaded() -> bool:
    """Whether the compiled search is ready. It never waits for that."""
    return _loading.works


def has_fallen_short() -> bool:
    """Whether the plain search has given up for good, since the compiled one does not work."""
    return _loading.has_fallen_short and not _loading.works


def load_in_background() -> None:
    """Meanwhile the plain search answers what it can."""
    _loading.in_background = True
    _loading.begin()


def at_once(board: Board, trail: Trail, target: Chip, most_moves: int) -> Result:
    """What can be found or proved in a fraction of a second, with nothing compiled."""
    return plain.solve(board, trail, target, QUICK_POSITIONS, most_moves)


def _is_settled(result: Result, most_moves: int) -> bool:
    return bool(result.moves) or result.at_least is None or result.at_least > most_moves


def shortest(
    board: Board,
    trail: Trail,
    target: Chip,
    most_moves: int = MOST_MOVES,
    most_bytes: int = MOST_BYTES,
    keep_going: KeepGoing = lambda at_least: True,
) -> Result:
    """Both searches find the same length, but not always the same moves."""
    most_positions = most_bytes // plain.POSITION_BYTES
    if not _loading.tried.is_set():
        if most_moves <= QUICK_MOVES or _loading.in_background:
            quick = plain.solve(board, trail, target, QUICK_POSITIONS, most_moves, keep_going)
            if _is_settled(quick, most_moves):
                return quick
        _loading.begin()
        _loading.tried.wait()
    if not _loading.ended.is_set():
        # Another process is compiling. Whichever search is ready first gives the answer.

        def until_loaded(at_least: int) -> bool:
            return not _loading.ended.is_set() and keep_going(at_least)

        early = plain.solve(board, trail, target, most_positions, most_moves, until_loaded)
        if _is_settled(early, most_moves) or not keep_going(early.at_least or 0):
            return early
    if not is_compiled():
        result = plain.solve(board, trail, target, most_positions, most_moves, keep_going)
        _loading.has_fallen_short |= not _is_settled(result, most_moves)
        return result
    from access_game.games.ricochet.solver import fast

    return fast.solve(
        board, trail, target, most_moves=most_moves, most_bytes=most_bytes, keep_going=keep_going
    )
