"""Compiles `options.weigh` and all that it calls. Importing this module imports numba."""

import pickle
import zlib
from inspect import getmembers, isfunction
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.solver import (
    correction,
    features,
    layout,
    network,
    options,
    ways,
)
from access_game.games.hindernislauf.solver.layout import Array
from access_game.games.hindernislauf.solver.network import INPUT_SCALE, WEIGHT_BITS

# The kernels allocate nothing, so they can do without reference counts.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_MODULES = (ways, features, network, correction, options)


def _layer(values, count, weights, first, out):  # type: ignore[no-untyped-def]
    width = weights.shape[1]
    for unit in range(width):
        out[unit] = INPUT_SCALE * weights[first + count, unit]
    for index in range(count):
        # Most inputs are nought.
        if values[index] != 0:
            value, row = values[index], weights[first + index]
            for unit in range(width):
                out[unit] += value * row[unit]
    for unit in range(width):
        out[unit] = max(out[unit], 0) >> WEIGHT_BITS


def _register() -> None:
    """The functions stay plain Python for Python, and compiled code may call them too."""
    replace: Any = overload
    allow: Any = register_jitable
    layer = replace(network.layer, jit_options=OPTIONS)
    layer(lambda values, count, weights, first, out: _layer)
    for module in _MODULES:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__ and function is not network.layer:
                allow(forceinline=function.__name__.startswith("_"), **OPTIONS)(function)


_register()


def compiled_weigh() -> options.Weigh:
    def weigh(
        position: Array, roll: int, every_site: bool, side: int, workspace: options.Workspace
    ) -> tuple[int, int]:
        return options.weigh(position, roll, every_site, side, workspace)

    # numba would notice a change only in this file, so the name stands for the others.
    files = [__file__, *(str(module.__file__) for module in (board, layout, *_MODULES))]
    sources = (Path(file).read_bytes() for file in files)
    weigh.__qualname__ = f"weigh_{zlib.crc32(b''.join(sources)):08x}"
    examples = (np.zeros(1, np.int64), 1, True, 0, options.new_workspace())
    signature = tuple(map(numba.typeof, examples))
    try:
        return numba.njit(signature, cache=True, **OPTIONS)(weigh)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError):
        # No folder is writable, the disk is full, or the cache is damaged.
        return numba.njit(signature, **OPTIONS)(weigh)
