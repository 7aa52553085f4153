"""The game's `weigh`, done by the compiled kernels: ten times as fast, after a long compilation."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from unittest.mock import patch

import numba
import numpy as np

from access_game.games.hindernislauf.solver import search
from access_game.games.hindernislauf.solver.layout import SIDES
from access_game.games.hindernislauf.solver.options import Options
from scripts.race_kernels import options
from scripts.race_kernels.compiling import OPTIONS

_WORKSPACE = options.new_workspace()
_weigh = numba.njit(**OPTIONS)(options.weigh)


def weigh(rolls: Sequence[tuple[list[int], int]], every_site: bool, side: int) -> list[Options]:
    """Unless it moves, `side` has its chance corrected only after the mover's best turn."""
    weighed = []
    for position, roll in rolls:
        count, _ = _weigh(np.array(position), roll, every_site, side, _WORKSPACE)
        turns, chances = _WORKSPACE.turns[:count], _WORKSPACE.chances[:count, : position[SIDES]]
        weighed.append(Options(list(map(tuple, turns.tolist())), chances.copy()))
    return weighed


@contextmanager
def compiled_search() -> Iterator[None]:
    """Meanwhile the computers in this process make the same moves with the kernels."""
    with patch.object(search, "weigh", weigh):
        yield
