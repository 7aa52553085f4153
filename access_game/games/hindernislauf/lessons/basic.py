"""The basic lessons: one rule each."""

from collections.abc import Callable

from access_game.core.board import Square
from access_game.core.lessons import Task, asking
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import BARRICADES, TO_GO, steps_ahead
from access_game.games.hindernislauf.lessons.tasks import (
    BLUE,
    RED,
    Try,
    in_phase,
    one_turn,
    pawns_of,
    position,
    rolling,
)
from access_game.games.hindernislauf.state import Phase, State


def _blocks_blue(attempt: Try) -> bool:
    new = set(attempt.context.state.position.barricades) - set(BARRICADES)
    blue, red = pawns_of(attempt, BLUE)[0], pawns_of(attempt, RED)[0]
    return any(steps_ahead(blue, field) and not steps_ahead(red, field) for field in new)


def _barricade_wasted(attempt: Try) -> Message:
    took = pawns_of(attempt, RED)[0] in BARRICADES
    return say("nudge-block-blue" if took else "nudge-take-barricade")


def _play(name: str, done: Callable[[Try], bool]) -> Task[State]:
    return Task(name, done, milestone=True, hinted=True)


LESSONS = (
    one_turn(
        "board",
        position(6),
        lambda _: say("nudge-only-look"),
        asking("start-field", "square", "c1"),
        asking("row", "row", 3),
        asking("ahead", "ahead"),
        asking("goal", "square", "i14"),
    ),
    one_turn(
        "entering",
        position(6),
        lambda _: say("nudge-enter"),
        rolling("roll-six"),
        _play("enter", lambda attempt: bool(pawns_of(attempt, RED))),
    ),
    one_turn(
        "moving",
        position(3, red="g5"),
        lambda _: say("nudge-forwards"),
        rolling("roll-three"),
        _play("forwards", lambda attempt: TO_GO[pawns_of(attempt, RED)[0]] < TO_GO[Square("g5")]),
    ),
    one_turn(
        "barricades",
        position(4, red="e5", blue="m5"),
        _barricade_wasted,
        asking("look-ahead", "ahead"),
        rolling("roll-four"),
        _play("take", in_phase(Phase.PLACING)),
        _play("put", _blocks_blue),
    ),
    one_turn(
        "captures",
        position(3, red="e5", blue="h5"),
        lambda _: say("nudge-hit"),
        asking("threats", "threats"),
        rolling("roll-to-hit"),
        _play("hit", lambda attempt: not pawns_of(attempt, BLUE)),
    ),
    one_turn(
        "finish",
        position(3, "k13", "a11", [field if field != "i13" else "a2" for field in BARRICADES]),
        lambda _: say("nudge-goal"),
        asking("distance", "target"),
        rolling("roll-to-win"),
        _play("win", in_phase(Phase.OVER)),
    ),
)
