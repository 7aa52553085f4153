"""Turns that share one line: those that moved nothing, and with `report brief` the quiet moves."""

from collections.abc import Iterator, Sequence

from access_game.core.log import Seat
from access_game.core.message import Message, cued, say
from access_game.games.hindernislauf.events import PawnMoved, TurnLapsed
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.narration.sounds import DIE, sounds_of


def lapsed(event: TurnLapsed, listener: Listener) -> Message:
    """With its roll, for a person here."""
    told = say(
        "no-six" if event.needs_six else "no-move",
        who=listener.subject(event.seat),
        colour=listener.setup.colour(event.seat),
        you=listener.is_you(event.seat),
        roll=event.roll,
    )
    return cued(say("quiet-turns", parts=[told]), DIE)


def _lapses(events: Sequence[TurnLapsed], listener: Listener) -> Iterator[Message]:
    groups: dict[tuple[bool, bool], list[TurnLapsed]] = {}
    for event in events:
        groups.setdefault((listener.is_you(event.seat), event.needs_six), []).append(event)
    for (you, needs_six), each in groups.items():
        seats: dict[Seat, None] = dict.fromkeys(event.seat for event in each)
        colours = list(map(listener.setup.colour, seats))
        if you:
            key = "you-wait" if needs_six else "you-are-stuck"
            yield say(key, colour=colours[0], count=len(each), roll=each[-1].roll)
        else:
            yield say("wait-for-six" if needs_six else "stuck", colours=colours)


def all_lapsed(events: Sequence[TurnLapsed], listener: Listener) -> Message:
    own = any(event.seat in listener.people for event in events)
    return cued(say("quiet-turns", parts=list(_lapses(events, listener))), *[DIE] * own)


def summed_up(events: Sequence[PawnMoved], listener: Listener) -> Message:
    """Where each move ended."""
    parts = [
        say(
            "arrived" if event.move.origin else "arrived-from-home",
            colour=listener.setup.colour(event.seat),
            square=event.move.end,
        )
        for event in events
    ]
    return cued(say("arrivals", parts=parts), *(cue for each in events for cue in sounds_of(each)))
