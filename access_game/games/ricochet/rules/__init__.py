"""The rules of Ricochet Robots: actions in, facts out."""

from access_game.core.game import Rules, Step
from access_game.core.log import Entry
from access_game.core.message import Refusal
from access_game.games.ricochet import actions
from access_game.games.ricochet.moves import Slide
from access_game.games.ricochet.rules import bidding, hints, racing, rounds, sand
from access_game.games.ricochet.rules.opening import start
from access_game.games.ricochet.state import Hint, Phase, RobotsSetup, State


def apply(state: State, entry: Entry) -> Step[State]:
    match entry.seat, entry.action:
        case None, actions.DrawChip(square) if state.phase is Phase.DRAWING:
            return rounds.turn_up(state, square)
        case None, actions.Deal() as deal if rounds.awaits_deal(state):
            return rounds.lay_out(state, deal)
        case None, actions.PlanRace(finds) if racing.awaits_plan(state):
            return racing.plan(state, finds, entry.at_ms)
        case None, actions.BidAsPlanned():
            return racing.bid_as_planned(state, entry.at_ms)
        case int(seat), Hint() as hint:
            return hints.give(state, seat, hint)
        case None, actions.Measure(moves, exact) if state.phase is Phase.MEASURING:
            return rounds.measure(state, moves, exact)
        case None, actions.Warn():
            return sand.warn(state)
        case None, actions.EndBidding() if state.sand:
            return bidding.run_out(state)
        case int(seat), actions.PlaceBid(moves):
            return bidding.place_bid(state, seat, moves, entry.at_ms)
        case int(seat), actions.Pass() if seat == state.prover:
            return rounds.fail(state)
        case int(seat), actions.Pass():
            return bidding.settle(state, seat)
        case int(seat), actions.Extend():
            return sand.extend(state, seat, entry.at_ms)
        case int(seat), actions.Pause(paused):
            return sand.pause(state, seat, paused, entry.at_ms)
        case int(seat), Slide() as slide if seat == state.prover:
            return rounds.show(state, slide)
    raise Refusal("action-not-allowed")


RULES = Rules(
    setup_type=RobotsSetup,
    actions=actions.ACTIONS,
    start=start,
    apply=apply,
    chance=rounds.draw,
    active_seat=lambda state: state.prover,
    is_over=lambda state: state.phase is Phase.OVER,
    timer=racing.alarm,
    is_addition=lambda state, entry: isinstance(entry.action, actions.Pause) and not state.sand,
)
