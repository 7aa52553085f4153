"""Finds the four faces from their names, or from targets that are printed on them."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from access_game.core.board import Square
from access_game.core.message import Refusal
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import SIZE, Chip
from access_game.games.ricochet.notation import facts
from access_game.games.ricochet.notation.facts import CORNERS, Fact, corner_name, only


def _corner_of(square: Square) -> int:
    east, north = square.column > SIZE // 2, square.row > SIZE // 2
    return int(east) if north else 3 - east


def _mark(name: str) -> str:
    return name.partition("-")[0]


@cache
def _chips(name: str, corner: int) -> list[Chip]:
    names = [f"{mark}-A" for mark in faces.MARKS if mark != _mark(name)]
    names.insert(corner, name)
    return [chip for chip in faces.assemble(names).chips if _corner_of(chip.square) == corner]


def shows(chip: Chip, picture: facts.Picture) -> bool:
    looks_like = picture.colour in (None, chip.colour) and picture.symbol in (None, chip.symbol)
    return looks_like and picture.square in (None, chip.square)


def clues(known: Sequence[Fact], corner: int) -> list[facts.Face | facts.Printed]:
    named = [face for face in only(facts.Face, known) if face.topic == corner]
    printed = [each for each in only(facts.Printed, known) if _corner_of(each.square) == corner]
    return [*named, *printed]


def _fits(name: str, corner: int, clue: facts.Face | facts.Printed) -> bool:
    if isinstance(clue, facts.Face):
        return clue.name == name
    return any(shows(chip, clue) for chip in _chips(name, corner))


def candidates(known: Sequence[Fact]) -> list[list[str]]:
    """For each corner the faces that are still possible. Raises Refusal if none is."""
    found = []
    for corner in range(len(CORNERS)):
        given = clues(known, corner)
        found.append([n for n in faces.NAMES if all(_fits(n, corner, clue) for clue in given)])
        if not found[-1]:
            told = [clue.told for clue in given]
            raise Refusal("face-none", corner=corner_name(corner), clues=told)
    marks = [{_mark(name) for name in names} for names in found]
    orders = [
        order
        for order in permutations(faces.MARKS)
        if all(mark in possible for mark, possible in zip(order, marks, strict=True))
    ]
    if not orders:
        raise Refusal("faces-same-colour")
    return [
        [name for name in names if any(order[corner] == _mark(name) for order in orders)]
        for corner, names in enumerate(found)
    ]
