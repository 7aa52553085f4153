"""What a referee hears of a correction."""

from access_game.core.message import Message, say
from access_game.games.hindernislauf.events import Corrected


def told(event: Corrected) -> Message:
    colour, origin, end = event.colour, event.origin, event.end
    if colour is None:
        return say("corrected-barricade", origin=origin, end=end)
    if origin is None:
        return say("corrected-from-home", colour=colour, end=end)
    key = "corrected-pawn" if end else "corrected-to-home"
    return say(key, colour=colour, origin=origin, end=end)
