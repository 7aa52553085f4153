"""Expectimax: each candidate is averaged over the next roll, played as the network likes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf.board import GOAL
from access_game.games.hindernislauf.moves import ROLLS, SIX, Choice, Move, Position
from access_game.games.hindernislauf.solver import layout, options
from access_game.games.hindernislauf.solver.layout import FIELDS, MOVER, SQUARES, Array, pack
from access_game.games.hindernislauf.solver.options import NOBODY, NOWHERE

# The candidates that are looked at a roll ahead: how many, and how near the best.
# No clock has a say, so every machine makes the same move.
MOST_CANDIDATES, MARGIN = 6, 0.04


class Verdict(NamedTuple):
    choice: Choice
    # The mover's estimated chance to win after it.
    chance: float


def _square(number: int) -> Square | None:
    return SQUARES[number] if 0 <= number < FIELDS else None


def _choice(turn: Array) -> Choice:
    origin, end, site = map(_square, turn)
    return Choice(Move(origin, end) if end else None, site)


def _corrected_side(position: Array) -> int:
    return int(position[MOVER]) if position[layout.SIDES] > 2 else NOBODY


class Search:
    def __init__(self, weigh: options.Weigh, compiled: bool) -> None:
        self._weigh, self._workspace = weigh, options.new_workspace()
        # Plain Python is a hundred times slower, and has time for a first look only.
        self.compiled = compiled

    def _look_ahead(self, position: Array, roll: int, turn: Array, corrected: int) -> float:
        """The mover's chance after a turn, averaged over the next roll."""
        after, total = np.empty_like(position), 0.0
        options.play(position, roll, turn, after)
        for next_roll in ROLLS:
            _, best = self._weigh(after, next_roll, False, corrected, self._workspace)
            total += float(self._workspace.chances[best, position[MOVER]])
        return total / SIX

    def _first_look(
        self, position: Array, roll: int, every_site: bool, corrected: int
    ) -> tuple[Array, Array]:
        count, _ = self._weigh(position, roll, every_site, corrected, self._workspace)
        turns, chances = self._workspace.turns[:count], self._workspace.chances[:count]
        return turns.copy(), chances[:, position[MOVER]].copy()

    def _best(self, position: Array, roll: int) -> Verdict:
        corrected = _corrected_side(position)
        turns, chances = self._first_look(position, roll, self.compiled, corrected)
        if (winning := turns[:, 1] == layout.GOAL).any():
            return Verdict(_choice(turns[winning][0]), 1.0)
        # The sort is stable, so of equal fields for a barricade the one nearest the goal stays.
        ranked = sorted(zip(chances.tolist(), turns, strict=True), key=lambda pair: -pair[0])
        # Barricades that matter to nobody all score the same, and one of them is enough.
        distinct = dict(reversed(ranked))
        close = sorted((c for c in distinct if c >= ranked[0][0] - MARGIN), reverse=True)
        if self.compiled and len(close) > 1:
            kept = [distinct[chance] for chance in close[:MOST_CANDIDATES]]
            ranked = [(self._look_ahead(position, roll, turn, corrected), turn) for turn in kept]
            ranked.sort(key=lambda pair: -pair[0])
        return Verdict(_choice(ranked[0][1]), ranked[0][0])

    def glance(
        self, position: Position, colour: Colour, roll: int, six_again: bool
    ) -> list[Verdict]:
        """Every move, with the likely fields for a barricade, judged without looking ahead."""
        turns, chances = self._first_look(pack(position, colour, six_again), roll, False, NOBODY)
        return list(map(Verdict, map(_choice, turns), chances.tolist()))

    def decide(self, position: Position, colour: Colour, roll: int, six_again: bool) -> Verdict:
        return self._best(pack(position, colour, six_again), roll)

    def place(self, position: Position, colour: Colour, roll: int, six_again: bool) -> Square:
        """The field for a barricade that has been taken."""
        packed = pack(position, colour, six_again)
        packed[layout.IN_HAND] = True
        field = self._best(packed, roll).choice.barricade
        assert field
        return field

    def chance_after(
        self, position: Position, colour: Colour, roll: int, six_again: bool, choice: Choice
    ) -> float:
        """Among equals, and at a fixed depth, so that two choices can be compared."""
        packed = pack(position, colour, six_again)
        move, side = choice.move, packed[MOVER]
        if move and move.end == GOAL:
            return 1.0
        turn = np.full(3, NOWHERE)
        if move:
            origin = layout.NUMBER[move.origin] if move.origin else packed[layout.DOOR + side]
            turn[:2] = origin, layout.NUMBER[move.end]
        if choice.barricade:
            turn[2] = layout.NUMBER[choice.barricade]
        return self._look_ahead(packed, roll, turn, NOBODY)


@cache
def plain_search() -> Search:
    return Search(options.weigh, compiled=False)


@cache
def best_search() -> Search:
    """numba takes a second to load, and on some machines does not load."""
    try:
        from access_game.games.hindernislauf.solver.compiling import compiled_weigh

        return Search(compiled_weigh(), compiled=True)
    except Exception:  # noqa: BLE001 (a broken numba or LLVM can raise anything)
        return plain_search()


def ready_search() -> Search:
    """For a glance, both give the same answer, so it is not worth waiting for the compiled one."""
    return best_search() if best_search.cache_info().currsize else plain_search()
