"""Lets short terse messages share a line, on the screen and on a braille display alike."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

# The cells between two messages. One would not tell them from the words of a single message.
GAP = 2

Part = TypeVar("Part")


def pack(
    messages: Iterable[tuple[str | None, Sequence[Part]]], width: int, cells: Callable[[Part], int]
) -> list[list[Part]]:
    """Takes each message's group and its finished lines, and returns the parts of each row.

    A group starts a row, so that a question is easy to find, unless it saves one by following the
    group before it. Messages with no group share no row.
    """
    rows: list[list[Part]] = []
    before = None
    for group, run in groupby((each for each in messages if each[1]), key=itemgetter(0)):
        own = [lines for _, lines in run]
        if group is None:
            rows += ([line] for lines in own for line in lines)
        else:
            apart = _filled(own, width, cells)
            following: list[list[Part]] = _filled(own, width, cells, rows[-1]) if before else []
            if 0 < len(following) <= len(apart):
                rows[-1:] = following
            else:
                rows += apart
        before = group
    return rows


def _filled(
    messages: Iterable[Sequence[Part]],
    width: int,
    cells: Callable[[Part], int],
    begun: Sequence[Part] = (),
) -> list[list[Part]]:
    """Only a message of one line follows another, so none is broken further than it already is."""
    rows = [list(begun)] if begun else []
    for lines in messages:
        used = sum(cells(part) + GAP for part in rows[-1]) if rows else width
        if len(lines) == 1 and rows and used + cells(lines[0]) <= width:
            rows[-1] += lines
        else:
            rows += ([line] for line in lines)
    return rows
