"""Which slides the lower bounds allow, given the moves to spare after them.

Answers are gathered as bits, since a branch on each would often be guessed wrong.
"""

from typing import NamedTuple

from access_game.games.ricochet.solver import packing
from access_game.games.ricochet.solver.compiling import WORDS, Array, inlined, peek
from access_game.games.ricochet.solver.packing import Roles, square_of, state_of, with_state
from access_game.games.ricochet.solver.rook import STATES


class Bounds(NamedTuple):
    """Each is stronger than the one before, and takes longer to build."""

    rook: Array
    doubles: Array
    triples: Array


@inlined
def _page(spare: int, taker: int) -> int:
    return (spare - 1) * packing.AREA * packing.AREA * WORDS + (taker >> 6)


@inlined
def _with(levels: Array, page: int, one: int, other: int) -> int:
    return peek(levels, page + WORDS * (packing.AREA * one + other))


@inlined
def _with_any(levels: Array, page: int, one: int, others: int, count: int) -> int:
    """The takers' squares that suit one blocker with any of two or three others."""
    takers = _with(levels, page, square_of(others, 1), one)
    takers |= _with(levels, page, square_of(others, 2), one)
    if count > 2:
        takers |= _with(levels, page, square_of(others, 3), one)
    return takers


@inlined
def _among(levels: Array, page: int, others: int, count: int) -> int:
    """The takers' squares that suit any two of two or three blockers."""
    one, two, three = (square_of(others, 1), square_of(others, 2), square_of(others, 3))
    takers = _with(levels, page, one, two)
    if count > 2:
        takers |= _with(levels, page, three, one) | _with(levels, page, three, two)
    return takers


@inlined
def _by_triples(
    levels: Array, robots: int, position: int, movers: int, taker: int, states: Array, spare: int
) -> int:
    # From here on, the blockers are in the slots from 1 on.
    square = square_of(position, taker)
    blockers = with_state(position, taker, square_of(position, 0))
    last, own = square_of(blockers, packing.SLOTS - 1), 0
    for direction in range(4):
        stop = peek(states, 4 * taker + direction) & packing.SQUARE_BITS
        takers = _among(levels, _page(spare, stop), blockers, 3)
        if robots == packing.SLOTS:
            takers |= _with_any(levels, _page(spare, stop), last, blockers, 3)
        own |= (takers >> (stop & 63) & 1) << direction
    found, page = own << 4 * taker, _page(spare, square)
    for place in range(1, movers):
        slot = 0 if place == taker else place
        others = with_state(blockers, place, square_of(blockers, robots - 1))
        others = with_state(others, robots - 1, packing.PARKED)
        anyway, own = _among(levels, page, others, robots - 2), 0
        for direction in range(4):
            stop = peek(states, 4 * slot + direction) & packing.SQUARE_BITS
            takers = anyway | _with_any(levels, page, stop, others, robots - 2)
            own |= (takers >> (square & 63) & 1) << direction
        found |= own << 4 * slot
    return found


@inlined
def _holds(doubles: Array, row: int, square: int) -> int:
    return peek(doubles, WORDS * row + (square >> 6)) >> (square & 63) & 1


@inlined
def _by_doubles(
    doubles: Array, robots: int, position: int, movers: int, taker: int, states: Array, spare: int
) -> int:
    page, found = packing.AREA * (spare - 1), 0
    row = page + square_of(position, taker)
    for slot in range(robots):
        if slot == taker:
            continue
        blocker, own = square_of(position, slot), 15 << 4 * slot
        # While this blocker is near enough, the others may do as they like.
        found |= -_holds(doubles, row, blocker) & ~(own | 15 << 4 * taker)
        for direction in range(4):
            stop = peek(states, 4 * taker + direction) & packing.SQUARE_BITS
            found |= _holds(doubles, page + stop, blocker) << 4 * taker + direction
        if slot < movers:
            for slide in range(4 * slot, 4 * slot + 4):
                found |= _holds(doubles, row, peek(states, slide) & packing.SQUARE_BITS) << slide
    return found


@inlined
def _by_rook(rook: Array, position: int, taker: int, states: Array, spare: int) -> int:
    near = peek(rook, STATES * taker + state_of(position, taker)) <= spare
    found = -near & ~(15 << 4 * taker)
    for direction in range(4):
        slide = 4 * taker + direction
        found |= (peek(rook, STATES * taker + peek(states, slide)) <= spare) << slide
    return found


@inlined
def count_movers(roles: Roles, rook: Array, position: int, waiting: int, spare: int) -> int:
    """Often only the taker's slides can be due, which saves most of a visit's work."""
    hurried = peek(rook, state_of(position, 0)) > spare
    return 1 if (roles.takers == 1) & (hurried | (waiting >> 4 == 0)) else roles.robots


@inlined
def promising(
    roles: Roles, bounds: Bounds, position: int, movers: int, states: Array, spare: int
) -> int:
    (rook, doubles, triples), found = bounds, 0
    for taker in range(roles.takers):
        slides = _by_rook(rook, position, taker, states, spare)
        # Whatever the triples allow, the doubles allow too.
        if 0 < spare <= len(triples):
            slides &= _by_triples(triples, roles.robots, position, movers, taker, states, spare)
        elif 0 < spare <= len(doubles):
            slides &= _by_doubles(doubles, roles.robots, position, movers, taker, states, spare)
        found |= slides
    return found
