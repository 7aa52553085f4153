"""The turns of many rolls, with each side's chances after each, judged in one batch."""

import struct
from collections.abc import Sequence
from itertools import accumulate, starmap
from typing import NamedTuple

import numpy as np

from access_game.games.hindernislauf.solver import correction, features, network
from access_game.games.hindernislauf.solver.layout import EMPTY, GOAL, SIDES, SIZE, Array
from access_game.games.hindernislauf.solver.turns import Turn, list_turns, play
from access_game.games.hindernislauf.solver.ways import survey

# In place of the side whose chance is to be corrected.
NOBODY = -1
# The arrays of a larger batch no longer fit the processor's cache.
BATCH = 256
_PACKED = struct.Struct(f"{SIZE}b")


class Options(NamedTuple):
    turns: Sequence[Turn]
    # For each turn and side.
    chances: Array


def judge(positions: Array, side: int) -> Array:
    """Each side's chance to win, and that of `side` with its correction."""
    chances: Array = (positions[:, GOAL, None] == np.arange(positions[0, SIDES])).astype(float)
    is_open = positions[:, GOAL] == EMPTY
    if not is_open.any():
        return chances
    scene = survey(positions[is_open])
    values = network.whole(features.describe(scene))
    chances[is_open] = network.estimate(values)
    if side != NOBODY:
        chances[is_open, side] = correction.corrected(scene, values, side, chances[is_open, side])
    return chances


def weigh(rolls: Sequence[tuple[list[int], int]], every_site: bool, side: int) -> list[Options]:
    """For each position with its roll. The chance of `side` is corrected."""
    turns = [list_turns(position, roll, every_site) for position, roll in rolls]
    after = [
        play(*rolled, turn) for rolled, each in zip(rolls, turns, strict=True) for turn in each
    ]
    positions = np.frombuffer(b"".join(starmap(_PACKED.pack, after)), np.int8).reshape(-1, SIZE)
    batches = (positions[first : first + BATCH] for first in range(0, len(after), BATCH))
    chances = np.concatenate([judge(batch, side) for batch in batches])
    ends = accumulate(map(len, turns))
    return [
        Options(each, chances[end - len(each) : end]) for each, end in zip(turns, ends, strict=True)
    ]
