"""A position as one number.

Each robot has a slot of ten bits: its square's index, and above that the axes it has travelled
along. The takers, the robots that may take the target, come first. Only their axes are kept.
"""

from collections.abc import Sequence
from typing import NamedTuple

from access_game.core.board import Colour, Square
from access_game.games.ricochet.board import MIDDLE, SQUARES, Board, Chip
from access_game.games.ricochet.moves import Trail, axes_of
from access_game.games.ricochet.solver.compiling import inlined

INDEX = {square: index for index, square in enumerate(SQUARES)}
AREA = len(SQUARES)
SQUARE_BITS = 0xFF
AXES_SHIFT = 8
SLOTS = len(Colour)
SLOT_WIDTH = 10
SLOT_BITS = (1 << SLOT_WIDTH) - 1
# Robots that are not in the game stand inside the middle block, where they stop nobody.
PARKED = INDEX[min(MIDDLE)]


class Roles(NamedTuple):
    robots: int
    takers: int
    # From this slot on, it does not matter which robot is which. These slots are kept sorted.
    alike: int
    goal: int


def assign(board: Board, trail: Trail, target: Chip) -> tuple[list[Colour], Roles, int]:
    """The robot in each slot, their roles, and the packed position."""
    owners = {barrier.colour for barrier in board.barriers}
    states = {
        robot: _state(square, axes_of(board, trail, robot) if target.is_for(robot) else 0)
        for robot, square in trail.robots.items()
    }
    unique = {robot for robot in states if robot in owners or robot == target.colour}
    colours = sorted(states, key=lambda r: (not target.is_for(r), r not in unique, states[r]))
    roles = Roles(len(colours), sum(map(target.is_for, colours)), len(unique), INDEX[target.square])
    return colours, roles, _pack([states[robot] for robot in colours])


def _state(square: Square, axes: int) -> int:
    return INDEX[square] | axes << AXES_SHIFT


def _pack(states: Sequence[int]) -> int:
    slots = [*states, *[PARKED] * (SLOTS - len(states))]
    return sum(state << SLOT_WIDTH * slot for slot, state in enumerate(slots))


@inlined
def state_of(position: int, slot: int) -> int:
    return position >> SLOT_WIDTH * slot & SLOT_BITS


@inlined
def square_of(position: int, slot: int) -> int:
    return position >> SLOT_WIDTH * slot & SQUARE_BITS


@inlined
def with_state(position: int, slot: int, state: int) -> int:
    return position & ~(SLOT_BITS << SLOT_WIDTH * slot) | state << SLOT_WIDTH * slot


@inlined
def in_order(roles: Roles, position: int) -> int:
    """Sort the robots that are alike, after one of them has moved."""
    for slot in (0, 1, 2, 3, 2, 1, 0):
        if roles.alike <= slot < roles.robots - 1:
            one, other = state_of(position, slot), state_of(position, slot + 1)
            swap = (one ^ other) * (one > other)
            position ^= (swap | swap << SLOT_WIDTH) << SLOT_WIDTH * slot
    return position
