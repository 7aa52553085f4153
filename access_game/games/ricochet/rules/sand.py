"""The sand timer. Warnings are logged like any action, so each sounds exactly once."""

from dataclasses import replace

from msgspec import structs

from access_game.core.game import Alarm, Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.actions import EndBidding, EndProof, Warn
from access_game.games.ricochet.events import (
    ClockPaused,
    ProofCalled,
    SandExtended,
    SandPaused,
    SandRunsLow,
)
from access_game.games.ricochet.state import Phase, Sand, State

WARNING_MS = 20_000
# In less time than this, a second warning would follow on the heels of the first.
TWO_WARNINGS_MS = 60_000
MOST_EXTENSIONS = 10


def _warnings(sand_ms: int) -> tuple[int, ...]:
    return tuple(sorted({ms for ms in (sand_ms // 2, WARNING_MS) if ms < sand_ms}, reverse=True))


def turned(state: State, at_ms: int) -> Sand | None:
    sand_ms = state.setup.sand_ms
    if sand_ms is None or state.solo:
        return None
    return Sand(at_ms + sand_ms, _warnings(sand_ms))


def time_proof(step: Step[State], at_ms: int) -> Step[State]:
    """With a proof timer, turns the sand for a person whom this step has called to prove."""
    state, called = step.state, step.events[-1] if step.events else None
    seconds = state.setup.terms.proof_s
    if not (seconds and isinstance(called, ProofCalled) and called.seat in state.setup.people):
        return step
    sand = Sand(at_ms + 1000 * seconds, (1000 * (seconds // 2),) if seconds > 1 else ())
    timed = structs.replace(called, seconds=seconds)
    return Step(replace(state, sand=sand), (*step.events[:-1], timed))


def alarm(state: State) -> Alarm | None:
    sand = state.sand
    if sand is None or sand.paused:
        return None
    if sand.warnings_ms:
        return Alarm(sand.deadline_ms - sand.warnings_ms[0], Warn(), final=False)
    ending = EndProof() if state.phase is Phase.PROVING else EndBidding()
    return Alarm(sand.deadline_ms, ending, final=True)


def why_idle(state: State) -> str:
    """The key of the message that says why no sand is running."""
    if state.setup.sand_ms is None or state.solo:
        return "sand-off"
    if state.waiting:
        return "sand-after-head-start"
    return "sand-not-turned" if state.phase is Phase.BIDDING else "sand-done"


def _running(state: State) -> Sand:
    if state.sand is None:
        raise Refusal(why_idle(state))
    return state.sand


def _of_the_bidding(state: State) -> Sand:
    """Otherwise a blind bid could be solved at leisure after all."""
    if state.sand and state.phase is Phase.PROVING:
        raise Refusal("proof-time-fixed")
    return _running(state)


def _not_earlier(state: State, sand: Sand, at_ms: int) -> int:
    """A time from a save or a host that lies too early would show more sand than there is."""
    all_ms = (state.setup.sand_ms or 0) * (1 + len(sand.extended_by))
    return max(at_ms, sand.deadline_ms - all_ms, sand.paused_at_ms or 0)


def warn(state: State) -> Step[State]:
    sand = _running(state)
    if not sand.warnings_ms:
        raise Refusal("action-not-allowed")
    left_ms, *later = sand.warnings_ms
    sand_ms = state.setup.sand_ms
    state = replace(state, sand=replace(sand, warnings_ms=tuple(later)))
    if state.phase is Phase.PROVING:
        return Step(state, (SandRunsLow(left_ms // 1000, last=False),))
    if sand_ms and sand_ms < TWO_WARNINGS_MS:
        # The untold one is still logged, as earlier releases and their saves have it.
        is_told = left_ms == sand_ms // 2
        return Step(state, (SandRunsLow(left_ms // 1000, last=True),) if is_told else ())
    return Step(state, (SandRunsLow(left_ms // 1000, last=not later),))


def extend(state: State, seat: Seat, at_ms: int) -> Step[State]:
    sand, sand_ms = _of_the_bidding(state), state.setup.sand_ms or 0
    if sand.extended_by.count(seat) >= MOST_EXTENSIONS:
        raise Refusal("extended-enough", count=MOST_EXTENSIONS)
    sand = replace(
        sand,
        deadline_ms=sand.deadline_ms + sand_ms,
        warnings_ms=_warnings(sand_ms),
        extended_by=(*sand.extended_by, seat),
    )
    return Step(
        replace(state, sand=sand),
        (SandExtended(seat, sand.seconds_left(_not_earlier(state, sand, at_ms))),),
    )


def _rested(state: State, pause_ms: int) -> State:
    """Computers have not been thinking during a pause, and a head start has not run."""
    finds = state.finds and tuple(find.delayed(pause_ms) for find in state.finds)
    return replace(
        state, finds=finds, reveal_at_ms=state.reveal_at_ms + pause_ms, paused_at_ms=None
    )


def end_pause(state: State, at_ms: int) -> State:
    """Ends one that was taken while no sand ran, if there is one."""
    return state if state.paused_at_ms is None else _rested(state, at_ms - state.paused_at_ms)


def pause_clock(state: State, seat: Seat, paused: bool, at_ms: int) -> Step[State]:
    if paused == state.paused:
        raise Refusal("clock-already-paused" if paused else "clock-already-runs")
    state = replace(state, paused_at_ms=at_ms) if paused else end_pause(state, at_ms)
    return Step(state, (ClockPaused(seat, paused),))


def pause(state: State, seat: Seat, paused: bool, at_ms: int) -> Step[State]:
    if state.can_pause and state.sand is None:
        return pause_clock(state, seat, paused, at_ms)
    sand = _of_the_bidding(state)
    if paused == sand.paused:
        raise Refusal("sand-already-paused" if paused else "sand-already-runs")
    at_ms = _not_earlier(state, sand, at_ms)
    if sand.paused_at_ms is None:
        sand = replace(sand, paused_at_ms=at_ms)
    else:
        pause_ms = at_ms - sand.paused_at_ms
        sand = replace(sand, deadline_ms=sand.deadline_ms + pause_ms, paused_at_ms=None)
        state = _rested(state, pause_ms)
    return Step(replace(state, sand=sand), (SandPaused(seat, paused, sand.seconds_left(at_ms)),))
