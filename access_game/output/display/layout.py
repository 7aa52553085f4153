"""Lays a message out on a display's cells, and keeps what lies under each routing key."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from access_game.core.cells import BLANK, LABEL_CELLS, Strip
from access_game.core.message import Choice
from access_game.core.text.cleaning import TIE
from access_game.output.devices import Passage, Translator
from access_game.output.packing import GAP
from access_game.output.wrap import spans

# Signs of grade and number belong to their word, and a hyphen to the name of a table.
# But the two squares of a move, such as c1-e2, are two words.
_WORD = re.compile(r"[a-q][0-9₀-₉]{1,2}\b|\w[\w-]*")


class Line(NamedTuple):
    """One row of cells, and what lies under its routing keys."""

    cells: str
    # The word or square under each cell.
    words: Sequence[str | None] = ()
    # The whole row or column of the board that this shows, or shows a part of.
    strip: Strip | None = None
    # The entry of a numbered list that each cell belongs to.
    choices: Sequence[Choice | None] = ()

    def word(self, cell: int) -> str | None:
        return self.words[cell] if cell < len(self.words) else None

    def choice(self, cell: int) -> Choice | None:
        return self.choices[cell] if cell < len(self.choices) else None


def _trace(text: str, table: Translator | None) -> tuple[str, Sequence[int]]:
    """With no table the letters go as they are, and BRLTTY gives each its computer braille."""
    text = text.replace(TIE, " ")
    return table.trace(text) if table else (text, range(len(text)))


def _words(text: str) -> list[str | None]:
    """The word at each place. Punctuation and spaces count as part of the word before them."""
    words: list[str | None] = [None] * len(text)
    for count, found in enumerate(_WORD.finditer(text)):
        start = found.start() if count else 0
        words[start:] = [unicodedata.normalize("NFKC", found[0])] * (len(text) - start)
    return words


def text_lines(text: str, width: int, table: Translator | None) -> list[Line]:
    lines, trace = [], cache(partial(_trace, table=table))
    for row in filter(None, text.splitlines()):
        words = _words(row)
        for start, end in spans(row, width, lambda part: len(trace(part)[0]), cut_words=True):
            cells, places = trace(row[start:end])
            under = [words[start + place] for place in places]
            # The code for one unknown character can be wider than a small display.
            cuts = range(0, len(cells), width)
            lines += [Line(cells[cut : cut + width], under[cut : cut + width]) for cut in cuts]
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
            strip,
        )
        for cut in range(LABEL_CELLS, len(cells), size)
    ]


def text_width(columns: int) -> int:
    """Text leaves the last cell free for the marks, as news can arrive while any row is read."""
    return max(columns - 1, 1)


def lay_out(passage: Passage, columns: int, table: Translator | None) -> list[Line]:
    if passage.strip:
        return strip_lines(passage.strip, columns)
    lines = text_lines(passage.text, text_width(columns), table)
    return [line._replace(choices=[passage.choice] * len(line.cells)) for line in lines]


def joined(parts: Sequence[Line]) -> Line:
    """Nothing lies under a gap, since a key there could be meant for either neighbour."""
    line, gap = parts[0], [None] * GAP
    for part in parts[1:]:
        line = Line(
            line.cells + BLANK * GAP + part.cells,
            words=[*line.words, *gap, *part.words],
            choices=[*line.choices, *gap, *part.choices],
        )
    return line
