"""The advanced lessons: a blocker that needs a blocker, and bidding against the clock."""

from msgspec.structs import replace

from access_game.core.lessons import Lesson, Task, asking
from access_game.core.message import Message, say
from access_game.games.ricochet.actions import EndBidding
from access_game.games.ricochet.lessons import tasks
from access_game.games.ricochet.lessons.tasks import BLUE, GREEN, ONE_CHIP, Try
from access_game.games.ricochet.scratch import scratch_of, seen, solved_line
from access_game.games.ricochet.state import Phase, State

# The shortest solutions of the two positions.
CHAIN_MOVES, CLOCK_MOVES = 5, 4
LEARNER, RIVAL = 0, 1
# Twice the usual time, since the coach's words have to be read meanwhile.
SAND_S = 120


def _line(attempt: Try) -> int:
    """The length of the learner's trial moves if they take the target, and else 0."""
    return len(solved_line(attempt.context.state, scratch_of(attempt.context)))


def _too_long(attempt: Try, fewest: int) -> Message | None:
    is_long = attempt.command == "move" and _line(attempt) > fewest
    return say("nudge-too-long", moves=fewest) if is_long else None


def _chain_too_long(attempt: Try) -> Message | None:
    return _too_long(attempt, CHAIN_MOVES)


def _blockers_stand(attempt: Try) -> bool:
    on_c2 = seen(attempt.context).robots[BLUE] == "c2"
    return on_c2 and tasks.moves_made(attempt) == 2 and not tasks.is_imagined(attempt)


def _nudge_blockers(attempt: Try) -> Message | None:
    robots, moves = seen(attempt.context).robots, tasks.moves_made(attempt)
    if attempt.command == "hint":
        return say("nudge-second-blocker")
    if attempt.command == "move" and moves == 1:
        if robots[GREEN] == "c1":
            return say("nudge-one-more")
        if robots[BLUE] == "c12":
            return say("nudge-blocker-order")
    if attempt.command == "move" and moves > 1 and not tasks.is_imagined(attempt):
        return _chain_too_long(attempt) or say("nudge-lost", moves=2)
    return tasks.astray(0)(attempt)


def _solve_chain() -> Task[State]:
    task = tasks.solve("solve-chain", CHAIN_MOVES, after=2)
    return replace(
        task,
        done=lambda attempt: task.done(attempt) and tasks.moves_made(attempt) == CHAIN_MOVES,
        nudge=lambda attempt: _chain_too_long(attempt) or task.nudge(attempt),
    )


def _won_by_chain(attempt: Try) -> bool:
    return tasks.has_won(attempt) and len(attempt.context.state.trail.runs) == CHAIN_MOVES


def _chain_spoilt(attempt: Try) -> Message | None:
    if tasks.has_won(attempt):
        return say("nudge-won-too-long", moves=CHAIN_MOVES)
    return tasks.spoilt(attempt)


def _rival_has_answered(attempt: Try) -> bool:
    state = attempt.context.state
    return (state.bid_of(LEARNER) or 0) >= CLOCK_MOVES and state.has_answered(RIVAL)


def _nudge_safe_way(attempt: Try) -> Message | None:
    if attempt.command == "hint":
        return say("nudge-safe-way")
    return tasks.astray(after=7)(attempt)


def _has_shortest(attempt: Try) -> bool:
    """Whoever finds it before the first bid still gets to try `time` and `extend`."""
    goes_on = attempt.command not in ("", "time")
    return goes_on and _rival_has_answered(attempt) and _line(attempt) == CLOCK_MOVES


def _nudge_shorter(attempt: Try) -> Message | None:
    if attempt.command == "move" and tasks.moves_made(attempt) >= CLOCK_MOVES:
        return _too_long(attempt, CLOCK_MOVES) or say("nudge-clear-lane", moves=CLOCK_MOVES)
    return tasks.astray(after=CLOCK_MOVES)(attempt)


def _bids_shortest(attempt: Try) -> bool:
    state = attempt.context.state
    is_lowest = _has_shortest(attempt) and state.bid_of(LEARNER) == CLOCK_MOVES
    return is_lowest or state.prover == LEARNER


def _clock_spoilt(attempt: Try) -> Message | None:
    state = attempt.context.state
    if state.scores[RIVAL]:
        ran_out = any(isinstance(entry.action, EndBidding) for entry in attempt.context.log)
        return say("nudge-sand-out" if ran_out else "nudge-stopped-bidding")
    if state.phase is Phase.BIDDING and 0 < (state.bid_of(LEARNER) or 0) < CLOCK_MOVES:
        return say("nudge-bid-too-low")
    return say("nudge-chip-gone") if state.round > 1 or state.missed else None


def _has_way_or_bid(attempt: Try) -> bool:
    return bool(_line(attempt)) or attempt.context.state.bid_of(LEARNER) is not None


LESSONS = (
    Lesson(
        "two-blockers",
        tasks.position("g7", green="c11", blue="c13"),
        (
            replace(asking("chain-crossings", "crossings"), nudge=_chain_too_long),
            replace(asking("chain-who", "who", "c2"), nudge=_chain_too_long),
            Task("chain-block", _blockers_stand, _nudge_blockers, milestone=True),
            _solve_chain(),
            replace(tasks.prove("prove", teaches=False), done=_won_by_chain),
        ),
        ONE_CHIP,
        spoilt=_chain_spoilt,
        again=2,
        advanced=True,
    ),
    Lesson(
        "clock",
        tasks.position("a13", target="n15"),
        (
            Task("safe-way", lambda attempt: bool(_line(attempt)), _nudge_safe_way, milestone=True),
            Task("safe-bid", _rival_has_answered, milestone=True, needs=_has_way_or_bid),
            asking("clock-time", "time"),
            asking("clock-extend", "extend"),
            Task("shorter", _has_shortest, _nudge_shorter, milestone=True, hinted=True),
            Task("bid-lower", _bids_shortest, milestone=True, needs=tasks.has_a_line),
            tasks.prove("clock-prove"),
        ),
        ONE_CHIP,
        computers=1,
        spoilt=_clock_spoilt,
        timer_s=SAND_S,
        advanced=True,
    ),
)
