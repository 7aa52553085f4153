"""What a game gives the engine. These are Structs, since a dataclass each would delay the start."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from access_game.core import log
from access_game.core.board import Colour, Cursor, Square
from access_game.core.command import Command, Context, Reply
from access_game.core.lessons import Tutorial
from access_game.core.message import Message
from access_game.core.notation import Notation
from access_game.core.rating import Learner
from access_game.core.text.fields import JsonValue
from access_game.core.text.words import Words
from access_game.core.views.controls import Controls, Panel
from access_game.core.views.handout import Handout
from access_game.core.views.picture import Picture
from access_game.core.views.tactile import Tactile

S = TypeVar("S")


class Event(Struct, frozen=True):
    """What followed from an action. Events are derived, never saved."""


class Rated(Event, frozen=True):
    """What a puzzle has done to its player's rating. The table adds it, since no rule knows."""

    rating: int
    # None if the player has had this puzzle before.
    change: int | None


@dataclass(frozen=True)
class Step(Generic[S]):
    """The state after an action, and what happened on the way."""

    state: S
    events: tuple[Event, ...] = ()


class Alarm(NamedTuple):
    """An action that is due at a moment of match time."""

    at_ms: int
    action: log.Action
    # After a final alarm it is too late to act.
    final: bool
    # A computer's, if the action is what it has planned.
    seat: log.Seat | None = None


class Rules(Struct, Generic[S], frozen=True):
    """Pure functions. `start` and `apply` raise Refusal, since they also check saves and guests."""

    setup_type: type[log.Setup]
    actions: tuple[type[log.Action], ...]
    start: Callable[[Any], S]
    apply: Callable[[S, log.Entry], Step[S]]
    chance: Callable[[S, Random], log.Chance | None]
    # The one seat that everybody waits for, if there is one.
    active_seat: Callable[[S], log.Seat | None]
    is_over: Callable[[S], bool]
    timer: Callable[[S], Alarm | None] = lambda _: None
    # Whether the rules of an earlier release refuse this entry, though they can follow the rest of
    # the game without it.
    is_addition: Callable[[S, log.Entry], bool] = lambda _state, _entry: False
    # Whether an earlier release would play this setup by other rules, and so must not take part.
    is_new: Callable[[Any], bool] = lambda _: False
    # The state without what this seat, or with None a spectator, may not know yet.
    seen_by: Callable[[S, log.Seat | None], S] = lambda state, _seat: state


class Option(NamedTuple):
    """A flag of the command line."""

    name: str
    takes_value: bool = True
    # Whether it works with guests at other terminals.
    travels: bool = True
    # Its value has commas.
    is_list: bool = False
    # Asked for in words, it brings a computer to a table that has none. Where one plays, the menu
    # asks about it with menu-NAME.
    needs_computer: bool = False


class Preset(NamedTuple):
    """Options that the menu offers under one name."""

    words: Message
    options: Mapping[str, str]


class Request(Struct, frozen=True):
    """The game that somebody asked for."""

    # Gives the players for a table of the usual size, unless they were named.
    players: Callable[[int], tuple[log.Player, ...]]
    options: Mapping[str, str]
    position: JsonValue | None
    timer_s: int | None
    # What a word means in any of the languages, so that options can be typed in each.
    meaning: Callable[[str], str | None]
    # The player's date, as 2030-01-31.
    today: str = ""
    # The player wants a game that can be repeated.
    is_seeded: bool = False
    # For a rematch, the game before. What no option names, such as its board, is taken from it.
    last: log.Setup | None = None
    # Reads a length of time as people type it.
    seconds: Callable[[str], int | None] = lambda _: None


class Arrangement(Struct, frozen=True):
    """How a match is asked for, and how the request becomes a setup."""

    arrange: Callable[[Request, Random], log.Setup]
    options: tuple[Option, ...] = ()
    # Subcommands beside `play`. The words after one reach `arrange` as an option of its name.
    # Typed in a game, each starts the next one, without the options that are listed with it.
    subcommands: Mapping[str, tuple[str, ...]] = {}
    # Further entries of the menu: the key of each one's words, and its options.
    offers: Mapping[str, Mapping[str, str]] = {}
    # The options that give a rematch the rules of this setup. Usual ones are left out.
    options_of: Callable[[Any], dict[str, str]] = lambda _: {}
    # What to say of a rematch's setup, given the last one.
    compare: Callable[[Any, Any], Sequence[Message]] = lambda _new, _last: ()
    # Whether `Request.timer_s` matters. If so, `options_of` always gives the option timer.
    has_timer: bool = False
    # For the players at this keyboard and a number of guests: the answers to menu-presets.
    presets: Callable[[Sequence[log.Player], int], Sequence[Preset]] = lambda _here, _guests: ()


