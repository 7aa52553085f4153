"""The setup and the state of Ricochet Robots."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Annotated, ClassVar, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType, structs

from access_game.core.board import Colour, Square
from access_game.core.bounds import Day, repairable
from access_game.core.log import Action, Seat, Setup
from access_game.games.ricochet.board import FOR_EACH_ROBOT, SQUARES, Board, Chip, Robots
from access_game.games.ricochet.fair_play import FairPlay
from access_game.games.ricochet.grades import Theme
from access_game.games.ricochet.moves import TURNED, Length, Line, Made, Trail

HOUR_MS = 3_600_000
# Stands in for a target that may not be known yet. It lies on no square of the board.
FACE_DOWN = Chip(Square("a0"), None)

ChipCount = Annotated[int, repairable(1, len(SQUARES), "repaired-goal")]
SandMs = Annotated[int, repairable(1000, HOUR_MS, "repaired-sand")]
WantedMoves = Annotated[int, repairable(1, 14, "repaired-wanted")]
ThinkingMs = Annotated[int, repairable(0, 24 * HOUR_MS, "repaired-race")]
Axes = Annotated[dict[Colour, Annotated[int, Meta(ge=0, le=TURNED)]], FOR_EACH_ROBOT]


class Ties(StrEnum):
    EARLIER = "earlier"
    FEWER_CHIPS = "fewer-chips"


class Mode(StrEnum):
    MATCH = "match"
    # The robots are placed anew for each round, and no chip is used up.
    PRACTICE = "practice"
    # One puzzle: one from a code, or the daily one for several players.
    SINGLE = "single"


class Wanted(Struct, frozen=True):
    """How long the shortest solution is to be, and whether it must move a second robot."""

    least: WantedMoves
    most: WantedMoves
    blockers: bool | None = None


class Training(Struct, frozen=True, omit_defaults=True):
    """The players' results have a say in the deal: puzzles are new to them, or were missed."""

    # Their rating chooses the difficulty.
    rated: bool = False
    theme: Theme | None = None


class RobotsSetup(Setup, frozen=True):
    board: Board
    robots: Robots
    # None: the game goes on until all chips are taken.
    chips_to_win: ChipCount | None = None
    sand_ms: SandMs | None = None
    ties: Ties = Ties.EARLIER
    scratch_board: bool = True
    first_target: Square | None = None
    mode: Mode = Mode.MATCH
    wanted: Wanted | None = None
    # The date of a daily puzzle, which is the first round.
    day: Day | None = None
    race: bool = False
    fair_play: FairPlay | UnsetType = UNSET
    training: Training | UnsetType = UNSET

    @property
    def is_rated(self) -> bool:
        return self.training is not UNSET and self.training.rated

    @property
    def theme(self) -> Theme | None:
        return None if self.training is UNSET else self.training.theme

    @property
    def terms(self) -> FairPlay:
        return FairPlay() if self.fair_play is UNSET else self.fair_play


class Phase(Enum):
    DRAWING = auto()
    BIDDING = auto()
    PROVING = auto()
    # A solo round is won, and its shortest solution is being looked for.
    MEASURING = auto()
    OVER = auto()


class Bid(NamedTuple):
    seat: Seat
    moves: int


