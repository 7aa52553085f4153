"""Trains the network that corrects the hard computer's estimate in games of three or four.

usage: python scripts/train_correction.py [--rounds N] [--rate R] [--seed N] [--resume] [--out FILE]

It learns by temporal differences, from the seats that it plays itself. The other seats go to the
first network, and to rules of thumb whose tastes are drawn afresh for each game.
"""

import sys
from collections import deque
from pathlib import Path

import numba
import numpy as np
from numpy.random import Generator

sys.path.insert(0, str(Path(__file__).parents[1]))

from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.moves import RuleSet
from access_game.games.hindernislauf.solver import network
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    EMPTY,
    FIELDS,
    GOAL,
    MOST_SIDES,
    MOVER,
    PLACEABLE,
    SIDES,
    SIX_AGAIN,
    SQUARES,
    TO_GO,
    Array,
)
from scripts import learning
from scripts.race_kernels import compiling, correction
from scripts.race_kernels.options import (
    NOBODY,
    NOWHERE,
    Workspace,
    judge,
    list_turns,
    new_workspace,
    play,
    weigh,
)

WIDTH, MOST_TURNS, ROWS_A_ROUND = 64, 1500, 40_000
# Playing costs far more than learning, so each round also goes over some earlier ones.
ROUNDS_KEPT, ROUNDS_RECALLED = 200, 5
LAMBDA, DECAY = 0.85, 0.05
LEARNER, FIRST_NETWORK, RULE_OF_THUMB = range(3)
# How a table's rivals are drawn from those three, and how often each such table is drawn.
TABLES = {(0, 0, 1): 0.7, (0.3, 0.3, 0.4): 0.1, (0.4, 0.6, 0): 0.2}
# A seat's style: who plays it, its blur, and then the tastes of a rule of thumb.
PLAYER, BLUR, LEADER, TAKING, HITTING, ENVY, AIM = range(7)
# The steps to each field that lies on a shortest way from another, or else 0.
AHEAD = np.array([[board.steps_ahead(pawn, field) or 0 for field in SQUARES] for pawn in SQUARES])
compiled = numba.njit(**compiling.OPTIONS)


@compiled
def liking(position: Array, origin: int, end: int, style: Array) -> float:
    if end in (NOWHERE, GOAL):
        return -999.0 if end == NOWHERE else 999.0
    gain, progress = TO_GO[origin] - TO_GO[end], 1 - TO_GO[origin] / 40
    score = gain + style[LEADER] * progress * (1 if gain > 0 else -1)
    if position[end] == BARRICADE:
        score += style[TAKING] * (gain > 0)
    elif position[end] != EMPTY:
        score += style[HITTING] * (1.5 - TO_GO[end] / 40)
    return score + style[BLUR] * np.random.random()


@compiled
def site_by_taste(after: Array, side: int, style: Array) -> int:
    """Close ahead of a rival pawn. The more envy, the surer it is the foremost one."""
    best, top = NOWHERE, -1e9
    for pawn in range(FIELDS):
        if after[pawn] >= 0 and after[pawn] != side:
            wish = -TO_GO[pawn] * style[ENVY] + 10 * np.random.random()
            for site in range(pawn):
                if AHEAD[pawn, site] and PLACEABLE[site] and after[site] == EMPTY:
                    score = 100 * wish - AHEAD[pawn, site] + style[AIM] * np.random.random()
                    if score > top:
                        best, top = site, score
    while best == NOWHERE or not (PLACEABLE[best] and after[best] == EMPTY):
        best = np.random.randint(FIELDS)
    return best


@compiled
def choose(position: Array, roll: int, style: Array, workspace: Workspace) -> int:
    side, turns, best, top = position[MOVER], workspace.turns, 0, -1e9
    if style[PLAYER] == RULE_OF_THUMB:
        for index in range(list_turns(position, roll, False, workspace)):
            origin, end = turns[index, 0], turns[index, 1]
            if index == 0 or origin != turns[index - 1, 0] or end != turns[index - 1, 1]:
                score = liking(position, origin, end, style)
                if score > top:
                    best, top = index, score
        if turns[best, 2] != NOWHERE:
            turns[best, 2] = NOWHERE
            play(position, roll, turns[best], workspace.after)
            turns[best, 2] = site_by_taste(workspace.after, side, style)
        return best
    learns = style[PLAYER] == LEARNER
    every_site = np.random.random() < (0.7 if learns else 0.3)
    count, _ = weigh(position, roll, every_site, side if learns else NOBODY, workspace)
    for index in range(count):
        score = correction.log_odds(workspace.chances[index, side])
        score += style[BLUR] * np.random.random()
        if score > top:
            best, top = index, score
    return best


@compiled
def play_game(
    position: Array, styles: Array, workspace: Workspace, seed: int, inputs: Array, seats: Array
) -> int:
    """Fills a row for each learner after each turn, and returns how many."""
    np.random.seed(seed)
    rows, chances = 0, workspace.chances[0]
    for _ in range(MOST_TURNS):
        roll, mover = np.random.randint(1, 7), position[MOVER]
        best = choose(position, roll, styles[mover], workspace)
        play(position, roll, workspace.turns[best], workspace.after)
        for index in range(len(position)):
            position[index] = workspace.after[index]
        if position[GOAL] != EMPTY:
            break
        for side in range(position[SIDES]):
            # A side's choices rest most on the position that its own turn leaves.
            if styles[side, PLAYER] == LEARNER and (side == mover or np.random.random() < 0.25):
                judge(position, side, workspace, chances)
                for column in range(correction.INPUTS):
                    inputs[rows, column] = workspace.units[0, column]
                seats[rows] = side
                rows += 1
    return rows


