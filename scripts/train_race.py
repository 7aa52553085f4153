"""Trains the network of Hindernislauf's hard computer, by temporal differences in self-play.

usage: python scripts/train_race.py [--rounds N] [--rate R] [--seed N] [--resume] [--out FILE]

Every game draws its rules, players and pawns. Some seats go to a blurred copy of the network,
and some to a rule of thumb whose tastes are drawn afresh for each game.
"""

import sys
from collections import deque
from pathlib import Path

import numba
import numpy as np
from numpy.random import Generator

sys.path.insert(0, str(Path(__file__).parents[1]))

from access_game.games.hindernislauf.moves import RuleSet
from access_game.games.hindernislauf.solver import network
from access_game.games.hindernislauf.solver.features import INPUTS
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    EMPTY,
    GOAL,
    MOST_SIDES,
    MOVER,
    SIDES,
    TO_GO,
    Array,
)
from scripts import learning
from scripts.race_kernels import compiling  # noqa: F401
from scripts.race_kernels.options import (
    NOBODY,
    NOWHERE,
    judge,
    list_turns,
    new_workspace,
    play,
    weigh,
)

WIDTH, MOST_TURNS, TURNS_A_ROUND, ROUNDS_KEPT, BATCHES = 32, 1500, 40_000, 12, 360
LAMBDA, DECAY = 0.85, 0.01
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
def play_game(position, styles, workspace, seed, inputs, targets):
    """Fills in each position's features and the chances that it should have got."""
    np.random.seed(seed)
    for length in range(MOST_TURNS):
        roll, side = np.random.randint(1, 7), position[MOVER]
        style, best, top = styles[side], 0, -1e9
        if style[BY_TASTE]:
            count = list_turns(position, roll, False, workspace)
        else:
            count, _ = weigh(position, roll, np.random.random() < 0.1, NOBODY, workspace)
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
        judge(position, NOBODY, workspace, targets[length])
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
    styles = rng.random((MOST_SIDES, 6)) * [0, 2, 2, 40, 20, 5]
    kinds = rng.choice(3, MOST_SIDES, p=[0.72, 0.1, 0.18])
    styles[:, BY_TASTE] = kinds == 2
    styles[kinds == 0, BLUR] = 0.02
    return learning.draw_start(rng, rules, sides), styles


def play_round(weights, rng):
    workspace = new_workspace()._replace(weights=learning.whole(weights))
    inputs = np.zeros((TURNS_A_ROUND + MOST_TURNS, MOST_SIDES, INPUTS), np.float32)
    targets, seated = np.zeros((2, len(inputs), MOST_SIDES))
    turns = games = 0
    while turns < TURNS_A_ROUND:
        position, styles = draw_game(rng)
        seed = rng.integers(2**31)
        length = play_game(position, styles, workspace, seed, inputs[turns:], targets[turns:])
        seated[turns : turns + length, : position[SIDES]] = 1
        turns, games = turns + length, games + 1
    return (inputs, targets.astype(np.float32), seated > 0), games


def gradient(weights, inputs, targets, seated):
    """Of the cross-entropy between the estimated chances and their targets."""
    scores, backward = learning.forward(weights, inputs[seated])
    odds = np.zeros_like(targets)
    odds[seated] = np.exp(scores)
    return backward((odds / odds.sum(1, keepdims=True) - targets)[seated] / len(targets))


def train(weights, rounds, rate, rng, out):
    """The rate falls to nothing."""
    adam, kept, games = learning.Adam(weights, DECAY), deque(maxlen=ROUNDS_KEPT), 0
    for number in range(rounds):
        played, count = play_round(weights, rng)
        kept.append(played)
        games += count
        for batch in range(BATCHES):
            rows = rng.integers(TURNS_A_ROUND, size=learning.BATCH)
            slope = gradient(weights, *(part[rows] for part in kept[batch % len(kept)]))
            adam.step(slope, rate * (1 - number / rounds))
        learning.save(weights, out)
        print(f"round {number + 1}: {games} games", flush=True)


def fresh(rng: Generator) -> Array:
    return rng.normal(0, 0.1, (INPUTS + WIDTH + 3, WIDTH))


if __name__ == "__main__":
    learning.main(__doc__, network.WEIGHTS_FILE, 0.002, fresh, train)
