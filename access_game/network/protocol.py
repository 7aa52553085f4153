"""The messages on the wire. Their tags and field names are permanent."""

import hashlib
import operator
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import reduce
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from access_game.core.bounds import FOR_EACH_SEAT, Count, Moment, Word
from access_game.core.coding import UNREADABLE, decoder, encode
from access_game.core.log import Action, Entry, Evening, Player, Reseat, Seat
from access_game.core.text.cleaning import LONGEST_NAME
from access_game.network.limits import HOST_MESSAGE_BYTES

VERSION = 1
# What this release can follow. An earlier one would refuse a higher version, but ignores this.
SPEAKS = 2
LONGEST_CHAT = 200
MOST_ACTIONS_AT_ONCE = 128
ENTRIES_PER_MESSAGE = 500
# The reasons that a refusal may give. They are words, so that a later release can add others.
TOO_OFTEN, CORRECTED, CHAT = "too-often", "corrected", "chat"
# The `seen` of a refusal that is about no act. No log is that long.
NO_ACT = 10**9

T = TypeVar("T")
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

    version: Count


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
    speaks: Count = VERSION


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


class Follow(Struct, frozen=True, tag="follow"):
    """Answers a further welcome. What the guest sends from now on is meant for that game."""

    table: Word


class Denied(Struct, frozen=True, tag="denied"):
    reason: Reason
    version: Count = VERSION


class Welcome(Struct, frozen=True, omit_defaults=True, tag="welcome"):
    # The table's id, and from its second game on also the game's.
    table: Word
    game: Word
    setup: Raw
    # None for a spectator.
    seat: Seat | None
    # The number of the first entry that will be sent.
    first: Count
    evening: Evening | None = None
    # In a further welcome: the host has opened a saved game.
    opened: bool = False


class Instead(Struct, Generic[T], frozen=True):
    seat: Seat | None
    action: T


class Logged(Struct, Generic[T], frozen=True, omit_defaults=True):
    at_ms: Moment
    seat: Seat | None
    action: T
    # What really happened, if an earlier release would refuse it. The action then changes nothing.
    instead: Instead[T] | None = None

    @property
    def entry(self) -> Entry:
        real: Any = self.instead or self
        return Entry(self.at_ms, real.seat, real.action)


class Log(Struct, Generic[T], frozen=True, tag="log"):
    first: Count
    entries: Annotated[tuple[Logged[T], ...], Meta(max_length=ENTRIES_PER_MESSAGE)]
    now_ms: Moment


class Seating(Struct, frozen=True, tag="seating"):
    players: Annotated[tuple[Player, ...], FOR_EACH_SEAT]
    presence: Annotated[tuple[Presence, ...], FOR_EACH_SEAT]
    watchers: Annotated[tuple[Name, ...], Meta(max_length=200)]
    begun: bool
    now_ms: Moment = 0

    @property
    def paused(self) -> bool:
        return not self.begun or Presence.AWAY in self.presence


class Refused(Struct, frozen=True, omit_defaults=True, tag="refused"):
    seen: Count
    reason: Word = ""
    wait_s: Annotated[int, Meta(ge=0, le=3600)] = 0


class Said(Struct, frozen=True, tag="said"):
    name: Name
    text: Chat


FromGuest: TypeAlias = "Act[Any] | Say | Hold | Follow"
FromHost: TypeAlias = "Denied | Welcome | Log[Any] | Seating | Refused | Said"


class _Named(Struct, frozen=True):
    """An action, of which only the kind is read."""

    do: Word


class Reader:
    """Decodes strictly. Until the game is known, its actions cannot be read."""

    def __init__(self, actions: Sequence[type[Action]] = (), any_game: bool = False) -> None:
        """With `any_game`, an act of a game that it does not know is not malformed."""
        self._any_game = any_game
        kinds: tuple[type[Action], ...] = (Reseat, *actions)
        self._kinds = kinds
        union: Any = reduce(operator.or_, kinds)
        act: Any = Act
        log: Any = Log
        self._guest: Decoder[FromGuest] = decoder(act[union] | Say | Hold | Follow)
        self._outline: Decoder[Act[_Named]] = decoder(act[_Named])
        self._tags = {kind.__struct_config__.tag for kind in kinds}
        from_host = Denied | Welcome | log[union] | Seating | Refused | Said
        self._host: Decoder[FromHost] = decoder(from_host)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reader) and self._kinds == other._kinds

    def __hash__(self) -> int:
        return hash(self._kinds)

    def from_guest(self, data: str | bytes) -> FromGuest:
        """An act that is wrong only within its actions comes without any, to be refused."""
        try:
            return read(self._guest, data)
        except Malformed:
            act = read(self._outline, data)
            if not (self._any_game or all(action.do in self._tags for action in act.actions)):
                raise
            return Act(act.seat, act.seen, ())

    def from_host(self, data: str | bytes) -> FromHost:
        return read(self._host, data)


def read(kind: "Decoder[T]", data: str | bytes | Raw) -> T:
    try:
        return kind.decode(data)
    except UNREADABLE as error:
        raise Malformed from error


def log_messages(
    log: Sequence[Entry], stand_ins: Mapping[int, Entry], first: int, now_ms: int
) -> Iterator[bytes]:
    def logged(number: int) -> Logged[Action]:
        entry = log[number]
        if stand_in := stand_ins.get(number):
            return Logged(*stand_in, Instead(entry.seat, entry.action))
        return Logged(*entry)

    for at in range(first, len(log), ENTRIES_PER_MESSAGE):
        numbers = range(at, min(at + ENTRIES_PER_MESSAGE, len(log)))
        yield from _within_limit(at, tuple(map(logged, numbers)), now_ms)


def _within_limit(first: int, entries: tuple[Logged[Action], ...], now_ms: int) -> list[bytes]:
    """Hints are long, and a guest leaves a host whose message is too large."""
    data, half = encode(Log(first, entries, now_ms)), len(entries) // 2
    if len(data) <= HOST_MESSAGE_BYTES or not half:
        return [data]
    head = _within_limit(first, entries[:half], now_ms)
    return head + _within_limit(first + half, entries[half:], now_ms)


def is_digest_of(claimed: str, log: Sequence[Entry], stand_ins: Mapping[int, Entry]) -> bool:
    """A guest of an earlier release has the stand-ins in its log."""
    earlier = (stand_ins.get(number, entry) for number, entry in enumerate(log))
    return claimed == digest(log) or (bool(stand_ins) and claimed == digest(list(earlier)))


def digest(log: Sequence[Entry]) -> str:
    return hashlib.sha256(encode([Logged(*entry) for entry in log])).hexdigest()
