"""Which side a line means."""

from access_game.core.board import Colour
from access_game.core.command import Context
from access_game.core.text.words import Words
from access_game.games.hindernislauf.state import State


def named_colour(context: Context[State], words: Words) -> Colour | None:
    """A side, by its colour, its player's name or "me"."""
    setup = context.state.setup
    if colour := words.take_colour(context.state.position.pawns):
        return colour
    if words.take("me"):
        return setup.colour(context.seat)
    seat = words.take_name({seat: setup.name(seat) for seat in setup.seats})
    return None if seat is None else setup.colour(seat)


def own_colour(context: Context[State]) -> Colour:
    return context.state.setup.colour(context.seat)
