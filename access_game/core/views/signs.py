"""The signs that all games share, and how signs make a legend."""

from typing import NamedTuple

from access_game.core.cells import BLANK, LETTERS, coordinate, dots_of
from access_game.core.message import Message, Value, say
from access_game.core.views.tactile import Form


class Sign(NamedTuple):
    cell: str
    letter: str

    def written(self, form: Form) -> str:
        return self.letter if form is Form.LETTERS else self.cell


GAP = Sign(BLANK, " ")
EMPTY = Sign("⠐", ".")
BLOCK = Sign("⠿", "#")

# Voices skip punctuation, so the legend names it.
_NAMES = {
    ".": "sign-full-stop",
    "#": "sign-hash",
    "^": "sign-caret",
    "_": "sign-underscore",
    "=": "sign-equals",
    "+": "sign-plus",
    "|": "sign-bar",
    "/": "sign-slash",
    "\\": "sign-backslash",
}


def lettered(letter: str) -> Sign:
    return Sign(LETTERS[letter], letter)


def explained(sign: Sign, meaning: Value, form: Form) -> Message:
    if form is not Form.LETTERS:
        name = say("sign-dots", dots=dots_of(sign.cell))
    elif sign.letter in _NAMES:
        name = say(_NAMES[sign.letter])
    else:
        name = say("sign-letter", letter=sign.letter)
    return say("sign-explained", sign=sign.written(form), meaning=meaning, name=name)


def reading_order(form: Form) -> list[Message]:
    """The lines that end every legend."""
    number = [] if form is Form.LETTERS else [say("sign-digits", digits=coordinate("12"))]
    return [say("sign-rows"), *number]
