"""All that needs a search and no command: deals, computers' bids and proofs, and the solo tally."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from access_game.core.game import ChooseFor, Wait
from access_game.core.log import Proposal, Seat
from access_game.core.message import Message, say
from access_game.core.rating import Learner
from access_game.games.ricochet import choosing, dealing, opponents
from access_game.games.ricochet.actions import Pass, PlanBids
from access_game.games.ricochet.measuring import measure
from access_game.games.ricochet.rules import planned_bids, rounds
from access_game.games.ricochet.solver import engine
from access_game.games.ricochet.solver.hints import is_disproved
from access_game.games.ricochet.state import Find, Hint, Phase, State, Wanted

# Positions of these lengths are common, and the plain search finds them at once.
QUICK_DEAL = Wanted(4, 5)


def warm_up(_: State) -> None:
    engine.load_in_background()


def shortfall() -> Message | None:
    return say("search-limited") if engine.has_fallen_short() else None


def dispute(state: State, hint: Hint) -> Message | None:
    is_false = state.phase is Phase.BIDDING and is_disproved(state, hint)
    return say("hint-disputed") if is_false else None


def _bidders(state: State) -> list[Seat]:
    """Computers wait for the people, so that nobody has to think against the clock.

    Once their bids are planned, the clock brings them, until the people have nothing more to say.
    """
    if _people_are_done(state):
        return planned_bids.undecided_computers(state)
    return planned_bids.owing_an_answer(state)


def _computers(state: State) -> list[Seat]:
    return [seat for seat in state.setup.seats if seat not in state.setup.people]


def _people_are_done(state: State) -> bool:
    return state.settled.issuperset(state.setup.people)


def must_choose(state: State) -> bool:
    if state.prover is not None:
        return state.prover not in state.setup.people
    waiting = rounds.awaits_deal(state) or planned_bids.awaits_race(state)
    return waiting or state.awaits_measure or bool(_bidders(state))


def _deal(learners: Mapping[Seat, Learner], state: State, rng: Random) -> list[Proposal]:
    assert state.setup.wanted
    return [Proposal(None, choosing.deal(state, state.setup.wanted, learners, rng))]


def for_learners(state: State) -> ChooseFor | None:
    is_dealing = rounds.awaits_deal(state) and not state.awaits_measure
    return _deal if is_dealing and state.setup.training else None


def choose(state: State, rng: Random) -> list[Proposal]:
    if state.awaits_measure:
        return [Proposal(None, measure(state))]
    if rounds.awaits_deal(state):
        return _deal({}, state, rng)
    if planned_bids.awaits_race(state):
        return [Proposal(None, PlanBids(tuple(_finds(state, _computers(state), rng))))]
    if state.prover is not None:
        line = () if state.trail.runs else opponents.line_for(state, state.bids[0].moves)
        return [Proposal(state.prover, action) for action in line or (Pass(),)]
    return _bids(state, rng)


def choose_live(state: State, rng: Random) -> list[Proposal]:
    """Computers take their time over a bid. They bid the same as they would at once."""
    seats = planned_bids.owing_an_answer(state)
    if not seats or _people_are_done(state):
        return choose(state, rng)
    best = {find.seat: find for find in _finds(state, seats, rng)}
    answers = (opponents.answer(state, seat, best.get(seat), rng) for seat in seats)
    return [Proposal(None, PlanBids(tuple(sorted(answers, key=lambda find: find.ms))))]


def _finds(state: State, seats: list[Seat], rng: Random) -> list[Find]:
    found = [find for seat in seats for find in opponents.finds(state, seat, rng)]
    return sorted(found, key=lambda find: find.ms)


def _bids(state: State, rng: Random, searches: bool = True) -> list[Proposal]:
    """Each bids the best that it found. The quicker goes first, and so wins a tie."""
    bidders = _bidders(state)
    found = planned_bids.in_time(state)
    if searches and not state.setup.race:
        found += _finds(state, [s for s in bidders if all(f.seat != s for f in found)], rng)
    best = {find.seat: find for find in found if find.seat in bidders}
    bids = [
        Proposal(find.seat, bid)
        for find in sorted(best.values(), key=lambda find: find.ms)
        if (bid := planned_bids.lower_bid(state, find))
    ]
    return [*bids, *(Proposal(seat, Pass()) for seat in bidders)]


def wait(state: State) -> Wait:
    """It has the cases of `choose`."""
    if state.awaits_measure:
        offer, cancelled = say("wait-measure-offer"), say("wait-measure-cancelled")
        return Wait(say("wait-measure"), offer, cancelled, _measure_quickly)
    if rounds.awaits_deal(state):
        offer, cancelled = say("wait-deal-offer"), say("wait-deal-cancelled")
        return Wait(say("wait-deal"), offer, cancelled, _deal_quickly)
    if state.prover is not None:
        name = state.setup.name(state.prover)
        offer, cancelled = say("wait-proof-offer"), say("wait-proof-cancelled", name=name)
        return Wait(say("wait-proof", name=name), offer, cancelled, _give_up, weakens=True)
    seats = _computers(state) if planned_bids.awaits_race(state) else _bidders(state)
    names = list(map(state.setup.name, seats))
    offer, cancelled = say("wait-bids-offer"), say("wait-bids-cancelled", names=names)
    return Wait(say("wait-bids", names=names), offer, cancelled, _do_not_bid, weakens=True)


def _deal_quickly(state: State, rng: Random) -> list[Proposal]:
    return [Proposal(None, replace(dealing.deal(state, QUICK_DEAL, rng), as_wanted=False))]


def _measure_quickly(state: State, _: Random) -> list[Proposal]:
    return [Proposal(None, measure(state, may_wait=False))]


def _give_up(state: State, _: Random) -> list[Proposal]:
    return [Proposal(state.prover, Pass())]


def _do_not_bid(state: State, rng: Random) -> list[Proposal]:
    """A bid that was planned before still comes."""
    if planned_bids.awaits_race(state):
        return [Proposal(None, PlanBids(()))]
    return _bids(state, rng, searches=False)
