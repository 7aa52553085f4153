"""What a page offers beside the board: buttons, marks and the standing, in no layout."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Message, say


class Group(StrEnum):
    NOW = "now"
    CHOICES = "choices"
    PIECES = "pieces"
    ASK = "ask"
    SETTINGS = "settings"


class Amount(NamedTuple):
    """A number that the player adjusts, and that is typed after a button's line."""

    label: Message
    value: int


class Button(NamedTuple):
    """Stands for a typed line, so that nothing needs the buttons."""

    group: Group
    label: Message
    line: str
    selected: bool | None = None
    number: Amount | None = None
    colour: Colour | None = None
    direction: Direction | None = None


def plain_buttons(group: Group, *lines: str) -> list[Button]:
    """Each is labelled by button-LINE in the catalogues."""
    return [Button(group, say(f"button-{line}"), line) for line in lines]


class Controls(NamedTuple):
    """What one player might do. A button is shown only while its command fits."""

    buttons: Sequence[Button]
    held: Square | None = None
    # Where a tap would move something.
    offered: Sequence[Square] = ()


class Standing(NamedTuple):
    """How one seat is doing."""

    facts: Sequence[Message]
    colour: Colour | None = None


class Countdown(NamedTuple):
    label: Message
    ends_at_ms: int
    total_ms: int
    paused_at_ms: int | None


class Panel(NamedTuple):
    """What a glance beside the board would tell."""

    headline: Message
    # One for each seat.
    seats: Sequence[Standing]
    die: int | None = None
    countdown: Countdown | None = None
