"""Bids and passes."""

from dataclasses import replace

from access_game.core.game import Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.events import BidPlaced, Passed, SandRanOut
from access_game.games.ricochet.rules import head_start, rounds, sand
from access_game.games.ricochet.state import Bid, Phase, State, Ties

HIGHEST_BID = 99


def check_open(state: State) -> None:
    if state.prover is not None:
        name = state.setup.name(state.prover)
        raise Refusal("bidding-closed", name=name, moves=state.bids[0].moves)
    if state.phase is not Phase.BIDDING:
        raise Refusal("action-not-allowed")


def place_bid(state: State, seat: Seat, moves: int, at_ms: int) -> Step[State]:
    check_open(state)
    head_start.check_sees(state, seat, at_ms)
    if not 1 <= moves <= HIGHEST_BID:
        raise Refusal("bid-range", most=HIGHEST_BID)
    own = state.bid_of(seat)
    if own is not None and moves >= own:
        raise Refusal("bid-not-lower", moves=own)
    behind_first = state.setup.ties is Ties.FEWER_CHIPS
    # The sort is stable, so of equal bids the earlier stays in front.
    bids = sorted(
        [*(bid for bid in state.bids if bid.seat != seat), Bid(seat, moves)],
        key=lambda bid: (bid.moves, state.scores[bid.seat] if behind_first else 0),
    )
    running = state.sand if state.bids or state.waiting else sand.turned(state, at_ms)
    event = BidPlaced(seat, moves, turned_sand=running is not state.sand)
    # Whoever turns the sand ends a pause that was taken before the first bid.
    ends_pause = event.turned_sand and state.paused
    step = sand.pause_clock(state, seat, False, at_ms) if ends_pause else Step(state)
    after = replace(step.state, bids=tuple(bids), sand=running, settled=state.settled - {seat})
    return Step(after, (*step.events, event))


def settle(state: State, seat: Seat, at_ms: int) -> Step[State]:
    check_open(state)
    head_start.check_sees(state, seat, at_ms)
    if seat in state.settled:
        raise Refusal("passed-already", name=state.setup.name(seat))
    state = replace(state, settled=state.settled | {seat})
    event = Passed(seat, state.bid_of(seat))
    if head_start.is_needless(state):
        shown = head_start.reveal(state, at_ms)
        return Step(shown.state, (event, *shown.events))
    if len(state.settled) < len(state.scores):
        return Step(state, (event,))
    return rounds.call_proof(state, event)


def holds_up_proof(state: State) -> bool:
    """With no sand to end it, a last bidder could think for ever before the proof timer starts."""
    if not state.setup.terms.proof_s or state.sand or state.phase is not Phase.BIDDING:
        return False
    undecided = [seat for seat in state.setup.seats if seat not in state.settled]
    return len(undecided) == 1 and state.bid_of(undecided[0]) is not None and not state.paused


def run_out(state: State) -> Step[State]:
    return rounds.call_proof(replace(state, overtime=True), *([SandRanOut()] if state.sand else []))
