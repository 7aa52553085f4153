"""What a line can say about a position."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.core.notation import Absent
from access_game.games.ricochet.board import Barrier, Symbol, Wall

# Clockwise, as the faces are listed.
CORNERS = ("north-west", "north-east", "south-east", "south-west")
TARGET = "target"


def corner_name(corner: int) -> Message:
    return say(CORNERS[corner])


@dataclass(frozen=True)
class Robot:
    topic: Colour
    square: Square
    # Written as "red to f3", which is also how the game tells the target.
    is_sent: bool = field(default=False, compare=False)

    @property
    def told(self) -> Message:
        return say("robot-on", robot=self.topic, square=self.square)


@dataclass(frozen=True)
class Face:
    topic: int
    name: str

    @property
    def told(self) -> Message:
        mark, _, letter = self.name.partition("-")
        face = say("face", colour=Colour(mark), letter=letter)
        return say("fact-face", corner=corner_name(self.topic), face=face)


@dataclass(frozen=True)
class Picture:
    """What is known of a target. The vortex has a symbol and no colour."""

    square: Square | None
    colour: Colour | None
    symbol: Symbol | None

    @property
    def parts(self) -> list[Message]:
        if self.colour and self.symbol:
            return [say("chip", colour=self.colour, symbol=self.symbol)]
        return [say(word) for word in (self.colour, self.symbol) if word]


@dataclass(frozen=True)
class Target(Picture):
    topic = TARGET

    @property
    def told(self) -> Message:
        return say("fact-target", parts=[*([self.square] if self.square else []), *self.parts])


@dataclass(frozen=True)
class Printed(Picture):
    """Any target on the board, named so that its face can be found."""

    square: Square

    @property
    def topic(self) -> Square:
        return self.square

    @property
    def told(self) -> Message:
        return say("fact-printed", parts=[*self.parts, self.square])


@dataclass(frozen=True)
class Walled:
    # None says that the board has no walls.
    wall: Wall | None

    @property
    def topic(self) -> "Walled":
        return self

    @property
    def told(self) -> Message:
        if self.wall is None:
            return say("walls", sides=[])
        return say("fact-wall", square=self.wall.square, side=self.wall.side)


@dataclass(frozen=True)
class Barred:
    barrier: Barrier

    @property
    def topic(self) -> tuple[Square]:
        return (self.barrier.square,)

    @property
    def told(self) -> Message:
        each = self.barrier
        return say("fact-barrier", square=each.square, colour=each.colour, slant=each.slant)


@dataclass(frozen=True)
class Unbarred:
    """The board has no barriers."""

    topic = "barriers"

    @property
    def told(self) -> Message:
        return say("fact-unbarred")


@dataclass(frozen=True)
class Straight:
    """The robot need not turn."""

    topic = "straight"

    @property
    def told(self) -> Message:
        return say("rule-straight")


Fact = Robot | Face | Target | Printed | Walled | Barred | Unbarred | Straight | Absent
F = TypeVar("F", bound=Fact)


def joined(first: Fact, second: Fact) -> list[Fact]:
    """A robot that stands elsewhere is sent to the target."""
    if isinstance(first, Robot) and isinstance(second, Robot) and first.is_sent != second.is_sent:
        standing, sent = (second, first) if first.is_sent else (first, second)
        return [standing, Target(sent.square, sent.topic, None)]
    return []


def only(kind: type[F], facts: Sequence[Fact]) -> list[F]:
    return [fact for fact in facts if isinstance(fact, kind)]
