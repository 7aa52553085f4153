"""What can stand in the log. Tags and field names are permanent."""

from typing import Annotated

from msgspec import Meta

from access_game.core.board import Square
from access_game.core.log import Action, Chance, HostAction
from access_game.games.ricochet.board import Robots
from access_game.games.ricochet.moves import Length, Slide
from access_game.games.ricochet.state import Find, Hint


class DrawChip(Chance, frozen=True, tag="draw"):
    square: Square


class Deal(Chance, frozen=True, tag="deal"):
    """A chip, and places for the robots, that make a puzzle of the wanted difficulty."""

    square: Square
    robots: Robots
    as_wanted: bool = True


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


_OF_PLAYERS = (PlaceBid, Pass, Extend, Pause, Slide, Hint)
_BY_THE_CLOCK = (BidAsPlanned, Warn, EndBidding, EndProof, Reveal)
ACTIONS = (*_OF_PLAYERS, *_BY_THE_CLOCK, DrawChip, Deal, PlanBids, Measure)
