"""The cheapest way to the goal from every field, and whose pawns are furthest along it."""

from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.layout import BARRICADE, FIELDS, GOAL, Array
from access_game.games.hindernislauf.solver.ways import (
    BARRICADE_COST,
    BARS,
    COST,
    FAR,
    NEXT,
    NO_PAWN,
    SIX_COST,
    STOP,
    WAY_COLUMNS,
)
from scripts.race_kernels import tables


def _lead_over(position: Array, ways: Array, origin: int, field: int, cost: int) -> bool:
    shut = position[field] == BARRICADE
    cost += ways[field, COST] + BARRICADE_COST * shut
    if cost >= ways[origin, COST]:
        return False
    ways[origin, COST], ways[origin, NEXT] = cost, field
    ways[origin, BARS] = ways[field, BARS] + shut
    ways[origin, STOP] = field if shut else ways[field, STOP]
    return True


def find_ways(position: Array, ways: Array) -> None:
    for origin in range(layout.ORIGINS):
        ways[origin, COST] = FAR
    for column in range(WAY_COLUMNS):
        ways[GOAL, column] = 0
    # One sweep outwards finds every way but the detours. A detour takes the sweep back.
    field = 0
    while field < FIELDS:
        following = field + 1
        for index in range(tables.EXITS[field]):
            neighbour = tables.NEIGHBOURS[field, index]
            if _lead_over(position, ways, neighbour, field, 1):
                following = min(following, neighbour)
        field = following
    for side in range(layout.MOST_SIDES):
        _lead_over(position, ways, FIELDS + side, layout.STARTS[side], 1)
        _lead_over(position, ways, layout.SIX_DOOR, layout.STARTS[side], SIX_COST)


def line_up(position: Array, ways: Array, pawns: Array) -> None:
    """Each side's pawns, the best placed first. Those at home come last, as their door."""
    for side in range(position[layout.SIDES]):
        for rank in range(layout.MOST_PAWNS + 1):
            pawns[side, rank] = NO_PAWN
    for field in range(FIELDS):
        side = position[field]
        if side >= 0:
            rank, pawn = 0, field
            while pawns[side, rank] != NO_PAWN:
                other = pawns[side, rank]
                if ways[pawn, COST] < ways[other, COST]:
                    pawns[side, rank], pawn = pawn, other
                rank += 1
            pawns[side, rank] = pawn
    for side in range(position[layout.SIDES]):
        waiting = position[layout.AT_HOME + side]
        for rank in range(layout.MOST_PAWNS):
            if waiting and pawns[side, rank] == NO_PAWN:
                pawns[side, rank] = position[layout.DOOR + side]
                waiting -= 1
