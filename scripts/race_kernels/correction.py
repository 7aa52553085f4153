"""The second network's inputs and correction, for one position."""

import math

from access_game.games.hindernislauf.solver.correction import (
    A_BARRICADE,
    ESTIMATE,
    INPUTS,
    KINDS,
    ONE_PIECE,
    OWN_PAWN,
    PER_SIDE,
    PIECES,
    RIVAL_PAWN,
    STRETCH,
    STRETCHES,
    TINY,
    TRUST,
    WITH_FOUR,
    WITH_SIX,
    ZONE,
)
from access_game.games.hindernislauf.solver.features import FOUR, NEEDS_SIX, OWN
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    EMPTY,
    FIELDS,
    SIDES,
    Array,
)
from access_game.games.hindernislauf.solver.ways import COST, NEXT
from scripts.race_kernels.network import score, whole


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
            values[first + step // STRETCH] += ONE_PIECE


def log_odds(chance: float) -> float:
    return math.log((chance + TINY) / (1 - chance + TINY))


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
            values[PIECES + KINDS * ZONE[field] + _kind(position[field], side)] += ONE_PIECE
    values[WITH_SIX], values[WITH_FOUR] = whole(inputs[side, NEEDS_SIX]), whole(inputs[side, FOUR])


def corrected(chance: float, weights: Array, units: Array) -> float:
    """`describe_table` has filled the first row of `units`."""
    odds = log_odds(chance)
    units[0, ESTIMATE] = whole(odds)
    return 1 / (1 + math.exp(-odds - TRUST * score(units, INPUTS, weights)))
