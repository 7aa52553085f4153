"""Commands are data: one table yields parsing, completion and help."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from access_game.core.board.geometry import Square
from access_game.core.log import Entry, Notes, Proposal, Seat
from access_game.core.message import Message, Refusal, in_parts, unpaged
from access_game.core.text.words import Words

S = TypeVar("S")

# In `Command.takes`, this stands for the names of the people at the keyboard.
NAMES = "names"


class Kind(StrEnum):
    ACT = "act"
    TRY = "try"
    LOOK = "look"
    WALK = "walk"


@dataclass(frozen=True)
class Cursor:
    """Where a player's finger is."""

    square: Square
    # The piece that was picked up, and in which round or turn.
    held: str | None = None
    since: int = 0


@dataclass(frozen=True)
class Context(Generic[S]):
    """All that a command may know."""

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


@dataclass(frozen=True)
class Reply:
    """What a command wants said and done. If the rules refuse any of it, none of it happens."""

    messages: Sequence[Message] = ()
    proposals: Sequence[Proposal] = ()
    notes: Mapping[Seat, Notes] = field(default_factory=dict)
    cursor: Cursor | None = None
    # In place of all else: slow work that gives the real reply. It is pickled for another process.
    later: "Callable[[], Reply] | None" = None


@dataclass(frozen=True)
class Command(Generic[S]):
    """Its words, help and example are word-NAME, help-NAME and example-NAME in the catalogues."""

    name: str
    kind: Kind
    run: Callable[[Context[S], Words], Reply]
    # Whether help and completion offer it now. It can be typed at any time.
    fits: Callable[[Context[S]], bool] = lambda _: True
    # The meanings that completion offers after the command word.
    takes: tuple[str, ...] = ()
    # If it was begun in time, it counts.
    holds_clock: bool = False
    # When it fits, help begins with now-NAME from the catalogues.
    leads: bool = False


def tell_parts(parts: Sequence[Sequence[Message]], words: Words) -> Reply:
    """From the part whose number was typed, or all at once."""
    number, everything = words.take_number(), words.take("all")
    if number is not None and not 1 <= number <= len(parts):
        raise Refusal("number-range", least=1, most=len(parts))
    told = in_parts(parts, number or 1)
    return Reply(unpaged(told) if everything else told)


def keys_only(_: Context[Any]) -> bool:
    """For `Command.fits`: a command of explore mode would only lengthen the help."""
    return False
