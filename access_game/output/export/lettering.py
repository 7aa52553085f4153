"""Turns a document's words into cells: through a table, or letter by letter without one."""

import re
import string
import unicodedata
from collections.abc import Callable
from itertools import groupby

from access_game.core.cells import BLANK, LETTERS, is_cell, six_dots
from access_game.output.devices import Translator

Lettering = Callable[[str], str]

_DIGITS = str.maketrans("1234567890", "abcdefghij")
_NUMBER_SIGN, _UNKNOWN = "⠼", "⠿"
# The umlauts are German. The rest is the same in English and German braille.
_CELLS = LETTERS | dict(zip(" ,:-äöüß", f"{BLANK}⠂⠒⠤⠜⠪⠳⠮", strict=True))


def has_eight_dots(table: Translator) -> bool:
    cells = table.translate(f"{string.ascii_letters} {string.digits}")
    return cells != six_dots(cells)


def through(table: Translator) -> Lettering:
    # Even a six-dot table uses dot 7 in the escape for a character that it lacks.
    fitted = str if has_eight_dots(table) else six_dots

    def letter(text: str) -> str:
        # The legend's signs are cells already, and not every table lets those pass.
        runs = (("".join(run), done) for done, run in groupby(text, is_cell))
        return fitted("".join(run if done else table.translate(run) for run, done in runs))

    return letter


def spelt(text: str) -> str:
    """Uncontracted and without capitals, which is enough for labels and page numbers."""
    text = re.sub(r"[0-9]+", lambda number: _NUMBER_SIGN + number[0].translate(_DIGITS), text)
    return "".join(map(_cell, text.lower().rstrip(".")))


def spelt_prose(full_stop: str) -> Lettering:
    """For whole sentences. The cell for a full stop depends on the language."""
    return lambda text: spelt(text.replace(".", full_stop))


def _cell(char: str) -> str:
    if is_cell(char):
        return char
    return _CELLS.get(char) or _CELLS.get(unicodedata.normalize("NFD", char)[0], _UNKNOWN)
