"""Expectimax: each candidate is averaged over the next roll, played as the network likes."""

from collections.abc import Sequence
from typing import NamedTuple

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf.board import GOAL
from access_game.games.hindernislauf.moves import ROLLS, SIX, Choice, Move, Position
from access_game.games.hindernislauf.solver import layout
from access_game.games.hindernislauf.solver.layout import FIELDS, MOVER, SQUARES, pack
from access_game.games.hindernislauf.solver.options import NOBODY, weigh
from access_game.games.hindernislauf.solver.turns import NOWHERE, Turn, play

# The candidates that are looked at a roll ahead: how many, and how near the best.
# No clock has a say, so every machine makes the same move.
MOST_CANDIDATES, MARGIN = 6, 0.04


class Verdict(NamedTuple):
    choice: Choice
    # The mover's estimated chance to win after it.
    chance: float


def _square(number: int) -> Square | None:
    return SQUARES[number] if 0 <= number < FIELDS else None


def _choice(turn: Turn) -> Choice:
    origin, end, site = map(_square, turn)
    return Choice(Move(origin, end) if end else None, site)


def _look_ahead(
    position: list[int], roll: int, turns: Sequence[Turn], corrected: int
) -> list[float]:
    """The mover's chance after each turn, averaged over the next roll."""
    rolls = [(play(position, roll, turn), next_roll) for turn in turns for next_roll in ROLLS]
    totals, next_mover = [0.0] * len(turns), rolls[0][0][MOVER]
    for index, (_, chances) in enumerate(weigh(rolls, False, corrected)):
        totals[index // SIX] += float(chances[chances[:, next_mover].argmax(), position[MOVER]])
    return [total / SIX for total in totals]


def _first_look(
    position: list[int], roll: int, every_site: bool, corrected: int
) -> list[tuple[float, Turn]]:
    ((turns, chances),) = weigh([(position, roll)], every_site, corrected)
    return list(zip(chances[:, position[MOVER]].tolist(), turns, strict=True))


def _best(position: list[int], roll: int) -> Verdict:
    corrected = position[MOVER] if position[layout.SIDES] > 2 else NOBODY
    ranked = _first_look(position, roll, True, corrected)
    if winning := [turn for _, turn in ranked if turn[1] == layout.GOAL]:
        return Verdict(_choice(winning[0]), 1.0)
    # The sort is stable, so of equal fields for a barricade the one nearest the goal stays.
    ranked.sort(key=lambda pair: -pair[0])
    # Barricades that matter to nobody all score the same, and one of them is enough.
    distinct = dict(reversed(ranked))
    close = sorted((c for c in distinct if c >= ranked[0][0] - MARGIN), reverse=True)
    if len(close) > 1:
        kept = [distinct[chance] for chance in close[:MOST_CANDIDATES]]
        ranked = list(zip(_look_ahead(position, roll, kept, corrected), kept, strict=True))
        ranked.sort(key=lambda pair: -pair[0])
    return Verdict(_choice(ranked[0][1]), ranked[0][0])


def glance(position: Position, colour: Colour, roll: int, six_again: bool) -> list[Verdict]:
    """Every move, with the likely fields for a barricade, judged without looking ahead."""
    judged = _first_look(pack(position, colour, six_again).tolist(), roll, False, NOBODY)
    return [Verdict(_choice(turn), chance) for chance, turn in judged]


def decide(position: Position, colour: Colour, roll: int, six_again: bool) -> Verdict:
    return _best(pack(position, colour, six_again).tolist(), roll)


def place(position: Position, colour: Colour, roll: int, six_again: bool) -> Square:
    """The field for a barricade that has been taken."""
    packed = pack(position, colour, six_again).tolist()
    packed[layout.IN_HAND] = 1
    field = _best(packed, roll).choice.barricade
    assert field
    return field


def chance_after(
    position: Position, colour: Colour, roll: int, six_again: bool, choice: Choice
) -> float:
    """Among equals, and at a fixed depth, so that two choices can be compared."""
    packed, (move, field) = pack(position, colour, six_again).tolist(), choice
    if move and move.end == GOAL:
        return 1.0
    origin = end = NOWHERE
    if move:
        door = packed[layout.DOOR + packed[MOVER]]
        origin, end = layout.NUMBER[move.origin] if move.origin else door, layout.NUMBER[move.end]
    turn = origin, end, layout.NUMBER[field] if field else NOWHERE
    return _look_ahead(packed, roll, [turn], NOBODY)[0]
