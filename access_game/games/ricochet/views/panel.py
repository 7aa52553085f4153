"""The target, the bids, the score and the sand, for the eye."""

from access_game.core.command import Context
from access_game.core.message import Message, say
from access_game.core.views.controls import Countdown, Panel, Standing
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import places, standing


def _headline(state: State) -> Message:
    if state.phase is Phase.OVER:
        return standing.ending(state)[0]
    if state.prover is not None:
        name, shown = state.setup.name(state.prover), len(state.trail.runs)
        return say("status-proving", name=name, moves=state.bids[0].moves, shown=shown)
    if state.is_face_down:
        return say("target-awaited")
    return places.target(state.board, state.target) if state.round else say("title")


def _countdown(state: State) -> Countdown | None:
    setup, sand = state.setup, state.sand
    if state.waiting:
        all_ms = 1000 * max(setup.terms.head_start_of(setup).values())
        return Countdown(say("panel-head-start"), state.reveal_at_ms, all_ms, state.paused_at_ms)
    if sand is None:
        return None
    if state.phase is Phase.PROVING:
        all_ms = 1000 * (setup.terms.proof_s or 0)
        return Countdown(say("panel-proof"), sand.deadline_ms, all_ms, None)
    return Countdown(say("panel-sand"), sand.deadline_ms, setup.sand_ms or 0, sand.paused_at_ms)


def panel(context: Context[State]) -> Panel:
    state, bids = context.state.seen_by(context.people), dict(context.state.bids)
    seats = []
    for seat, chips in enumerate(state.scores):
        facts = [say("panel-chips", count=chips)]
        if seat in bids:
            is_first = seat == state.bids[0].seat
            facts.append(say("panel-best-bid" if is_first else "panel-bid", moves=bids[seat]))
        elif seat in state.settled and state.phase is Phase.BIDDING:
            facts.append(say("panel-passed"))
        seats.append(Standing(facts))
    return Panel(_headline(state), seats, countdown=_countdown(state))