def draw_styles(rng: Generator, sides: int) -> Array:
    styles = np.zeros((MOST_SIDES, 7))
    for style in styles:
        style[BLUR] = rng.choice([0.1, 2, 6], p=[0.6, 0.3, 0.1])
        style[LEADER] = rng.choice([1, 10, 40], p=[0.2, 0.2, 0.6]) * rng.uniform(0.5, 1.5)
        style[TAKING] = rng.choice([0, 10, 150], p=[0.15, 0.15, 0.7]) * rng.uniform(0.5, 1.5)
        style[HITTING] = rng.choice([0, 10, 70], p=[0.15, 0.15, 0.7]) * rng.uniform(0.5, 1.5)
        style[ENVY] = rng.choice([0.3, 3, 30], p=[0.1, 0.15, 0.75])
        style[AIM] = rng.choice([0.5, 6], p=[0.8, 0.2])
    if rng.random() < 0.5:
        styles[:] = styles[0]
    table = list(TABLES)[rng.choice(len(TABLES), p=list(TABLES.values()))]
    styles[:, PLAYER] = rng.choice(3, MOST_SIDES, p=table)
    styles[rng.integers(sides), PLAYER] = LEARNER
    styles[styles[:, PLAYER] == LEARNER, BLUR] = 0.002
    styles[styles[:, PLAYER] == FIRST_NETWORK, BLUR] = rng.choice([0.002, 0.2], p=[0.75, 0.25])
    return styles


def play_round(weights: Array, rng: Generator) -> tuple[tuple[Array, Array], int]:
    workspace = new_workspace()._replace(corrections=learning.whole(weights))
    room = ROWS_A_ROUND + MOST_TURNS * MOST_SIDES
    inputs = np.zeros((room, correction.INPUTS), np.int16)
    seats, results = np.zeros(room, np.int8), np.full(room, np.nan, np.float32)
    rows = games = 0
    while rows < ROWS_A_ROUND:
        rules = RuleSet.CLASSIC if rng.random() < 0.65 else RuleSet.HINDERNISLAUF
        sides = rng.choice([3, 4], p=[0.2, 0.8])
        position = learning.draw_start(rng, rules, sides)
        position[SIX_AGAIN] = rng.random() < 0.05
        styles, seed = draw_styles(rng, sides), rng.integers(2**31)
        played = slice(
            rows, rows + play_game(position, styles, workspace, seed, inputs[rows:], seats[rows:])
        )
        # Each seat's rows come together, and the last of them gets the result.
        order = rows + np.argsort(seats[played], kind="stable")
        inputs[played], seats[played] = inputs[order], seats[order]
        last = rows + np.flatnonzero(np.diff(seats[played], append=NOBODY))
        results[last] = seats[last] == position[GOAL]
        rows, games = played.stop, games + 1
    return (inputs[:rows].copy(), results[:rows]), games


def chances_of(weights: Array, inputs: Array) -> tuple[Array, learning.Backward]:
    values = inputs * np.float32(1 / network.INPUT_SCALE)
    scores, backward = learning.forward(weights, values)
    return 1 / (1 + np.exp(-scores - values[:, correction.ESTIMATE])), backward


@compiled
def look_back(chances: Array, results: Array) -> None:
    """Turns each chance into its target: a blend of the later chances and the result."""
    later = estimate = 0.0
    for row in range(len(chances) - 1, -1, -1):
        ends = not np.isnan(results[row])
        later = results[row] if ends else LAMBDA * later + (1 - LAMBDA) * estimate
        estimate, chances[row] = chances[row], later


def targets_of(weights: Array, inputs: Array, results: Array) -> Array:
    parts = np.array_split(inputs, len(inputs) // learning.BATCH)
    chances = np.concatenate([chances_of(weights, part)[0] for part in parts])
    look_back(chances, results)
    return chances


def train(weights: Array, rounds: int, rate: float, rng: Generator, out: Path) -> None:
    """It plays and judges with a running mean of the weights, which is steadier than the last."""
    adam, steady = learning.Adam(weights, DECAY), weights.copy()
    kept, games = deque(maxlen=ROUNDS_KEPT), 0
    for number in range(rounds):
        played, count = play_round(steady, rng)
        # While there are few rounds, going over them often would learn their luck by heart.
        recalled = rng.permutation(len(kept))[: min(ROUNDS_RECALLED, number // 8)]
        lessons = [played, *(kept[index] for index in recalled)]
        kept.append(played)
        games += count
        inputs = np.concatenate([lesson[0] for lesson in lessons])
        targets = targets_of(steady, inputs, np.concatenate([lesson[1] for lesson in lessons]))
        for rows in np.array_split(rng.permutation(len(inputs)), len(inputs) // learning.BATCH):
            chances, backward = chances_of(weights, inputs[rows])
            # The slope of the cross-entropy between the chances and their targets.
            adam.step(backward((chances - targets[rows]) / len(rows)), rate * (1 - number / rounds))
            steady += 0.001 * (weights - steady)
        learning.save(steady, out)
        won = np.nanmean(played[1])
        print(f"round {number + 1}: {games} games, learners won {won:.0%}", flush=True)


def fresh(rng: Generator) -> Array:
    """With an output of nought, so that it begins by correcting nothing."""
    weights = rng.normal(0, 0.05, (correction.INPUTS + WIDTH + 3, WIDTH))
    weights[-1] = 0
    return weights


if __name__ == "__main__":
    learning.main(__doc__, network.CORRECTION_FILE, 0.0004, fresh, train)
