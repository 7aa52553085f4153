"""The turns of the people at this keyboard."""

from collections.abc import Iterator

from access_game.core.message import Message, asides, cued, say
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.events import BarricadePlaced, PawnMoved, Rolled
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.narration.sounds import DIE, sounds_of
from access_game.games.hindernislauf.views import choices, routes


def rolled(event: Rolled, listener: Listener) -> list[Message]:
    turn = event.position, listener.setup.colour(event.seat), event.roll
    name = listener.called(event.seat) if event.automatic else None
    if listener.hurries(event.automatic):
        # At a real board, the hand has to find the pawn.
        heading, *listed = choices.brief_list(*turn, name, name_pawns=listener.setup.typed_dice)
    else:
        heading, listed = choices.rolled(*turn, name), choices.first_page(*turn)
    return [cued(heading, DIE), *asides(listed)]


def moved(event: PawnMoved, listener: Listener) -> Iterator[Message]:
    origin, end = event.move.origin, event.move.end
    if event.forced:
        key, name = "only-move" if origin else "only-entry", listener.called(event.seat)
        told = say(key, name=name, roll=event.roll, origin=origin, square=end)
        if not (event.captured or event.took_barricade):
            yield cued(told, DIE, *sounds_of(event))
            return
        yield cued(told, DIE)
    short = listener.hurries(event.automatic)
    if end == GOAL:
        key = "own-goal"
    elif event.took_barricade:
        key = "own-barricade-briefly" if short else "own-barricade"
    elif event.captured:
        key = "own-capture-briefly" if short else "own-capture"
    else:
        key = "own-step" if short else "own-move" if origin else "own-entry"
    colour = listener.setup.colour(event.seat)
    told = say(key, colour=colour, square=end, steps=TO_GO[end], victim=event.captured)
    yield cued(told, *sounds_of(event))


def placed(event: BarricadePlaced, listener: Listener) -> Message:
    """What the field means shows at once whether it was the one intended."""
    short = listener.hurries(event.automatic)
    relation = routes.relation(event.position, event.square, listener.you, short)
    key = "own-placed-briefly" if short and relation else "barricade-placed"
    colour = listener.setup.colour(event.seat)
    return say(key, colour=colour, square=event.square, relation=relation)
