"""A position, its legal moves, and what they lead to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from access_game.core.board import Colour, Square, west_to_east
from access_game.core.log import Action
from access_game.core.message import Message, say
from access_game.games.hindernislauf import board

ROLLS = range(1, 7)
SIX = 6


class RuleSet(StrEnum):
    HINDERNISLAUF = "hindernislauf"
    CLASSIC = "classic"


PAWNS = {RuleSet.HINDERNISLAUF: 4, RuleSet.CLASSIC: 5}


class Move(Action, frozen=True, tag="move"):
    # None: from home.
    origin: Square | None
    end: Square

    @property
    def gain(self) -> int:
        before = board.TO_GO[self.origin] if self.origin else board.FROM_HOME
        return before - board.TO_GO[self.end]


class Choice(NamedTuple):
    """A whole turn: its move, or None to pass, and the field for a barricade that it takes."""

    move: Move | None
    barricade: Square | None = None


class Landing(NamedTuple):
    """The rolls with which one pawn can land on one field."""

    colour: Colour
    # None: from home.
    origin: Square | None
    end: Square
    rolls: list[int]


@dataclass(frozen=True)
class Position:
    rules: RuleSet
    # The pawns on the board, the leading one first. The colours are in turn order.
    pawns: Mapping[Colour, tuple[Square, ...]]
    at_home: Mapping[Colour, int]
    barricades: frozenset[Square]

    def pawn_on(self, field: Square) -> Colour | None:
        return next((colour for colour, pawns in self.pawns.items() if field in pawns), None)


def reach(origin: Square, steps: int, barricades: Collection[Square]) -> set[Square]:
    """Where exactly so many steps can end, never turning back and never passing a barricade."""
    heads = {(origin, origin)}
    for step in range(steps):
        heads = {
            (field, ahead)
            for behind, field in heads
            if not (step and field in barricades)
            for ahead in board.NEIGHBOURS[field]
            if ahead != behind
        }
    return {field for _, field in heads}


def entries(position: Position, colour: Colour, roll: int) -> set[Square]:
    if not position.at_home[colour]:
        return set()
    if position.rules is RuleSet.CLASSIC:
        return reach(board.START[colour], roll - 1, position.barricades)
    return set(board.START.values()) if roll == SIX else set()


def legal_moves(position: Position, colour: Colour, roll: int) -> list[Move]:
    own = position.pawns[colour]
    ends: dict[Square | None, set[Square]] = {p: reach(p, roll, position.barricades) for p in own}
    ends[None] = entries(position, colour, roll)
    return [
        Move(origin, end)
        for origin, fields in ends.items()
        for end in sorted(fields.difference(own), key=west_to_east)
    ]


def may_pass(position: Position, moves: Collection[Move]) -> bool:
    """Under the rules of Hindernislauf nobody has to enter a pawn."""
    if position.rules is RuleSet.CLASSIC:
        return not moves
    return all(move.origin is None for move in moves)


def is_forced(position: Position, moves: Collection[Move]) -> bool:
    return len(moves) == 1 and not may_pass(position, moves)


def moved(position: Position, colour: Colour, move: Move) -> Position:
    """A barricade that was taken is off the board until it is placed."""
    pawns, at_home = dict(position.pawns), dict(position.at_home)
    if victim := position.pawn_on(move.end):
        pawns[victim] = tuple(pawn for pawn in pawns[victim] if pawn != move.end)
        at_home[victim] += 1
    if move.origin is None:
        at_home[colour] -= 1
    staying = (pawn for pawn in pawns[colour] if pawn != move.origin)
    pawns[colour] = tuple(sorted((*staying, move.end), key=board.leading_first))
    return Position(position.rules, pawns, at_home, position.barricades - {move.end})


def placed(position: Position, field: Square) -> Position:
    return replace(position, barricades=position.barricades | {field})


def played(position: Position, colour: Colour, choice: Choice) -> Position:
    after = moved(position, colour, choice.move) if choice.move else position
    return placed(after, choice.barricade) if choice.barricade else after


def why_no_barricade(position: Position, field: Square) -> Message | None:
    if field not in board.TO_GO:
        return say("why-no-field", square=field)
    if field.row == 1:
        return say("why-bottom-row")
    if field == board.GOAL:
        return say("why-goal")
    if field in position.barricades:
        return say("why-barricade-there", square=field)
    if colour := position.pawn_on(field):
        return say("why-pawn-there", colour=colour, square=field)
    return None


def free_fields(position: Position) -> list[Square]:
    return [field for field in board.FIELDS if why_no_barricade(position, field) is None]


def landings(position: Position, field: Square) -> list[Landing]:
    """Who can land on a field with one roll: in turn order, and the leading pawn first."""
    # A way that can be walked can be walked backwards, so one search serves all pawns.
    origins = {roll: reach(field, roll, position.barricades) for roll in (0, *ROLLS)}
    found = []
    for colour, pawns in position.pawns.items():
        if field in pawns:
            continue
        rolls: dict[Square | None, list[int]] = {
            pawn: [roll for roll in ROLLS if pawn in origins[roll]] for pawn in pawns
        }
        if position.at_home[colour] and position.rules is RuleSet.CLASSIC:
            rolls[None] = [roll for roll in ROLLS if board.START[colour] in origins[roll - 1]]
        elif position.at_home[colour] and field in board.START.values():
            rolls[None] = [SIX]
        found += [Landing(colour, origin, field, each) for origin, each in rolls.items() if each]
    return found


def rivals_onto(position: Position, colour: Colour, field: Square) -> dict[Colour, list[int]]:
    """The rolls with which each of the other colours can land on a field."""
    rolls: dict[Colour, list[int]] = {}
    for landing in landings(position, field):
        if landing.colour != colour:
            rolls[landing.colour] = sorted({*rolls.get(landing.colour, ()), *landing.rolls})
    return rolls
