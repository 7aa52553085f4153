"""The threats that stand when a person's turn begins. Silence means that there is none."""

from access_game.core.board import Colour
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import GOAL
from access_game.games.hindernislauf.moves import SIX, Position, hitting_rolls, rolls_onto
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.views import routes


def against(position: Position, colour: Colour, listener: Listener) -> list[Message]:
    """Who can win with one roll, and which of this colour's pawns can be hit."""
    rivals, own = [other for other in position.pawns if other != colour], position.pawns[colour]
    lines = [
        say("can-win", colour=rival, rolls=rolls)
        for rival in rivals
        if routes.to_go(position, rival) <= SIX and (rolls := rolls_onto(position, rival, GOAL))
    ]
    reached = {rival: hitting_rolls(position, rival) for rival in rivals} if own else {}
    if pawns := [pawn for pawn in own if any(pawn in hits for hits in reached.values())]:
        colours = [rival for rival in rivals if reached[rival].keys() & pawns]
        whose = None if listener.you else colour
        key = "threat-briefly" if listener.brief else "threatens"
        lines.append(say(key, colours=colours, colour=whose, squares=pawns))
    return lines
