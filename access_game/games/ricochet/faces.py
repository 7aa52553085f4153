"""Puts a board together from four of the sixteen faces."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Refusal
from access_game.games.ricochet import board
from access_game.games.ricochet.board import Barrier, Board, Chip, Slant, Symbol, Wall

MARKS = ("red", "green", "blue", "yellow")
NAMES = tuple(f"{mark}-{letter}" for mark in MARKS for letter in "ABCD")
# Puzzles keep to these, so that they can be learnt. Codes and the daily puzzle rest on the first.
PRACTICE = ("green-A", "blue-A", "red-A", "yellow-A")
PRACTICE_WITH_BARRIERS = ("green-D", "blue-A", "red-D", "yellow-A")
SIDES = {direction[0]: direction for direction in Direction}


@cache
def _faces() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("faces.toml").read_text(encoding="utf-8"))


def _turned(name: str, quarters: int) -> Square:
    square = Square(name)
    for _ in range(quarters):
        square = Square.at(square.row, board.SIZE + 1 - square.column)
    return square


def assemble(names: Sequence[str]) -> Board:
    """The faces lie clockwise from the north-west."""
    marks = sorted(name.partition("-")[0] for name in names)
    if marks != sorted(MARKS) or not set(names) <= set(NAMES):
        raise Refusal("faces-invalid")
    return _laid(dict(enumerate(names)))


def _laid(names: Mapping[int, str]) -> Board:
    """Each face after so many quarter turns."""
    walls, barriers, chips = [], [], []
    for quarters, name in names.items():
        face = _faces()[name]
        for square, letter in map(str.split, face["walls"]):
            side = SIDES[letter]
            for _ in range(quarters):
                side = side.clockwise
            walls.append(Wall.beside(_turned(square, quarters), side))
        for square, colour, stroke in map(str.split, face.get("barriers", ())):
            rising = (board.SLANTS[stroke] is Slant.RISING) == (quarters % 2 == 0)
            slant = Slant.RISING if rising else Slant.FALLING
            barriers.append(Barrier(_turned(square, quarters), Colour(colour), slant))
        for square, colour, symbol in map(str.split, face["targets"]):
            owner = None if colour == "any" else Colour(colour)
            chips.append(Chip(_turned(square, quarters), owner, Symbol(symbol)))
    return Board(board.inner_walls(walls), tuple(barriers), tuple(chips), tuple(names.values()))


def recognise(given: Board) -> tuple[str, ...]:
    """The faces that have exactly these walls and barriers, or nothing."""

    def things(laid: Board) -> set[Wall | Barrier]:
        return {*laid.walls, *laid.barriers}

    fitting = [
        [name for name in NAMES if things(_laid({quarters: name})) <= things(given)]
        for quarters in range(len(MARKS))
    ]
    whole = (n for n in product(*fitting) if things(_laid(dict(enumerate(n)))) == things(given))
    return next(whole, ())


def random_faces(rng: Random, barriers: bool) -> list[str]:
    """Only the D faces carry barriers. Whoever asks for barriers gets at least one of them."""
    while True:
        names = [f"{mark}-{rng.choice('ABCD')}" for mark in rng.sample(MARKS, len(MARKS))]
        if any(name.endswith("D") for name in names) == barriers:
            return names
