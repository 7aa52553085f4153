"""The moves of the others, told by what they mean to the listener."""

from access_game.core.message import Message, cued, say
from access_game.games.hindernislauf.board import TO_GO
from access_game.games.hindernislauf.events import BarricadePlaced, PawnMoved
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.narration.sounds import sounds_of
from access_game.games.hindernislauf.views import routes


def _in_full(event: PawnMoved, listener: Listener) -> Message:
    origin, end, colour = event.move.origin, event.move.end, listener.setup.colour(event.seat)
    key = "moved" if origin else "entered"
    told = say(key, colour=colour, roll=event.roll, origin=origin, square=end, steps=TO_GO[end])
    return cued(told, *sounds_of(event))


def moved(event: PawnMoved, listener: Listener) -> list[Message]:
    if event.took_barricade:
        colour = listener.setup.colour(event.seat)
        took = say("took-barricade", colour=colour, square=event.move.end)
        if listener.sums_up:
            return [cued(took, *sounds_of(event))]
        return [_in_full(event, listener), took]
    if not event.captured:
        return [_in_full(event, listener)]
    key = "captured-you" if event.captured == listener.you else "captured"
    colour = listener.setup.colour(event.seat)
    hit = say(key, colour=colour, victim=event.captured, square=event.move.end)
    if listener.sums_up:
        return [cued(hit, *sounds_of(event))]
    return listener.in_order(hit, _in_full(event, listener))


def placed(event: BarricadePlaced, listener: Listener) -> Message:
    relation = routes.relation(event.position, event.square, listener.you)
    key = "barricade-placed" if relation else "barricade-parked"
    colour = listener.setup.colour(event.seat)
    return say(key, colour=colour, square=event.square, relation=relation)


def carried(taken: PawnMoved, event: BarricadePlaced, listener: Listener) -> list[Message]:
    """Where a barricade went matters more than the move that took it, most of all if it blocks."""
    steps = routes.steps_before(event.position, event.square, listener.you)
    if not listener.sums_up or steps == 1:
        return listener.in_order(placed(event, listener), _in_full(taken, listener))
    told = say(
        "barricade-carried",
        colour=listener.setup.colour(event.seat),
        origin=taken.move.end,
        square=event.square,
        relation=say("before", steps=steps, who=say("you")) if steps else None,
    )
    return [cued(told, *sounds_of(taken))]
