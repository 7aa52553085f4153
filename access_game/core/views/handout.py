"""What a game gives a handout: a board to show, and all that is needed to play it at a table."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from access_game.core.command import Context
from access_game.core.log import Setup
from access_game.core.message import Message
from access_game.core.views.picture import Picture

S = TypeVar("S")


class Handout(Struct, Generic[S], frozen=True):
    """The functions get the game as it begins from `setup`. Their flag asks for any solution."""

    setup: Setup
    # The sections after the legend. The first line of each is its heading.
    sections: Callable[[Context[S], bool], Sequence[Sequence[Message]]]
    # For the eye, and for swell paper.
    picture: Callable[[Context[S], bool], Picture]
    drawing: Callable[[Context[S]], Picture]