def seconds_until(end_ms: int, now_ms: int, paused_at_ms: int | None) -> int:
    """Rounded up, and never 0 while something is still to end."""
    left_ms = end_ms - (now_ms if paused_at_ms is None else paused_at_ms)
    return max(1, -(-left_ms // 1000))


@dataclass(frozen=True)
class Sand:
    deadline_ms: int
    # How much will be left at each warning that is still to come.
    warnings_ms: tuple[int, ...]
    paused_at_ms: int | None = None
    extended_by: tuple[Seat, ...] = ()

    @property
    def paused(self) -> bool:
        return self.paused_at_ms is not None

    def seconds_left(self, now_ms: int) -> int:
        return seconds_until(self.deadline_ms, now_ms, self.paused_at_ms)


@dataclass(frozen=True)
class Tally:
    """A solo player's moves against the fewest possible."""

    used: int = 0
    shortest: int = 0
    exact: bool = True


class Past(NamedTuple):
    """How a round began, and the moves that each prover showed."""

    robots: Mapping[Colour, Square]
    target: Chip
    shown: Mapping[Seat, Line]


class Find(Struct, frozen=True):
    """A bid that a computer comes to. A plan counts the time from now, the state by the clock."""

    seat: Seat
    ms: ThinkingMs
    # None if it gives up, which in a race it never tells.
    moves: Length | None

    def delayed(self, ms: int) -> "Find":
        return Find(self.seat, self.ms + ms, self.moves)


class Clue(StrEnum):
    LENGTH = "length"
    ROBOTS = "robots"
    BLOCKER = "blocker"
    MOVE = "move"
    SOLUTION = "solution"


class Hint(Action, frozen=True, tag="hint"):
    left_out: ClassVar[str | None] = "repaired-hint"

    clue: Clue
    # The asker's scratch position, after `made` moves.
    robots: Robots
    axes: Axes
    made: Made
    # A shortest way on from there. If none was found, `at_least` is as the search left it.
    line: Line
    at_least: Length | None = None
    # The shortest length from the markers, if trial moves may have gone astray.
    fewest: Length | None = None
    # Only a range of lengths is told. An earlier release tells the length.
    rough: bool | UnsetType = UNSET

    @classmethod
    def at(cls, trail: Trail, clue: Clue, line: Line, fewest: int | None = None) -> "Hint":
        robots, axes = dict(trail.robots), dict(trail.axes)
        return cls(clue, robots, axes, len(trail.runs), line, fewest=fewest)

    def without_additions(self) -> "Hint":
        return self if self.rough is UNSET else structs.replace(self, rough=UNSET)

    @property
    def start(self) -> Trail:
        return Trail(self.robots, axes=self.axes)


def must_wait(waiting: Collection[Seat], seats: Collection[Seat]) -> bool:
    """Spectators, who have no seat, wait longest, since they could pass the target on."""
    return any(seat in waiting for seat in seats or waiting)


@dataclass(frozen=True)
class State:
    setup: RobotsSetup
    phase: Phase
    chips: tuple[Chip, ...]
    scores: tuple[int, ...]
    # The latest chip. Before the first draw it is any chip.
    target: Chip
    markers: Mapping[Colour, Square]
    trail: Trail
    round: int = 0
    # In the order in which they are to be shown. A failed bid is removed.
    bids: tuple[Bid, ...] = ()
    # Those who have passed, or will not go lower.
    settled: frozenset[Seat] = frozenset()
    # It times the bidding, and with a proof timer also each proof.
    sand: Sand | None = None
    # The sand, not the players, ended the bidding, and the first proof is still open.
    overtime: bool = False
    # The chips that were shuffled back since one was last won.
    missed: tuple[Chip, ...] = ()
    tally: Tally = Tally()
    # The last round that has ended.
    past: Past | None = None
    # The proofs of this round, whether they have succeeded or not.
    shown: Mapping[Seat, Line] = field(default_factory=dict)
    # When this round began, and how long the last one took.
    began_ms: int = 0
    took_ms: int = 0
    # The last round was played alone and given up, and has yet to be measured.
    unmeasured: bool = False
    # The squares of the robots and the target in each deal, so that a sitting repeats none.
    dealt: frozenset[tuple[Square, ...]] = frozenset()
    # The lengths that were named with this round's deal, in place of the setup's.
    lengths: Wanted | None = None
    as_wanted: bool = True
    hints: tuple[Hint, ...] = ()
    # The last round's puzzle has come straight back.
    is_second_try: bool = False
    # A hint was given for this puzzle, be it in the round before.
    hinted: bool = False
    # The computers' bids that are to come by the clock. None until they are planned.
    finds: tuple[Find, ...] | None = None
    # During a head start: who has yet to see the target, and when the next of them does.
    waiting: frozenset[Seat] = frozenset()
    reveal_at_ms: int = 0
    # When a race or a head start was paused, in which no sand is running.
    paused_at_ms: int | None = None
    # Only in one player's view of a retry: the game as it really stands.
    interrupted: "State | None" = None

    @property
    def is_running(self) -> bool:
        """Whether a round is being played, and so has a scratch board and takes time."""
        return self.phase in (Phase.BIDDING, Phase.PROVING)

    @property
    def awaits_measure(self) -> bool:
        """Whether a round that was played alone, won or given up, has yet to be measured."""
        return self.phase is Phase.MEASURING or self.unmeasured

    @property
    def announced(self) -> Wanted | None:
        """What the players were told about the length of this puzzle."""
        return self.lengths or self.setup.wanted

    @property
    def is_daily(self) -> bool:
        """Whether this round is the day's puzzle, and no stand-in for a cancelled deal."""
        is_first = self.round == 1 or self.setup.mode is Mode.SINGLE
        return bool(self.setup.day) and is_first and self.as_wanted

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def solo(self) -> bool:
        return len(self.scores) == 1

    @property
    def paused(self) -> bool:
        return self.sand.paused if self.sand else self.paused_at_ms is not None

    @property
    def can_pause(self) -> bool:
        """Whether time matters now: to the sand, a head start or racing computers."""
        return self.phase is Phase.BIDDING and bool(self.sand or self.waiting or self.setup.race)

    @property
    def is_face_down(self) -> bool:
        return self.target == FACE_DOWN

    @property
    def shows_target(self) -> bool:
        return bool(self.round) and not self.is_face_down

    def seen_by(self, seats: Collection[Seat]) -> "State":
        """What these seats may all know."""
        return replace(self, target=FACE_DOWN) if must_wait(self.waiting, seats) else self

    @property
    def prover(self) -> Seat | None:
        return self.bids[0].seat if self.phase is Phase.PROVING else None

    def bid_of(self, seat: Seat) -> int | None:
        return next((bid.moves for bid in self.bids if bid.seat == seat), None)

    def has_answered(self, seat: Seat) -> bool:
        return seat in self.settled or self.bid_of(seat) is not None
