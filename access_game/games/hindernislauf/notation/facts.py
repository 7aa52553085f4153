"""What a line can say about a position."""

from dataclasses import dataclass

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.core.notation import Absent
from access_game.games.hindernislauf.moves import RuleSet

TURN, ROLL, RULES, LYING = "turn", "roll", "rules", "barricades"
# The game's name as a title. It names the usual rules, but gives way to any others.
TITLED = "rules-by-title"


@dataclass(frozen=True)
class Pieces:
    """A colour's pawns, or the barricades."""

    topic: str
    squares: tuple[Square, ...]
    # None: all the others that the rules give.
    at_home: int | None = None

    @property
    def told(self) -> Message:
        if self.topic == LYING:
            return say("fact-barricades", squares=self.squares)
        places: list[Square | Message] = list(self.squares)
        if self.at_home is not None:
            places.append(say("at-home", count=self.at_home))
        return say("fact-pawns", colour=Colour(self.topic), places=places or [say("all-at-home")])


@dataclass(frozen=True)
class Choice:
    """Whose turn it is, the roll, or the rules."""

    topic: str
    value: Colour | int | RuleSet

    @property
    def told(self) -> Message:
        if self.topic in (RULES, TITLED):
            return say("fact-rules", rules=str(self.value))
        return say("fact-roll" if self.topic == ROLL else "fact-turn", value=self.value)


Fact = Pieces | Choice | Absent


def joined(first: Fact, second: Fact) -> list[Fact]:
    """Two lines of one list. "Barricades none" leaves no room for a second."""
    if not (isinstance(first, Pieces) and isinstance(second, Pieces)):
        return []
    counts = {first.at_home, second.at_home} - {None}
    if len(counts) > 1 or Pieces(LYING, ()) in (first, second):
        return []
    return [Pieces(first.topic, first.squares + second.squares, next(iter(counts), None))]
