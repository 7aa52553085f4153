"""Hints and the review. Both search, so they are worked out in a worker."""

from collections.abc import Sequence
from functools import partial

from access_game.core.command import Context, Reply
from access_game.core.log import Entry, Seat
from access_game.core.message import Message, say
from access_game.core.text.words import Words
from access_game.games.hindernislauf.commands.sides import named_colour
from access_game.games.hindernislauf.computer.review import Slip, worst_slips
from access_game.games.hindernislauf.moves import moved
from access_game.games.hindernislauf.rules.turns import expect
from access_game.games.hindernislauf.state import Phase, RaceSetup, State
from access_game.games.hindernislauf.views import choices, reasons

REVIEWED = 3


def _hint(state: State) -> Reply:
    from access_game.games.hindernislauf.solver import search

    position, colour = state.position, state.colour
    turn = position, colour, state.roll, state.setup.six_again
    if state.phase is Phase.PLACING:
        return Reply([reasons.barricade_advice(position, colour, search.place(*turn))])
    return Reply(reasons.advice(position, colour, state.roll, search.decide(*turn).choice))


def hint(context: Context[State], words: Words) -> Reply:
    state = context.state
    if state.phase is not Phase.PLACING:
        expect(state, Phase.MOVING)
    return Reply(later=partial(_hint, state))


def _explain(setup: RaceSetup, seat: Seat, slip: Slip) -> list[Message]:
    decision, (move, field), colour = slip.decision, slip.better, setup.colour(seat)
    made = say(
        "review-turn",
        turn=decision.number,
        roll=decision.roll,
        move=choices.named(decision.choice.move),
        square=decision.choice.barricade,
        chance=round(100 * slip.chance),
        better=round(100 * slip.better_chance),
    )
    if move and field and move == decision.choice.move:
        why = reasons.for_barricade(moved(decision.position, colour, move), colour, field)
        return [made, say("review-better-barricade", square=field, reasons=why)]
    why = reasons.for_move(decision.position, colour, slip.better)
    return [made, say("review-better", move=choices.named(move), square=field, reasons=why)]


def _review(setup: RaceSetup, log: Sequence[Entry], seat: Seat) -> Reply:
    slips, name = worst_slips(setup, log, seat, REVIEWED), setup.name(seat)
    heading = say("review" if slips else "review-clean", name=name, count=len(slips))
    return Reply([heading, *(line for slip in slips for line in _explain(setup, seat, slip))])


def review(context: Context[State], words: Words) -> Reply:
    setup, colour = context.state.setup, named_colour(context, words)
    seat = next((seat for seat in setup.seats if setup.colour(seat) == colour), context.seat)
    return Reply(later=partial(_review, setup, tuple(context.log), seat))
