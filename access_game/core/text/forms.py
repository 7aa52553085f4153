"""Which words a command takes, written as a usage line such as "[COLOUR] SQUARE|target".

A form knows no position, so all commands of a line can be checked before the first one runs.
Small words are meanings, and capitals are the sorts below. Brackets mark what may be left out,
and three dots what may be repeated. The words may be typed in any order.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Refusal
from access_game.core.text.words import HERE, UNCLEAR_COLOUR, Token, Words

COLOUR, DIRECTION, NUMBER, SQUARE = "COLOUR", "DIRECTION", "NUMBER", "SQUARE"
TEXT = "TEXT"
# Any text, with its commas.
TEXTS = "[TEXT]..."
_SORTS = {
    **dict.fromkeys((*Colour, UNCLEAR_COLOUR), COLOUR),
    **dict.fromkeys(Direction, DIRECTION),
    HERE: SQUARE,
}


class Limits(NamedTuple):
    """What holds for a whole match: the board's last square, and the colours in play."""

    last: Square
    colours: Collection[Colour]


class Misfit(Refusal):
    """Words that make no command. If `stray` is given, it is the first word that has no use."""

    def __init__(self, refusal: Refusal, stray: Token | None = None) -> None:
        super().__init__(refusal.message.key)
        self.message, self.stray = refusal.message, stray

    @property
    def place(self) -> float:
        """How far into the line all was understood."""
        return self.stray.start if self.stray else float("inf")


class _Slot(NamedTuple):
    choices: tuple[str, ...]
    optional: bool
    repeats: bool


def one_of(choices: Iterable[str]) -> str:
    return "|".join(choices)


def sort_of(token: Token) -> str | None:
    """One of the sorts, or else its meaning."""
    if token.square or token.number is not None:
        return SQUARE if token.square else NUMBER
    return _SORTS.get(token.meaning or "", token.meaning)


@cache
def _slots(form: str) -> tuple[_Slot, ...]:
    return tuple(
        _Slot(tuple(part.strip("[].").split("|")), part.startswith("["), part.endswith("..."))
        for part in form.split()
    )


@cache
def mentioned(forms: tuple[str, ...]) -> frozenset[str]:
    """All the sorts and meanings that these forms take."""
    return frozenset(each for form in forms for slot in _slots(form) for each in slot.choices)


def _take(choice: str, words: Words, limits: Limits) -> bool:
    match choice:
        case "COLOUR":
            return bool(words.take_colour(limits.colours))
        case "DIRECTION":
            return bool(words.take_one_of(Direction))
        case "NUMBER":
            return words.take_number() is not None
        case "SQUARE":
            return bool(words.take(HERE) or words.take_square(limits.last))
        case "ROW":
            return bool(words.take(HERE) or words.take_row(limits.last))
        case "COLUMN":
            return bool(words.take(HERE) or words.take_column(limits.last))
        case "TEXT":
            return bool(words.take_text())
    return bool(words.take(choice))


def _fill(slot: _Slot, words: Words, limits: Limits) -> bool:
    filled = False
    while any(_take(choice, words, limits) for choice in slot.choices):
        filled = True
        if not slot.repeats:
            break
    return filled or slot.optional


def _misfit(form: str, words: Words, limits: Limits) -> Misfit | None:
    try:
        filled = [_fill(slot, words, limits) for slot in _slots(form)]
    except Refusal as refusal:
        return Misfit(refusal)
    if words or not all(filled):
        return Misfit(words.incomplete(), next(iter(words.ahead), None))
    return None


def check(forms: Sequence[str], words: Words, limits: Limits) -> None:
    """Raises the Misfit of the form that got furthest, unless the words fit one. Takes nothing."""
    misfits = []
    for form in forms:
        if not (misfit := _misfit(form, words.copy(), limits)):
            return
        misfits.append(misfit)
    raise max(misfits, key=lambda misfit: misfit.place)


def meanings(forms: tuple[str, ...], limits: Limits) -> list[str]:
    """The meanings that completion offers for these forms."""
    spelt_out: dict[str, Iterable[str]] = {COLOUR: limits.colours, DIRECTION: Direction}
    words = [each for each in mentioned(forms) if not each.isupper()]
    return [*words, *(word for each in mentioned(forms) for word in spelt_out.get(each, ()))]
