"""All that needs a search and no command: deals, computers' bids and proofs, and the solo tally."""

from random import Random

from access_game.core.log import Proposal, Seat
from access_game.core.message import Message, say
from access_game.games.ricochet import dealing, opponents
from access_game.games.ricochet.actions import Measure, Pass, PlaceBid, PlanRace
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.rules import racing, rounds
from access_game.games.ricochet.solver.engine import load_in_background, shortest
from access_game.games.ricochet.solver.hints import is_disproved
from access_game.games.ricochet.state import Find, Hint, Phase, State


def warm_up(_: State) -> None:
    load_in_background()


def dispute(state: State, hint: Hint) -> Message | None:
    is_false = state.phase is Phase.BIDDING and is_disproved(state, hint)
    return say("hint-disputed") if is_false else None


def _bidders(state: State) -> list[Seat]:
    """Computers wait for the people, so that nobody has to think against the clock.

    In a race the clock brings their bids, until the people have nothing more to say.
    """
    people = set(state.setup.people)
    provoked = state.bids and not state.setup.race
    if state.phase is not Phase.BIDDING or not (provoked or people <= state.settled):
        return []
    return [seat for seat in state.setup.seats if seat not in people | state.settled]


def must_choose(state: State) -> bool:
    if state.prover is not None:
        return state.prover not in state.setup.people
    waiting = rounds.awaits_deal(state) or racing.awaits_plan(state)
    return waiting or state.phase is Phase.MEASURING or bool(_bidders(state))


def choose(state: State, rng: Random) -> list[Proposal]:
    if state.setup.wanted and rounds.awaits_deal(state):
        return [Proposal(None, dealing.deal(state, state.setup.wanted, rng))]
    if racing.awaits_plan(state):
        return [Proposal(None, PlanRace(tuple(_finds(state, rng))))]
    if state.phase is Phase.MEASURING:
        return [Proposal(None, _measure(state))]
    if state.prover is not None:
        line = () if state.trail.runs else opponents.line_for(state, state.bids[0].moves)
        return [Proposal(state.prover, action) for action in line or (Pass(),)]
    return _bids(state, rng)


def _measure(state: State) -> Measure:
    used = len(state.trail.runs)
    result = shortest(state.board, Trail(state.markers), state.target, used - 1)
    at_least = min(result.at_least or used, used)
    return Measure(at_least, bool(result.moves) or at_least == used)


def _finds(state: State, rng: Random) -> list[Find]:
    computers = [seat for seat in state.setup.seats if seat not in state.setup.people]
    found = [find for seat in computers for find in opponents.finds(state, seat, rng)]
    return sorted(found, key=lambda find: find.ms)


def _bids(state: State, rng: Random) -> list[Proposal]:
    """Each bids the best that it found. The quicker goes first, and so wins a tie."""
    bidders = _bidders(state)
    found = racing.in_time(state) if state.setup.race else _finds(state, rng)
    best = {find.seat: find for find in found if find.seat in bidders}
    bids = [
        Proposal(find.seat, PlaceBid(find.moves))
        for find in sorted(best.values(), key=lambda find: find.ms)
        if racing.is_lower(state, find)
    ]
    return [*bids, *(Proposal(seat, Pass()) for seat in bidders)]
