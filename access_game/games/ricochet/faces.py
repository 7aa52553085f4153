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
    if not is_board(names):
        raise Refusal("faces-invalid")
    return laid(dict(enumerate(names)))


def is_board(names: Sequence[str]) -> bool:
    """Whether these are four faces, with one of each colour mark."""
    marks = sorted(name.partition("-")[0] for name in names)
    return marks == sorted(MARKS) and set(names) <= set(NAMES)


def laid(names: Mapping[int, str]) -> Board:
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


@cache
def _walls_of(name: str, quarters: int) -> frozenset[Wall]:
    return frozenset(laid({quarters: name}).walls)


def recognise_walls(given: Board) -> tuple[str, ...]:
    """The faces that have exactly these walls, or nothing."""
    walls = set(given.walls)
    fitting = [[n for n in NAMES if _walls_of(n, corner) <= walls] for corner in range(len(MARKS))]
    whole = (n for n in product(*fitting) if set(laid(dict(enumerate(n))).walls) == walls)
    return next(whole, ())


def recognise(given: Board) -> tuple[str, ...]:
    """The faces that have exactly these walls and barriers, or nothing."""
    names = recognise_walls(given)
    return names if set(laid(dict(enumerate(names))).barriers) == set(given.barriers) else ()


def random_faces(rng: Random, barriers: bool) -> list[str]:
    """Only the D faces carry barriers. Whoever asks for barriers gets at least one of them."""
    while True:
        names = [f"{mark}-{rng.choice('ABCD')}" for mark in rng.sample(MARKS, len(MARKS))]
        if any(name.endswith("D") for name in names) == barriers:
            return names
