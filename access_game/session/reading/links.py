"""What stands between two words of a line: nothing, a comma, a full stop, "and" or "then"."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from access_game.core.text.words import AND, FILLERS, THEN, Token


class Link(Enum):
    NONE = auto()
    COMMA = auto()
    STOP = auto()
    AND = auto()
    THEN = auto()


class Gap(NamedTuple):
    """A place where a command might end before the token `end`, and the next begin at `start`."""

    end: int
    start: int
    link: Link
    # How many fillers before `start` belong to the next command, as in "roll, from e5".
    fillers: int


def _link(between: Sequence[Token], typed: str, paused: bool) -> Link:
    meanings = {token.meaning for token in between}
    if THEN in meanings:
        return Link.THEN
    if AND in meanings:
        return Link.AND
    if paused:
        return Link.COMMA if "," in typed else Link.STOP
    return Link.NONE


def gaps(tokens: Sequence[Token], line: str) -> Iterator[Gap]:
    """The gap before each word but the first. Fillers are no words here."""
    said = [index for index, token in enumerate(tokens) if token.meaning not in FILLERS]
    for before, start in pairwise(said):
        breaks = [
            index
            for index in range(before + 1, start + 1)
            if tokens[index].after_pause or tokens[index].meaning in (AND, THEN)
        ]
        typed = line[tokens[before].end : tokens[start].start]
        link = _link(tokens[before + 1 : start], typed, bool(breaks))
        last = max(breaks, default=start)
        fillers = start - last - (tokens[last].meaning in (AND, THEN))
        yield Gap(min(breaks, default=start), start, link, fillers)
