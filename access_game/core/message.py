"""What there is to say, before and after it gets a language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol, TypeAlias

from access_game.core.board import Square
from access_game.core.cells import Strip

PAGE = 3

# A StrEnum is looked up in the catalogue as a word. Any other string stays as it is.
Value: TypeAlias = "str | int | Message | Sequence[Value] | None"


class Verbosity(StrEnum):
    TERSE = "terse"
    NORMAL = "normal"
    FULL = "full"


class Spelling(Enum):
    """How a square is written."""

    PLAIN = auto()
    ALPHABET = auto()
    # With lowered digits, as in braille chess.
    CHESS = auto()


class Sound(StrEnum):
    SLIDE = "slide"
    WALL = "wall"
    PIECE = "piece"
    OBSTACLE = "obstacle"
    DICE = "dice"
    CAPTURE = "capture"
    TURN = "turn"
    WARNING = "warning"
    TIME_UP = "time-up"


class Cue(NamedTuple):
    """A sound that rides on a message, so that none carries news alone."""

    sound: Sound
    # The squares that it passes. The column is heard from left to right, and the row as pitch.
    way: tuple[Square, ...] = ()


@dataclass(frozen=True, eq=False)
class Choice:
    """What picks one entry of a numbered list. The same number in another list is not equal."""

    # As it would be typed.
    line: str
    # A move is on offer until the game goes on, any other entry until the next answer.
    is_move: bool = False


@dataclass(frozen=True)
class Message:
    """Something to tell, in no language: the key of a catalogue entry, and its values."""

    key: str
    args: Mapping[str, Value] = field(default_factory=dict)
    urgent: bool = False
    # An aside, such as whose turn it is, is no event: `last` leaves it out.
    aside: bool = False
    # What `more` brings after this line.
    rest: tuple["Message", ...] = ()
    cues: tuple[Cue, ...] = ()
    # Shown in place of the words, which are then only spoken.
    strip: Strip | None = None
    # For routing keys, if this is an entry of a numbered list.
    choice: Choice | None = field(default=None, compare=False)
    # What the player is asked after this line. `prompt answer` shows the latest.
    question: "Message | None" = field(default=None, compare=False)
    # It calls the player, so the terminal's bell rings if they want that.
    rings: bool = False
    # It is for a sighted reader too, so a screen of braille also gets it in print.
    in_print: bool = False
    # In terse text, neighbours of the same group share lines.
    group: str | None = None


class Style(NamedTuple):
    """How one listener wants things worded."""

    language: str
    verbosity: Verbosity = Verbosity.NORMAL
    spelling: Spelling = Spelling.PLAIN


class Wording(Protocol):
    """Whatever gives messages their words."""

    def render(self, message: Message, style: Style, spoken: bool = False) -> str: ...


class Refusal(Exception):
    """Why something cannot be done. Whoever raises it has changed nothing."""

    def __init__(self, key: str, /, **args: Value) -> None:
        super().__init__(key)
        self.message = Message(key, args)

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.message.key,), self.__dict__

    def sounding(self, *cues: Cue) -> "Refusal":
        self.message = cued(self.message, *cues)
        return self


def say(key: str, /, **args: Value) -> Message:
    # Four times as fast as the frozen class's own way, and a host makes thousands in one step.
    message = object.__new__(Message)
    vars(message).update(key=key, args=args)
    return message


def urgently(message: Message) -> Message:
    return replace(message, urgent=True)


def cued(message: Message, *cues: Cue) -> Message:
    return replace(message, cues=(*message.cues, *cues))


def stale(message: Message) -> Message:
    """Told late or a second time, news neither interrupts, sounds nor asks."""
    if message.urgent or message.cues or message.question or message.rings:
        return replace(message, urgent=False, cues=(), question=None, rings=False)
    return message


def asking(message: Message, question: Message | None = None) -> Message:
    """Marks the question that is open after a message. Unless given, it is the message itself."""
    return replace(message, question=question or message)


def ringing(message: Message) -> Message:
    return replace(message, rings=True)


def chosen_by(line: str, entry: Message, is_move: bool = False) -> Message:
    return replace(entry, choice=Choice(line, is_move))


def numbered(names: Iterable[Value], command: str = "") -> list[Message]:
    """A list whose entries are chosen by their number, after the command if there is one."""
    return [
        chosen_by(f"{command} {number}".lstrip(), say("numbered", number=number, name=name))
        for number, name in enumerate(names, 1)
    ]


def packed(group: str, messages: Iterable[Message]) -> list[Message]:
    """Lets these share terse lines, and so what waits behind `more`."""
    return [replace(each, group=group, rest=tuple(packed(group, each.rest))) for each in messages]


def asides(messages: Iterable[Message]) -> list[Message]:
    return [replace(message, aside=True) for message in messages]


def paged(items: Sequence[Message], first: int = PAGE, size: int = PAGE) -> list[Message]:
    """The first items, and a line that offers the others."""
    # Announcing a single hidden item would take as long as saying it.
    if len(items) <= first + 1:
        return list(items)
    return [*items[:first], *offered(items[first:], size)]


def offered(items: Sequence[Message], size: int = PAGE) -> list[Message]:
    """The line that says how many items are left for `more`, if any are."""
    rest = tuple(paged(items, size, size))
    return [Message("more", {"count": len(items)}, rest=rest)] if items else []


def in_parts(parts: Sequence[Sequence[Message]], first: int = 1) -> list[Message]:
    """The part with this number, and a line that offers the next."""
    told: list[Message] = []
    for number in range(len(parts), first - 1, -1):
        offer = Message("next-part", {"part": number + 1, "parts": len(parts)}, rest=tuple(told))
        told = [*parts[number - 1], *([offer] if told else [])]
    return told


def unpaged(messages: Iterable[Message]) -> list[Message]:
    return [line for item in messages for line in (unpaged(item.rest) if item.rest else [item])]
