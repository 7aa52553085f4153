"""A move as one sentence: who, from where to where, and what it did there."""

from collections.abc import Iterator

from access_game.core.log import Seat
from access_game.core.message import Message, cued, say
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.events import BarricadePlaced, PawnMoved
from access_game.games.hindernislauf.narration.listener import Listener, is_automatic
from access_game.games.hindernislauf.narration.sounds import DIE, sounds_of
from access_game.games.hindernislauf.views import blocking


def _deeds(
    event: PawnMoved, listener: Listener, forced: bool, put: BarricadePlaced | None
) -> Iterator[Message]:
    origin, end, you = event.move.origin, event.move.end, listener.is_you(event.seat)
    if forced:
        yield say("must-go" if origin else "must-enter", you=you, origin=origin, square=end)
    else:
        yield say("goes" if origin else "enters", you=you, origin=origin, square=end)
    if event.captured:
        victim = say("you-as-victim") if event.captured == listener.you else event.captured
        yield say("hits", you=you, victim=victim)
    elif event.took_barricade:
        yield say("takes-to-put" if put else "takes", you=you)
        yield from [_puts("puts-it", put, listener)] if put else []
    elif end == GOAL:
        yield say("reaches-goal", you=you)


def _puts(key: str, event: BarricadePlaced, listener: Listener) -> Message:
    mover = listener.setup.colour(event.seat)
    relation = blocking.relation(event.position, event.square, mover, listener.you)
    return say(key, you=listener.is_you(event.seat), square=event.square, relation=relation)


def _sentence(listener: Listener, seat: Seat, *deeds: Message) -> Message:
    colour = listener.setup.colour(seat)
    return say("does", who=listener.subject(seat), colour=colour, deeds=deeds)


def moved(event: PawnMoved, listener: Listener, put: BarricadePlaced | None = None) -> Message:
    """With the barricade's new field, if that is known already."""
    seat, here = event.seat, event.seat in listener.people
    # Such a move has played itself, so its roll has not been told.
    forced = event.forced and here and is_automatic(listener.settings, "move")
    deeds = list(_deeds(event, listener, forced, put))
    rolls = say("rolls", you=listener.is_you(seat), roll=event.roll)
    told = say(
        "moved",
        who=listener.subject(seat),
        colour=listener.setup.colour(seat),
        deeds=[rolls, *deeds] if forced else deeds,
        all_deeds=[rolls, *deeds] if forced or not here else deeds,
        left=say("left-to-go", steps=TO_GO[event.move.end]) if event.move.end != GOAL else None,
    )
    return cued(told, *[DIE] * forced, *sounds_of(event))


def placed(event: BarricadePlaced, listener: Listener) -> Message:
    return _sentence(listener, event.seat, _puts("puts", event, listener))


def passed(seat: Seat, listener: Listener) -> Message:
    return _sentence(listener, seat, say("passes", you=listener.is_you(seat)))
