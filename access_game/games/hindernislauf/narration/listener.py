"""Who is listening, and how much they want to hear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from access_game.core.board import Colour
from access_game.core.log import Seat
from access_game.core.message import Message, say
from access_game.games.hindernislauf.state import RaceSetup

SETTINGS = {"auto": ("on", "roll", "move", "off"), "report": ("all", "brief")}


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

    def is_you(self, seat: Seat) -> bool:
        return self.setup.colour(seat) == self.you

    def subject(self, seat: Seat) -> Message | Colour:
        return say("you-as-subject") if self.is_you(seat) else self.setup.colour(seat)

    @property
    def brief(self) -> bool:
        return self.settings.get("report") == "brief"

    @property
    def sums_up(self) -> bool:
        """At a real board each move must be copied, and whoever only watches has nothing else."""
        return self.brief and bool(self.people) and not self.setup.typed_dice
