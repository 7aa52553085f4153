"""Removes the marks that make a list of a position's lines, where only the whole shows them."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from access_game.core.board import Square
from access_game.core.message import Message, say
from access_game.storage.positions import TITLE_LINES, Numbered
from access_game.table.position_words import DASHES

_BARE_NUMBER = re.compile(r"^([0-9]{1,3})\s+(?=\S)")
_LETTER = re.compile(r"^([A-Za-z])\.(?!\.)\s*(?=\w)")
_BULLET = re.compile(rf"\s*[{DASHES}]+\s*")
_LAST_SQUARE = re.compile(r"\b([A-Za-z][0-9]+)\s*$")
# In "i9-11" the second column is left out.
_RANGE_END = re.compile(rf"{_BULLET.pattern}([A-Za-z][0-9]+\b|[0-9]+(?=\s*(?:,|$)))")


def unmarked(lines: list[Numbered]) -> list[Numbered]:
    return _unlettered(_unnumbered(lines))


def _unnumbered(lines: list[Numbered]) -> list[Numbered]:
    """A number with no dot or bracket after it belongs to a list only if the lines count up."""
    counted = [int(found[1]) for _, text in lines if (found := _BARE_NUMBER.match(text))]
    if len(counted) < max(3, len(lines) - TITLE_LINES) or counted != [*range(1, len(counted) + 1)]:
        return lines
    return [(number, _BARE_NUMBER.sub("", text)) for number, text in lines]


def _unlettered(lines: list[Numbered]) -> list[Numbered]:
    """Likewise a letter with a dot, since "b." may be short for blue."""
    marks = "".join(found[1].lower() for _, text in lines if (found := _LETTER.match(text)))
    if not ascii_lowercase.startswith(marks):
        return lines
    return [(number, _LETTER.sub("", text)) for number, text in lines]


def doubtful_bullets(lines: Sequence[Numbered]) -> Iterator[Message]:
    """A dash that begins a line is a bullet. One that stands alone may be meant as a range."""
    texts = [text for _, text in lines]
    for before, (number, text), after in zip(texts, lines[1:], [*texts[2:], ""], strict=False):
        start, end = _LAST_SQUARE.search(before), _RANGE_END.match(text)
        if not (start and end) or _BULLET.match(before) or _RANGE_END.match(after):
            continue
        first = Square.parse(start[1])
        last = Square.parse(start[1][0] + end[1] if end[1].isdigit() else end[1])
        if first and last:
            across, along = sorted((abs(first.column - last.column), abs(first.row - last.row)))
            if across == 0 and along > 1:
                yield say("note-bullet", line=number, first=first, last=last)
