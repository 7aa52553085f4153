"""Questions. They change nothing."""

from access_game.core.board import Colour
from access_game.core.command import Context, Reply
from access_game.core.message import Message, Refusal, paged, say
from access_game.core.text.words import Words
from access_game.games.hindernislauf.board import GOAL, LAST, START, TO_GO
from access_game.games.hindernislauf.moves import why_no_barricade
from access_game.games.hindernislauf.rules.turns import expect
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import choices, places, routes, standing

BOARD_PAGE = 4


def named_colour(context: Context[State], words: Words) -> Colour | None:
    """A side, by its colour, its player's name or "me"."""
    setup = context.state.setup
    if colour := words.take_colour(context.state.position.pawns):
        return colour
    if words.take("me"):
        return setup.colour(context.seat)
    seat = words.take_name({seat: setup.name(seat) for seat in setup.seats})
    return None if seat is None else setup.colour(seat)


def _own(context: Context[State]) -> Colour:
    return context.state.setup.colour(context.seat)


def moves(context: Context[State], words: Words) -> Reply:
    state = context.state
    expect(state, Phase.MOVING)
    if words.take("all"):
        return Reply(choices.numbered(state.position, state.colour, state.roll))
    return Reply(standing.moves_on_offer(state))


def ahead(context: Context[State], words: Words) -> Reply:
    position = context.state.position
    origin = words.take_square(LAST)
    if origin and origin not in TO_GO:
        raise Refusal("no-field", square=origin)
    who = say("from-field", square=origin)
    if origin is None:
        colour = named_colour(context, words) or _own(context)
        pawns = position.pawns[colour]
        origin = pawns[0] if pawns else START[colour]
        who = say("pawns-on" if pawns else "from-start", colour=colour, squares=[origin])
    return Reply(paged(routes.ahead(position, origin, who)))


def threats(context: Context[State], words: Words) -> Reply:
    colour = named_colour(context, words) or _own(context)
    safe = say("safe") if colour == _own(context) else say("safe-other", colour=colour)
    return Reply(paged(routes.threats(context.state.position, colour)) or [safe])


def _pieces(context: Context[State]) -> list[Message]:
    position = context.state.position
    colours = sorted(position.pawns, key=lambda colour: colour != _own(context))
    return [*places.pawns(position, colours), places.barricades(position)]


def where(context: Context[State], words: Words) -> Reply:
    position = context.state.position
    if words.take("barricades"):
        return Reply([places.barricades(position)])
    if words.take("target"):
        return target(context, words)
    colour = named_colour(context, words)
    return Reply(places.pawns(position, [colour]) if colour else _pieces(context))


def target(context: Context[State], words: Words) -> Reply:
    position, colour = context.state.position, named_colour(context, words) or _own(context)
    pawns = [say("steps-from", steps=TO_GO[p], square=p) for p in position.pawns[colour]]
    key = "to-goal" if pawns else "to-goal-from-home"
    return Reply([say(key, goal=GOAL, pawns=pawns, steps=routes.to_go(position, colour))])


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
    race = [] if state.phase is Phase.OVER else [standing.race(state)]
    return Reply([standing.turn(state, context.people), *race])


def recap(context: Context[State]) -> list[Message]:
    state = context.state
    lines = [*standing.house_rules(state.setup), *_pieces(context)]
    lines.append(standing.turn(state, context.people))
    if state.phase is Phase.MOVING and state.seat in context.people:
        lines += choices.first_page(state.position, state.colour, state.roll)
    return lines
