"""Graded puzzles for the two puzzle boards, so that dealing them needs no search.

scripts/make_stock.py writes the files. A line has the squares of the four robots and of the
target, the length of the shortest solution, the difficulty, and the themes.
"""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from access_game.core.board import Colour, Square
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import Board
from access_game.games.ricochet.grades import Grade, Theme

COLOURS = (Colour.RED, Colour.GREEN, Colour.BLUE, Colour.YELLOW)
FILES: dict[tuple[str, ...], Path] = {
    faces.PRACTICE: Path(__file__).with_name("usual.txt"),
    faces.PRACTICE_WITH_BARRIERS: Path(__file__).with_name("barriers.txt"),
}


class Graded(NamedTuple):
    """A puzzle of the stock."""

    squares: tuple[Square, ...]
    target: Square
    length: int
    grade: Grade

    @property
    def robots(self) -> dict[Colour, Square]:
        return dict(zip(COLOURS, self.squares, strict=True))

    def __str__(self) -> str:
        facts = *self.squares, self.target, self.length, self.grade.difficulty, *self.grade.themes
        return " ".join(map(str, facts))


def _read(line: str) -> Graded:
    words = line.split()
    *squares, target = map(Square, words[: len(COLOURS) + 1])
    length, difficulty, *themes = words[len(COLOURS) + 1 :]
    grade = Grade(int(difficulty), tuple(map(Theme, themes)))
    return Graded(tuple(squares), target, int(length), grade)


@cache
def _of_faces(names: tuple[str, ...]) -> list[Graded]:
    return list(map(_read, FILES[names].read_text(encoding="utf-8").splitlines()))


def puzzles_for(board: Board, colours: Collection[Colour]) -> list[Graded]:
    """None for another board, other robots or other rules, which change the solutions."""
    is_stocked = board.faces in FILES and board == faces.assemble(board.faces)
    return _of_faces(board.faces) if is_stocked and {*colours} == {*COLOURS} else []


def look_up(board: Board, robots: Mapping[Colour, Square], target: Square) -> Graded | None:
    same_target = (each for each in puzzles_for(board, robots) if each.target == target)
    return next((each for each in same_target if each.robots == robots), None)
