"""In a race, computers bid by the clock. Their plan is logged, so a save needs no search."""

from dataclasses import replace

from access_game.core.game import Alarm, Step
from access_game.core.message import Refusal
from access_game.games.ricochet.actions import BidAsPlanned
from access_game.games.ricochet.rules import bidding, sand
from access_game.games.ricochet.state import Find, Phase, State


def awaits_plan(state: State) -> bool:
    return state.setup.race and state.phase is Phase.BIDDING and state.finds is None


def plan(state: State, finds: tuple[Find, ...], at_ms: int) -> Step[State]:
    computers = set(state.setup.seats) - set(state.setup.people)
    if not all(f.seat in computers and 1 <= f.moves <= bidding.HIGHEST_BID for f in finds):
        raise Refusal("action-not-allowed")
    # The end of a pause delays them by all of its length.
    from_ms = at_ms if state.race_paused_at_ms is None else state.race_paused_at_ms
    return Step(replace(state, finds=tuple(find.delayed(from_ms) for find in finds)))


def in_time(state: State) -> list[Find]:
    """The bids that are still to come before the sand runs out."""
    finds = (state.finds or ()) if state.phase is Phase.BIDDING else ()
    return [find for find in finds if not state.sand or find.ms < state.sand.deadline_ms]


def is_lower(state: State, find: Find) -> bool:
    own = state.bid_of(find.seat)
    return own is None or find.moves < own


def alarm(state: State) -> Alarm | None:
    of_sand, coming = sand.alarm(state), in_time(state)
    if not coming or state.paused or (of_sand and of_sand.at_ms < coming[0].ms):
        return of_sand
    return Alarm(coming[0].ms, BidAsPlanned(), final=False)


def bid_as_planned(state: State, at_ms: int) -> Step[State]:
    if not state.finds:
        raise Refusal("action-not-allowed")
    find, state = state.finds[0], replace(state, finds=state.finds[1:])
    # A guest may have come back to the seat since the plan was made.
    if find.seat in {*state.settled, *state.setup.people} or not is_lower(state, find):
        return Step(state)
    return bidding.place_bid(state, find.seat, find.moves, at_ms)
