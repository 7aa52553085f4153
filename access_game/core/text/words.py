"""A typed line, as commands read it: meanings, squares and numbers, in no language."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import TypeVar

from access_game.core.board import COLUMNS, Colour, Square
from access_game.core.log import Seat
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip, fold

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LONGEST_LINE = 1000
AND, THEN, HERE, FILLER = "and", "then", "here", "filler"
FROM, TO = "from", "to"
FILLERS = (FILLER, AND, THEN)
# An abbreviation that fits two colours in the player's language.
UNCLEAR_COLOUR = "unclear-colour"
# The meaning of a token that stands for somebody at the table. Its text is their name.
NAME = "NAME"
_QUOTED = re.compile(r"""["'„“‚‘«»][^"“”«»]+["'“”‘’«»](?!\w)""")  # noqa: RUF001


@dataclass(frozen=True)
class Token:
    """One typed word, and all that it may stand for."""

    text: str
    meaning: str | None = None
    square: Square | None = None
    number: int | None = None
    # A lone letter, or its word in the spelling alphabet.
    column: str = ""
    # Where it begins in the line, whether a comma or a full stop goes before it, and where it ends.
    start: int = 0
    after_pause: bool = False
    end: int = 0
    # The filler word before it, if that was FROM or TO.
    after: str = ""

    @property
    def is_meaningful(self) -> bool:
        """Whether it means something by itself, which a column's letter does not."""
        return bool(self.meaning or self.square) or self.number is not None

    @property
    def is_known(self) -> bool:
        return self.is_meaningful or bool(self.column)

    @property
    def is_sign(self) -> bool:
        return not any(map(str.isalnum, self.text))


def standing_for(typed: Sequence[Token], meant: Sequence[Token]) -> list[Token]:
    """The meant tokens, in the place of the typed ones."""
    start, end, paused = typed[0].start, typed[-1].end, typed[0].after_pause
    return [
        replace(token, start=start, end=end, after_pause=paused and not index)
        for index, token in enumerate(meant)
    ]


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

    def __init__(
        self,
        tokens: Iterable[Token],
        line: str = "",
        suggest: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        """The tokens have their places in `line`. `suggest` mends a misspelt word of a position."""
        self._tokens = list(tokens)
        self.suggest, self._line = suggest, line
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

    def copy(self, *further: Token) -> "Words":
        """The same words, from which others can be taken."""
        twin = copy(self)
        twin._tokens = [*self._tokens, *further]
        return twin

    def clear(self) -> None:
        """Takes all words, for a command that will be run again with them."""
        self._tokens.clear()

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

    def take_square_after(self, filler: str) -> Square | None:
        """A square that was typed after FROM, or after TO."""
        token = self._take(lambda token: token.square is not None and token.after == filler)
        return token.square if token else None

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
        seats = {name: seat for seat, name in names.items()}
        token = self._take(lambda token: token.meaning == NAME and token.text in seats)
        return seats[token.text] if token else None

    def point_at(self, square: Square) -> None:
        """From now on, "here" is this square."""
        self._tokens = [
            replace(token, text=square, meaning=None, square=square)
            if token.meaning == HERE
            else token
            for token in self._tokens
        ]

    @property
    def opens_with_quotation(self) -> bool:
        return bool(self._tokens and _QUOTED.match(self._line, max(self._tokens[0].start - 1, 0)))

    def take_text(self) -> str:
        """The text as typed, up to the next pause, so that "mark one, red north" keeps its move."""
        if not self._tokens:
            return ""
        line, start = self._line, self._tokens[0].start
        if quoted := _QUOTED.match(line, max(start - 1, 0)):
            end = quoted.end() - 1
        else:
            ends = (
                token.end
                for token, following in pairwise(self._tokens)
                # The full stop in a file's name is no pause.
                if (following.after_pause or following.meaning == THEN)
                and line[token.end : following.start] != "."
            )
            end = next(ends, self._tokens[-1].end)
            end += "(" in line[start:end] and line[end:].startswith(")")
        self._tokens = [token for token in self._tokens if token.start >= end]
        return " ".join(line[start:end].split())

    def take_texts(self) -> str:
        """All that is left, with a comma for each pause."""
        parts = []
        while self._tokens:
            parts.append(self.take_text())
        return ", ".join(parts)

    def incomplete(self) -> Refusal:
        """The refusal for a line that lacks something, or has a word that does not fit."""
        example = say(f"example-{self.command}")
        if not self.ahead:
            return Refusal("incomplete", example=example)
        return Refusal("stray-word", word=clip(self.ahead[0].text), example=example)

    def finish(self) -> None:
        """A word that nothing used is never ignored: the player meant something by it."""
        if self.ahead:
            raise self.incomplete()
