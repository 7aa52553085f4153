"""What the network is told about each side. Every feature is roughly between 0 and 1."""

import numpy as np

from access_game.games.hindernislauf.moves import SIX
from access_game.games.hindernislauf.solver.layout import (
    AT_HOME,
    BARRICADE,
    DOOR,
    FIELDS,
    GOAL,
    MOST_PAWNS,
    MOVER,
    ORIGINS,
    SIX_DOOR,
    TO_GO,
    WALKS,
    Array,
)
from access_game.games.hindernislauf.solver.ways import (
    BARRICADE_COST,
    BARS,
    COST,
    NO_PAWN,
    STOP,
    Scene,
)

# For each of the first three pawns.
ON_BOARD, STEPS, DETOUR, BARRICADES, GAP, IN_REACH, RISK = range(7)
PER_PAWN, DESCRIBED = 7, 3
# For the leading pawn: its stage of the race, and the pawns around it.
CLEAR, ONE_LEFT, AT_GOAL, ON_TOP, IN_NECK, TOUCHING, FRIENDS, CHASERS, SCOUTS = range(21, 30)
# For the side: its other pawns, and when it rolls.
HOME, REAR, NEAR_BARRICADES, AT_STAKE, TO_MOVE, WAIT = range(30, 36)
# Averaged over its next roll.
WINS, TAKES, CLEARS, HITS, BOOTY, LEADS, MOVES, SPARES, GAIN, RETREAT = range(36, 46)
OWN = 46
# Then come the same for the strongest rival, and these for the table.
NEEDS_SIX, THREE, FOUR, RIVALS_TAKE = range(2 * OWN, 2 * OWN + 4)
INPUTS = 2 * OWN + 4

_PROGRESS = 1 - TO_GO / 48
# The walks of all origins in one row: where each origin's begin, and how many it has.
_END, _STEPS, _CUT_OFF = np.array([step for walk in WALKS for step in walk]).T
_LENGTH = np.array(list(map(len, WALKS)))
_FIRST = _LENGTH.cumsum() - _LENGTH
_BITS = np.array([number.bit_count() for number in range(1 << 12)])


