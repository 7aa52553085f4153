"""What is stored of a match: its setup, actions and results. Tags and field names are permanent."""

from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from access_game.core.bounds import FOR_EACH_SEAT, MOST_SEATS, Count, Day, Word

Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
MOST_WINNERS = 1000


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(Struct, frozen=True, omit_defaults=True):
    name: Word
    # Only computer players have a level.
    level: Level | None = None


class Setup(Struct, frozen=True):
    """All that is fixed when a match begins. Each game adds its own fields."""

    players: Annotated[tuple[Player, ...], FOR_EACH_SEAT]

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.players[seat].level is None)


class Action(Struct, frozen=True, tag_field="do"):
    """A player's decision, unless it is a HostAction."""

    # If a game goes on the same without such an action, a save leaves out one that is spoilt.
    # This is then the key of the message that says so.
    left_out: ClassVar[str | None] = None
    # Whether every guest's release can read it. If not, a game that has one cannot be hosted.
    travels: ClassVar[bool] = True

    def without_additions(self) -> "Action":
        """As an earlier release keeps it, which drops the fields that it does not know."""
        return self


class HostAction(Action, frozen=True):
    """What no seat may submit, such as the end of a timer or a referee's correction."""


class Chance(HostAction, frozen=True):
    """The outcome of a die or a draw."""


class Reseat(HostAction, frozen=True, tag="reseat"):
    """Another player takes a seat. The match sees to it, so no game's rules need to."""

    seat: Seat
    player: Player


class Notes(Struct, frozen=True):
    """A player's private working, such as a scratch board. The rules never see it."""


class Proposal(NamedTuple):
    """An action that somebody wants in the log. The host's own have no seat."""

    seat: Seat | None
    action: Action


class Entry(NamedTuple):
    """An action in the log, with the match time at which it was taken."""

    at_ms: int
    seat: Seat | None
    action: Action


class Evening(Struct, frozen=True, omit_defaults=True):
    """The games that were finished at a table before the present one."""

    games: Count = 0
    # By name. A shared first place is a win for each.
    wins: Annotated[dict[Word, Count], Meta(max_length=MOST_WINNERS)] = {}
    # The present game was over when it was opened, so it adds nothing.
    settled: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    """What a player achieved: in a puzzle if it has a level, and else in a game against others."""

    player: Word
    won: bool
    level: Level | None = None
    # Moves beyond the shortest solution, where that is known.
    over: Count | None = None
    # A hint gave a move away.
    helped: bool = False
    # The day of a daily puzzle.
    daily: Day | None = None
    game: Word = ""
    # Names a puzzle, so that it counts once and can return.
    puzzle: Word = ""
    # The length of its shortest solution, its difficulty on the rating's scale, and its themes.
    moves: Count | None = None
    difficulty: Count | None = None
    themes: Annotated[tuple[Word, ...], Meta(max_length=100)] = ()
    seconds: Count | None = None
    # Any hint was given.
    hinted: bool = False
    # The points by which hints and a wide glance made it easier.
    eased: Count = 0
    # No result yet, but a note of the aids that were used, for when the puzzle is finished.
    unfinished: bool = False
