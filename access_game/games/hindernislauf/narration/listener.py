"""Who is listening, and how much they want to hear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from access_game.core.board import Colour
from access_game.core.log import Seat
from access_game.core.message import Message
from access_game.games.hindernislauf.state import RaceSetup

SETTINGS = {"auto": ("on", "roll", "move", "off"), "report": ("brief", "all")}


def is_automatic(settings: Mapping[str, str], what: str) -> bool:
    """`what` is "roll" or "move"."""
    return settings.get("auto", "on") in ("on", what)


@dataclass(frozen=True)
class Listener:
    setup: RaceSetup
    people: Sequence[Seat]
    settings: Mapping[str, str]

    @property
    def you(self) -> Colour | None:
        """At a shared keyboard nobody is "you"."""
        return self.setup.colour(self.people[0]) if len(self.people) == 1 else None

    @property
    def brief(self) -> bool:
        return self.settings.get("report") != "all"

    def hurries(self, automatic: bool) -> bool:
        """Whether a turn of their own gets the short wording. To type `roll` is to ask for more."""
        return self.brief and (automatic or self.setup.typed_dice)

    @property
    def sums_up(self) -> bool:
        """At a real board each move must be copied, and whoever only watches has nothing else."""
        return self.brief and bool(self.people) and not self.setup.typed_dice

    def in_order(self, news: Message, move: Message) -> list[Message]:
        """A player wants the news first. Whoever only follows the game wants it as it happened."""
        return [news, move] if self.people else [move, news]

    def called(self, seat: Seat) -> str | None:
        """The name that goes before a line, where it could be anybody's."""
        return None if self.you else self.setup.name(seat)
