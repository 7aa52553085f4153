"""Computers bid by the clock: in a race from the start, and else after a person's first bid.

Their plan is logged, so a save needs no search.
"""

from dataclasses import replace

from access_game.core.game import Alarm, Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.actions import BidAsPlanned, Pass, PlaceBid
from access_game.games.ricochet.events import ComputersThink
from access_game.games.ricochet.rules import bidding, sand
from access_game.games.ricochet.state import Find, Phase, State


def undecided_computers(state: State) -> list[Seat]:
    if state.phase is not Phase.BIDDING or state.waiting:
        return []
    others = state.settled.union(state.setup.people)
    return [seat for seat in state.setup.seats if seat not in others]


def awaits_race(state: State) -> bool:
    is_open = state.phase is Phase.BIDDING and not state.waiting
    return state.setup.race and is_open and state.finds is None


def owing_an_answer(state: State) -> list[Seat]:
    """Outside a race, the computers that have heard a bid and have no plan yet."""
    if state.setup.race or not state.bids:
        return []
    planned = {find.seat for find in state.finds or ()}
    return [seat for seat in undecided_computers(state) if seat not in planned]


def _from_now(state: State, finds: tuple[Find, ...], at_ms: int) -> list[Find]:
    if any(find.moves and find.moves > bidding.HIGHEST_BID for find in finds):
        raise Refusal("action-not-allowed")
    # The end of a pause delays them by all of its length.
    paused_at_ms = state.sand.paused_at_ms if state.sand else state.paused_at_ms
    return [find.delayed(at_ms if paused_at_ms is None else paused_at_ms) for find in finds]


def plan_race(state: State, finds: tuple[Find, ...], at_ms: int) -> Step[State]:
    computers = set(state.setup.seats) - set(state.setup.people)
    if not all(find.seat in computers and find.moves for find in finds):
        raise Refusal("action-not-allowed")
    return Step(replace(state, finds=tuple(_from_now(state, finds, at_ms))))


def plan_answers(state: State, finds: tuple[Find, ...], at_ms: int) -> Step[State]:
    """Each computer answers once, and before the sand runs out."""
    seats = owing_an_answer(state)
    if sorted(find.seat for find in finds) != seats:
        raise Refusal("action-not-allowed")
    coming = _from_now(state, finds, at_ms)
    if running := state.sand:
        coming = [Find(f.seat, min(f.ms, running.deadline_ms - 1), f.moves) for f in coming]
    coming = sorted([*(state.finds or ()), *coming], key=lambda find: find.ms)
    return Step(replace(state, finds=tuple(coming)), (ComputersThink(tuple(seats)),))


def in_time(state: State) -> list[Find]:
    """The bids that are still to come before the sand runs out."""
    if not state.finds or state.phase is not Phase.BIDDING:
        return []
    undecided = undecided_computers(state)
    finds = [find for find in state.finds if state.setup.race or find.seat in undecided]
    return [find for find in finds if not state.sand or find.ms < state.sand.deadline_ms]


def lower_bid(state: State, find: Find) -> PlaceBid | None:
    own = state.bid_of(find.seat)
    return PlaceBid(find.moves) if find.moves and (own is None or find.moves < own) else None


def alarm(state: State) -> Alarm | None:
    """Outside a race the bids are logged as the computers' own, which every release can follow."""
    of_sand, coming = sand.alarm(state), in_time(state)
    if not coming or state.paused or (of_sand and of_sand.at_ms < coming[0].ms):
        return of_sand
    find = coming[0]
    if state.setup.race:
        return Alarm(find.ms, BidAsPlanned(), final=False)
    return Alarm(find.ms, lower_bid(state, find) or Pass(), final=False, seat=find.seat)


def bid_as_planned(state: State, at_ms: int) -> Step[State]:
    if not (state.finds and state.setup.race):
        raise Refusal("action-not-allowed")
    find, state = state.finds[0], replace(state, finds=state.finds[1:])
    # A guest may have come back to the seat since the plan was made.
    if find.seat in {*state.settled, *state.setup.people} or not (bid := lower_bid(state, find)):
        return Step(state)
    return bidding.place_bid(state, find.seat, bid.moves, at_ms)
