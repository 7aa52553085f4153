"""Small neural networks with two hidden layers of equal width, in whole numbers.

The rows of a file of weights are the two layers, each with a last row of biases, and the output.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from access_game.games.hindernislauf.solver.layout import Array

# Written by scripts/train_race.py and scripts/train_correction.py.
WEIGHTS_FILE = Path(__file__).with_name("weights.txt")
CORRECTION_FILE = Path(__file__).with_name("correction.txt")
# Whole numbers add up the same in any order, so every machine agrees to the last digit.
WEIGHT_BITS = 10
WEIGHT_SCALE, INPUT_SCALE = 1 << WEIGHT_BITS, 256


@cache
def trained(file: Path) -> Array:
    return np.loadtxt(file, np.int32)


def whole(features: Array) -> Array:
    """They stay floats, which hold them exactly and which numpy multiplies far faster."""
    return np.asarray(np.floor(features * INPUT_SCALE + 0.5))


def _layer(values: Array, weights: Array) -> Array:
    sums = values @ weights[:-1].astype(float) + INPUT_SCALE * weights[-1]
    return np.asarray(np.floor(np.maximum(sums, 0) / WEIGHT_SCALE))


def score(values: Array, weights: Array) -> Array:
    """In log odds, for each row of values."""
    second = values.shape[1] + 1
    units = _layer(_layer(values, weights[:second]), weights[second:-1])
    return np.asarray(units @ weights[-1].astype(float) / (WEIGHT_SCALE * INPUT_SCALE))


def estimate(values: Array) -> Array:
    """Each side's chance to win among equals, from the whole features of each position and side."""
    scores = score(values.reshape(-1, values.shape[2]), trained(WEIGHTS_FILE))
    # The last digit of numpy's exp depends on the processor, and could decide a tie.
    odds = np.array(list(map(math.exp, scores.tolist()))).reshape(values.shape[:2])
    return np.asarray(odds / odds.cumsum(1)[:, -1:])
