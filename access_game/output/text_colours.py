"""The colours of a drawing in the terminal.

Each ink sets its background too, since a theme may be light or dark. The numbers are from the
part of the 256 colours that themes leave alone.
"""

from collections.abc import Mapping
from typing import NamedTuple

from access_game.core.board import Colour

BLACK, WHITE = 16, 231
RESET = "\x1b[0m"


class Ink(NamedTuple):
    text: int
    ground: int
    underlined: bool = False

    @property
    def code(self) -> str:
        return f"\x1b[0;{'4;' * self.underlined}38;5;{self.text};48;5;{self.ground}m"


class Palette(NamedTuple):
    board: Ink
    faint: Ink
    solid: Ink
    # Like no piece and no wall, so that the eye finds it at once.
    target: Ink
    # For signs that fill their square, and for those that are written on the board.
    filled: Mapping[Colour, Ink]
    written: Mapping[Colour, Ink]


def _inks(*inks: tuple[int, int]) -> dict[Colour, Ink]:
    return {colour: Ink(*ink) for colour, ink in zip(Colour, inks, strict=True)}


PAPER = 230
COLOURFUL = Palette(
    Ink(BLACK, PAPER),
    Ink(241, PAPER),
    Ink(WHITE, BLACK),
    Ink(WHITE, 91),
    _inks((WHITE, 160), (WHITE, 28), (WHITE, 26), (BLACK, 220), (BLACK, 250)),
    _inks(*((text, PAPER) for text in (160, 22, 26, 94, 240))),
)
_BRIGHT = (210, 46, 117, 226, 252)
CONTRAST = Palette(
    Ink(WHITE, BLACK),
    Ink(250, BLACK),
    Ink(BLACK, WHITE),
    Ink(BLACK, 213),
    _inks(*((BLACK, ground) for ground in _BRIGHT)),
    _inks(*((text, BLACK) for text in _BRIGHT)),
)
