"""The terms that even out a table of blind and sighted players."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from access_game.core.bounds import FOR_EACH_SEAT, Word
from access_game.core.log import Seat, Setup
from access_game.core.text.words import letters

T = TypeVar("T")

USUAL_GLANCE, WIDEST_GLANCE = 2, 3
LEAST_S, MOST_S = 1, 3600

Depth = Annotated[int, Meta(ge=1, le=WIDEST_GLANCE)]
Seconds = Annotated[int, Meta(ge=LEAST_S, le=MOST_S)]


class Share(Struct, Generic[T], frozen=True):
    """What somebody gets. A name can wait for its guest, and a seat for whichever guest comes."""

    # None stands for all who are not named.
    who: Seat | Word | None
    amount: T

    def seats(self, setup: Setup) -> list[Seat]:
        """Those of the people whom it names."""
        if isinstance(self.who, str):
            return [seat for seat in setup.people if letters(setup.name(seat)) == letters(self.who)]
        return [seat for seat in setup.people if seat == self.who]


def _amounts(shares: Sequence[Share[int]], setup: Setup, usual: int) -> dict[Seat, int]:
    usual = next((share.amount for share in shares if share.who is None), usual)
    named = {seat: share.amount for share in shares for seat in share.seats(setup)}
    return dict.fromkeys(setup.people, usual) | named


class FairPlay(Struct, frozen=True, omit_defaults=True):
    """How far each player's questions look, who sees the target first, and what is limited."""

    glances: Annotated[tuple[Share[Depth], ...], FOR_EACH_SEAT] = ()
    head_starts: Annotated[tuple[Share[Seconds], ...], FOR_EACH_SEAT] = ()
    hints: bool = True
    proof_s: Seconds | None = None

    @property
    def shares(self) -> tuple[Share[int], ...]:
        return (*self.glances, *self.head_starts)

    def glance_of(self, setup: Setup) -> dict[Seat, int]:
        return _amounts(self.glances, setup, USUAL_GLANCE)

    def head_start_of(self, setup: Setup) -> dict[Seat, int]:
        """In seconds, for every seat. A computer has none."""
        return dict.fromkeys(setup.seats, 0) | _amounts(self.head_starts, setup, 0)
