"""The board for the eye. docs/board.md lists the signs."""

from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.games.hindernislauf.board import EXITS, FIELDS, GOAL, LAST, START
from access_game.games.hindernislauf.moves import RuleSet
from access_game.games.hindernislauf.state import State


def picture(context: Context[State]) -> Picture:
    setup, position = context.state.setup, context.state.position
    # Only the classic rules give each colour a start field of its own.
    owned = position.rules is RuleSet.CLASSIC
    things = [(at, Thing(Shape.FIELD)) for at in FIELDS]
    things += [(at, Thing(Shape.START, colour if owned else None)) for colour, at in START.items()]
    things.append((GOAL, Thing(Shape.TARGET)))
    things += [(at, Thing(Shape.OBSTACLE)) for at in sorted(position.barricades)]
    key, waiting = [], []
    for seat in setup.seats:
        colour = setup.colour(seat)
        pawn, home = Thing(Shape.PIECE, colour), position.at_home[colour]
        things += [(at, pawn) for at in position.pawns[colour]]
        key.append((pawn, say("pictured-pawn", colour=colour, name=setup.name(seat), home=home)))
        waiting.append((START[colour], colour, home))
    key += [
        (Thing(Shape.OBSTACLE), say("barricade")),
        (Thing(Shape.TARGET), say("goal")),
        (Thing(Shape.START, setup.colour(0) if owned else None), say("start-field")),
    ]
    paths = [(at, way) for at in FIELDS for way in EXITS[at]]
    return Picture(LAST, things, key, paths=paths, waiting=waiting)