class Narration(Struct, Generic[S], frozen=True):
    """Turns facts into messages, for the listening seats."""

    # Gets a run of events, the state after the last, and the game's own settings.
    narrate: Callable[
        [Sequence[Event], S, Sequence[log.Seat], Mapping[str, str]], Sequence[Message]
    ]
    # Also gets the name by which the game was asked for.
    introduce: Callable[[S, Sequence[log.Seat], str], Sequence[Message]]
    # What a player needs to know on coming back to a saved game.
    recap: Callable[[Context[S]], Sequence[Message]]
    # For each action that can be repeated at will: how many lines in quick succession a guest may
    # make the others hear with it, in one round or turn.
    allowances: Mapping[type[log.Action], int] = {}
    # The keys of news that the next of its kind, with the same `name`, makes needless.
    updates: tuple[str, ...] = ()
    # Whether these events had better wait a moment, since the next may share their last line.
    may_merge: Callable[[Sequence[Event], S, Sequence[log.Seat]], bool] = lambda _e, _s, _p: False
    # Whether events share terse lines, so that a move is best told with the computers' answers.
    shares_lines: bool = False

    def runs(self, steps: Iterable[tuple[Sequence[Event], S]]) -> Iterator[Step[S]]:
        """Joins past steps that are told together."""
        waiting = None
        for events, state in steps:
            waiting = Step(state, (*(waiting.events if waiting else ()), *events))
            if not self.may_merge(waiting.events, state, ()):
                yield waiting
                waiting = None
        if waiting:
            yield waiting


class Commands(Struct, Generic[S], frozen=True):
    """What a player can type and press in this game."""

    table: tuple[Command[Context[S]], ...]
    # The command meant by a line that starts with no command word, such as "red north".
    implied: Callable[[Words], str | None] = lambda _: None
    # For a command, those that can follow it with no comma, or as a mere number or direction.
    followers: Callable[[S], Mapping[str, Collection[str]]] = lambda _: {}
    # The colours that can be typed in this match.
    colours: Callable[[S], Collection[Colour]] = lambda _: tuple(Colour)
    # What these actions would do, if the game can say it better than their command's help.
    preview: Callable[[Context[S], Sequence[log.Proposal]], Sequence[Message]] = lambda _c, _p: ()
    # Explore mode: the game's own keys, with the line that each stands for.
    keys: Mapping[str, str] = {}
    # What `help` explains besides commands, as help-NAME in the catalogues.
    subjects: tuple[str, ...] = ()
    # What holds in this match, and goes before the help on a command or subject.
    help_notes: Callable[[S, str], Sequence[Message]] = lambda _state, _topic: ()
    # The commands that matter now, the most important first. Bare `help` names those that fit.
    foremost: Callable[[Context[S]], Sequence[str]] | None = None
    # Each is a command and a key of the settings file. The first choice is the usual one.
    settings: Mapping[str, tuple[str, ...]] = {}
    # What a person at this keyboard asked for earlier and can be done now.
    follow_up: Callable[[Context[S]], Reply | None] = lambda _: None
    # The context as its player has it, if their notes show them something other than the game.
    own_context: Callable[[Context[S]], Context[S]] = lambda context: context
    notes_type: type[log.Notes] = log.Notes
    # Raises Refusal if notes from a saved game cannot belong to this state.
    check_notes: Callable[[S, Any], None] = lambda _state, _notes: None

    @property
    def usual_settings(self) -> dict[str, str]:
        return {key: choices[0] for key, choices in self.settings.items()}


class Board(Struct, Generic[S], frozen=True):
    """The position for the fingers and for the eye."""

    # Where the cursor starts.
    home: Callable[[S], Square]
    tactile: Tactile[S]
    picture: Callable[[Context[S]], Picture]
    # The picture with a solution drawn in. It searches, so only `export` asks for it.
    solved_picture: Callable[[Context[S]], Picture] | None = None
    # Where the cursor is now, given where the last command left it.
    cursor_now: Callable[[Context[S]], Cursor] = lambda context: context.cursor
    # For a page: the game's own buttons, and what is shown beside the board.
    controls: Callable[[Context[S]], Controls] | None = None
    panel: Callable[[Context[S]], Panel] | None = None


