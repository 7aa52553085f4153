"""Lets compiled code call the kernels."""

from inspect import getmembers, isfunction
from typing import Any

from numba.extending import overload, register_jitable

from access_game.games.hindernislauf.solver.network import INPUT_SCALE, WEIGHT_BITS
from scripts.race_kernels import correction, features, network, options, ways

# The kernels allocate nothing, so they can do without reference counts.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_MODULES = (ways, features, network, correction, options)


def _layer(values, count, weights, first, out):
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
