"""Whether the lower bounds allow a position, given the moves to spare."""

from typing import NamedTuple

from access_game.games.ricochet.solver.compiling import WORDS, Array, inlined, peek
from access_game.games.ricochet.solver.packing import AREA, Roles, square_of, with_state
from access_game.games.ricochet.solver.triples import SETS, TWO_SQUARES, set_of


class Bounds(NamedTuple):
    """Each is stronger than the one before, and takes longer to build."""

    rook: Array
    doubles: Array
    triples: Array


@inlined
def _with(levels: Array, page: int, one: int, other: int) -> int:
    return peek(levels, page + WORDS * set_of(one, other))


@inlined
def _alone(levels: Array, page: int, one: int) -> int:
    return peek(levels, page + WORDS * (TWO_SQUARES + one))


@inlined
def _by_triples(levels: Array, robots: int, taker: int, blockers: int, spare: int) -> int:
    page = WORDS * SETS * (spare - 1) + (taker >> 6)
    one, two = square_of(blockers, 1), square_of(blockers, 2)
    takers = _with(levels, page, one, two) | _alone(levels, page, one) | _alone(levels, page, two)
    if robots > 3:
        three = square_of(blockers, 3)
        takers |= _alone(levels, page, three)
        takers |= _with(levels, page, three, one) | _with(levels, page, three, two)
        if robots > 4:
            four = square_of(blockers, 4)
            takers |= _alone(levels, page, four) | _with(levels, page, four, three)
            takers |= _with(levels, page, four, one) | _with(levels, page, four, two)
    return takers >> (taker & 63) & 1


@inlined
def _by_doubles(levels: Array, robots: int, taker: int, blockers: int, spare: int) -> int:
    page, found = WORDS * (AREA * (spare - 1) + taker), 0
    # A lone taker has a parked robot for a blocker, which suits the endings that need none.
    for slot in range(1, max(robots, 2)):
        square = square_of(blockers, slot)
        found |= peek(levels, page + (square >> 6)) >> (square & 63)
    return found & 1


@inlined
def _for_taker(bounds: Bounds, robots: int, taker: int, blockers: int, spare: int) -> int:
    """The blockers are in the slots from 1 on."""
    # Whatever the triples allow, the doubles allow too.
    if spare <= len(bounds.triples):
        return _by_triples(bounds.triples, robots, taker, blockers, spare)
    return _by_doubles(bounds.doubles, robots, taker, blockers, spare)


@inlined
def blockers_allow(roles: Roles, bounds: Bounds, position: int, spare: int) -> int:
    """1 or 0, since a branch on the answer would often be guessed wrong."""
    if not 0 < spare <= max(len(bounds.doubles), len(bounds.triples)):
        return 1
    first = square_of(position, 0)
    found = _for_taker(bounds, roles.robots, first, position, spare)
    for slot in range(1, roles.takers):
        blockers = with_state(position, slot, first)
        found |= _for_taker(bounds, roles.robots, square_of(position, slot), blockers, spare)
    return found
