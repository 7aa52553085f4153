"""A position as a few two-digit numbers and squares, which players know how to dictate.

The numbers name the board and its turn rule, except for the last, which checks all the rest. The
squares are the robots' in the usual order, and then the target's. The codes of DriftingDroids are
read too.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from msgspec import json

from access_game.core.board import Colour, Square
from access_game.core.message import Refusal
from access_game.core.text import foreign_codes
from access_game.core.text.cleaning import clip
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import ON_BOARD, Board, Chip, Puzzle, with_target
from access_game.games.ricochet.codes import drifting_droids

# A prime, so that the check notices any one wrong letter or number. Numbers run from 10 to 98.
BASE, LOWEST = 89, 10
# The order of these lists is part of every code. The first entry of each is the usual one.
OWNERS = ("printed", None, *Colour)
TEAMS = (None, *product((False, True), repeat=len(Colour)))
_PART = re.compile(r"([a-z]) ?([0-9]{1,2})(?![0-9])|([0-9]{2})|[^\s,.-]")
# Also a damaged game ID without its plus signs is refused as an ID.
_ID_IN_PARTS = re.compile(r"(?i)[0-9a-f]{4}[ -]+[1-5][0-4f](?:[ -]+[0-9a-f]+){1,2}")


class Code(NamedTuple):
    numbers: list[int]
    squares: list[Square]


@cache
def _boards() -> list[tuple[str, ...]]:
    return [
        tuple(f"{mark}-{letter}" for mark, letter in zip(marks, letters, strict=True))
        for marks in permutations(name.partition("-")[0] for name in faces.PRACTICE)
        for letters in product("ABCD", repeat=4)
    ]


def _check(numbers: Sequence[int], squares: Sequence[Square]) -> int:
    parts = [*numbers, *(part for square in squares for part in (square.column, square.row))]
    return LOWEST + sum(pow(3, place) * part for place, part in enumerate(parts, 1)) % BASE


def encode(board: Board, robots: Mapping[Colour, Square], target: Chip) -> Code:
    names = board.faces or faces.recognise(board)
    if names not in _boards():
        raise Refusal("code-impossible")
    chips = {(chip.square, chip.colour) for chip in faces.assemble(names).chips}
    owner = 0 if (target.square, target.colour) in chips else OWNERS.index(target.colour)
    usual = robots.keys() == set(list(Colour)[: len(robots)])
    team = 0 if usual else TEAMS.index(tuple(colour in robots for colour in Colour))
    team += 0 if board.needs_turn else len(TEAMS)
    value = (team * len(OWNERS) + owner) * len(_boards()) + _boards().index(names)
    numbers: list[int] = []
    while value:
        value, digit = divmod(value, BASE)
        numbers.insert(0, LOWEST + digit)
    squares = [*(robots[colour] for colour in Colour if colour in robots), target.square]
    return Code([*numbers, _check(numbers, squares)], squares)


def name_of(board: Board, robots: Mapping[Colour, Square], target: Chip) -> str:
    """What results know a puzzle by: its code, or on a board that has none, a checksum."""
    try:
        numbers, squares = encode(board, robots, target)
    except Refusal:
        facts = board.walls, board.barriers, board.needs_turn, robots, target.square, target.colour
        return f"{zlib.crc32(json.encode(facts, enc_hook=str, order='sorted')):08x}"
    return " ".join(map(str, (*numbers, *squares)))


def _read(text: str) -> Code:
    code = Code([], [])
    for letter, row, number in _PART.findall(text.lower()):
        if number:
            code.numbers.append(int(number))
        elif letter and (square := Square(f"{letter}{int(row)}")) in ON_BOARD:
            code.squares.append(square)
        else:
            raise Refusal("code-unreadable")
    if not (1 <= len(code.numbers) <= 5 and 2 <= len(code.squares) <= len(Colour) + 1):
        raise Refusal("code-unreadable")
    return code


def decode(text: str) -> Puzzle:
    found = foreign_codes.find_code(text)
    if found is None and "+" in text:
        return drifting_droids.read_id(text)
    if found is None and not _ID_IN_PARTS.fullmatch(text):
        return _decode_own(text)
    if found is None or found.re is foreign_codes.BARE_ID:
        # One of our own codes can look like this, if it is written with few spaces.
        with suppress(Refusal):
            return _decode_own(text)
        return drifting_droids.read_id(foreign_codes.with_plus_signs(text))
    if found.re is foreign_codes.ROBOYARD:
        raise Refusal("code-roboyard")
    if around := foreign_codes.beside(found):
        raise Refusal("code-with-more", text=clip(around))
    read = drifting_droids.read_dump if found.re is foreign_codes.DUMP else drifting_droids.read_id
    return read(found[0])


def _decode_own(text: str) -> Puzzle:
    (*numbers, check), squares = _read(text)
    value = sum((number - LOWEST) * BASE**place for place, number in enumerate(reversed(numbers)))
    value, board_number = divmod(value, len(_boards()))
    team, owner = divmod(value, len(OWNERS))
    straight, team = divmod(team, len(TEAMS))
    in_range = all(0 <= number - LOWEST < BASE for number in numbers) and straight <= 1
    if check != _check(numbers, squares) or not in_range:
        raise Refusal("code-wrong")
    *starts, goal = squares
    present = TEAMS[team] or (True,) * len(starts)
    colours = [colour for colour, there in zip(Colour, present, strict=False) if there]
    board = faces.assemble(_boards()[board_number]).played_straight(bool(straight))
    owners = [OWNERS[owner]] if owner else [c.colour for c in board.chips if c.square == goal]
    if len(colours) != len(starts) or not owners:
        raise Refusal("code-wrong")
    board, target = with_target(board, goal, Colour(owners[0]) if owners[0] else None)
    return Puzzle(board, dict(zip(colours, starts, strict=True)), target)
