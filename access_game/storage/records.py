"""The lines of a saved game. docs/formats.md describes them; names here are permanent."""

from itertools import takewhile
from typing import Annotated, Any, Generic, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from access_game.core import coding
from access_game.core.bounds import FOR_EACH_SEAT, Count, Moment, Text, Word, repairable
from access_game.core.log import Evening, Seat

FORMAT = "access-game"
VERSION = 2

T = TypeVar("T")
Seed = Annotated[int, repairable(-(10**18), 10**18, "repaired-seed")]


class Stamp(Struct, frozen=True):
    """What every version's first line has."""

    format: Word
    version: Count


class Header(Stamp, Generic[T], frozen=True):
    game: Word
    setup: T
    seed: Seed | None = None


class Acted(Struct, Generic[T], frozen=True, tag="action"):
    at_ms: Moment
    seat: Seat | None
    action: T


class Noted(Struct, Generic[T], frozen=True, omit_defaults=True, tag="notes"):
    seat: Seat
    notes: T
    # For each list in the notes: how many items of the seat's previous notes go before it.
    keep: Annotated[dict[Word, Count], Meta(max_length=100)] = {}


class Seated(Struct, frozen=True, omit_defaults=True, tag="keyboard"):
    seat: Seat
    language: Word
    evening: Evening | None = None


class Clocked(Struct, frozen=True, tag="clock"):
    at_ms: Moment


class Finished(Struct, frozen=True, tag="finished"):
    """Lets a list of saves tell the finished ones without replaying them."""


class Named(Struct, frozen=True, tag="name"):
    name: Text


class Together(Struct, frozen=True, tag="together"):
    """The next lines are one step. If the file ends among them, none of them counts."""

    lines: Annotated[int, Meta(ge=1, le=10**9)]


class Hosted(Struct, frozen=True, tag="hosted"):
    """This is the host's copy of a game with guests."""

    table: Word
    # What chat is sent under, if nobody at the host has a seat.
    name: Word
    listen: Text
    code: Word
    local: Annotated[tuple[Seat, ...], FOR_EACH_SEAT]
    certificate: Text | None = None
    key: Text | None = None
    # Each guest's name, and the hash of their secret.
    kept: Annotated[dict[Seat, tuple[Word, Word]], FOR_EACH_SEAT] = {}
    barred: Annotated[tuple[Text, ...], Meta(max_length=10**5)] = ()
    # Who waits for a game with a seat for them: guests as in `kept`, and people at the host.
    unseated: Annotated[tuple[tuple[Word, Word], ...], Meta(max_length=10**5)] = ()
    unseated_local: Annotated[tuple[Word, ...], Meta(max_length=10**5)] = ()
    # The page's URL, if guests do not reach it at the address itself.
    link: Text | UnsetType = UNSET


class Joined(Struct, frozen=True, tag="joined"):
    """This is a guest's copy."""

    address: Text
    code: Word
    name: Word
    secret: Word
    watch: bool = False
    trust: Text | None = None
    table: Word = ""
    seat: Seat | None = None


class Learning(Struct, frozen=True, tag="lesson"):
    """This game is a lesson of the tutorial, at the step with this number."""

    lesson: Word
    step: Count = 0


# Whose copy of the game this is. The latest such line holds.
Role = Hosted | Joined | Learning
Plain = Seated | Clocked | Finished | Named | Together | Role
Record = Acted[Any] | Noted[Any] | Plain


def encode(line: Header[Any] | Record) -> bytes:
    return coding.encode(line) + b"\n"


def shortened(noted: Noted[Any], before: Any) -> Noted[Any]:
    """Leaves out what is saved already, or each trial move would write all bookmarks again."""
    keep = {}
    for name, items in asdict(noted.notes).items():
        old = getattr(before, name, None)
        if isinstance(items, tuple) and isinstance(old, tuple):
            pairs = zip(items, old, strict=False)
            if same := sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs)):
                keep[name] = same
    rest = {name: getattr(noted.notes, name)[same:] for name, same in keep.items()}
    return Noted(noted.seat, replace(noted.notes, **rest), keep)


def completed(noted: Noted[Any], before: Any) -> Any:
    """The whole notes. Raises ValueError if there is less to keep than the line says."""
    whole = {}
    for name, same in noted.keep.items():
        old, new = getattr(before, name, None), asdict(noted.notes).get(name)
        if not (isinstance(old, tuple) and isinstance(new, tuple) and 0 <= same <= len(old)):
            raise ValueError(name)
        whole[name] = old[:same] + new
    return replace(noted.notes, **whole)
