"""The smallest game there is: step a pawn one or two squares east. Whoever reaches g1 wins."""

from dataclasses import dataclass, replace
from pathlib import Path

from access_game.core.board import Colour, Square
from access_game.core.command import Command, Kind, Reply
from access_game.core.game import (
    Arrangement,
    Board,
    Commands,
    Computer,
    Event,
    Game,
    Narration,
    Rules,
    Step,
)
from access_game.core.log import Action, Proposal, Setup
from access_game.core.message import Refusal, say
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.core.views.signs import EMPTY, explained, lettered
from access_game.core.views.tactile import Tactile

FIRST, LAST = Square("a1"), Square("g1")
PAWN = Thing(Shape.PIECE, Colour.RED)


@dataclass(frozen=True)
class State:
    setup: Setup
    pawn: Square = FIRST
    seat: int = 0


class Hop(Action, frozen=True, tag="hop"):
    steps: int


class Hopped(Event, frozen=True):
    seat: int
    end: Square


def apply(state, entry):
    if entry.seat != state.seat:
        raise Refusal("hop-wait")
    column = state.pawn.column + entry.action.steps
    if entry.action.steps not in (1, 2) or column > LAST.column:
        raise Refusal("hop-too-far")
    end, following = Square.at(column, 1), (state.seat + 1) % len(state.setup.players)
    return Step(replace(state, pawn=end, seat=following), (Hopped(state.seat, end),))


def narrate(events, state, people, settings):
    return [
        say("won" if each.end == LAST else "hopped", name=state.setup.name(each.seat), end=each.end)
        for each in events
    ]


def hop(context, words):
    return Reply(proposals=[Proposal(context.seat, Hop(words.need(words.take_number())))])


def where(context, words=None):
    return Reply([say("pawn", square=context.state.pawn)])


def cells(context, line, sides, form, letters):
    signs = {context.state.pawn: lettered(letters.colours[PAWN.colour])}
    return [(signs.get(at, EMPTY).written(form), at) for at in line]


def legend(form, letters):
    return [explained(lettered(letters.colours[PAWN.colour]), say("the-pawn"), form)]


def picture(context):
    return Picture(LAST, [(context.state.pawn, PAWN)], [(PAWN, say("the-pawn"))])


def choose(state, rng):
    """Leaves a multiple of three where it can."""
    return [Proposal(state.seat, Hop((LAST.column - state.pawn.column) % 3 or 1))]


GAME = Game(
    name="hop",
    catalogues=Path(__file__).parent,
    arrangement=Arrangement(lambda request, rng: Setup(request.players(2))),
    rules=Rules(
        setup_type=Setup,
        actions=(Hop,),
        start=State,
        apply=apply,
        chance=lambda state, rng: None,
        active_seat=lambda state: state.seat,
        is_over=lambda state: state.pawn == LAST,
    ),
    narration=Narration(
        narrate, lambda *_: [say("rules")], lambda context: where(context).messages
    ),
    commands=Commands(
        (Command("hop", Kind.ACT, hop, "NUMBER"), Command("where", Kind.LOOK, where))
    ),
    board=Board(
        home=lambda state: state.pawn,
        tactile=Tactile(
            LAST,
            cells,
            legend,
            drawing=picture,
            position=lambda context: where(context).messages,
            layout=lambda context: [say("rules")],
            rules=lambda context: [say("rules")],
        ),
        picture=picture,
    ),
    computer=Computer(
        lambda state: state.pawn != LAST and state.seat not in state.setup.people, choose
    ),
)
