"""Finds the players' names among typed words, also those that are words of the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from access_game.core.text.words import FILLERS, NAME, Token, letters, standing_for

# With one of these before it, a name or the number of a seat means that player.
ADDRESSES = ("seat", "player")
# A command that takes a name would take a player who is called like these for the word.
OVERLOOKED = (*FILLERS, "move", "moves", "all")


class Span(NamedTuple):
    """The tokens from `first` to just before `last`, and the player that they could stand for."""

    first: int
    last: int
    name: str


class Names:
    """The names at one table, in the order of the seats."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._by_letters = {letters(name): name for name in names}
        self._beginnings = {name[:end] for name in self._by_letters for end in range(len(name) + 1)}

    def has(self, text: str) -> bool:
        return letters(text) in self._by_letters

    def number_of(self, name: str) -> int:
        return self._names.index(name) + 1

    def _named_from(self, tokens: Sequence[Token], first: int) -> Iterator[Span]:
        typed, paused = "", False
        for last in range(first + 1, len(tokens) + 1):
            token = tokens[last - 1]
            typed += letters(token.text)
            paused = paused or (last > first + 1 and token.after_pause)
            if typed not in self._beginnings:
                return
            if name := self._by_letters.get(typed):
                signs = [each.text for each in tokens[first:last] if each.is_sign]
                # A pause or a sign is part of a name only if the name has one.
                if all(sign in name for sign in signs) and not (paused and name.isalnum()):
                    yield Span(first, last, name)

    def _addressed_from(self, tokens: Sequence[Token], first: int) -> Iterator[Span]:
        if tokens[first].meaning not in ADDRESSES or first + 1 == len(tokens):
            return
        number = tokens[first + 1].number
        if number is not None and 1 <= number <= len(self._names):
            yield Span(first, first + 2, self._names[number - 1])
        elif tokens[first].meaning != "seat":
            yield from (span._replace(first=first) for span in self._named_from(tokens, first + 1))

    def spans(self, tokens: Sequence[Token]) -> list[Span]:
        """Every run of words that could be a name. From each word, the longest comes first."""
        found: list[Span] = []
        for first in range(len(tokens)):
            named = list(self._named_from(tokens, first))[::-1]
            reach = named[0].last if named else first
            found += [span for span in self._addressed_from(tokens, first) if span.last > reach]
            found += named
        return found

    def marked(self, tokens: Sequence[Token], idle_too: bool) -> list[Token]:
        """With each name as one token, if it can be nothing else.

        With `idle_too`, so is a name that would otherwise be passed over, such as Dann.
        """
        result: list[Token] = []
        index = 0
        while index < len(tokens):
            named = list(self._named_from(tokens, index))
            said = tokens[index : named[-1].last if named else index + 1]
            unknown = not all(token.is_known for token in said)
            if named and (unknown or (idle_too and is_idle(said))):
                result += as_name(said, named[-1].name)
                index += len(said)
            else:
                result.append(tokens[index])
                index += 1
        return result


def is_idle(tokens: Sequence[Token]) -> bool:
    return all(token.meaning in OVERLOOKED for token in tokens)


def as_name(tokens: Sequence[Token], name: str) -> list[Token]:
    return standing_for(tokens, [Token(name, NAME)])
