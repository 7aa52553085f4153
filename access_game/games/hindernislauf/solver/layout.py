"""The board as tables, and a position as one array of numbers."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.moves import SIX, Position, RuleSet

Array: TypeAlias = NDArray[Any]

# Fields are numbered from the goal outwards.
SQUARES = tuple(sorted(board.FIELDS, key=board.leading_first))
NUMBER = {square: number for number, square in enumerate(SQUARES)}
FIELDS, GOAL = len(SQUARES), 0
# Row 1 takes no barricade.
PLACEABLE = np.array([square.row > 1 and square != board.GOAL for square in SQUARES])
MOST_SIDES, MOST_PAWNS = len(board.COLOURS), 5

# A pawn at home moves from a door: its colour's own, or the one that a six opens for everybody.
SIX_DOOR = FIELDS + MOST_SIDES
ORIGINS = SIX_DOOR + 1
STARTS = np.array([NUMBER[start] for start in board.START.values()])
TO_GO = np.array([*map(board.TO_GO.get, SQUARES), *[board.FROM_HOME] * (ORIGINS - FIELDS)])

# A position holds for each field a side's number or one of these, and then the values below.
EMPTY, BARRICADE = -1, -2
AT_HOME = FIELDS
DOOR = AT_HOME + MOST_SIDES
SIDES = DOOR + MOST_SIDES
# IN_HAND: the mover has moved, and only the barricade is left to place.
MOVER, SIX_AGAIN, IN_HAND, SIZE = range(SIDES + 1, SIDES + 5)


def _walk(field: Square, behind: Square | None, steps: int) -> Iterator[tuple[int, int, int]]:
    """Depth first: each field with its steps, and how many entries a barricade on it cuts off."""
    onward = [ahead for ahead in board.NEIGHBOURS[field] if ahead != behind and steps < SIX]
    beyond = [stop for ahead in onward for stop in _walk(ahead, field, steps + 1)]
    yield NUMBER[field], steps, len(beyond)
    yield from beyond


BESIDE = [[NUMBER[n] for n in board.NEIGHBOURS[square]] for square in SQUARES]
# For each origin.
WALKS = [
    *(list(_walk(square, None, 0))[1:] for square in SQUARES),
    *(list(_walk(start, None, 1)) for start in board.START.values()),
    [(int(start), SIX, 0) for start in STARTS],
]


def pack(position: Position, colour: Colour, six_again: bool = False) -> Array:
    packed = np.zeros(SIZE, np.int64)
    packed[:FIELDS] = EMPTY
    packed[[NUMBER[field] for field in position.barricades]] = BARRICADE
    for side, (owner, pawns) in enumerate(position.pawns.items()):
        packed[[NUMBER[pawn] for pawn in pawns]] = side
        packed[AT_HOME + side] = position.at_home[owner]
        own_door = FIELDS + board.COLOURS.index(owner)
        packed[DOOR + side] = own_door if position.rules is RuleSet.CLASSIC else SIX_DOOR
    packed[SIDES:IN_HAND] = len(position.pawns), list(position.pawns).index(colour), six_again
    return packed