def _moves(scene: Scene) -> tuple[Array, Array, Array, Array]:
    """Every move of every roll: its pawn as an index of the flat `pawns`, roll, end and piece."""
    pawns = scene.pawns
    moves = pawns != NO_PAWN
    moves[..., 1:] &= pawns[..., 1:] != pawns[..., :-1]
    movers = np.flatnonzero(moves)
    origins = pawns.ravel()[movers]
    lengths = _LENGTH[origins]
    pawn, count = movers.repeat(lengths), lengths.sum()
    step = np.arange(count) + (_FIRST[origins] - lengths.cumsum() + lengths).repeat(lengths)
    row, side = np.divmod(movers // MOST_PAWNS, scene.sides)
    there = scene.positions.ravel()[(row * scene.positions.shape[1]).repeat(lengths) + _END[step]]
    # A barricade cuts off the entries that follow it, up to a certain one.
    shut, cut_until = np.flatnonzero(there == BARRICADE), np.zeros(count + 1, np.int64)
    cut_until[shut + 1] = shut + 1 + _CUT_OFF[step[shut]]
    is_open = np.maximum.accumulate(cut_until[:-1]) <= np.arange(count)
    legal = np.flatnonzero(is_open & (there != side.repeat(lengths)))
    return pawn[legal], _STEPS[step[legal]] - 1, _END[step[legal]], there[legal]


def _add_rolls(scene: Scene, inputs: Array) -> None:
    """The best that each roll offers, and the danger that it means to others."""
    pawn, roll, end, there = _moves(scene)
    count, sides, pawns = len(inputs), scene.sides, scene.pawns
    owner = pawn // MOST_PAWNS
    row, slot, leads = owner // sides, roll * (count * sides) + owner, pawn == owner * MOST_PAWNS
    gain = scene.way(COST, pawns).ravel()[pawn] - scene.ways[COST].ravel()[row * ORIGINS + end]
    takes, hits = np.flatnonzero(there == BARRICADE), np.flatnonzero(there >= 0)
    clears = takes[end[takes] == scene.way(STOP, pawns[..., 0]).ravel()[owner[takes]]]
    offers = np.zeros((OWN - WINS, SIX * count * sides), np.int8)
    for column, slots in (
        (MOVES, slot),
        (RETREAT, slot),
        (SPARES, slot[~leads]),
        (LEADS, slot[leads & (gain > 0)]),
        (WINS, slot[end == GOAL]),
        (TAKES, slot[takes]),
        (CLEARS, slot[clears]),
        (HITS, slot[hits]),
    ):
        offers[column - WINS][slots] = 1
    offers[RETREAT - WINS] -= offers[SPARES - WINS] | offers[LEADS - WINS]
    totals = offers.reshape(-1, SIX, count, sides).sum(1, np.int8)
    inputs[..., WINS:OWN] = totals.transpose(1, 2, 0) / SIX
    gains, booty = np.zeros(offers.shape[1], gain.dtype), np.zeros(offers.shape[1])
    gains[slot] = gain
    np.maximum.at(gains, slot, gain)
    np.maximum.at(booty, slot[hits], _PROGRESS[end[hits]])
    inputs[..., GAIN] = gains.reshape(SIX, count, sides).sum(0) / 10 / SIX
    inputs[..., BOOTY] = booty.reshape(SIX, count, sides).sum(0) / SIX
    # Two pawns of one side that hit with the same roll are one danger, and so one bit.
    dangers = np.zeros(count * FIELDS, np.int64)
    np.bitwise_or.at(
        dangers, row[hits] * FIELDS + end[hits], 1 << (owner[hits] % sides * SIX + roll[hits])
    )
    on_board = (pawns != NO_PAWN) & (pawns < FIELDS)
    own = dangers[np.arange(count)[:, None, None] * FIELDS + pawns * on_board] * on_board
    risk = (_BITS[own & 0xFFF] + _BITS[own >> 12]) / SIX
    inputs[..., AT_STAKE] = (risk * _PROGRESS[pawns]).sum(2)
    inputs[..., RISK : DESCRIBED * PER_PAWN : PER_PAWN] = risk[..., :DESCRIBED]


def _add_pawns(scene: Scene, inputs: Array) -> None:
    pawns = scene.pawns
    cost, bars, stop = (scene.way(column, pawns) for column in (COST, BARS, STOP))
    on_board, to_go = (pawns != NO_PAWN) & (pawns < FIELDS), TO_GO[pawns]
    # A pawn at home counts only if it leads.
    counts = on_board.copy()
    counts[..., 0] = pawns[..., 0] != NO_PAWN
    gap = cost - scene.way(COST, stop) - BARRICADE_COST * (bars > 0)
    inputs[..., NEAR_BARRICADES] = (counts & (bars > 0) & (gap <= SIX)).sum(2) / 3
    inputs[..., TOUCHING] = (counts & (gap == 1))[..., 0]
    inputs[..., REAR] = (counts * _PROGRESS[pawns])[..., DESCRIBED:].sum(2)
    for column, values in (
        (ON_BOARD, on_board),
        (STEPS, 2 - to_go / 20),
        (DETOUR, (cost - BARRICADE_COST * bars - to_go) / 10),
        (BARRICADES, 2 - bars / 3),
        (GAP, np.minimum(gap, 18) / 12),
        (IN_REACH, gap <= SIX),
    ):
        inputs[..., column : DESCRIBED * PER_PAWN : PER_PAWN] = (counts * values)[..., :DESCRIBED]


def _add_leaders(scene: Scene, inputs: Array) -> None:
    pawns, leaders = scene.pawns, scene.pawns[..., 0]
    bars, to_go = scene.way(BARS, leaders), TO_GO[leaders]
    inputs[..., CLEAR], inputs[..., ONE_LEFT] = bars == 0, bars <= 1
    inputs[..., AT_GOAL], inputs[..., ON_TOP] = to_go <= SIX, to_go < 19
    inputs[..., IN_NECK] = to_go < 24
    cost, stop = scene.way(COST, pawns), scene.way(STOP, pawns)
    on_board = (pawns != NO_PAWN) & (pawns < FIELDS)
    for side in range(scene.sides):
        together = on_board & (stop == stop[:, side, 0, None, None])
        ahead = on_board & (cost < cost[:, side, 0, None, None])
        inputs[:, side, FRIENDS] = together[:, side, 1:].sum(1) / 2
        together[:, side] = ahead[:, side] = False
        inputs[:, side, SCOUTS] = ahead.sum((1, 2)) / 4
        inputs[:, side, CHASERS] = (together & ~ahead).sum((1, 2)) / 2


def describe(scene: Scene) -> Array:
    """For each position, side and feature. Nobody may have won yet."""
    positions, sides = scene.positions, scene.sides
    inputs, each = np.zeros((len(positions), sides, INPUTS)), np.arange(sides)
    _add_pawns(scene, inputs)
    _add_leaders(scene, inputs)
    _add_rolls(scene, inputs)
    wait = (each - positions[:, MOVER, None]) % sides
    inputs[..., HOME] = positions[:, AT_HOME : AT_HOME + sides] / 4
    inputs[..., TO_MOVE], inputs[..., WAIT] = wait == 0, wait / 3
    # Of rivals that are level, the one that rolls sooner counts as the strongest.
    rivals = (each[:, None] + each[1:]) % sides
    strongest = rivals[each, scene.way(COST, scene.pawns[..., 0])[:, rivals].argmin(2)]
    inputs[..., OWN : 2 * OWN] = inputs[np.arange(len(positions))[:, None], strongest, :OWN]
    inputs[..., RIVALS_TAKE] = inputs[:, rivals, TAKES].sum(2)
    inputs[..., NEEDS_SIX] = positions[:, DOOR, None] == SIX_DOOR
    inputs[..., THREE], inputs[..., FOUR] = sides >= 3, sides == 4
    return inputs
