"""A position as one number.

Each robot has a slot of ten bits: its square's index, and above that the axes it has travelled
along. The takers, the robots that may take the target, come first. Only their axes are kept.

An arrival is a position with the slide that led to it in the bits above: the state that the robot
had before, its slot now, and as the sign whether it met a barrier.
"""

from typing import NamedTuple

from access_game.core.board import Colour
from access_game.games.ricochet.board import MIDDLE, SIZE, SQUARES, Board, Chip
from access_game.games.ricochet.moves import HORIZONTAL, VERTICAL, Trail, axes_of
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

_ALL_PARKED = sum(PARKED << SLOT_WIDTH * slot for slot in range(SLOTS))
BEFORE_SHIFT = SLOT_WIDTH * SLOTS
MOVER_SHIFT = BEFORE_SHIFT + SLOT_WIDTH
POSITION_BITS = (1 << BEFORE_SHIFT) - 1
MET_BARRIER = -(1 << 63)


class Roles(NamedTuple):
    robots: int
    takers: int
    # From this slot on, it does not matter which robot is which. These slots are kept sorted.
    alike: int
    goal: int


def assign(board: Board, trail: Trail, target: Chip) -> tuple[dict[int, Colour], Roles, int]:
    """The robot on each square in the order of the slots, their roles, and the packed position."""
    goal, taker = INDEX[target.square], target.colour
    owners = [barrier.colour for barrier in board.barriers]
    slots, takers, alike = [], 0, 0
    for robot, square in trail.robots.items():
        state = INDEX[square]
        takes, unique = taker is None or robot == taker, robot == taker or robot in owners
        if takes:
            # Axes that it cannot do without count at once, so they do not tell positions apart.
            apart = state ^ goal
            needed = VERTICAL * (apart >= SIZE) | HORIZONTAL * (apart % SIZE != 0)
            state |= (axes_of(board, trail, robot) | needed) << AXES_SHIFT
        takers += takes
        alike += unique
        slots.append((not takes, not unique, state, robot))
    slots.sort()
    robot_on, position, shift = {}, 0, 0
    for _, _, state, robot in slots:
        robot_on[state & SQUARE_BITS] = robot
        position |= state << shift
        shift += SLOT_WIDTH
    return (
        robot_on,
        Roles(len(slots), takers, alike, goal),
        position | _ALL_PARKED >> shift << shift,
    )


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
def state_before(arrival: int) -> int:
    return arrival >> BEFORE_SHIFT & SLOT_BITS


@inlined
def mover_of(arrival: int) -> int:
    return arrival >> MOVER_SHIFT & 7


@inlined
def in_order(roles: Roles, arrival: int) -> int:
    """Give the robot that has moved its place among those that are alike."""
    slot = mover_of(arrival)
    state = state_of(arrival, slot)
    # The other slots are filled with ones, so that none of them counts as lower.
    alike = arrival | ~((1 << SLOT_WIDTH * roles.robots) - (1 << SLOT_WIDTH * roles.alike))
    place = roles.alike
    for other in range(SLOTS):
        place += state_of(alike, other) < state
    place = place if slot >= roles.alike else slot
    below = (1 << SLOT_WIDTH * slot) - 1
    rest = arrival & below | (arrival & POSITION_BITS) >> SLOT_WIDTH & ~below
    below = (1 << SLOT_WIDTH * place) - 1
    position = rest & below | state << SLOT_WIDTH * place | (rest & ~below) << SLOT_WIDTH
    return position | (arrival & ~POSITION_BITS) ^ (slot ^ place) << MOVER_SHIFT
