"""How far a saved game has got."""

from collections.abc import Sequence

from access_game.core.message import Message, say
from access_game.games.hindernislauf.state import RaceSetup


def progress(setup: RaceSetup, tags: Sequence[str]) -> Message:
    moves = before_typed_die = 0
    for tag in tags:
        if tag == "move":
            moves += 1
        elif tag == "typed-die":
            before_typed_die = moves
        elif tag == "take-back":
            moves = before_typed_die
    return say("progress-moves", moves=moves)
