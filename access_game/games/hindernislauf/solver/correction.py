"""A second network, which corrects one side's chance in a game of three or four.

The first network sees only the strongest rival, and expects everybody to play as well as it does.
This one sees every rival, and has learnt against careful and reckless rivals.
"""

import math

import numpy as np

from access_game.games.hindernislauf.solver.features import FOUR, NEEDS_SIX, OWN
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    FIELDS,
    MOST_SIDES,
    SQUARES,
    Array,
)
from access_game.games.hindernislauf.solver.network import (
    CORRECTION_FILE,
    INPUT_SCALE,
    score,
    trained,
    whole,
)
from access_game.games.hindernislauf.solver.ways import COST, NEXT, Scene

# The pieces of each kind are counted in zones of two rows.
ZONE = np.array([(square.row - 1) // 2 for square in SQUARES])
ZONES, KINDS = int(ZONE.max()) + 1, 3
OWN_PAWN, RIVAL_PAWN, A_BARRICADE = range(KINDS)
# The barricades on the way of each leading pawn are counted in stretches of three fields.
STRETCH, STRETCHES = 3, 3
ONE_PIECE = INPUT_SCALE // 4

# The inputs: each side, the own first and then the rivals from the strongest down, and the table.
PER_SIDE = OWN + STRETCHES
PIECES = MOST_SIDES * PER_SIDE
WITH_SIX, WITH_FOUR, ESTIMATE, INPUTS = range(PIECES + KINDS * ZONES, PIECES + KINDS * ZONES + 4)
# The part of the correction that is applied. More did not win more games, as it has errors too.
TRUST = 0.45
TINY = 1e-9

_IN_ZONE = np.eye(ZONES)[ZONE]


def _barricades_ahead(scene: Scene) -> Array:
    """For each position, side and stretch."""
    fields, rows = scene.pawns[..., 0], np.arange(len(scene.pawns))[:, None]
    counts = np.zeros((*fields.shape, STRETCHES))
    for step in range(STRETCH * STRETCHES):
        fields = scene.ways[NEXT][rows, fields]
        counts[..., step // STRETCH] += scene.positions[rows, fields] == BARRICADE
    return counts


def _describe_table(scene: Scene, first_values: Array, side: int) -> Array:
    count, sides, pieces = len(first_values), scene.sides, scene.positions[:, :FIELDS]
    # Of rivals that are level, the one that rolls sooner comes first.
    seats = (side + np.arange(sides)) % sides
    costs = scene.way(COST, scene.pawns[:, seats, 0])
    costs[:, 0] = -1
    order = seats[costs.argsort(1, kind="stable")]
    of_sides = np.concatenate([first_values[..., :OWN], ONE_PIECE * _barricades_ahead(scene)], 2)
    values = np.zeros((count, INPUTS))
    values[:, : sides * PER_SIDE] = of_sides[np.arange(count)[:, None], order].reshape(count, -1)
    for kind, stands in (
        (OWN_PAWN, pieces == side),
        (RIVAL_PAWN, (pieces >= 0) & (pieces != side)),
        (A_BARRICADE, pieces == BARRICADE),
    ):
        values[:, PIECES + kind : WITH_SIX : KINDS] = ONE_PIECE * (stands @ _IN_ZONE)
    values[:, [WITH_SIX, WITH_FOUR]] = first_values[:, side, [NEEDS_SIX, FOUR]]
    return values


def corrected(scene: Scene, first_values: Array, side: int, chances: Array) -> list[float]:
    """From what the first network was given, and the chances that it gave this side."""
    odds = np.array([math.log((each + TINY) / (1 - each + TINY)) for each in chances.tolist()])
    values = _describe_table(scene, first_values, side)
    values[:, ESTIMATE] = whole(odds)
    against = -odds - TRUST * score(values, trained(CORRECTION_FILE))
    return [1 / (1 + math.exp(each)) for each in against.tolist()]
