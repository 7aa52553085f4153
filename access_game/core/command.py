"""Commands are data: one table yields parsing, completion and help."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from msgspec import Struct

from access_game.core.board import Colour, Cursor
from access_game.core.log import Entry, Notes, Proposal, Seat
from access_game.core.message import Message, in_parts, unpaged
from access_game.core.text.words import Words, nth

S = TypeVar("S")
C = TypeVar("C")


class Kind(StrEnum):
    """What a command touches. This decides when it must wait, and where help lists it."""

    ACT = "act"
    TRY = "try"
    LOOK = "look"
    WALK = "walk"
    # These two are the session's own, and never wait.
    GENERAL = "general"
    SETTING = "setting"


@dataclass(frozen=True)
class Context(Generic[S]):
    """All that a game's command may know."""

    state: S
    # Whoever has the keyboard, and all the people who share it.
    seat: Seat
    people: tuple[Seat, ...]
    notes: Mapping[Seat, Notes]
    now_ms: int
    cursor: Cursor
    # This player's choice for each of the game's own settings.
    settings: Mapping[str, str] = field(default_factory=dict)
    log: Sequence[Entry] = ()
    # The length of the log when the keyboard was last handed over by name.
    handed_over_at: int | None = None
    # The colour that the command before this one asked about.
    asked_about: Colour | None = None


class Effect(Struct, frozen=True):
    """A change outside the match that a command asks for. session/effects.py has them all."""


@dataclass(frozen=True)
class Reply:
    """What a command wants said and done.

    None of it happens if a typed word is left unused, or if the rules refuse a proposal.
    """

    messages: Sequence[Message] = ()
    proposals: Sequence[Proposal] = ()
    notes: Mapping[Seat, Notes] = field(default_factory=dict)
    cursor: Cursor | None = None
    effects: Sequence[Effect] = ()
    # What to say if the line only asks, where `messages` would sound as if it had been done.
    would: Sequence[Message] = ()
    # Gets the state and the name of the line's next action, and refuses one that comes too late.
    check_next: Callable[[Any, str], None] | None = None
    # In place of all else: slow work that gives the real reply. It is pickled for another process.
    # If it takes long, waiting-NAME from the catalogues says what for, or else a general line.
    later: "Callable[[], Reply] | None" = None


@dataclass(frozen=True)
class Command(Generic[C]):
    """One typed command, which gets a context of type C.

    `forms` and `check` say whether its words are understood, before anything on the line runs.
    `run` takes those words, and returns a Reply or raises Refusal. It changes nothing, so it can
    also say what a line would do. Its words, help and example are word-NAME, help-NAME and
    example-NAME in the catalogues.
    """

    name: str
    kind: Kind
    run: Callable[[C, Words], Reply]
    # The words that it takes, as one usage line or several. core/text/forms.py explains them.
    form: str | tuple[str, ...] = ""
    # Whether help and completion offer it now. It can be typed at any time.
    fits: Callable[[C], bool] = lambda _: True
    # Refuses what a form cannot, such as a value out of range. No move may change its verdict.
    check: Callable[[C, Words], object] = lambda _context, _words: None
    # The rest of the line is its text, whatever that holds. It arrives as `Words.verbatim`.
    takes_line: bool = False
    # Its word is also a plain noun, which in the middle of a line begins no second command.
    is_noun: bool = False
    # It only tells something, though it is not of the kind LOOK.
    tells: bool = False
    # It may ask for a yes or no, which can follow on the same line.
    asks_back: bool = False
    # When it fits, help begins with now-NAME from the catalogues.
    leads: bool = False
    # In explore mode its answer is joined into one line.
    one_line: bool = False
    # With the word "file", the session writes the board to a file instead.
    exports: bool = False
    # A lobby refuses it. That holds for all of a game's commands too.
    needs_game: bool = False
    # After a move on its line, it waits for the computers, who may end the game.
    needs_result: bool = False
    # If it was begun in time, it counts.
    holds_clock: bool = False
    # While a guest is away, the first is refused, and the second also says who is missing.
    restarts_clock: bool = False
    tells_standing: bool = False
    # Whether it works at a table with guests, and in a lesson.
    travels: bool = True
    # No help lists it: it is an older spelling, or only says why this player does not have it.
    withheld: bool = False

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.form,) if isinstance(self.form, str) else self.form

    @property
    def is_query(self) -> bool:
        return self.tells or self.kind is Kind.LOOK


# The forms of a command that `exports`, and of one that uses `tell_parts`.
BOARD_FORMS = ("[all]", "file [text|brf|pef|svg]")
PARTS = "[NUMBER] [all]"


def tell_parts(parts: Sequence[Sequence[Message]], words: Words) -> Reply:
    """Tells the part whose number was typed, or all parts at once."""
    number, everything = words.take_number(), words.take("all")
    told = in_parts(parts, 1 if number is None else nth(range(1, len(parts) + 1), number))
    return Reply(unpaged(told) if everything else told)


def unlisted(_: Any) -> bool:
    """For `Command.fits`: it would only lengthen the help, as a command of explore mode does."""
    return False
