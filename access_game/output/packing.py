"""Lets short terse messages share a line, on the screen and on a braille display alike."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

# The cells between two messages. One would not tell them from the words of a single message.
GAP = 2

Part = TypeVar("Part")


def pack(
    messages: Iterable[tuple[str | None, Sequence[Part]]], width: int, cells: Callable[[Part], int]
) -> list[list[Part]]:
    """Takes each message's group and its finished lines, and returns the parts of each row.

    A message of one line follows its neighbour of the same group if it fits there. Any other
    message starts a row, so none is broken further than it already is.
    """
    rows: list[list[Part]] = []
    open_group = None
    for group, lines in messages:
        if not lines:
            continue
        may_follow = group and group == open_group and len(lines) == 1
        if may_follow and sum(cells(part) + GAP for part in rows[-1]) + cells(lines[0]) <= width:
            rows[-1] += lines
        else:
            rows += ([line] for line in lines)
        open_group = group
    return rows
