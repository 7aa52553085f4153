"""What can follow from an action."""

from collections.abc import Mapping

from access_game.core.board import Colour, Square
from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.games.ricochet.board import Chip
from access_game.games.ricochet.grades import Grade
from access_game.games.ricochet.moves import Run, Trail
from access_game.games.ricochet.state import Hint, Wanted


class ChipDrawn(Event, frozen=True):
    chip: Chip
    robots: Mapping[Colour, Square]
    # With a head start: after how many seconds each of the others sees it.
    waits: Mapping[Seat, int] = {}


class TargetShown(Event, frozen=True):
    """Some who have waited for a head start see the target."""

    chip: Chip
    seats: frozenset[Seat]
    still_waiting: frozenset[Seat]
    turned_sand: bool


class ComputersThink(Event, frozen=True):
    seats: tuple[Seat, ...]


class Dealt(Event, frozen=True):
    robots_moved: bool
    as_wanted: bool
    lengths: Wanted | None
    returns: bool
    follows_daily: bool


class HintGiven(Event, frozen=True):
    seat: Seat
    hint: Hint
    runs: tuple[Run, ...]
    on_scratch: bool
    # Robots may have been put where no moves take them, so the line is no part of a solution.
    imagined: bool


class BidPlaced(Event, frozen=True):
    seat: Seat
    moves: int
    turned_sand: bool


class Passed(Event, frozen=True):
    seat: Seat
    # The bid that the player stands by, if any.
    moves: int | None


class SandExtended(Event, frozen=True):
    seat: Seat
    seconds: int


class SandPaused(Event, frozen=True):
    seat: Seat
    paused: bool
    seconds: int


class ClockPaused(Event, frozen=True):
    """A race or a head start waits, or goes on, while no sand is running."""

    seat: Seat
    paused: bool


class SandRunsLow(Event, frozen=True):
    seconds: int
    # It is the last warning, and the sand can be extended.
    last: bool


class SandRanOut(Event, frozen=True):
    pass


class ProofCalled(Event, frozen=True):
    seat: Seat
    moves: int
    seconds: int | None = None


class RobotSlid(Event, frozen=True):
    seat: Seat
    run: Run


class ProofFailed(Event, frozen=True):
    seat: Seat
    moves: int
    trail: Trail
    too_slow: bool = False


class ChipWon(Event, frozen=True):
    seat: Seat
    runs: tuple[Run, ...]
    scores: tuple[int, ...]
    hinted: bool


class ChipReturned(Event, frozen=True):
    pass


class RoundMeasured(Event, frozen=True):
    # None if it was given up.
    used: int | None
    shortest: int
    exact: bool
    grade: Grade | None


class GameEnded(Event, frozen=True):
    pass
