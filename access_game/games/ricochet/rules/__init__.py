"""The rules of Ricochet Robots: actions in, facts out."""

from dataclasses import replace

from access_game.core.game import Alarm, Rules, Step
from access_game.core.log import Entry, Seat
from access_game.core.message import Refusal
from access_game.games.ricochet import actions
from access_game.games.ricochet.moves import Slide
from access_game.games.ricochet.rules import bidding, head_start, hints, planned_bids, rounds, sand
from access_game.games.ricochet.rules.opening import start
from access_game.games.ricochet.state import Hint, Phase, RobotsSetup, State


def apply(state: State, entry: Entry) -> Step[State]:
    step = sand.time_proof(_step(state, entry), entry.at_ms)
    return Step(_timed(state, step.state, entry.at_ms), step.events)


def _timed(before: State, after: State, at_ms: int) -> State:
    if after.round != before.round:
        return replace(after, began_ms=at_ms)
    if before.is_running and not after.is_running:
        return replace(after, took_ms=max(0, at_ms - before.began_ms))
    return after


def _step(state: State, entry: Entry) -> Step[State]:
    match entry.seat, entry.action:
        case None, actions.DrawChip(square) if state.phase is Phase.DRAWING:
            return head_start.begin(rounds.turn_up(state, square), entry.at_ms)
        case None, actions.Deal() as deal if rounds.awaits_deal(state):
            return head_start.begin(rounds.lay_out(state, deal), entry.at_ms)
        case None, actions.Reveal() if state.waiting:
            return head_start.reveal(state, entry.at_ms)
        case None, actions.PlanBids(finds) if planned_bids.awaits_race(state):
            return planned_bids.plan_race(state, finds, entry.at_ms)
        case None, actions.PlanBids(finds) if planned_bids.owing_an_answer(state):
            return planned_bids.plan_answers(state, finds, entry.at_ms)
        case None, actions.BidAsPlanned():
            return planned_bids.bid_as_planned(state, entry.at_ms)
        case int(seat), Hint() as hint:
            return hints.give(state, seat, hint)
        case None, actions.MeasureMissed() as found:
            if state.unmeasured:
                return rounds.measure_missed(state, found)
        case None, actions.Measure() as found if state.phase is Phase.MEASURING:
            return rounds.measure(state, found)
        case None, actions.Warn():
            return sand.warn(state)
        case None, actions.EndBidding() if state.sand and state.phase is Phase.BIDDING:
            return bidding.run_out(state)
        case None, actions.EndBidding() if bidding.holds_up_proof(state):
            return bidding.run_out(state)
        case None, actions.EndProof() if state.sand and state.phase is Phase.PROVING:
            return rounds.fail(state, too_slow=True)
        case int(seat), actions.PlaceBid(moves):
            return bidding.place_bid(state, seat, moves, entry.at_ms)
        case int(seat), actions.Pass() if seat == state.prover:
            return rounds.fail(state)
        case int(seat), actions.Pass():
            return bidding.settle(state, seat, entry.at_ms)
        case int(seat), actions.Extend():
            return sand.extend(state, seat, entry.at_ms)
        case int(seat), actions.Pause(paused):
            return sand.pause(state, seat, paused, entry.at_ms)
        case int(seat), Slide() as slide if seat == state.prover:
            return rounds.show(state, slide)
    raise Refusal("action-not-allowed")


def _alarm(state: State) -> Alarm | None:
    if bidding.holds_up_proof(state):
        return Alarm(0, actions.EndBidding(), final=False)
    return head_start.alarm(state) if state.waiting else planned_bids.alarm(state)


def _is_addition(state: State, entry: Entry) -> bool:
    if isinstance(entry.action, actions.PlanBids):
        return not state.setup.race
    if isinstance(entry.action, actions.MeasureMissed):
        return True
    return isinstance(entry.action, actions.Pause) and not state.sand


def _is_new(setup: RobotsSetup) -> bool:
    """The host's rules see to hints, and a glance changes nothing for the others."""
    return bool(setup.terms.head_starts or setup.terms.proof_s or not setup.board.needs_turn)


def _seen_by(state: State, seat: Seat | None) -> State:
    return state.seen_by(() if seat is None else (seat,))


RULES = Rules(
    setup_type=RobotsSetup,
    actions=actions.ACTIONS,
    start=start,
    apply=apply,
    chance=rounds.draw,
    active_seat=lambda state: state.prover,
    is_over=lambda state: state.phase is Phase.OVER,
    timer=_alarm,
    is_addition=_is_addition,
    is_new=_is_new,
    seen_by=_seen_by,
)
