"""Moves that count."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from access_game.core.board import Colour, Direction
from access_game.core.command import Context, Reply
from access_game.core.log import Proposal, Seat
from access_game.core.message import Refusal, say
from access_game.core.text.words import Words
from access_game.games.ricochet.actions import Pass, PlaceBid
from access_game.games.ricochet.commands.looking import take_person
from access_game.games.ricochet.commands.trying import read_slides, slide_all, try_slides
from access_game.games.ricochet.moves import Slide
from access_game.games.ricochet.rules.bidding import check_open
from access_game.games.ricochet.scratch import counts, scratch_of, seen, solved_line
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import lines


def make_slides(context: Context[State], slides: Sequence[Slide]) -> Reply:
    state, seat = context.state, context.seat
    if counts(context):
        return _show(context, seat, slides)
    reply = try_slides(context, slides)
    line = solved_line(state, scratch_of(dataclasses.replace(context, notes=reply.notes)))
    # A trial that turns out to be the proof needs no second telling.
    if seat == state.prover and len(line) == state.bids[0].moves:
        return _show(context, seat, line)
    return reply


def _check_arrows(words: Words) -> None:
    """Among words, as in "north → west", arrows that all point right may only part them."""
    arrows = [token for token in words.ahead if token.is_sign]
    in_words = any(token.meaning in list(Direction) and not token.is_sign for token in words.ahead)
    only_right = {token.meaning for token in arrows} == {Direction.EAST}
    if in_words and only_right and not words.ahead[-1].is_sign:
        raise Refusal("arrow-unclear")


def move(context: Context[State], words: Words) -> Reply:
    if counts(context):
        _check_arrows(words)
    names_robot = any(token.meaning in list(Colour) for token in words.ahead[:1])
    slides, asked = read_slides(words, context.state, seen(context)), context.asked_about
    # After "scan blue", a lone "south" may be meant for blue, and a proof takes nothing back.
    if counts(context) and slides and not names_robot and asked not in (None, slides[0].robot):
        raise Refusal("which-robot-counts", asked=asked, last=slides[0].robot)
    return make_slides(context, words.need(slides or None))


def _show(context: Context[State], seat: Seat, slides: Sequence[Slide]) -> Reply:
    state, scratch = context.state, scratch_of(context, seat)
    bid, shown = state.bids[0].moves, len(state.trail.runs)
    # The proof fails on the last move of the bid, so later ones are never played.
    slides, beyond = tuple(slides[: bid - shown]), lines.spelt_out(slides[bid - shown :])
    trail = slide_all(state, state.trail, slides)
    heard_before = not shown and slides == solved_line(state, scratch)
    told = [] if heard_before else lines.progress(trail, shown, bid)
    return Reply(
        messages=[*told, *([say("beyond-the-bid", moves=bid, line=beyond)] if beyond else [])],
        proposals=[Proposal(seat, slide) for slide in slides],
        notes={seat: replace(scratch, queued=None, proving=True)},
    )


def prove(context: Context[State], words: Words) -> Reply:
    state = context.state
    named = take_person(context, words)
    _check_arrows(words)
    typed = tuple(read_slides(words, state, state.trail))
    if state.phase is Phase.BIDDING:
        return _close_bidding(context, named, typed)
    seat = context.seat if named is None else named
    if seat != state.prover:
        check_open(state)
    scratch, bid = scratch_of(context, seat), state.bids[0].moves
    line = () if typed or state.trail.runs else solved_line(state, scratch)
    if line and len(line) != bid:
        raise Refusal("line-is-not-bid", moves=len(line), bid=bid)
    if typed or line:
        return _show(context, seat, typed or line)
    told = say("type-the-moves", moves=bid - len(state.trail.runs))
    return Reply([told], notes={seat: replace(scratch, proving=True)})


def _close_bidding(context: Context[State], named: Seat | None, typed: tuple[Slide, ...]) -> Reply:
    """Nobody at this keyboard who has bid will go lower. The others keep their time."""
    state = context.state
    seat = _claimant(context) if named is None else named
    scratch, bid = scratch_of(context, seat), state.bid_of(seat)
    line = typed or solved_line(state, scratch)
    solved = slide_all(state, state.trail, line).solved
    bidders = {s for s in context.people if state.bid_of(s) and s not in state.settled}
    proposals = []
    if bid is None:
        if not solved:
            raise Refusal("prove-needs-bid")
        proposals.append(Proposal(seat, PlaceBid(len(line))))
        bidders.add(seat)
    elif line and not typed and len(line) < bid:
        raise Refusal("lower-first", moves=len(line), bid=bid)
    proposals += [Proposal(bidder, Pass()) for bidder in sorted(bidders)]
    too_long = bid is not None and not typed and len(line) > bid
    notes = {seat: replace(scratch, queued=None if too_long else line)}
    if proposals:
        queued = [say("would-queue", line=lines.spelt_out(line))] if line and not too_long else []
        return Reply(proposals=proposals, notes=notes, would=queued)
    names = [state.setup.name(s) for s in state.setup.seats if s not in state.settled]
    return Reply([say("bidding-still-open", names=names)], notes=notes)


def _claimant(context: Context[State]) -> Seat:
    state, seat = context.state, context.seat
    if not state.has_answered(seat) and solved_line(state, scratch_of(context, seat)):
        return seat
    return next((bid.seat for bid in state.bids if bid.seat in context.people), seat)


def follow_up(context: Context[State]) -> Reply | None:
    seat = context.state.prover
    if seat is None or seat not in context.people:
        return None
    queued = scratch_of(context, seat).queued
    return None if queued is None else _show(context, seat, queued)
