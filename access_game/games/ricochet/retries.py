"""The last round as one player has it: their line, and the state that a retry shows them."""

import dataclasses

from msgspec.structs import replace

from access_game.core.command import Context
from access_game.core.log import Seat
from access_game.games.ricochet.moves import Line, Trail
from access_game.games.ricochet.rules.hints import give
from access_game.games.ricochet.scratch import (
    Scratch,
    check,
    follow,
    last_round,
    real_slides,
    scratch_of,
    without_retry,
)
from access_game.games.ricochet.state import Phase, State


def is_retrying(state: State, seat: Seat, scratch: Scratch) -> bool:
    """A retry ends with the round that it has interrupted, or with a bid for its player."""
    is_current = scratch.retry and scratch.retry.of_round == last_round(state) > 0
    return bool(is_current) and scratch.round == state.round and state.bid_of(seat) is None


def retried(state: State, scratch: Scratch) -> State:
    """The last round as it began, with no clock and no rivals, and with every aid."""
    assert state.past and scratch.retry
    robots, setup = state.past.robots, state.setup
    terms = replace(setup.terms, head_starts=(), hints=True, proof_s=None)
    setup = replace(setup, scratch_board=True, race=False, fair_play=terms, wanted=None)
    begun = State(
        setup, Phase.BIDDING, state.chips, state.scores, state.past.target, robots, Trail(robots)
    )
    return dataclasses.replace(
        begun, round=state.round, past=state.past, hints=scratch.retry.hints, interrupted=state
    )


def last_line(context: Context[State]) -> Line:
    """The asker's latest try at the last round: in a retry, in a proof, or on the scratch board."""
    state, scratch = context.state, scratch_of(context)
    if state.interrupted and (line := real_slides(scratch.steps)):
        return line
    if not (state.past and context.people):
        return ()
    is_last = scratch.tried_in == last_round(state.interrupted or state)
    return scratch.tried if is_last and scratch.tried else state.past.shown.get(context.seat, ())


def check_notes(state: State, scratch: Scratch) -> None:
    check(state, without_retry(scratch) if scratch.retry else scratch)
    if state.past and scratch.retry and scratch.retry.of_round == last_round(state):
        shown = retried(state, scratch)
        for steps in (scratch.steps, *(bookmark.steps for bookmark in scratch.bookmarks)):
            follow(shown, steps)
        for hint in scratch.retry.hints:
            give(shown, 0, hint)
