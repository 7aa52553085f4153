"""What the network is told about each side. Every feature is roughly between 0 and 1."""

from access_game.games.hindernislauf.moves import SIX
from access_game.games.hindernislauf.solver import features as f
from access_game.games.hindernislauf.solver.layout import (
    AT_HOME,
    BARRICADE,
    DOOR,
    FIELDS,
    GOAL,
    MOST_PAWNS,
    MOVER,
    SIDES,
    SIX_DOOR,
    TO_GO,
    Array,
)
from access_game.games.hindernislauf.solver.ways import BARRICADE_COST, BARS, COST, NO_PAWN, STOP
from scripts.race_kernels.tables import WALKS

_NO_MOVE = -9.0


def _progress(field: int) -> float:
    return float(1 - TO_GO[field] / 48)


def _try_rolls(position: Array, ways: Array, pawns: Array, side: int, rolls: Array) -> None:
    """For each roll the best that it offers, and after that which pawns it hits."""
    for roll in range(SIX):
        for column in range(f.WINS, f.OWN + MOST_PAWNS * position[SIDES]):
            rolls[roll, column] = 0
        rolls[roll, f.GAIN] = _NO_MOVE
    for rank in range(MOST_PAWNS):
        origin, index = pawns[side, rank], 0
        if origin == NO_PAWN or (rank and origin == pawns[side, rank - 1]):
            break
        while WALKS[origin, index, 0] >= 0:
            end = WALKS[origin, index, 0]
            roll, there = WALKS[origin, index, 1] - 1, position[end]
            index += 1 + (WALKS[origin, index, 2] if there == BARRICADE else 0)
            if there == side:
                continue
            gain = (ways[origin, COST] - ways[end, COST]) / 10
            rolls[roll, f.GAIN] = max(rolls[roll, f.GAIN], gain)
            rolls[roll, f.MOVES] = 1
            if rank:
                rolls[roll, f.SPARES] = 1
            elif gain > 0:
                rolls[roll, f.LEADS] = 1
            if end == GOAL:
                rolls[roll, f.WINS] = 1
            elif there == BARRICADE:
                rolls[roll, f.TAKES] = 1
                if end == ways[pawns[side, 0], STOP]:
                    rolls[roll, f.CLEARS] = 1
            elif there >= 0:
                rolls[roll, f.HITS] = 1
                rolls[roll, f.BOOTY] = max(rolls[roll, f.BOOTY], _progress(end))
                for victim in range(MOST_PAWNS):
                    if pawns[there, victim] == end:
                        rolls[roll, f.OWN + there * MOST_PAWNS + victim] = 1


def _add_rolls(position: Array, pawns: Array, side: int, rolls: Array, inputs: Array) -> None:
    for roll in range(SIX):
        if not rolls[roll, f.MOVES]:
            rolls[roll, f.GAIN] = 0
        elif not (rolls[roll, f.SPARES] or rolls[roll, f.LEADS]):
            rolls[roll, f.RETREAT] = 1
        for column in range(f.WINS, f.OWN):
            inputs[side, column] += rolls[roll, column] / SIX
    for rival in range(position[SIDES]):
        for rank in range(MOST_PAWNS):
            odds = 0.0
            for roll in range(SIX):
                odds += rolls[roll, f.OWN + rival * MOST_PAWNS + rank] / SIX
            if odds:
                inputs[rival, f.AT_STAKE] += odds * _progress(pawns[rival, rank])
                if rank < f.DESCRIBED:
                    inputs[rival, rank * f.PER_PAWN + f.RISK] += odds


def _add_pawns(ways: Array, pawns: Array, side: int, inputs: Array) -> None:
    for rank in range(MOST_PAWNS):
        pawn = pawns[side, rank]
        if pawn == NO_PAWN or (rank and pawn >= FIELDS):
            break
        stop, bars = ways[pawn, STOP], ways[pawn, BARS]
        gap = ways[pawn, COST] - ways[stop, COST] - (BARRICADE_COST if bars else 0)
        inputs[side, f.NEAR_BARRICADES] += (bars > 0 and gap <= SIX) / 3
        if rank == 0:
            inputs[side, f.TOUCHING] = gap == 1
        if rank >= f.DESCRIBED:
            inputs[side, f.REAR] += _progress(pawn)
            continue
        first = rank * f.PER_PAWN
        inputs[side, first + f.ON_BOARD] = pawn < FIELDS
        inputs[side, first + f.STEPS] = 2 - TO_GO[pawn] / 20
        inputs[side, first + f.DETOUR] = (
            ways[pawn, COST] - BARRICADE_COST * bars - TO_GO[pawn]
        ) / 10
        inputs[side, first + f.BARRICADES] = 2 - bars / 3
        inputs[side, first + f.GAP] = min(gap, 18) / 12
        inputs[side, first + f.IN_REACH] = gap <= SIX


def _add_leader(position: Array, ways: Array, pawns: Array, side: int, inputs: Array) -> None:
    leader = pawns[side, 0]
    inputs[side, f.CLEAR] = ways[leader, BARS] == 0
    inputs[side, f.ONE_LEFT] = ways[leader, BARS] <= 1
    inputs[side, f.AT_GOAL] = TO_GO[leader] <= SIX
    inputs[side, f.ON_TOP] = TO_GO[leader] < 19
    inputs[side, f.IN_NECK] = TO_GO[leader] < 24
    for other in range(position[SIDES]):
        for rank in range(MOST_PAWNS):
            pawn = pawns[other, rank]
            if pawn == NO_PAWN or pawn >= FIELDS:
                break
            together = ways[pawn, STOP] == ways[leader, STOP]
            if other == side:
                inputs[side, f.FRIENDS] += (together and rank > 0) / 2
            elif ways[pawn, COST] < ways[leader, COST]:
                inputs[side, f.SCOUTS] += 1 / 4
            else:
                inputs[side, f.CHASERS] += together / 2


def describe(position: Array, ways: Array, pawns: Array, rolls: Array, inputs: Array) -> None:
    """Fills one row of `inputs` for each side. `rolls` is room to work in."""
    sides = position[SIDES]
    for side in range(sides):
        for column in range(f.INPUTS):
            inputs[side, column] = 0
    for side in range(sides):
        _add_pawns(ways, pawns, side, inputs)
        _add_leader(position, ways, pawns, side, inputs)
        _try_rolls(position, ways, pawns, side, rolls)
        _add_rolls(position, pawns, side, rolls, inputs)
        inputs[side, f.HOME] = position[AT_HOME + side] / 4
        inputs[side, f.TO_MOVE] = side == position[MOVER]
        inputs[side, f.WAIT] = (side + sides - position[MOVER]) % sides / 3
    for side in range(sides):
        strongest = (side + 1) % sides
        for later in range(1, sides):
            rival = (side + later) % sides
            inputs[side, f.RIVALS_TAKE] += inputs[rival, f.TAKES]
            if ways[pawns[rival, 0], COST] < ways[pawns[strongest, 0], COST]:
                strongest = rival
        for column in range(f.OWN):
            inputs[side, f.OWN + column] = inputs[strongest, column]
        inputs[side, f.NEEDS_SIX] = position[DOOR] == SIX_DOOR
        inputs[side, f.THREE], inputs[side, f.FOUR] = sides >= 3, sides == 4
