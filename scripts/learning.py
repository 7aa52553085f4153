"""What the two training scripts of Hindernislauf share: starts, slopes and the descent."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.moves import PAWNS, Position, RuleSet
from access_game.games.hindernislauf.solver.layout import Array, pack
from access_game.games.hindernislauf.solver.network import WEIGHT_SCALE, trained

BATCH = 512
# From the errors of some scores to the slope of each weight.
Backward: TypeAlias = Callable[[Array], Array]


def draw_start(rng: Generator, rules: RuleSet, sides: int) -> Array:
    pawns = PAWNS[rules] if rng.random() < 0.92 else rng.integers(1, PAWNS[rules])
    colours = board.COLOURS[::3] if sides == 2 else board.COLOURS[:sides]
    empty, at_home = dict.fromkeys(colours, ()), dict.fromkeys(colours, pawns)
    position = Position(rules, empty, at_home, frozenset(board.BARRICADES))
    return pack(position, colours[rng.integers(sides)])


def whole(weights: Array) -> Array:
    return np.round(weights * WEIGHT_SCALE).astype(np.int32)


def forward(weights: Array, values: Array) -> tuple[Array, Backward]:
    count = values.shape[1]
    middle, output = weights[count + 1 : -2], weights[-1]
    first = np.maximum(values @ weights[:count] + weights[count], 0)
    second = np.maximum(first @ middle + weights[-2], 0)

    def backward(error: Array) -> Array:
        at_second = np.outer(error, output) * (second > 0)
        at_first = at_second @ middle.T * (first > 0)
        parts = values.T @ at_first, at_first.sum(0), first.T @ at_second, at_second.sum(0)
        return np.vstack([*parts, error @ second])

    return second @ output, backward


class Adam:
    """Changes `weights` in place."""

    def __init__(self, weights: Array, decay: float) -> None:
        self.weights, self.decay, self.steps = weights, decay, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, slope: Array, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.001 * (slope**2 - self.square)
        spread = np.sqrt(self.square / (1 - 0.999**self.steps)) + 1e-7
        self.weights -= rate * (self.mean / spread + self.decay * self.weights)
        if self.steps % 100 == 0:
            # Numbers that fade towards nought make the processor very slow.
            for each in (self.mean, self.square, self.weights):
                each[np.abs(each) < 1e-16] = 0


def save(weights: Array, file: Path) -> None:
    np.savetxt(file, whole(weights), "%d", header="network.py explains the rows.")


def main(
    usage: str | None,
    file: Path,
    rate: float,
    fresh: Callable[[Generator], Array],
    train: Callable[[Array, int, float, Generator, Path], None],
) -> None:
    parser = argparse.ArgumentParser(usage=usage)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--rate", type=float, default=rate)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--out", type=Path, default=file)
    asked = parser.parse_args()
    rng = np.random.default_rng(asked.seed)
    weights = trained(file) / WEIGHT_SCALE if asked.resume else fresh(rng)
    train(weights.astype(np.float32), asked.rounds, asked.rate, rng, asked.out)
