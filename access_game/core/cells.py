"""Braille cells by their dots, and the letters and digits that need no table."""

from typing import NamedTuple

from access_game.core.board import Square

BLANK = "\N{BRAILLE PATTERN BLANK}"
LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
# As in braille chess: they need no number sign, which saves a cell in every row.
LOWERED_DIGITS = dict(zip("0123456789", "⠴⠂⠆⠒⠲⠢⠖⠶⠦⠔", strict=True))
# A row or column begins with its name and a gap.
LABEL_CELLS = 3


class Strip(NamedTuple):
    """A row or a column. Its cells are finished: nothing may translate or wrap them."""

    cells: str
    # For routing keys. None under the label, and between two squares.
    squares: tuple[Square | None, ...] = ()


def is_cell(char: str) -> bool:
    return 0 <= ord(char) - ord(BLANK) <= 0xFF


def dots_of(cell: str) -> list[int]:
    return [dot for dot in range(1, 9) if ord(cell) >> (dot - 1) & 1]


def with_dots(cell: str, *dots: int) -> str:
    return chr(ord(cell) | sum(1 << (dot - 1) for dot in set(dots)))


def six_dots(cells: str) -> str:
    return "".join(chr(ord(BLANK) | ord(cell) & 0x3F) for cell in cells)


def coordinate(name: str) -> str:
    """A column letter, a row number or both. Anything else becomes a blank."""
    return "".join(LETTERS.get(char) or LOWERED_DIGITS.get(char, BLANK) for char in name)
