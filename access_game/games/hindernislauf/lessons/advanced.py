"""The advanced lessons. In each, the move or the place that looks best is not."""

from collections.abc import Callable

from msgspec.structs import replace

from access_game.core.board import Square
from access_game.core.lessons import Task, asking
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import BARRICADES, GOAL
from access_game.games.hindernislauf.lessons.tasks import (
    BLUE,
    RED,
    Try,
    in_phase,
    is_over,
    one_turn,
    pawns_of,
    position,
    rolling,
)
from access_game.games.hindernislauf.moves import landings
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views.race import barricades_between


def _barricades(**moved: str) -> list[str]:
    """Those of the start, but for the ones that have been put elsewhere."""
    return [moved.get(field, field) for field in BARRICADES]


def _decide(name: str, done: Callable[[Try], bool], tip: str) -> Task[State]:
    """`hint` gives the lesson's own tip, and so leaves the choice to the learner."""

    def nudge(attempt: Try) -> Message | None:
        return say(tip) if attempt.command == "hint" else None

    return Task(name, done, nudge, milestone=True)


def _is_shielded(attempt: Try) -> bool:
    now = attempt.context.state.position
    hits = [each for each in landings(now, now.pawns[RED][0]) if each.colour == BLUE]
    return is_over(attempt) and not hits


def _unshielded(attempt: Try) -> Message:
    now = attempt.context.state.position
    hit = next(each for each in landings(now, now.pawns[RED][0]) if each.colour == BLUE)
    key = "nudge-still-open" if "a3" in now.pawns[RED] else "nudge-no-shield"
    return say(key, square=hit.end, origin=hit.origin, rolls=hit.rolls)


def _ahead(attempt: Try, pawn: Square) -> int:
    return barricades_between(attempt.context.state.position, pawn)


# Once red has taken f7, so many barricades lie on the clearest way of each.
RED_AHEAD, BLUE_AHEAD = 4, 3
TAKEN = Square("f7")


def _holds_up_blue_alone(attempt: Try) -> bool:
    ahead = _ahead(attempt, TAKEN), _ahead(attempt, pawns_of(attempt, BLUE)[0])
    return is_over(attempt) and ahead == (RED_AHEAD, BLUE_AHEAD + 1)


def _badly_placed(attempt: Try) -> Message:
    if TAKEN not in pawns_of(attempt, RED):
        return say("nudge-missed-barricade", square=TAKEN)
    return say("nudge-own-way" if _ahead(attempt, TAKEN) > RED_AHEAD else "nudge-way-round")


def _winning_rolls(attempt: Try) -> list[int]:
    found = landings(attempt.context.state.position, GOAL)
    return sorted({roll for each in found if each.colour == RED for roll in each.rolls})


def _too_few_rolls(attempt: Try) -> Message:
    pawns = pawns_of(attempt, RED)
    if "k13" not in pawns:
        return say("nudge-leader-moved")
    return say("nudge-same-roll" if "g13" in pawns else "nudge-still-far")


_LESSONS = (
    one_turn(
        "shielding",
        position(1, "j11 a2", "g9 k9", _barricades(i9="o11", i10="c11", i11="q12")),
        _unshielded,
        asking("shield-threats", "threats"),
        rolling("roll-one"),
        _decide("shield-move", in_phase(Phase.PLACING), "nudge-shield-move"),
        _decide("shield-put", _is_shielded, "nudge-shield-put"),
    ),
    one_turn(
        "placing",
        position(3, "e5", "i5", _barricades(i9=TAKEN, k7="q2")),
        _badly_placed,
        asking("ways-of-blue", "ahead", BLUE),
        rolling("roll-to-take"),
        _decide("place-move", in_phase(Phase.PLACING), "nudge-place-move"),
        _decide("place-put", _holds_up_blue_alone, "nudge-place-put"),
    ),
    one_turn(
        "exact-finish",
        position(5, "k13 b13 q12", "g9", _barricades(i13="a2")),
        _too_few_rolls,
        asking("winning-rolls", "target"),
        rolling("roll-five"),
        _decide(
            "second-roll", lambda attempt: len(_winning_rolls(attempt)) > 1, "nudge-second-roll"
        ),
    ),
)
LESSONS = tuple(replace(lesson, advanced=True) for lesson in _LESSONS)
