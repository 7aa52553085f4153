"""Positions as people type them: in a text file, or answer by answer in `setup`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from access_game.core.board import Colour
from access_game.core.command import Context
from access_game.core.log import Setup
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.core.text.words import Token, Words

NONE = "term-none"
# In the place of a topic that was asked for: a file's title, and setup's last question.
TITLE, CORRECTION = "title", "correction"


@dataclass(frozen=True)
class Prose(JsonValue):
    """A position in plain text that no game has read yet. Each line comes with its number."""

    lines: Sequence[tuple[int, str]] = ()


@dataclass(frozen=True)
class Coded(JsonValue):
    """A position in another program's code, which no game has read yet."""

    code: str = ""


class WrongLine(Refusal):
    """A refusal that knows which line of a file it is about."""

    def __init__(self, number: int, message: Message) -> None:
        super().__init__(message.key, **message.args)
        self.number = number


class Fact(Protocol):
    """One thing that is known of a position, such as where a piece stands."""

    @property
    def topic(self) -> Hashable:
        """A position has one fact on each topic."""

    @property
    def told(self) -> Message:
        """As a line that reads back."""


F = TypeVar("F", bound=Fact)


@dataclass(frozen=True)
class Absent:
    """The fact that a colour does not take part."""

    topic: Colour

    @property
    def told(self) -> Message:
        return say("fact-absent", colour=self.topic)


class Gap(NamedTuple):
    """The next thing that is not known."""

    question: Message
    topic: Hashable
    # What a file lacks. None if a file may leave it out.
    complaint: Message | None = None
    # An answer that would do, where the usual example of a position would not.
    example: Message | None = None
    # What it means to leave it open.
    skipped: Message | None = None


class Notation(Struct, Generic[F], frozen=True):
    """A game's way from typed lines to the same `JsonValue` that its JSON gives."""

    # The entries by which a JSON position of this game is known.
    entries: frozenset[str]
    # Catalogue keys that list the words of positions. Here they overrule the words of commands.
    # The words of term-also-MEANING are further words for that meaning.
    terms: tuple[str, ...]
    # The facts in a line. With the topic that was asked for, a bare answer is enough.
    read: Callable[[Words, Hashable], Sequence[F]]
    # Raises Refusal if the facts so far cannot all be true.
    check: Callable[[Sequence[F]], None]
    gaps: Callable[[Sequence[F]], Sequence[Gap]]
    fields: Callable[[Sequence[F]], JsonValue]
    # The lines that give a running game's position.
    write: Callable[[Context[Any]], Sequence[Message]]
    # What was assumed or is unusual in a position, given the options as meanings.
    remarks: Callable[[JsonValue, Mapping[str, str]], Sequence[Message]] = lambda _at, _options: ()
    # What is unusual about the latest facts of `setup`, given all so far.
    oddities: Callable[[Sequence[F], Sequence[F]], Sequence[Message]] = lambda _new, _all: ()
    # The facts in another program's code. A game that has this also takes Coded as its position.
    decode: Callable[[str], Sequence[F]] | None = None
    # The facts, and what the options of a running game add where they are silent.
    completed: Callable[[Sequence[F], Any], Sequence[F]] = lambda facts, _running: facts
    # A new setup with a running game's options, and what to say about those that cannot be kept.
    # The flag says that the player has set another timer since.
    carried: Callable[[Any, Any, bool], tuple[Setup, Sequence[Message]]] = (
        lambda new, _running, _new_timer: (new, ())
    )
    # The entries that a JSON position may have besides.
    further_entries: frozenset[str] = frozenset()
    # Meanings of command words that positions use too, besides the colours.
    borrowed: tuple[str, ...] = ()
    # What two facts on one topic mean together, such as one list. The first is on that topic.
    joined: Callable[[F, F], Sequence[F]] = lambda _first, _second: ()


def merged(
    notation: Notation[F], known: Mapping[Hashable, F], facts: Sequence[F], correcting: bool
) -> dict[Hashable, F]:
    """Unless it is a correction, a second fact on a topic is a mistake."""
    result, fresh, waiting = dict(known), set(), list(facts)
    while waiting:
        fact = waiting.pop(0)
        earlier = result.get(fact.topic)
        if earlier is not None and earlier != fact and (fact.topic in fresh or not correcting):
            both = notation.joined(earlier, fact)
            if not both:
                raise Refusal("fact-twice", first=earlier.told, second=fact.told)
            fact, *others = both
            waiting += others
        result[fact.topic] = fact
        fresh.add(fact.topic)
    if result != known:
        notation.check(list(result.values()))
    return result


def stray(words: Words, token: Token) -> Refusal:
    if not token.is_meaningful and (near := words.suggest(token.text)):
        return Refusal("misspelt", word=clip(token.text), near=near)
    return Refusal("stray-word", word=clip(token.text), example=say("example-position"))
