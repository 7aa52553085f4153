"""Every way to play one roll, and the position that it leaves. A position is a list here."""

from collections.abc import Iterator
from typing import TypeAlias

from access_game.games.hindernislauf.moves import SIX
from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.layout import BARRICADE, EMPTY, FIELDS, GOAL
from access_game.games.hindernislauf.solver.ways import COST, NEXT, find_ways, ranked

# Its origin, its end and the barricade's new field. A pass has none of them.
Turn: TypeAlias = tuple[int, int, int]
NOWHERE = -1

_PLACEABLE = [field for field in range(FIELDS) if layout.PLACEABLE[field]]


def play(position: list[int], roll: int, turn: Turn) -> list[int]:
    after, side, (origin, end, site) = position.copy(), position[layout.MOVER], turn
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
    after[layout.IN_HAND] = 0
    if not (roll == SIX and position[layout.SIX_AGAIN]):
        after[layout.MOVER] = (side + 1) % position[layout.SIDES]
    return after


def _pawns(position: list[int], side: int) -> list[int]:
    return [field for field in range(FIELDS) if position[field] == side]


def _likely_sites(position: list[int], side: int, free: list[int]) -> set[int]:
    """In each rival's way, beside our leader, and far from everybody."""
    ways = find_ways(bytes([piece == BARRICADE for piece in position[:FIELDS]]))
    cost, ahead = ways[COST].tolist(), ways[NEXT].tolist()
    sites, is_free = {max(free, key=cost.__getitem__)}, set(free)
    for each in range(position[layout.SIDES]):
        field = (ranked(_pawns(position, each), cost) or [position[layout.DOOR + each]])[0]
        if each == side:
            sites.update(layout.BESIDE[field] if field < FIELDS else ())
            continue
        found = 0
        while field != GOAL:
            if (field := ahead[field]) in is_free:
                if found < 2 or ahead[field] == GOAL or position[ahead[field]] == BARRICADE:
                    sites.add(field)
                found += 1
    return sites & is_free


def _sites(position: list[int], side: int, every_site: bool) -> list[int]:
    free = [field for field in _PLACEABLE if position[field] == EMPTY]
    return free if every_site else sorted(_likely_sites(position, side, free))


def _ends(position: list[int], origin: int, roll: int) -> Iterator[int]:
    walk, index = layout.WALKS[origin], 0
    while index < len(walk):
        end, steps, beyond = walk[index]
        index += 1 + (beyond if steps == roll or position[end] == BARRICADE else 0)
        if steps == roll and position[end] != position[layout.MOVER]:
            yield end


def list_turns(position: list[int], roll: int, every_site: bool) -> list[Turn]:
    side = position[layout.MOVER]
    if position[layout.IN_HAND]:
        return [(NOWHERE, NOWHERE, site) for site in _sites(position, side, every_site)]
    door = [position[layout.DOOR + side]] if position[layout.AT_HOME + side] else []
    turns, must_move = list[Turn](), False
    for origin in _pawns(position, side) + door:
        for end in _ends(position, origin, roll):
            must_move |= origin != layout.SIX_DOOR
            if position[end] == BARRICADE:
                after = play(position, roll, (origin, end, NOWHERE))
                turns += [(origin, end, site) for site in _sites(after, side, every_site)]
            else:
                turns.append((origin, end, NOWHERE))
    return turns if must_move else [*turns, (NOWHERE, NOWHERE, NOWHERE)]
