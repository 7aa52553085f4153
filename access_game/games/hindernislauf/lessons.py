"""The tutorial of Hindernislauf. The learner plays red, and each lesson is one turn."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from access_game.core.board import Colour, Square
from access_game.core.lessons import Attempt, Lesson, Task, asking
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import BARRICADES, TO_GO, steps_ahead
from access_game.games.hindernislauf.state import Phase, State

Try: TypeAlias = Attempt[State]

RED, BLUE = Colour.RED, Colour.BLUE
PAWNS = 4


def _position(
    roll: int, red: str = "home", blue: str = "home", barricades: Sequence[str] = BARRICADES
) -> dict[str, object]:
    others = ["home"] * (PAWNS - 1)
    players = {"red": [red, *others], "blue": [blue, *others]}
    return {"players": players, "barricades": list(barricades), "turn": "red", "roll": roll}


def _pawns(attempt: Try, colour: Colour) -> Sequence[Square]:
    return attempt.context.state.position.pawns[colour]


def _in(phase: Phase) -> Callable[[Try], bool]:
    return lambda attempt: attempt.context.state.phase is phase


def _is_over(attempt: Try) -> bool:
    return attempt.context.state.seat != 0


def _blocks_blue(attempt: Try) -> bool:
    new = set(attempt.context.state.position.barricades) - set(BARRICADES)
    blue, red = _pawns(attempt, BLUE)[0], _pawns(attempt, RED)[0]
    return any(steps_ahead(blue, field) and not steps_ahead(red, field) for field in new)


def _barricade_wasted(attempt: Try) -> Message:
    took = _pawns(attempt, RED)[0] in BARRICADES
    return say("nudge-block-blue" if took else "nudge-take-barricade")


def _lesson(
    name: str, position: dict[str, object], why: Callable[[Try], Message], *tasks: Task[State]
) -> Lesson[State]:
    def spoilt(attempt: Try) -> Message | None:
        return why(attempt) if _is_over(attempt) else None

    again = next((n for n, task in enumerate(tasks) if task.name.startswith("roll")), len(tasks))
    return Lesson(name, position, tasks, computers=1, goes_on=False, spoilt=spoilt, again=again)


def _play(name: str, done: Callable[[Try], bool]) -> Task[State]:
    return Task(name, done, milestone=True, hinted=True)


def _roll(name: str) -> Task[State]:
    return Task(name, _in(Phase.MOVING), milestone=True)


LESSONS = (
    _lesson(
        "board",
        _position(6),
        lambda _: say("nudge-only-look"),
        asking("start-field", "square", "c1"),
        asking("row", "row", 3),
        asking("ahead", "ahead"),
        asking("goal", "square", "i14"),
    ),
    _lesson(
        "entering",
        _position(6),
        lambda _: say("nudge-enter"),
        _roll("roll-six"),
        _play("enter", lambda attempt: bool(_pawns(attempt, RED))),
    ),
    _lesson(
        "moving",
        _position(3, red="g5"),
        lambda _: say("nudge-forwards"),
        _roll("roll-three"),
        _play("forwards", lambda attempt: TO_GO[_pawns(attempt, RED)[0]] < TO_GO[Square("g5")]),
    ),
    _lesson(
        "barricades",
        _position(4, red="e5", blue="m5"),
        _barricade_wasted,
        asking("look-ahead", "ahead"),
        _roll("roll-four"),
        _play("take", _in(Phase.PLACING)),
        _play("put", _blocks_blue),
    ),
    _lesson(
        "captures",
        _position(3, red="e5", blue="h5"),
        lambda _: say("nudge-hit"),
        asking("threats", "threats"),
        _roll("roll-to-hit"),
        _play("hit", lambda attempt: not _pawns(attempt, BLUE)),
    ),
    _lesson(
        "finish",
        _position(3, "k13", "a11", [field if field != "i13" else "a2" for field in BARRICADES]),
        lambda _: say("nudge-goal"),
        asking("distance", "target"),
        _roll("roll-to-win"),
        _play("win", _in(Phase.OVER)),
    ),
)
