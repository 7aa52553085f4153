"""A typed line, as commands read it: meanings, squares and numbers, in no language."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from typing import TypeVar

from access_game.core.board import COLUMNS, Colour, Square
from access_game.core.log import Seat
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip, fold

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LONGEST_LINE = 1000
AND, THEN, HERE, FILLER = "and", "then", "here", "filler"
FILLERS = (FILLER, AND, THEN)
# An abbreviation that fits two colours in the player's language.
UNCLEAR_COLOUR = "unclear-colour"


@dataclass(frozen=True)
class Token:
    """One typed word, and all that it may stand for."""

    text: str
    meaning: str | None = None
    square: Square | None = None
    number: int | None = None
    # A lone letter, or its word in the spelling alphabet.
    column: str = ""
    # Where it begins in the line, and whether a comma, a full stop or "then" goes before it.
    start: int = 0
    after_pause: bool = False


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal("line-too-long", most=LONGEST_LINE)


def nth(items: Sequence[T], number: int | None) -> T:
    """The item with a typed number, counted from 1."""
    if number is None or not 1 <= number <= len(items):
        raise Refusal("number-range", least=1, most=len(items))
    return items[number - 1]


def letters(text: str) -> str:
    """Names match whatever their case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", fold(text))


class Words:
    """The words of one command. Each `take` method removes the first of its kind, anywhere."""

    def __init__(self, tokens: Iterable[Token], suggest: Callable[[str], str | None]) -> None:
        self._tokens = list(tokens)
        self.suggest = suggest
        self._idle: tuple[str, ...] = FILLERS
        self.command = "help"
        # For a command that takes the rest of its line as text.
        self.verbatim = ""

    def __len__(self) -> int:
        return len(self.ahead)

    @property
    def ahead(self) -> Sequence[Token]:
        return [token for token in self._tokens if token.meaning not in self._idle]

    @property
    def tokens(self) -> Sequence[Token]:
        """All that is left, with the filler words."""
        return self._tokens

    def overlook(self, meaning: str) -> None:
        """From now on this is a filler word, which `take` can still find."""
        self._idle += (meaning,)

    def _take(self, wanted: Callable[[Token], bool]) -> Token | None:
        for index, token in enumerate(self._tokens):
            if wanted(token):
                return self._tokens.pop(index)
        return None

    def take(self, *meanings: str) -> str | None:
        token = self._take(lambda token: token.meaning in meanings)
        return token.meaning if token else None

    def take_one_of(self, kind: type[E]) -> E | None:
        meaning = self.take(*kind)
        return kind(meaning) if meaning else None

    def need(self, found: T | None) -> T:
        """Passes on what was taken, or refuses the line for the lack of it."""
        if found is None:
            raise self.incomplete()
        return found

    def take_colour(self, present: Collection[Colour]) -> Colour | None:
        meaning = self.take(*Colour, UNCLEAR_COLOUR)
        if meaning == UNCLEAR_COLOUR:
            raise Refusal("unclear-colour")
        if meaning and meaning not in present:
            raise Refusal("colour-absent", colour=Colour(meaning), colours=list(present))
        return Colour(meaning) if meaning else None

    def take_number(self) -> int | None:
        token = self._take(lambda token: token.number is not None)
        return token.number if token else None

    def take_square(self, last: Square) -> Square | None:
        token = self._take(lambda token: token.square is not None)
        square = token.square if token else None
        if square and not (square.column <= last.column and 1 <= square.row <= last.row):
            raise Refusal("off-the-board", square=square, column=last[0], row=last.row)
        return square

    def take_row(self, last: Square) -> int:
        square = self.take_square(last)
        row = square.row if square else self.take_number()
        if row is None or not 1 <= row <= last.row:
            raise Refusal("which-row", row=last.row)
        return row

    def take_column(self, last: Square) -> int:
        if square := self.take_square(last):
            return square.column
        columns = list(COLUMNS[: last.column])
        token = self._take(lambda token: token.column in columns)
        if token is None:
            raise Refusal("which-column", column=last[0])
        return columns.index(token.column) + 1

    def take_name(self, names: Mapping[Seat, str]) -> Seat | None:
        """The longest run of words that spells a name, so that Anna Maria is not Anna."""
        seats = {letters(name): seat for seat, name in names.items()}
        texts = [letters(token.text) for token in self._tokens]
        for length in range(min(len(texts), max(map(len, seats), default=0)), 0, -1):
            for start in range(len(texts) - length + 1):
                seat = seats.get("".join(texts[start : start + length]))
                if seat is not None:
                    del self._tokens[start : start + length]
                    return seat
        return None

    def point_at(self, square: Square) -> None:
        """From now on, "here" is this square."""
        self._tokens = [
            replace(token, text=square, meaning=None, square=square)
            if token.meaning == HERE
            else token
            for token in self._tokens
        ]

    def postpone_name(self, names: Collection[str]) -> None:
        """A name at the start goes to the end, so that "ben bid 5" is "bid 5 ben"."""
        texts, known = [letters(token.text) for token in self._tokens], set(map(letters, names))
        for length in range(min(len(texts) - 1, max(map(len, known), default=0)), 0, -1):
            if "".join(texts[:length]) in known:
                self._tokens = self._tokens[length:] + self._tokens[:length]
                return

    def take_text(self) -> str:
        """Up to the next pause, so that "mark one, red north" keeps its move."""
        taken = self._tokens[:1]
        taken += takewhile(lambda t: not t.after_pause and t.meaning != THEN, self._tokens[1:])
        del self._tokens[: len(taken)]
        return " ".join(token.text for token in taken)

    def incomplete(self) -> Refusal:
        """The refusal for a line that lacks something, or has a word that does not fit."""
        example = say(f"example-{self.command}")
        if not self.ahead:
            return Refusal("incomplete", example=example)
        token = self.ahead[0]
        known = token.meaning or token.square or token.number is not None
        if not known and (near := self.suggest(token.text)):
            return Refusal("misspelt", word=clip(token.text), near=near)
        return Refusal("stray-word", word=clip(token.text), example=example)

    def finish(self) -> None:
        """A word that nothing used is never ignored: the player meant something by it."""
        if self.ahead:
            raise self.incomplete()
