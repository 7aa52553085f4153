"""Expectimax: each candidate is averaged over the next rolls, each played as the network likes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf.board import GOAL
from access_game.games.hindernislauf.moves import ROLLS, SIX, Choice, Move, Position
from access_game.games.hindernislauf.solver import layout, options
from access_game.games.hindernislauf.solver.layout import EMPTY, FIELDS, MOVER, SQUARES, Array, pack
from access_game.games.hindernislauf.solver.network import trained
from access_game.games.hindernislauf.solver.options import NOWHERE


class Stage(NamedTuple):
    """The candidates that are looked at so many rolls ahead: how many, and how near the best."""

    rolls: int
    most: int
    margin: float


STAGES = (Stage(1, 6, 0.04), Stage(2, 2, 0.008))
# Counted in positions and not in time, so that every machine makes the same move.
MOST_POSITIONS = 6000


class Verdict(NamedTuple):
    choice: Choice
    # The mover's estimated chance to win after it.
    chance: float


def _square(number: int) -> Square | None:
    return SQUARES[number] if 0 <= number < FIELDS else None


def _choice(turn: Array) -> Choice:
    origin, end, site = map(_square, turn)
    return Choice(Move(origin, end) if end else None, site)


class Search:
    def __init__(self, weigh: options.Weigh, compiled: bool) -> None:
        self._weigh, self._weights, self._workspace = weigh, trained(), options.new_workspace()
        # Plain Python is a hundred times slower, and has time for a first look only.
        self.compiled = compiled
        self._positions = 0

    def _expect(self, position: Array, rolls: int) -> Array:
        """Each side's chance, averaged over the next rolls."""
        workspace, total = self._workspace, np.zeros(layout.MOST_SIDES)
        if position[layout.GOAL] != EMPTY:
            total[position[layout.GOAL]] = 1
            return total
        for roll in ROLLS:
            count, best = self._weigh(position, roll, False, self._weights, workspace)
            self._positions += count
            total += (
                self._expect(workspace.after.copy(), rolls - 1)
                if rolls > 1
                else workspace.chances[best]
            )
        return total / SIX

    def _look_ahead(self, position: Array, roll: int, turn: Array, rolls: int) -> float:
        after = np.empty_like(position)
        options.play(position, roll, turn, after)
        return float(self._expect(after, rolls)[position[MOVER]])

    def _first_look(self, position: Array, roll: int, every_site: bool) -> tuple[Array, Array]:
        count, _ = self._weigh(position, roll, every_site, self._weights, self._workspace)
        return self._workspace.turns[:count].copy(), self._workspace.chances[
            :count, position[MOVER]
        ].copy()

    def _best(self, position: Array, roll: int, turns: Array, chances: Array) -> Verdict:
        self._positions = 0
        # The sort is stable, so of equal fields for a barricade the one nearest the goal stays.
        ranked = sorted(zip(chances.tolist(), turns, strict=True), key=lambda pair: -pair[0])
        # The search covers the rivals' rolls, and stops short of the mover's own next one.
        for stage in STAGES[: position[layout.SIDES] - 1] if self.compiled else ():
            # Barricades that matter to nobody all score the same, and one of them is enough.
            distinct = dict(reversed(ranked))
            close = sorted(c for c in distinct if c >= ranked[0][0] - stage.margin)[::-1]
            if len(close) < 2 or self._positions * SIX > MOST_POSITIONS:
                break
            kept = [distinct[chance] for chance in close[: stage.most]]
            ranked = [(self._look_ahead(position, roll, turn, stage.rolls), turn) for turn in kept]
            ranked.sort(key=lambda pair: -pair[0])
        return Verdict(_choice(ranked[0][1]), ranked[0][0])

    def glance(
        self, position: Position, colour: Colour, roll: int, six_again: bool
    ) -> list[Verdict]:
        """Every move, with the likely fields for a barricade, judged without looking ahead."""
        turns, chances = self._first_look(pack(position, colour, six_again), roll, False)
        return list(map(Verdict, map(_choice, turns), chances.tolist()))

    def decide(self, position: Position, colour: Colour, roll: int, six_again: bool) -> Verdict:
        packed = pack(position, colour, six_again)
        turns, chances = self._first_look(packed, roll, self.compiled)
        if (winning := turns[:, 1] == layout.GOAL).any():
            return Verdict(_choice(turns[winning][0]), 1.0)
        return self._best(packed, roll, turns, chances)

    def place(self, position: Position, colour: Colour, roll: int, six_again: bool) -> Square:
        """The field for a barricade that has been taken."""
        packed = pack(position, colour, six_again)
        packed[layout.IN_HAND] = True
        turns, chances = self._first_look(packed, roll, self.compiled)
        field = self._best(packed, roll, turns, chances).choice.barricade
        assert field
        return field

    def chance_after(
        self, position: Position, colour: Colour, roll: int, six_again: bool, choice: Choice
    ) -> float:
        """At a fixed depth, so that two choices can be compared."""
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
        return self._look_ahead(packed, roll, turn, rolls=1)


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
