"""Every way to play one roll, with the position that it leaves and each side's chances there."""

from typing import NamedTuple

import numpy as np

from access_game.games.hindernislauf.moves import SIX
from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.features import INPUTS, OWN
from access_game.games.hindernislauf.solver.layout import BARRICADE, EMPTY, FIELDS, GOAL, Array
from access_game.games.hindernislauf.solver.network import CORRECTION_FILE, WEIGHTS_FILE, trained
from access_game.games.hindernislauf.solver.options import NOBODY
from access_game.games.hindernislauf.solver.turns import NOWHERE
from access_game.games.hindernislauf.solver.ways import COST, NEXT, WAY_COLUMNS
from scripts.race_kernels import correction, tables
from scripts.race_kernels.features import describe
from scripts.race_kernels.network import estimate
from scripts.race_kernels.ways import find_ways, line_up

# No pawn has more than 12 ways to play one roll.
MOST_OPTIONS = layout.MOST_PAWNS * 12 * FIELDS


class Workspace(NamedTuple):
    """The weights, the results, and room to work in, so that compiled code need not allocate."""

    weights: Array
    corrections: Array
    turns: Array
    chances: Array
    after: Array
    ways: Array
    pawns: Array
    rolls: Array
    inputs: Array
    units: Array
    sites: Array


def new_workspace() -> Workspace:
    return Workspace(
        weights=trained(WEIGHTS_FILE),
        corrections=trained(CORRECTION_FILE),
        turns=np.zeros((MOST_OPTIONS, 3), np.int64),
        chances=np.zeros((MOST_OPTIONS, layout.MOST_SIDES)),
        after=np.zeros(layout.SIZE, np.int64),
        ways=np.zeros((layout.ORIGINS, WAY_COLUMNS), np.int64),
        pawns=np.zeros((layout.MOST_SIDES, layout.MOST_PAWNS + 1), np.int64),
        rolls=np.zeros((SIX, OWN + layout.MOST_SIDES * layout.MOST_PAWNS)),
        inputs=np.zeros((layout.MOST_SIDES, INPUTS)),
        units=np.zeros((3, correction.INPUTS), np.int32),
        sites=np.zeros(FIELDS, np.bool_),
    )


def play(position: Array, roll: int, turn: Array, after: Array) -> None:
    for index in range(layout.SIZE):
        after[index] = position[index]
    side, origin, end, site = position[layout.MOVER], turn[0], turn[1], turn[2]
    if origin >= FIELDS:
        after[layout.AT_HOME + side] -= 1
    elif origin != NOWHERE:
        after[origin] = EMPTY
    if end != NOWHERE:
        if position[end] >= 0:
            after[layout.AT_HOME + position[end]] += 1
        after[end] = side
    if site != NOWHERE:
        after[site] = BARRICADE
    after[layout.IN_HAND] = False
    if not (roll == SIX and position[layout.SIX_AGAIN]):
        after[layout.MOVER] = (side + 1) % position[layout.SIDES]


def _mark_sites(position: Array, side: int, workspace: Workspace) -> None:
    """The likely fields: in each rival's way, beside our leader, and far from everybody."""
    ways, pawns, sites = workspace.ways, workspace.pawns, workspace.sites
    find_ways(position, ways)
    line_up(position, ways, pawns)
    farthest = GOAL
    for field in range(FIELDS):
        sites[field] = False
        if layout.PLACEABLE[field] and position[field] == EMPTY:
            farthest = field if ways[field, COST] > ways[farthest, COST] else farthest
    sites[farthest] = True
    for index in range(tables.EXITS[pawns[side, 0]]):
        sites[tables.NEIGHBOURS[pawns[side, 0], index]] = True
    for rival in range(position[layout.SIDES]):
        field, found = pawns[rival, 0], 0
        while rival != side and field != GOAL:
            field = ways[field, NEXT]
            if layout.PLACEABLE[field] and position[field] == EMPTY:
                ahead = ways[field, NEXT]
                sites[field] |= found < 2 or ahead == GOAL or position[ahead] == BARRICADE
                found += 1


def _add(turns: Array, count: int, origin: int, end: int, site: int) -> int:
    turns[count, 0], turns[count, 1], turns[count, 2] = origin, end, site
    return count + 1


def add_sites(
    after: Array,
    side: int,
    origin: int,
    end: int,
    every_site: bool,
    workspace: Workspace,
    count: int,
) -> int:
    _mark_sites(after, side, workspace)
    for site in range(FIELDS):
        if (
            (every_site or workspace.sites[site])
            and layout.PLACEABLE[site]
            and after[site] == EMPTY
        ):
            count = _add(workspace.turns, count, origin, end, site)
    return count


def list_turns(position: Array, roll: int, every_site: bool, workspace: Workspace) -> int:
    side, turns, after = position[layout.MOVER], workspace.turns, workspace.after
    count, must_move = 0, False
    if position[layout.IN_HAND]:
        return add_sites(position, side, NOWHERE, NOWHERE, every_site, workspace, count)
    for origin in range(layout.ORIGINS):
        if origin < FIELDS:
            if position[origin] != side:
                continue
        elif not (position[layout.AT_HOME + side] and position[layout.DOOR + side] == origin):
            continue
        index = 0
        while tables.WALKS[origin, index, 0] >= 0:
            end = tables.WALKS[origin, index, 0]
            steps, shut = tables.WALKS[origin, index, 1], position[end] == BARRICADE
            index += 1 + (tables.WALKS[origin, index, 2] if shut else 0)
            if steps != roll or position[end] == side:
                continue
            must_move |= origin != layout.SIX_DOOR
            _add(turns, count, origin, end, NOWHERE)
            if shut:
                play(position, roll, turns[count], after)
                count = add_sites(after, side, origin, end, every_site, workspace, count)
            else:
                count += 1
    return count if must_move else _add(turns, count, NOWHERE, NOWHERE, NOWHERE)


def judge(position: Array, side: int, workspace: Workspace, chances: Array) -> None:
    """Each side's chance to win, and that of `side` with its correction."""
    for each in range(layout.MOST_SIDES):
        chances[each] = position[GOAL] == each
    if position[GOAL] != EMPTY:
        return
    ways, pawns, inputs, units = workspace.ways, workspace.pawns, workspace.inputs, workspace.units
    find_ways(position, ways)
    line_up(position, ways, pawns)
    describe(position, ways, pawns, workspace.rolls, inputs)
    estimate(inputs, position[layout.SIDES], workspace.weights, units, chances)
    if side != NOBODY:
        correction.describe_table(position, ways, pawns, inputs, side, units[0])
        chances[side] = correction.corrected(chances[side], workspace.corrections, units)


def weigh(
    position: Array, roll: int, every_site: bool, side: int, workspace: Workspace
) -> tuple[int, int]:
    """How many turns there are and which is best. That one leads to `workspace.after`.

    The chance of `side` is corrected: for every turn if it is the mover, or else for the best.
    """
    count, best = list_turns(position, roll, every_site, workspace), 0
    mover, chances = position[layout.MOVER], workspace.chances
    for index in range(count):
        play(position, roll, workspace.turns[index], workspace.after)
        judge(workspace.after, side if side == mover else NOBODY, workspace, chances[index])
        if chances[index, mover] > chances[best, mover]:
            best = index
    play(position, roll, workspace.turns[best], workspace.after)
    if side != mover and side != NOBODY:
        judge(workspace.after, side, workspace, chances[best])
    return count, best
