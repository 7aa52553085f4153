"""The basic lessons. All aim at f3, so that one corner is learnt well."""

from access_game.core.lessons import Drill, Lesson, Task, asking
from access_game.core.message import Message, say
from access_game.games.ricochet.lessons.tasks import (
    BLUE,
    GREEN,
    ONE_CHIP,
    RED,
    Try,
    astray,
    bid_fits,
    has_a_line,
    is_imagined,
    moves_made,
    position,
    prove,
    solve,
    spoilt,
    stands,
)
from access_game.games.ricochet.state import State


def _block(name: str) -> Task[State]:
    def done(attempt: Try) -> bool:
        return stands(BLUE, "g1")(attempt) and not is_imagined(attempt)

    return Task(name, done, astray(0), milestone=True, hinted=True)


def _north_of_red(attempt: Try) -> Message | None:
    square = attempt.square
    if attempt.command == "hint":
        return say("nudge-row-above")
    if attempt.command != "square" or square is None:
        return None
    return say("nudge-same-column" if square[0] != "d" else "nudge-row-above")


def _went_straight(attempt: Try) -> bool:
    reason = attempt.refusal.args.get("reason") if attempt.refusal else None
    return isinstance(reason, Message) and reason.key == "why-no-turn"


def _lesson(name: str, start: dict[str, object], *tasks: Task[State]) -> Lesson[State]:
    return Lesson(name, start, tasks, ONE_CHIP, spoilt=spoilt)


def _drill() -> Drill[State]:
    from access_game.games.ricochet.lessons.drill import DRILL

    return DRILL


PROVE = prove("prove", teaches=False)
BARRIER = {
    "walls": ["f3 e", "f4 s", "g8 e", "g9 e", "i8 e", "i9 e", "h8 s", "i8 s", "h10 s", "i10 s"],
    "barriers": [{"square": "c3", "colour": "green", "slant": "/"}],
    "robots": {"red": "c1", "green": "d3", "blue": "g11", "yellow": "o1"},
    "target": {"square": "f3", "colour": "red"},
}

LESSONS = (
    _lesson(
        "squares",
        position("d12"),
        asking("corner", "square", "a1"),
        asking("far-corner", "square", "p16"),
        asking("where", "where"),
        Task("north-of-red", lambda attempt: attempt.asked("square", "d13"), _north_of_red),
    ),
    _lesson(
        "scanning",
        position("d8"),
        asking("target", "target"),
        asking("scan-red", "scan", RED),
        asking("scan-square", "scan", "d3"),
    ),
    Lesson(
        "sliding",
        position("d8"),
        (
            Task("slide-north", stands(RED, "d9"), astray(0)),
            Task("undo", stands(RED, "d8")),
            solve("solve-first", 2),
            prove("first-proof"),
        ),
        ONE_CHIP,
        spoilt=spoilt,
        drill=_drill,
    ),
    _lesson(
        "turning",
        position("d3"),
        Task("straight", _went_straight, astray(0)),
        solve("solve-turn", 3),
        PROVE,
    ),
    _lesson(
        "backwards",
        position("a6"),
        asking("into", "into"),
        asking("into-again", "into", "d3"),
        solve("solve-backwards", 3),
        PROVE,
    ),
    _lesson(
        "blockers",
        position("b1"),
        Task("overshoot", stands(RED, "g1"), astray(0)),
        Task("reset", lambda attempt: not moves_made(attempt)),
        _block("block"),
        solve("solve-blocked", 3, after=1),
        PROVE,
    ),
    _lesson(
        "barriers",
        BARRIER,
        asking("barrier", "square", "c3"),
        Task("own-colour", stands(GREEN, "a3"), astray(0)),
        solve("solve-barrier", 2, after=1),
        PROVE,
    ),
    Lesson(
        "bidding",
        position("b6"),
        (solve("solve-bidding", 3), Task("bid", bid_fits, needs=has_a_line), prove("win-bid")),
        ONE_CHIP,
        computers=1,
        spoilt=spoilt,
    ),
    _lesson(
        "method",
        position("d14"),
        asking("method-into", "into"),
        asking("method-reach", "reach"),
        asking("method-crossings", "crossings"),
        asking("method-who", "who", "g1"),
        _block("method-block"),
        solve("solve-method", 5, after=1),
        PROVE,
    ),
)
