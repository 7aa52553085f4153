"""The messages on the wire. Their tags and field names are permanent."""

import hashlib
import operator
from collections.abc import Sequence
from enum import StrEnum
from functools import reduce
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from access_game.core.coding import UNREADABLE, Moment, decoder, encode
from access_game.core.log import Action, Entry, Player, Reseat, Seat
from access_game.core.text.cleaning import LONGEST_NAME

VERSION = 1
LONGEST_CHAT = 200
MOST_ACTIONS_AT_ONCE = 128
ENTRIES_PER_MESSAGE = 500

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=10**9)]
Word = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Chat = Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAT)]


class Malformed(Exception):
    """The other side has broken the protocol."""


class Reason(StrEnum):
    VERSION = "version"
    CODE = "code"
    FULL = "full"
    CROWDED = "crowded"
    NAME_TAKEN = "name-taken"
    NAME_UNUSABLE = "name-unusable"
    SEAT_KEPT = "seat-kept"
    REMOVED = "removed"
    REPLACED = "replaced"
    OTHER_TABLE = "other-table"
    MALFORMED = "malformed"


class Presence(StrEnum):
    """Who has a seat."""

    HOST = "host"
    COMPUTER = "computer"
    HERE = "here"
    AWAY = "away"
    EMPTY = "empty"


class Stamp(Struct, frozen=True):
    """What the first message has in every version."""

    version: int


class Hello(Stamp, frozen=True, tag="hello"):
    name: Word
    code: Word
    # Chosen by the guest. It proves later that a seat is this guest's.
    secret: Annotated[str, Meta(min_length=16, max_length=200)]
    watch: bool = False
    # On coming back: to which table, and how much of its log the guest has.
    table: Word = ""
    have: Count = 0
    digest: Word = ""


class Act(Struct, Generic[T], frozen=True, tag="act"):
    seat: Seat
    # The length of the log when it was decided. This also tells a second copy from a new action.
    seen: Count
    actions: Annotated[tuple[T, ...], Meta(min_length=1, max_length=MOST_ACTIONS_AT_ONCE)]


class Say(Struct, frozen=True, tag="say"):
    text: Chat


class Hold(Struct, frozen=True, tag="hold"):
    """A line is being typed that counts if it was begun in time."""

    holding: bool


class Denied(Struct, frozen=True, tag="denied"):
    reason: Reason
    version: Count = VERSION


class Welcome(Struct, frozen=True, tag="welcome"):
    table: Word
    game: Word
    setup: Raw
    # None for a spectator.
    seat: Seat | None
    # The number of the first entry that will be sent.
    first: Count


class Logged(Struct, Generic[T], frozen=True):
    at_ms: Moment
    seat: Seat | None
    action: T


class Log(Struct, Generic[T], frozen=True, tag="log"):
    first: Count
    entries: tuple[Logged[T], ...]
    now_ms: Moment


class Seating(Struct, frozen=True, tag="seating"):
    players: tuple[Player, ...]
    presence: tuple[Presence, ...]
    watchers: Annotated[tuple[Name, ...], Meta(max_length=200)]
    begun: bool
    now_ms: Moment = 0

    @property
    def paused(self) -> bool:
        return not self.begun or Presence.AWAY in self.presence


class Refused(Struct, frozen=True, tag="refused"):
    seen: Count


class Said(Struct, frozen=True, tag="said"):
    name: Name
    text: Chat


FromGuest: TypeAlias = "Act[Any] | Say | Hold"
FromHost: TypeAlias = "Denied | Welcome | Log[Any] | Seating | Refused | Said"


class Reader:
    """Decodes strictly. Until the game is known, its actions cannot be read."""

    def __init__(self, actions: Sequence[type[Action]] = ()) -> None:
        union: Any = reduce(operator.or_, (Reseat, *actions))
        act: Any = Act
        log: Any = Log
        self._guest: Decoder[FromGuest] = decoder(act[union] | Say | Hold)
        from_host = Denied | Welcome | log[union] | Seating | Refused | Said
        self._host: Decoder[FromHost] = decoder(from_host)

    def from_guest(self, data: str | bytes) -> FromGuest:
        return read(self._guest, data)

    def from_host(self, data: str | bytes) -> FromHost:
        return read(self._host, data)


def read(kind: "Decoder[T]", data: str | bytes | Raw) -> T:
    try:
        return kind.decode(data)
    except UNREADABLE as error:
        raise Malformed from error


def log_messages(log: Sequence[Entry], first: int, now_ms: int) -> list[bytes]:
    return [
        encode(Log(at, tuple(Logged(*e) for e in log[at : at + ENTRIES_PER_MESSAGE]), now_ms))
        for at in range(first, len(log), ENTRIES_PER_MESSAGE)
    ]


def digest(log: Sequence[Entry]) -> str:
    return hashlib.sha256(encode([Logged(*entry) for entry in log])).hexdigest()
