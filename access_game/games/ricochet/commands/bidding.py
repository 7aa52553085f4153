"""Bidding at one keyboard, which several people may share."""

from access_game.core.command import Context, Reply
from access_game.core.log import Proposal, Seat
from access_game.core.message import Refusal
from access_game.core.text.words import Words
from access_game.games.ricochet.actions import Extend, Pass, Pause, PlaceBid
from access_game.games.ricochet.commands.learning import can_step, next_
from access_game.games.ricochet.commands.looking import take_person
from access_game.games.ricochet.rules.bidding import check_open
from access_game.games.ricochet.scratch import scratch_of, solved_line
from access_game.games.ricochet.state import Phase, State


def _addressed(context: Context[State]) -> Seat:
    """Who speaks if no name is given: the one at the keyboard, then whoever was asked."""
    state, since = context.state, context.handed_over_at
    answers = (isinstance(entry.action, PlaceBid | Pass) for entry in context.log[since:])
    if since is not None and context.seat not in state.settled and not any(answers):
        return context.seat
    people = [seat for seat in context.people if seat not in state.waiting]
    order = (context.seat, *people)
    silent = [seat for seat in order if not state.has_answered(seat)]
    undecided = [seat for seat in people if seat not in state.settled]
    return (silent or undecided or order)[0]


def bid(context: Context[State], words: Words) -> Reply:
    state = context.state
    seat, moves = take_person(context, words), words.take_number()
    words.take("moves", "move")
    check_open(state)
    owner = context.seat if seat is None else seat
    scratch = scratch_of(context, owner)
    solved = len(solved_line(state, scratch))
    if moves is None and not solved:
        if solved_line(state, scratch_of(context)):
            solver, name = state.setup.name(context.seat), state.setup.name(owner)
            raise Refusal("bid-not-own-line", solver=solver, name=name)
        raise Refusal("bid-imagined" if scratch.imagined else "bid-how-many")
    lowers_own = 0 < solved < (state.bid_of(owner) or 0) and moves == solved
    all_answered = all(map(state.has_answered, context.people))
    if seat is None and moves is not None and not (lowers_own or all_answered):
        owner = _addressed(context)
    moves, own = solved if moves is None else moves, state.bid_of(owner)
    if own is not None and own <= moves and context.people[1:]:
        # At a shared keyboard, "your bid" would not say whose.
        raise Refusal("bid-not-lower-named", name=state.setup.name(owner), moves=own)
    return Reply(proposals=[Proposal(owner, PlaceBid(moves))])


def pass_(context: Context[State], words: Words) -> Reply:
    everyone = words.take("all")
    seat = take_person(context, words)
    bidding = context.state.phase is Phase.BIDDING
    undecided = [seat for seat in context.people if seat not in context.state.settled]
    if everyone and bidding and undecided:
        # The pass of whoever has a head start ends it.
        ahead = context.state.setup.terms.head_start_of(context.state.setup)
        undecided.sort(key=lambda seat: -ahead[seat])
        return Reply(proposals=[Proposal(seat, Pass()) for seat in undecided])
    if seat is None:
        seat = _addressed(context) if bidding else context.seat
    return Reply(proposals=[Proposal(seat, Pass())])


def extend(context: Context[State], words: Words) -> Reply:
    seat = take_person(context, words)
    return Reply(proposals=[Proposal(context.seat if seat is None else seat, Extend())])


def pause(context: Context[State], words: Words) -> Reply:
    return Reply(proposals=[Proposal(context.seat, Pause(not context.state.paused))])


def continue_(context: Context[State], words: Words) -> Reply:
    """Ends a pause. German has one word for this and for a solution's next move."""
    if not context.state.paused and can_step(context):
        return next_(context, words)
    return Reply(proposals=[Proposal(context.seat, Pause(paused=False))])