ChooseFor: TypeAlias = Callable[[Mapping[log.Seat, Learner], Any, Random], Sequence[log.Proposal]]


class Wait(NamedTuple):
    """What `Computer.choose` is about to search for, and how a player can cut that short."""

    # These two are parts of one line, and so have no full stop.
    purpose: Message
    offer: Message
    # The answer to `cancel`. It says what is lost.
    cancelled: Message
    # Takes the place of `choose` after `cancel`. It must be quick, even with nothing compiled.
    choose: Callable[[Any, Random], Sequence[log.Proposal]]
    # Whether a computer then plays below its level. Guests would not be told, so they rule it out.
    weakens: bool = False


class Computer(Struct, Generic[S], frozen=True):
    """Decides for the computers' seats, and does whatever else needs a search."""

    # `choose` may be slow and runs in another process, but only when `must_choose` says so.
    must_choose: Callable[[S], bool]
    choose: Callable[[S, Random], Sequence[log.Proposal]]
    # Takes the place of `choose` where people play live, and may plan actions for later.
    choose_live: Callable[[S, Random], Sequence[log.Proposal]] | None = None
    # Where it gives a function, that chooses in their place, and is first handed what each
    # person's results say.
    for_learners: Callable[[S], ChooseFor | None] = lambda _: None
    # Gets that process ready while the people still read the position.
    warm_up: Callable[[S], object] | None = None
    # The actions that state what only a search can check. For one from a guest, `confirm` returns
    # it if it is true, and else a true one in its place. It may raise Refusal.
    claims: tuple[type[log.Action], ...] = ()
    confirm: Callable[[S, Any], log.Action] = lambda _state, action: action
    # One from a host cannot be replaced. This returns the warning for one that is proved false.
    dispute: Callable[[S, Any], Message | None] = lambda _state, _action: None
    # For a state in which `must_choose` holds. A game whose choices take no time needs none.
    wait: Callable[[S], Wait] | None = None
    # Asked in that process after each choice: what to say, once, if it could not do its best.
    shortfall: Callable[[], Message | None] | None = None


class Advice(NamedTuple):
    """An adviser's answer, for programs and for people."""

    data: dict[str, object]
    messages: Sequence[Message]


# Hears what is known so far, and ends the search by returning False.
Watcher: TypeAlias = Callable[[Message], bool]


class Adviser(Struct, frozen=True):
    """A subcommand that answers positions, such as `solve`."""

    name: str
    answer: Callable[[JsonValue, log.Level], Advice]
    has_levels: bool = False
    reports_time: bool = False
    # Flags that set the entry of their name to true in every position.
    switches: tuple[str, ...] = ()
    # Work that is done once, and so belongs to no position's time.
    prepare: Callable[[], object] = lambda: None
    # Used in place of `answer`, where that may take long. The flag asks for the data alone.
    search: Callable[[JsonValue, Watcher, bool], Advice] | None = None


class Game(Struct, Generic[S], frozen=True):
    """One game: its name, the folder of its catalogues, and its parts.

    No part knows a clock, a file or a language. Each gets a state and returns facts or messages.
    A game that lacks an optional part lacks the commands and menu entries that need it.
    """

    name: str
    catalogues: Path
    arrangement: Arrangement
    rules: Rules[S]
    narration: Narration[S]
    commands: Commands[S]
    board: Board[S]
    computer: Computer[S]
    aliases: tuple[str, ...] = ()
    # Loaded when a position is read or written, which most games never do.
    positions: Callable[[], Notation[Any]] | None = None
    # Loaded only by `export`.
    handout: Callable[[], Handout[S]] | None = None
    tutorial: Tutorial[S] | None = None
    adviser: Adviser | None = None
    # What these events, and the state right after them, mean for each seat's results.
    results: Callable[[Sequence[Event], S], Mapping[log.Seat, log.Result]] = (
        lambda _events, _state: {}
    )
    # What the results of its puzzles can name, as theme-NAME and word-NAME in the catalogues.
    themes: tuple[str, ...] = ()
    # Who has won a finished game, for the evening's score.
    winners: Callable[[S], Sequence[log.Seat]] = lambda _: ()
    # How far a saved game has got, from its setup and the tags of its actions, since a list of
    # saves cannot wait for each to be played through.
    progress: Callable[[Any, Sequence[str]], Message] | None = None


Games: TypeAlias = Sequence[Game[Any]]
