"""A second network, which corrects one side's chance in a game of three or four.

The first network sees only the strongest rival, and expects everybody to play as well as it does.
This one sees every rival, and has learnt against careful and reckless rivals.
"""

import math

import numpy as np

from access_game.games.hindernislauf.solver.features import FOUR, NEEDS_SIX, OWN
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    EMPTY,
    FIELDS,
    MOST_SIDES,
    SIDES,
    SQUARES,
    Array,
)
from access_game.games.hindernislauf.solver.network import INPUT_SCALE, score, whole
from access_game.games.hindernislauf.solver.ways import COST, NEXT

# The pieces of each kind are counted in zones of two rows.
ZONE = np.array([(square.row - 1) // 2 for square in SQUARES])
ZONES, KINDS = int(ZONE.max()) + 1, 3
OWN_PAWN, RIVAL_PAWN, A_BARRICADE = range(KINDS)
# The barricades on the way of each leading pawn are counted in stretches of three fields.
STRETCH, STRETCHES = 3, 3
_ONE_PIECE = INPUT_SCALE // 4

# The inputs: each side, the own first and then the rivals from the strongest down, and the table.
PER_SIDE = OWN + STRETCHES
PIECES = MOST_SIDES * PER_SIDE
WITH_SIX, WITH_FOUR, ESTIMATE, INPUTS = range(PIECES + KINDS * ZONES, PIECES + KINDS * ZONES + 4)
# The part of the correction that is applied. More did not win more games, as it has errors too.
TRUST = 0.45
_TINY = 1e-9


def _kind(piece: int, side: int) -> int:
    return A_BARRICADE if piece == BARRICADE else OWN_PAWN if piece == side else RIVAL_PAWN


def _rank(position: Array, ways: Array, pawns: Array, side: int, other: int) -> int:
    """The side itself is 0. Of rivals that are level, the one that rolls sooner comes first."""
    sides, rank = position[SIDES], 0
    cost, wait = ways[pawns[other, 0], COST], (other + sides - side) % sides
    for later in range(1, sides if wait else 0):
        rivals_cost = ways[pawns[(side + later) % sides, 0], COST]
        rank += rivals_cost < cost or (rivals_cost == cost and later <= wait)
    return rank


def _add_way(position: Array, ways: Array, field: int, values: Array, first: int) -> None:
    for step in range(STRETCH * STRETCHES):
        field = ways[field, NEXT]
        if position[field] == BARRICADE:
            values[first + step // STRETCH] += _ONE_PIECE


def log_odds(chance: float) -> float:
    return math.log((chance + _TINY) / (1 - chance + _TINY))


def describe_table(
    position: Array, ways: Array, pawns: Array, inputs: Array, side: int, values: Array
) -> None:
    """`inputs` are those of the first network."""
    for column in range(INPUTS):
        values[column] = 0
    for other in range(position[SIDES]):
        first = PER_SIDE * _rank(position, ways, pawns, side, other)
        for column in range(OWN):
            values[first + column] = whole(inputs[other, column])
        _add_way(position, ways, pawns[other, 0], values, first + OWN)
    for field in range(FIELDS):
        if position[field] != EMPTY:
            values[PIECES + KINDS * ZONE[field] + _kind(position[field], side)] += _ONE_PIECE
    values[WITH_SIX], values[WITH_FOUR] = whole(inputs[side, NEEDS_SIX]), whole(inputs[side, FOUR])


def corrected(chance: float, weights: Array, units: Array) -> float:
    """`describe_table` has filled the first row of `units`."""
    odds = log_odds(chance)
    units[0, ESTIMATE] = whole(odds)
    return 1 / (1 + math.exp(-odds - TRUST * score(units, INPUTS, weights)))
