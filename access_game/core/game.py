"""What a game gives the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from access_game.core.board.geometry import Square
from access_game.core.board.picture import Picture
from access_game.core.board.tactile import Tactile
from access_game.core.command import Command, Context, Reply
from access_game.core.lessons import Lesson
from access_game.core.log import (
    Action,
    Chance,
    Entry,
    HostAction,
    Level,
    Notes,
    Player,
    Proposal,
    Seat,
    Setup,
)
from access_game.core.message import Message
from access_game.core.results import Result
from access_game.core.text.fields import JsonValue
from access_game.core.text.notation import Notation
from access_game.core.text.words import Words

S = TypeVar("S")


class Event(Struct, frozen=True):
    """What followed from an action. Events are derived, never saved.

    They are many, and a dataclass each would delay the start.
    """


@dataclass(frozen=True)
class Step(Generic[S]):
    state: S
    events: tuple[Event, ...] = ()


class Alarm(NamedTuple):
    at_ms: int
    action: HostAction
    # After a final alarm it is too late to act.
    final: bool


@dataclass(frozen=True)
class Rules(Generic[S]):
    """Pure functions. `start` and `apply` raise Refusal, since they also check saved games."""

    setup_type: type[Setup]
    actions: tuple[type[Action], ...]
    start: Callable[[Any], S]
    apply: Callable[[S, Entry], Step[S]]
    chance: Callable[[S, Random], Chance | None]
    # The one seat that everybody waits for, if there is one.
    active_seat: Callable[[S], Seat | None]
    is_over: Callable[[S], bool]
    timer: Callable[[S], Alarm | None] = lambda _: None


@dataclass(frozen=True)
class Option:
    """A flag of `play` that belongs to one game."""

    name: str
    takes_value: bool = True
    # Whether it works with guests at other terminals.
    travels: bool = True


@dataclass(frozen=True)
class Request:
    """The game that somebody asked for."""

    # Gives the players for a table of the usual size, unless they were named.
    players: Callable[[int], tuple[Player, ...]]
    options: Mapping[str, str]
    position: JsonValue | None
    timer_s: int | None
    # What a word means in any of the languages, so that options can be typed in German.
    meaning: Callable[[str], str | None]
    # The player's date, as 2030-01-31.
    today: str = ""
    # How hard a puzzle suits the player of this name.
    level_of: Callable[[str], Level] = lambda _: Level.EASY


class Advice(NamedTuple):
    data: dict[str, object]
    messages: Sequence[Message]


# Hears what is known so far, and ends the search by returning False.
Watcher: TypeAlias = Callable[[Message], bool]


@dataclass(frozen=True)
class Adviser:
    """A subcommand that answers positions, such as `solve`."""

    name: str
    answer: Callable[[JsonValue, Level], Advice]
    has_levels: bool = False
    reports_time: bool = False
    # Work that is done once, and so belongs to no position's time.
    prepare: Callable[[], object] = lambda: None
    # Used in place of `answer`, where that may take long. The flag asks for the data alone.
    search: Callable[[JsonValue, Watcher, bool], Advice] | None = None


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    aliases: tuple[str, ...]
    catalogues: Path
    options: tuple[Option, ...]
    arrange: Callable[[Request, Random], Setup]
    rules: Rules[S]
    # Words a run of events for the listening seats, as their settings ask.
    # The state is the one after the last event.
    narrate: Callable[[Sequence[Event], S, Sequence[Seat], Mapping[str, str]], Sequence[Message]]
    introduce: Callable[[S, Sequence[Seat]], Sequence[Message]]
    # What a player needs to know on coming back to a saved game.
    recap: Callable[[Context[S]], Sequence[Message]]
    commands: tuple[Command[S], ...]
    # The command meant by a line that starts with no command word, such as "red north".
    implied: Callable[[Words], str | None]
    # `choose` may be slow and runs in another process, but only when `must_choose` says so.
    must_choose: Callable[[S], bool]
    choose: Callable[[S, Random], Sequence[Proposal]]
    adviser: Adviser
    # Explore mode: the game's own keys with their commands, and where the cursor starts.
    keys: Mapping[str, str]
    home: Callable[[S], Square]
    tactile: Tactile[S]
    notation: Notation[Any]
    picture: Callable[[Context[S]], Picture]
    # The picture with a solution drawn in. It searches, so only `export` asks for it.
    solved_picture: Callable[[Context[S]], Picture] | None = None
    # What these events, and the state right after them, mean for each seat's results.
    results: Callable[[Sequence[Event], S], Mapping[Seat, Result]] = lambda _events, _state: {}
    lessons: tuple[Lesson[S], ...] = ()
    # Further entries of the menu: the key of each one's words, and its options.
    offers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Gets that process ready while the people still read the position.
    warm_up: Callable[[S], object] | None = None
    # Each is a command and a key of the settings file. The first choice is the usual one.
    settings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Subcommands beside `play` that start this game, with their further options.
    # The words after one reach `arrange` as an option of its name.
    openings: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)
    # What `help` explains besides commands, as help-NAME in the catalogues.
    subjects: tuple[str, ...] = ()
    notes_type: type[Notes] = Notes
    # Raises Refusal if notes from a saved game cannot belong to this state.
    check_notes: Callable[[S, Any], None] = lambda _state, _notes: None
    # What a person asked for earlier and can be done now.
    follow_up: Callable[[Context[S]], Reply | None] = lambda _: None

    @property
    def usual_settings(self) -> dict[str, str]:
        return {key: choices[0] for key, choices in self.settings.items()}
