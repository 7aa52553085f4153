"""The tutorial of Ricochet Robots. All lessons aim at f3, so that one corner is learnt well."""

from collections.abc import Callable
from typing import TypeAlias

from access_game.core.board import Colour
from access_game.core.lessons import Attempt, Lesson, Task, asking
from access_game.core.message import Message, say
from access_game.games.ricochet.faces import PRACTICE
from access_game.games.ricochet.scratch import scratch_of, seen, solved_line
from access_game.games.ricochet.state import Phase, State

Try: TypeAlias = Attempt[State]

RED, GREEN, BLUE = Colour.RED, Colour.GREEN, Colour.BLUE
ONE_CHIP = {"chips": "1"}


def _position(red: str) -> dict[str, object]:
    robots = {"red": red, "green": "o5", "blue": "g11", "yellow": "o1"}
    return {"faces": list(PRACTICE), "robots": robots, "target": {"square": "f3", "colour": "red"}}


def _stands(robot: Colour, square: str) -> Callable[[Try], bool]:
    return lambda attempt: seen(attempt.context).robots[robot] == square


def _moves(attempt: Try) -> int:
    return len(seen(attempt.context).runs)


def _is_imagined(attempt: Try) -> bool:
    context = attempt.context
    return scratch_of(context).imagined


def _astray(after: int) -> Callable[[Try], Message | None]:
    """For a task that begins after so many moves."""

    def nudge(attempt: Try) -> Message | None:
        if attempt.command in ("if", "move") and _is_imagined(attempt):
            return say("nudge-imagined")
        strayed = attempt.command == "move" and _moves(attempt) > after
        return say("nudge-undo", moves=_moves(attempt) - after) if strayed else None

    return nudge


def _solve(name: str, fewest: int, after: int = 0) -> Task[State]:
    def nudge(attempt: Try) -> Message | None:
        if seen(attempt.context).solved:
            return say("nudge-imagined") if _is_imagined(attempt) else None
        lost = attempt.command == "move" and _moves(attempt) >= fewest
        return say("nudge-lost", moves=fewest) if lost else None

    def done(attempt: Try) -> bool:
        lost = any(attempt.context.state.scores[1:])
        return seen(attempt.context).solved and not (lost or _is_imagined(attempt))

    return Task(
        name,
        done,
        nudge,
        milestone=True,
        hinted=True,
        needs=lambda attempt: _moves(attempt) >= after,
    )


def _block(name: str) -> Task[State]:
    def done(attempt: Try) -> bool:
        return _stands(BLUE, "g1")(attempt) and not _is_imagined(attempt)

    return Task(name, done, _astray(0), milestone=True, hinted=True)


def _has_won(attempt: Try) -> bool:
    state = attempt.context.state
    return state.phase is Phase.OVER and state.scores[0] > 0


def _bid_fits(attempt: Try) -> bool:
    state = attempt.context.state
    return state.bid_of(0) == len(solved_line(state, scratch_of(attempt.context, 0)))


def _spoilt(attempt: Try) -> Message | None:
    state = attempt.context.state
    if any(state.scores[1:]):
        return say("nudge-outbid")
    if state.bid_of(0) and not _bid_fits(attempt):
        return say("nudge-bid")
    return say("nudge-chip-gone") if state.round > 1 or state.missed else None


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


def _lesson(name: str, position: dict[str, object], *tasks: Task[State]) -> Lesson[State]:
    return Lesson(name, position, tasks, ONE_CHIP, spoilt=_spoilt)


def _has_a_line(attempt: Try) -> bool:
    state = attempt.context.state
    return state.phase is not Phase.BIDDING or seen(attempt.context).solved


def _prove(name: str, teaches: bool = True) -> Task[State]:
    return Task(name, _has_won, teaches=teaches, milestone=True, needs=_has_a_line)


PROVE = _prove("prove", teaches=False)
BARRIER = {
    "walls": ["f3 e", "f4 s", "g8 e", "g9 e", "i8 e", "i9 e", "h8 s", "i8 s", "h10 s", "i10 s"],
    "barriers": [{"square": "c3", "colour": "green", "slant": "/"}],
    "robots": {"red": "c1", "green": "d3", "blue": "g11", "yellow": "o1"},
    "target": {"square": "f3", "colour": "red"},
}

LESSONS = (
    _lesson(
        "squares",
        _position("d12"),
        asking("corner", "square", "a1"),
        asking("far-corner", "square", "p16"),
        asking("where", "where"),
        Task("north-of-red", lambda attempt: attempt.asked("square", "d13"), _north_of_red),
    ),
    _lesson(
        "scanning",
        _position("d8"),
        asking("target", "target"),
        asking("scan-red", "scan", RED),
        asking("scan-square", "scan", "d3"),
    ),
    _lesson(
        "sliding",
        _position("d8"),
        Task("slide-north", _stands(RED, "d9"), _astray(0)),
        Task("undo", _stands(RED, "d8")),
        _solve("solve-first", 2),
        _prove("first-proof"),
    ),
    _lesson(
        "turning",
        _position("d3"),
        Task("straight", _went_straight, _astray(0)),
        _solve("solve-turn", 3),
        PROVE,
    ),
    _lesson(
        "backwards",
        _position("a6"),
        asking("into", "into"),
        asking("into-again", "into", "d3"),
        _solve("solve-backwards", 3),
        PROVE,
    ),
    _lesson(
        "blockers",
        _position("b1"),
        Task("overshoot", _stands(RED, "g1"), _astray(0)),
        Task("reset", lambda attempt: not _moves(attempt)),
        _block("block"),
        _solve("solve-blocked", 3, after=1),
        PROVE,
    ),
    _lesson(
        "barriers",
        BARRIER,
        asking("barrier", "square", "c3"),
        Task("own-colour", _stands(GREEN, "a3"), _astray(0)),
        _solve("solve-barrier", 2, after=1),
        PROVE,
    ),
    Lesson(
        "bidding",
        _position("b6"),
        (_solve("solve-bidding", 3), Task("bid", _bid_fits, needs=_has_a_line), _prove("win-bid")),
        ONE_CHIP,
        computers=1,
        spoilt=_spoilt,
    ),
    # It comes last, so that the numbers of the others hold.
    _lesson(
        "method",
        _position("d14"),
        asking("method-into", "into"),
        asking("method-reach", "reach"),
        asking("method-crossings", "crossings"),
        asking("method-who", "who", "g1"),
        _block("method-block"),
        _solve("solve-method", 5, after=1),
        PROVE,
    ),
)
