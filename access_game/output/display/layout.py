"""Lays a message out on a display's cells, and keeps what lies under each routing key."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from access_game.core.cells import LABEL_CELLS, Strip
from access_game.core.text.cleaning import TIE
from access_game.output.devices import Passage, Translator
from access_game.output.wrap import fit

# Signs of grade and number belong to their word, and a hyphen to the name of a table.
_WORD = re.compile(r"\w[\w-]*")


class Line(NamedTuple):
    cells: str
    # The word or square under each cell.
    words: Sequence[str | None] = ()
    is_strip: bool = False

    def word(self, cell: int) -> str | None:
        return self.words[cell] if cell < len(self.words) else None


def _traced(text: str, table: Translator | None) -> Line:
    """With no table the letters go as they are, and BRLTTY gives each its computer braille."""
    text = text.replace(TIE, " ")
    cells, places = table.trace(text) if table else (text, range(len(text)))
    words: dict[int, str] = {}
    for found in _WORD.finditer(text):
        words |= dict.fromkeys(range(*found.span()), unicodedata.normalize("NFKC", found[0]))
    return Line(cells, [words.get(place) for place in places])


def text_lines(text: str, width: int, table: Translator | None) -> list[Line]:
    lines = []
    for row in filter(None, text.splitlines()):
        for part in fit(row, width, lambda part: len(_traced(part, table).cells)):
            cells, words, _ = _traced(part, table)
            cuts = range(0, len(cells), width)
            lines += [Line(cells[cut : cut + width], words[cut : cut + width]) for cut in cuts]
    return lines


def strip_lines(strip: Strip, columns: int) -> list[Line]:
    """A row too long for the display comes in equal parts, each with the row's label."""
    cells, squares = strip
    body = len(cells) - LABEL_CELLS
    parts = -(-body // max(columns - LABEL_CELLS, 1))
    size = -(-body // parts)
    return [
        Line(
            cells[:LABEL_CELLS] + cells[cut : cut + size],
            (*squares[:LABEL_CELLS], *squares[cut : cut + size]),
            is_strip=True,
        )
        for cut in range(LABEL_CELLS, len(cells), size)
    ]


def lay_out(passage: Passage, columns: int, table: Translator | None) -> list[Line]:
    """Text leaves the last cell free for the marks."""
    if passage.strip:
        return strip_lines(passage.strip, columns)
    return text_lines(passage.text, max(columns - 1, 1), table)
