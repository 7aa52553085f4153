"""The board's lists as arrays, which compiled code can read."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.layout import Array


def _padded(rows: Sequence[Sequence[Any]], filler: object) -> Array:
    width = max(map(len, rows)) + 1
    return np.array([[*row, *[filler] * (width - len(row))] for row in rows])


NEIGHBOURS = _padded(layout.BESIDE, -1)
EXITS = np.array(list(map(len, layout.BESIDE)))
WALKS = _padded(layout.WALKS, (-1, 0, 0))
