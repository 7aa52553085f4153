"""The cheapest way to the goal from every field, and whose pawns are furthest along it."""

import struct
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.layout import (
    BARRICADE,
    FIELDS,
    GOAL,
    MOST_PAWNS,
    ORIGINS,
    Array,
)

# The columns of a way: its cost, its barricades, its next field, and its next barricade or goal.
COST, BARS, NEXT, STOP = range(4)
WAY_COLUMNS = 4
# In steps: how long a detour is worth taking to avoid one barricade, and the wait for a six.
BARRICADE_COST, SIX_COST = 10, 10
NO_PAWN = -1
FAR = 10_000

_PACKED_WAYS = struct.Struct(f"{WAY_COLUMNS * ORIGINS}h")
_STARTS: list[int] = layout.STARTS.tolist()
_DOORS = [
    *((FIELDS + side, start, 1) for side, start in enumerate(_STARTS)),
    *((layout.SIX_DOOR, start, SIX_COST) for start in _STARTS),
]


class Scene(NamedTuple):
    """Positions with the same number of sides, and what follows directly from each."""

    positions: Array
    # For each column of a way, each position and each origin.
    ways: Array
    # For each position, side and rank. The best placed comes first, and those at home last.
    pawns: Array

    @property
    def sides(self) -> int:
        return int(self.pawns.shape[1])

    def way(self, column: int, origins: Array) -> Array:
        """The first axis of `origins` is that of the positions."""
        rows = np.arange(len(origins)).reshape(-1, *[1] * (origins.ndim - 1))
        return np.asarray(self.ways[column].ravel()[rows * ORIGINS + origins])


@lru_cache(maxsize=2048)
def find_ways(shut: bytes) -> Array:
    """For each column and origin. `shut` is 1 for each field that has a barricade."""
    cost, bars, ahead, stop = [FAR] * ORIGINS, [0] * ORIGINS, [0] * ORIGINS, [0] * ORIGINS
    cost[GOAL] = 0
    # One sweep outwards finds every way but the detours. A detour takes the sweep back.
    field = 0
    while field < FIELDS:
        following, is_shut = field + 1, shut[field]
        over = cost[field] + 1 + BARRICADE_COST * is_shut
        for origin in layout.BESIDE[field]:
            if over < cost[origin]:
                cost[origin], bars[origin], ahead[origin] = over, bars[field] + is_shut, field
                stop[origin] = field if is_shut else stop[field]
                if origin < following:
                    following = origin
        field = following
    for door, field, wait in _DOORS:
        if (over := cost[field] + wait + BARRICADE_COST * shut[field]) < cost[door]:
            cost[door], bars[door], ahead[door] = over, bars[field] + shut[field], field
            stop[door] = field if shut[field] else stop[field]
    # Far quicker than numpy's own way from a list.
    return np.frombuffer(_PACKED_WAYS.pack(*cost, *bars, *ahead, *stop), np.int16).reshape(
        -1, ORIGINS
    )


def ranked(pawns: list[int], cost: list[int]) -> list[int]:
    """Sorts by cost. The networks have learnt with just this order among equals."""
    for last in range(1, len(pawns)):
        for rank in range(last):
            if cost[pawns[last]] < cost[pawns[rank]]:
                pawns[rank], pawns[last] = pawns[last], pawns[rank]
    return pawns


def _line_up(positions: Array, cost: Array) -> Array:
    """As `ranked`, for every side of every position."""
    sides = int(positions[0, layout.SIDES])
    owns = positions[:, None, :FIELDS] == np.arange(sides)[:, None]
    rows, side, field = np.nonzero(owns)
    counts = owns.sum(2)
    firsts = (counts.cumsum() - counts.ravel()).reshape(counts.shape)
    place = np.arange(len(rows)) - firsts[rows, side], rows, side
    pawns, costs = (np.full((MOST_PAWNS, *counts.shape), filler) for filler in (NO_PAWN, FAR))
    pawns[place], costs[place] = field, cost[rows, field]
    for last in range(1, counts.max()):
        for rank in range(last):
            if (swaps := costs[last] < costs[rank]).any():
                for each in (pawns, costs):
                    each[rank][swaps], each[last][swaps] = each[last][swaps], each[rank][swaps]
    everyone = counts + positions[:, layout.AT_HOME : layout.AT_HOME + sides]
    at_home = (pawns == NO_PAWN) & (np.arange(MOST_PAWNS)[:, None, None] < everyone)
    doors = positions[:, layout.DOOR : layout.DOOR + sides]
    return np.where(at_home, doors, pawns).transpose(1, 2, 0).copy()


def survey(positions: Array) -> Scene:
    shut, numbers = (positions[:, :FIELDS] == BARRICADE).tobytes(), dict[bytes, int]()
    each = [
        numbers.setdefault(shut[first : first + FIELDS], len(numbers))
        for first in range(0, len(shut), FIELDS)
    ]
    ways = np.stack(list(map(find_ways, numbers)), axis=1).take(each, axis=1)
    return Scene(positions, ways, _line_up(positions, ways[COST]))
