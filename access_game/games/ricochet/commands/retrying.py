"""`retry`: the last round once more, for one player alone, while the game stays as it is.

A retry lives in that player's notes. Their commands get a state that shows the last round, so
that looking and trying work as ever. Only what would reach the table is replaced here.
"""

import dataclasses
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from access_game.core.command import Context, Reply
from access_game.core.message import Message, Refusal, asking, say
from access_game.core.text.words import Words
from access_game.games.ricochet.commands import bidding, hinting, learning, looking
from access_game.games.ricochet.commands.looking import take_person
from access_game.games.ricochet.commands.trying import read_slides, try_slides
from access_game.games.ricochet.events import HintGiven
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.retries import is_retrying, retried
from access_game.games.ricochet.rules.hints import give
from access_game.games.ricochet.scratch import (
    MOST_HINTS,
    Retry,
    Scratch,
    last_round,
    scratch_of,
    solved_line,
    without_retry,
)
from access_game.games.ricochet.solver.engine import shortest
from access_game.games.ricochet.state import Hint, Phase, State
from access_game.games.ricochet.views import hints, places


def _really(context: Context[State]) -> Context[State]:
    state = context.state.interrupted
    return dataclasses.replace(context, state=state) if state else context


def own_context(context: Context[State]) -> Context[State]:
    context = _really(context)
    notes = context.notes.get(context.seat)
    if isinstance(notes, Scratch) and is_retrying(context.state, context.seat, notes):
        return dataclasses.replace(context, state=retried(context.state, notes))
    return context


def can_retry(context: Context[State]) -> bool:
    state = context.state
    return bool(state.past and context.people) and not (state.bids or state.is_second_try)


def retry(context: Context[State], words: Words) -> Reply:
    context = _really(context)
    state, scratch = context.state, scratch_of(context)
    if (named := take_person(context, words)) not in (None, context.seat):
        raise Refusal("retry-other-seat", name=state.setup.name(named))
    if state.past is None:
        raise Refusal("retry-too-early")
    if not context.people:
        raise Refusal("only-watching" if state.setup.people else "only-computers")
    if state.bids:
        raise Refusal("retry-in-bidding")
    position = places.target(state.board, state.past.target)
    robots = say("robots", robots=places.standing(state.past.robots))
    if state.is_second_try:
        looking.check_face_up(context)
        fresh = {context.seat: replace(scratch, steps=())}
        return Reply([say("retry-is-back"), asking(position), robots], notes=fresh)
    shelved = Retry(last_round(state), scratch.steps, scratch.bookmarks)
    notes = {context.seat: replace(scratch, steps=(), bookmarks=(), lesson=None, retry=shelved)}
    told = [say("retry-begins"), asking(position), robots]
    return Reply(told, notes=notes, would=[say("would-retry")])


def _check_own(context: Context[State], words: Words) -> None:
    named = take_person(context, words)
    if words.take("all") or named not in (None, context.seat):
        raise Refusal("retry-is-private", name=context.state.setup.name(context.seat))


def _ended(context: Context[State], *told: Message) -> Reply:
    """Its line is kept for `review`."""
    notes = {context.seat: without_retry(scratch_of(context))}
    after = dataclasses.replace(_really(context), notes={**context.notes, **notes})
    if after.state.phase is Phase.OVER:
        return Reply([*told, asking(say("retry-after-game"))], notes=notes)
    back = say("retry-back", round=after.state.round)
    return Reply([*told, back, *looking.position(after)], notes=notes)


def _pass(context: Context[State], words: Words) -> Reply:
    _check_own(context, words)
    return dataclasses.replace(_ended(context), would=[say("would-end-retry")])


def _bid(context: Context[State], words: Words) -> Reply:
    """No refusal, so that a prove on the same line still runs."""
    _check_own(context, words)
    words.clear()
    return Reply([say("retry-no-bid")])


def _prove(context: Context[State], words: Words) -> Reply:
    _check_own(context, words)
    state, seat, told = context.state, context.seat, Reply()
    if typed := read_slides(words, state, state.trail):
        fresh = {seat: replace(scratch_of(context), steps=())}
        told = try_slides(dataclasses.replace(context, notes=fresh), typed)
        context = dataclasses.replace(context, notes=told.notes)
    if solved_line(state, scratch_of(context)):
        # The last line would ask for the prove that has just been typed.
        later = partial(_measured, dataclasses.replace(context, log=()), *told.messages[:-1])
        return Reply(later=later, would=[say("would-end-retry")])
    return dataclasses.replace(told, messages=[*told.messages, say("retry-not-solved")])


def _measured(context: Context[State], *told: Message) -> Reply:
    state = context.state
    used = len(solved_line(state, scratch_of(context)))
    found = shortest(state.board, Trail(state.markers), state.target, used - 1)
    if found.moves:
        return _ended(context, *told, say("retry-longer", used=used, moves=len(found.moves)))
    is_shortest = (found.at_least or used) >= used
    return _ended(context, *told, say("retry-solved", moves=used, shortest=is_shortest))


def _hint(context: Context[State], words: Words) -> Reply:
    search = hinting.hint(context, words).later
    assert search
    return Reply(later=partial(_told_alone, search, context.state, scratch_of(context)))


def _told_alone(search: Callable[[], Reply], state: State, scratch: Scratch) -> Reply:
    reply = search()
    ((seat, hint),) = reply.proposals
    assert seat is not None and isinstance(hint, Hint) and scratch.retry
    (event,) = give(state, seat, hint).events
    assert isinstance(event, HintGiven)
    kept = replace(scratch.retry, hints=(*state.hints, hint)[-MOST_HINTS:])
    notes = replace(reply.notes.get(seat, scratch), retry=kept)
    return Reply(hints.hint(state, event, [seat]), notes={seat: notes})


def _continue(context: Context[State], words: Words) -> Reply:
    if _really(context).state.paused:
        return bidding.continue_(_really(context), words)
    return learning.next_(context, words) if learning.can_step(context) else _pass(context, words)


def _status(context: Context[State], words: Words) -> Reply:
    return Reply([say("retry-running"), *looking.status(_really(context), words).messages])


def _of_the_game(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    if _really(context).state.phase is Phase.OVER:
        raise Refusal("game-is-over")
    return run(_really(context), words)


# By name: the commands that do something else during a retry.
IN_A_RETRY: dict[str, Callable[[Context[State], Words], Reply]] = {
    "bid": _bid,
    "prove": _prove,
    "pass": _pass,
    "hint": _hint,
    "continue": _continue,
    "status": _status,
    "pause": partial(_of_the_game, bidding.pause),
    "extend": partial(_of_the_game, bidding.extend),
    "time": partial(_of_the_game, looking.time),
}
