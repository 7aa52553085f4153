"""Questions. They change nothing."""

from access_game.core.command import Context, Reply
from access_game.core.message import Message, packed, paged, say, unpaged
from access_game.core.text.words import Words
from access_game.games.hindernislauf.board import LAST
from access_game.games.hindernislauf.commands import planning
from access_game.games.hindernislauf.commands.sides import named_colour, own_colour
from access_game.games.hindernislauf.moves import why_no_barricade
from access_game.games.hindernislauf.narration import question
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.rules.turns import expect
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import blocking, choices, places, race, standing

BOARD_PAGE = 4


def moves(context: Context[State], words: Words) -> Reply:
    state = context.state
    position, colour = state.position, state.colour
    if state.phase is Phase.PLACING:
        told = [say("put-where"), *blocking.first_page(position, colour)]
    else:
        expect(state, Phase.MOVING)
        turn = position, colour, state.roll
        told = [choices.rolled(*turn), *choices.first_page(*turn)]
    return Reply(packed(question.QUESTION, unpaged(told[1:]) if words.take("all") else told))


def _pieces(context: Context[State]) -> list[Message]:
    position = context.state.position
    colours = sorted(position.pawns, key=lambda colour: colour != own_colour(context))
    return [*places.pawns(position, colours), places.barricades(position)]


def where(context: Context[State], words: Words) -> Reply:
    position = context.state.position
    if words.take("barricades"):
        return Reply([places.barricades(position)])
    if words.take("target"):
        return planning.target(context, words)
    colour = named_colour(context, words)
    return Reply(places.pawns(position, [colour]) if colour else _pieces(context))


def square(context: Context[State], words: Words) -> Reply:
    state, field = context.state, words.need(words.take_square(LAST))
    lines = [places.square(state.position, field)]
    # Asking is free, so a square alone never places the barricade.
    if state.phase is Phase.PLACING and not why_no_barricade(state.position, field):
        lines.append(say("put-here", square=field))
    return Reply(lines)


def row(context: Context[State], words: Words) -> Reply:
    return Reply([places.row(context.state.position, words.take_row(LAST))])


def column(context: Context[State], words: Words) -> Reply:
    return Reply([places.column(context.state.position, words.take_column(LAST))])


def board(context: Context[State], words: Words) -> Reply:
    layout = places.layout()
    return Reply(layout if words.take("all") else paged(layout, BOARD_PAGE + 1, BOARD_PAGE))


def status(context: Context[State], words: Words) -> Reply:
    state = context.state
    lead = [] if state.phase is Phase.OVER else [race.of_colours(state.position)]
    return Reply([standing.turn(state, context.people), *lead])


def recap(context: Context[State]) -> list[Message]:
    state = context.state
    lines = [*standing.house_rules(state.setup), *_pieces(context)]
    if state.seat not in context.people or state.phase is Phase.OVER:
        return [*lines, standing.turn(state, context.people)]
    return [*lines, *question.again(state, Listener(state.setup, context.people, context.settings))]
