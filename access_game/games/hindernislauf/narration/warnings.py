"""The threats that stand when a person has to decide. Silence means that there is none."""

from access_game.core.board import Colour
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import GOAL
from access_game.games.hindernislauf.moves import Position, rivals_onto
from access_game.games.hindernislauf.views import chances


def against(position: Position, colour: Colour, you: Colour | None) -> list[Message]:
    """Who can win with one roll, and which of this colour's pawns can be hit."""
    winners = rivals_onto(position, colour, GOAL)
    lines = [chances.by_whom("warn-win", winners)] if winners else []
    threats = {
        pawn: rivals
        for pawn in position.pawns[colour]
        if (rivals := rivals_onto(position, colour, pawn))
    }
    each = [
        chances.by_whom("warn-hit", rivals, pawn=chances.pawn_of(colour, pawn, you))
        for pawn, rivals in threats.items()
    ]
    if threats:
        whose = None if colour == you else colour
        lines.append(say("warn-hits", each=each, whose=whose, squares=[*threats]))
    return lines
