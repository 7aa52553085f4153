"""What can stand in the log. Tags and field names are permanent."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from access_game.core.board import Square
from access_game.core.log import Action, Chance, HostAction
from access_game.games.ricochet.board import Robots
from access_game.games.ricochet.grades import Grade
from access_game.games.ricochet.moves import Length, Slide
from access_game.games.ricochet.state import Find, Hint, Wanted


class DrawChip(Chance, frozen=True, tag="draw"):
    square: Square


class Deal(Chance, frozen=True, tag="deal"):
    """A chip, and places for the robots, that make a puzzle of the wanted difficulty."""

    square: Square
    robots: Robots
    as_wanted: bool = True
    # Where the rating has chosen the puzzle: the range of lengths that is told with it.
    lengths: Wanted | UnsetType = UNSET
    # It was missed before.
    returns: bool | UnsetType = UNSET

    def without_additions(self) -> "Deal":
        plain = replace(self, lengths=UNSET, returns=UNSET)
        return self if plain == self else plain


class PlanBids(HostAction, frozen=True, tag="plan-race"):
    finds: Annotated[tuple[Find, ...], Meta(max_length=10_000)]


class BidAsPlanned(HostAction, frozen=True, tag="bid-as-planned"):
    pass


class PlaceBid(Action, frozen=True, tag="bid"):
    moves: Length


class Pass(Action, frozen=True, tag="pass"):
    """Decline to bid, stand by a bid, or give up a proof."""


class Extend(Action, frozen=True, tag="extend"):
    pass


class Pause(Action, frozen=True, tag="pause"):
    paused: bool


class Warn(HostAction, frozen=True, tag="warn"):
    pass


class EndBidding(HostAction, frozen=True, tag="end-bidding"):
    pass


class EndProof(HostAction, frozen=True, tag="end-proof"):
    pass


class Reveal(HostAction, frozen=True, tag="reveal"):
    """A head start has run out, and the next players see the target."""


class Measure(HostAction, frozen=True, tag="measure"):
    """Unless it is exact, the search gave up and the shortest solution may be longer."""

    moves: Length
    exact: bool
    grade: Grade | UnsetType = UNSET

    def without_additions(self) -> "Measure":
        return self if self.grade is UNSET else replace(self, grade=UNSET)


class MeasureMissed(Measure, frozen=True, tag="measure-missed"):
    """The same for a round that was given up. Earlier releases went on without it."""


_OF_PLAYERS = (PlaceBid, Pass, Extend, Pause, Slide, Hint)
_BY_THE_CLOCK = (BidAsPlanned, Warn, EndBidding, EndProof, Reveal)
ACTIONS = (*_OF_PLAYERS, *_BY_THE_CLOCK, DrawChip, Deal, PlanBids, Measure, MeasureMissed)
