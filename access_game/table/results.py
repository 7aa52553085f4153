"""Keeps the players' results, and knows what follows from them for a table."""

from collections.abc import Sequence
from contextlib import suppress

from access_game.core.log import Result
from access_game.core.message import Message, Refusal
from access_game.core.rating import Learner
from access_game.core.text.words import letters
from access_game.storage import results as store


class ResultWriter:
    """Stores results. They wait until they are written, and a failure is told once."""

    def __init__(self) -> None:
        self._waiting: list[Result] = []
        self._failing = False

    def keep(self, results: Sequence[Result]) -> list[Message]:
        self._waiting += results
        if not results:
            return []
        try:
            store.add(self._waiting)
        except Refusal as refusal:
            told, self._failing = self._failing, True
            return [] if told else [refusal.message]
        self._waiting.clear()
        return []


def results_of(name: str, results: Sequence[Result]) -> list[Result]:
    wanted = {player for player in {r.player for r in results} if letters(player) == letters(name)}
    return [result for result in results if result.player in wanted]


class Learners(dict[str, Learner]):
    """By name. Each is read when first asked for, and the table keeps it up to date from then on.

    The next puzzle is chosen before the last one's result has reached the file.
    """

    def __missing__(self, name: str) -> Learner:
        self[name] = Learner()
        # Whoever stores the next result tells what is wrong with the file.
        with suppress(Refusal):
            self[name] = Learner(results_of(name, store.read()[0]))
        return self[name]
