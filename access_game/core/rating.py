"""A player's puzzle rating. It is never stored, but follows from their results in order.

It is Elo's system, with the puzzle as the opponent: a player solves half of the puzzles whose
difficulty equals their rating.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from access_game.core.log import Level, Result

FIRST_RATING, LOWEST_RATING = 800, 400
# So many points make the odds ten to one.
SCALE = 400
# A player solves two in three of the puzzles that lie this far below their rating.
MARGIN = round(SCALE * math.log10(2))
# The most that one puzzle can change. It is halved after so many puzzles, down to the least.
FIRST_STEP, HALVED_AFTER, LEAST_STEP = 300, 10, 48
# What a solution is worth with no, one, and more moves over the shortest.
SCORES = (1.0, 0.75, 0.5)
# Results of release 3539a94 have only a level.
DIFFICULTIES = {Level.EASY: 700, Level.MEDIUM: 1150, Level.HARD: 1750}
# How many other puzzles come before a missed one returns: the first, second and last time.
RETURNS_AFTER = (4, 12, 36)
NEW_BETWEEN_RETURNS = 2


def chance(rating: float, difficulty: float) -> float:
    # The bound keeps the power from overflowing on a mistyped number.
    return 1 / (1 + math.pow(10, min((difficulty - rating) / SCALE, 100)))


def is_missed(result: Result) -> bool:
    return not result.won or result.helped


def score(result: Result) -> float:
    return 0 if is_missed(result) else SCORES[min(result.over or 0, len(SCORES) - 1)]


def difficulty(result: Result) -> int:
    """As the player met it, with what their aids took off."""
    assert result.level
    return (result.difficulty or DIFFICULTIES[result.level]) - result.eased


class Miss(NamedTuple):
    result: Result
    returns: int
    # It is due when the player has played so many puzzles in all.
    due_at: int


class Learner:
    """One player's rating, and the puzzles that they have seen or missed."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._rating = float(FIRST_RATING)
        # The first result of each puzzle, with the aids of its unfinished tries.
        self.counted: list[Result] = []
        self.seen: set[str] = set()
        self._unfinished: dict[str, Result] = {}
        self._missed: dict[str, Miss] = {}
        self._played = self._next_return_at = 0
        for result in results:
            self.add(result)

    @property
    def rating(self) -> int:
        return round(self._rating)

    @property
    def due(self) -> list[Result]:
        """The missed puzzles that may return now, the oldest first."""
        if self._played < self._next_return_at:
            return []
        return [miss.result for miss in self._missed.values() if miss.due_at <= self._played]

    def add(self, result: Result) -> bool:
        """Returns whether it counts for the rating."""
        puzzle = result.puzzle
        if earlier := self._unfinished.pop(puzzle, None):
            result = _with_aids(result, earlier)
        if result.unfinished and puzzle:
            self._unfinished[puzzle] = result
        if result.level is None:
            return False
        self._played += 1
        # Of an earlier release's puzzles, only a daily one can be recognised.
        names = {puzzle, result.daily or ""} - {""}
        is_new = self.seen.isdisjoint(names)
        self.seen |= names
        if puzzle:
            self._plan_return(result, is_new)
        if is_new:
            step = max(LEAST_STEP, FIRST_STEP / (1 + len(self.counted) / HALVED_AFTER))
            surprise = score(result) - chance(self._rating, difficulty(result))
            self._rating = max(LOWEST_RATING, self._rating + step * surprise)
            self.counted.append(result)
        return is_new

    def _plan_return(self, result: Result, is_new: bool) -> None:
        miss = self._missed.get(result.puzzle)
        if is_new and is_missed(result):
            self._missed[result.puzzle] = Miss(result, 0, self._played + RETURNS_AFTER[0])
        # Playing it again straight away shows little, so it still returns.
        elif miss and miss.due_at < self._played:
            del self._missed[result.puzzle]
            self._next_return_at, returns = self._played + NEW_BETWEEN_RETURNS, miss.returns + 1
            if is_missed(result) and returns < len(RETURNS_AFTER):
                due_at = self._played + RETURNS_AFTER[returns]
                self._missed[result.puzzle] = Miss(miss.result, returns, due_at)


def _with_aids(result: Result, earlier: Result) -> Result:
    """Leaving after a hint and starting afresh does not undo the hint."""
    hinted, helped = result.hinted or earlier.hinted, result.helped or earlier.helped
    return replace(result, hinted=hinted, helped=helped, eased=max(result.eased, earlier.eased))
