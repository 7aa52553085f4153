"""The letter that stands for each colour, and for the target, on a board of any kind."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from access_game.core.board import Colour
from access_game.core.message import Message, say


class Letters(NamedTuple):
    """One language's letters. Each is from a to z, so its cell needs no braille table."""

    colours: Mapping[Colour, str]
    target: str


def letters_in(words: Callable[[Message], str]) -> Letters:
    colours = {colour: words(Message(f"letter-{colour}")) for colour in Colour}
    return Letters(colours, words(say("letter-target")))
