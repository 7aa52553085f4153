"""Some players see the target before the others. The sand is turned only once all have."""

from dataclasses import replace

from msgspec import structs

from access_game.core.game import Alarm, Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.actions import Reveal
from access_game.games.ricochet.events import ChipDrawn, TargetShown
from access_game.games.ricochet.rules import sand
from access_game.games.ricochet.state import State, seconds_until


def _lengths(state: State) -> dict[Seat, int]:
    return state.setup.terms.head_start_of(state.setup)


def begin(step: Step[State], at_ms: int) -> Step[State]:
    """Takes the step that has turned a chip up."""
    lengths = _lengths(step.state)
    longest = max(lengths.values())
    waits = {seat: longest - own for seat, own in lengths.items() if own < longest}
    if not waits:
        return step
    reveal_at_ms = at_ms + 1000 * min(waits.values())
    events = (
        structs.replace(e, waits=waits) if isinstance(e, ChipDrawn) else e for e in step.events
    )
    return Step(
        replace(step.state, waiting=frozenset(waits), reveal_at_ms=reveal_at_ms), (*events,)
    )


def seconds_left(state: State, now_ms: int, seat: Seat | None = None) -> int:
    """Until this seat sees the target, or else until the next one does."""
    lengths = _lengths(state)
    later_s = 0 if seat is None else max(lengths[each] for each in state.waiting) - lengths[seat]
    return seconds_until(state.reveal_at_ms, now_ms, state.paused_at_ms) + later_s


def check_sees(state: State, seat: Seat, now_ms: int) -> None:
    if seat in state.waiting:
        seconds = seconds_left(state, now_ms, seat)
        raise Refusal("head-start-runs", name=state.setup.name(seat), seconds=seconds)


def alarm(state: State) -> Alarm | None:
    # A computer may have taken the seat of whoever was ahead.
    if is_needless(state):
        return Alarm(0, Reveal(), final=False)
    return None if state.paused else Alarm(state.reveal_at_ms, Reveal(), final=False)


def reveal(state: State, at_ms: int) -> Step[State]:
    """Shows the target to those with the longest head start among the waiting."""
    lengths = _lengths(state)
    longest = max(lengths[seat] for seat in state.waiting)
    rest = frozenset(seat for seat in state.waiting if lengths[seat] < longest)
    next_ms = at_ms + 1000 * (longest - max((lengths[seat] for seat in rest), default=0))
    turned = sand.turned(state, at_ms) if state.bids and not rest else None
    event = TargetShown(state.target, state.waiting - rest, rest, turned is not None)
    resumed = sand.end_pause(state, at_ms)
    return Step(replace(resumed, waiting=rest, reveal_at_ms=next_ms, sand=turned), (event,))


def is_needless(state: State) -> bool:
    """Whether the people who see the target have nothing more to say, while others wait."""
    return bool(state.waiting) and (state.waiting | state.settled).issuperset(state.setup.people)
