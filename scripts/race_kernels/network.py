"""The two networks, for one position."""

import math

import numpy as np

from access_game.games.hindernislauf.solver.features import INPUTS
from access_game.games.hindernislauf.solver.layout import Array
from access_game.games.hindernislauf.solver.network import INPUT_SCALE, WEIGHT_BITS, WEIGHT_SCALE


def whole(feature: float) -> int:
    return math.floor(feature * INPUT_SCALE + 0.5)


def layer(values: Array, count: int, weights: Array, first: int, out: Array) -> None:
    """`compiling` replaces this by loops, as numba has no matrix product of its own."""
    sums = values[:count] @ weights[first : first + count] + INPUT_SCALE * weights[first + count]
    out[: len(sums)] = np.maximum(sums, 0) >> WEIGHT_BITS


def score(units: Array, count: int, weights: Array) -> float:
    """In log odds. The first row of `units` holds the inputs, and the rest is room to work in."""
    width, total = weights.shape[1], 0
    layer(units[0], count, weights, 0, units[1])
    layer(units[1], width, weights, count + 1, units[2])
    for unit in range(width):
        total += units[2, unit] * weights[-1, unit]
    return total / (WEIGHT_SCALE * INPUT_SCALE)


def estimate(inputs: Array, sides: int, weights: Array, units: Array, chances: Array) -> None:
    """Each side's chance to win among equals."""
    total = 0.0
    for side in range(sides):
        for column in range(INPUTS):
            units[0, column] = whole(inputs[side, column])
        chances[side] = math.exp(score(units, INPUTS, weights))
        total += chances[side]
    for side in range(sides):
        chances[side] /= total
