"""The setup and the state of Hindernislauf."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from access_game.core.board import Colour, Square
from access_game.core.log import Seat, Setup
from access_game.games.hindernislauf.board import BARRICADES, COLOURS
from access_game.games.hindernislauf.moves import PAWNS, SIX, Position, RuleSet

MOST_PAWNS = max(PAWNS.values())

Pips = Annotated[int, Meta(ge=1, le=SIX)]


class Side(Struct, frozen=True):
    colour: Colour
    pawns: Annotated[tuple[Square, ...], Meta(max_length=MOST_PAWNS)]
    at_home: Annotated[int, Meta(ge=0, le=MOST_PAWNS)]


class RaceSetup(Setup, frozen=True):
    rules: RuleSet
    # One for each seat.
    sides: Annotated[tuple[Side, ...], Meta(max_length=len(COLOURS))]
    barricades: Annotated[tuple[Square, ...], Meta(max_length=len(BARRICADES))]
    # None: the opening roll decides.
    first_seat: Seat | None = None
    first_roll: Pips | None = None
    # House rules. A short game shows in `sides`.
    three_tries: bool = False
    six_again: bool = False
    # People throw a real die. Computers still use the game's.
    typed_dice: bool = False

    def colour(self, seat: Seat) -> Colour:
        return self.sides[seat].colour


class Phase(Enum):
    OPENING = auto()
    TO_ROLL = auto()
    ROLLING = auto()
    MOVING = auto()
    PLACING = auto()
    OVER = auto()


@dataclass(frozen=True)
class State:
    setup: RaceSetup
    phase: Phase
    position: Position
    seat: Seat = 0
    roll: int = 0
    turns: int = 0
    # In the opening: who still rolls for the start, and what they have rolled so far.
    contenders: tuple[Seat, ...] = ()
    opening_rolls: tuple[int, ...] = ()
    # Tries for a six that have failed in this turn.
    tries: int = 0
    # The die was rolled for the player, who did not ask for it.
    automatic: bool = False
    # Where the last typed roll was made, since a typing error must not spoil a real game.
    earlier: "State | None" = None

    @property
    def fixed_roll(self) -> int | None:
        first = self.phase is not Phase.OPENING and self.turns == self.tries == 0
        return self.setup.first_roll if first else None

    @property
    def awaits_typed_die(self) -> bool:
        due = self.phase in (Phase.OPENING, Phase.TO_ROLL) and not self.fixed_roll
        return due and self.setup.typed_dice and self.seat in self.setup.people

    @property
    def colour(self) -> Colour:
        return self.setup.colour(self.seat)
