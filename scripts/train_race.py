"""Trains the network of Hindernislauf's hard computer, by temporal differences in self-play.

usage: python scripts/train_race.py [--rounds N] [--rate R] [--seed N] [--resume] [--out FILE]

Every game draws its rules, players and pawns. Some seats go to a blurred copy of the network,
and some to a rule of thumb whose tastes are drawn afresh for each game.
"""

import argparse
from collections import deque

import numba
import numpy as np

from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.moves import PAWNS, Position, RuleSet
from access_game.games.hindernislauf.solver import compiling, network  # noqa: F401
from access_game.games.hindernislauf.solver.features import INPUTS
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    EMPTY,
    GOAL,
    MOST_SIDES,
    MOVER,
    SIDES,
    TO_GO,
    pack,
)
from access_game.games.hindernislauf.solver.network import HIDDEN, OUTPUT, SECOND, WEIGHT_SCALE
from access_game.games.hindernislauf.solver.options import (
    NOWHERE,
    judge,
    list_turns,
    new_workspace,
    play,
    weigh,
)

MOST_TURNS, TURNS_A_ROUND, ROUNDS_KEPT, BATCH, BATCHES = 1500, 40_000, 12, 512, 360
LAMBDA = 0.85
# A seat's style: whether it goes by taste, its blur, and then the tastes.
BY_TASTE, BLUR, LEADER, TAKING, HITTING, SPITE = range(6)


@numba.njit
def liking(position, turn, style):
    origin, end, site = turn[0], turn[1], turn[2]
    if end in (NOWHERE, GOAL):
        return -99.0 if end == NOWHERE else 999.0
    gain = TO_GO[origin] - TO_GO[end]
    score = gain * (1 + style[LEADER] * (40 - TO_GO[origin]) / 10)
    if position[end] == BARRICADE:
        score += style[TAKING] * (1 if gain > 0 else 0.3)
        for field in range(site + 1, len(TO_GO) - 5):
            if position[field] >= 0 and position[field] != position[MOVER]:
                close = TO_GO[field] - TO_GO[site] <= 2
                return score + style[SPITE] * close * (41 - TO_GO[field]) / 40
    elif position[end] != EMPTY:
        score += style[HITTING] * (50 - TO_GO[end]) / 25
    return score


@numba.njit
def play_game(position, styles, weights, workspace, seed, inputs, targets):
    """Fills in each position's features and the chances that it should have got."""
    np.random.seed(seed)
    for length in range(MOST_TURNS):
        roll, side = np.random.randint(1, 7), position[MOVER]
        style, best, top = styles[side], 0, -1e9
        if style[BY_TASTE]:
            count = list_turns(position, roll, False, workspace)
        else:
            count, _ = weigh(position, roll, np.random.random() < 0.1, weights, workspace)
        for index in range(count):
            if style[BY_TASTE]:
                score = liking(position, workspace.turns[index], style)
            else:
                score = 100 * workspace.chances[index, side]
            score += style[BLUR] * np.random.random()
            if score > top:
                best, top = index, score
        play(position, roll, workspace.turns[best], workspace.after)
        for index in range(len(position)):
            position[index] = workspace.after[index]
        judge(position, weights, workspace, targets[length])
        for side in range(position[SIDES]):
            for column in range(INPUTS):
                inputs[length, side, column] = workspace.inputs[side, column]
        if position[GOAL] != EMPTY:
            break
    for side in range(MOST_SIDES):
        later = estimate = targets[length, side]
        for turn in range(length - 1, -1, -1):
            later = LAMBDA * later + (1 - LAMBDA) * estimate
            estimate, targets[turn, side] = targets[turn, side], later
    return length


def draw_game(rng):
    rules = list(RuleSet)[rng.integers(2)]
    sides = rng.choice([2, 3, 4], p=[0.7, 0.06, 0.24])
    pawns = PAWNS[rules] if rng.random() < 0.92 else rng.integers(1, PAWNS[rules])
    colours = board.COLOURS[::3] if sides == 2 else board.COLOURS[:sides]
    empty, at_home = dict.fromkeys(colours, ()), dict.fromkeys(colours, pawns)
    position = Position(rules, empty, at_home, frozenset(board.BARRICADES))
    styles = rng.random((MOST_SIDES, 6)) * [0, 2, 2, 40, 20, 5]
    kinds = rng.choice(3, MOST_SIDES, p=[0.72, 0.1, 0.18])
    styles[:, BY_TASTE] = kinds == 2
    styles[kinds == 0, BLUR] = 0.02
    return pack(position, colours[rng.integers(sides)]), styles


def play_round(weights, rng):
    workspace, whole = new_workspace(), np.round(weights.astype(float) * WEIGHT_SCALE).T.copy()
    inputs = np.zeros((TURNS_A_ROUND + MOST_TURNS, MOST_SIDES, INPUTS), np.float32)
    targets, seated = np.zeros((2, len(inputs), MOST_SIDES))
    turns = games = 0
    while turns < TURNS_A_ROUND:
        position, styles = draw_game(rng)
        seed = rng.integers(2**31)
        length = play_game(
            position, styles, whole, workspace, seed, inputs[turns:], targets[turns:]
        )
        seated[turns : turns + length, : position[SIDES]] = 1
        turns, games = turns + length, games + 1
    return (inputs, targets.astype(np.float32), seated > 0), games


def gradient(weights, inputs, targets, seated):
    """Of the cross-entropy between the estimated chances and their targets."""
    values = inputs[seated]
    first = np.maximum(values @ weights[:INPUTS] + weights[INPUTS], 0)
    second = np.maximum(first @ weights[SECOND : OUTPUT - 1] + weights[OUTPUT - 1], 0)
    odds = np.zeros_like(targets)
    odds[seated] = np.exp(second @ weights[OUTPUT])
    error = (odds / odds.sum(1, keepdims=True) - targets)[seated] / len(targets)
    at_second = np.outer(error, weights[OUTPUT]) * (second > 0)
    at_first = at_second @ weights[SECOND : OUTPUT - 1].T * (first > 0)
    parts = values.T @ at_first, at_first.sum(0), first.T @ at_second, at_second.sum(0)
    return np.vstack([*parts, error @ second])


def train(weights, rounds, rate, rng, out):
    """Adam, with a rate that falls to nothing."""
    kept, games = deque(maxlen=ROUNDS_KEPT), 0
    mean, square, steps = np.zeros_like(weights), np.zeros_like(weights), 0
    for number in range(rounds):
        played, count = play_round(weights, rng)
        kept.append(played)
        games += count
        for batch in range(BATCHES):
            rows, steps = rng.integers(TURNS_A_ROUND, size=BATCH), steps + 1
            slope = gradient(weights, *(part[rows] for part in kept[batch % len(kept)]))
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.999**steps)) + 1e-7
            weights -= rate * (1 - number / rounds) * (mean / spread + 0.01 * weights)
        header = "Written by scripts/train_race.py. network.py explains the rows."
        np.savetxt(out, np.round(weights * WEIGHT_SCALE), "%d", header=header)
        print(f"round {number + 1}: {games} games", flush=True)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--out", default=network.WEIGHTS_FILE)
    asked = parser.parse_args()
    rng = np.random.default_rng(asked.seed)
    fresh = rng.normal(0, 0.1, (OUTPUT + 1, HIDDEN))
    weights = network.trained().T / WEIGHT_SCALE if asked.resume else fresh
    train(weights.astype(np.float32), asked.rounds, asked.rate, rng, asked.out)


if __name__ == "__main__":
    main()
