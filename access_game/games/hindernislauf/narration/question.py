"""What a person has to decide now, after any warning."""

from access_game.core.message import Message, asides, cued, packed, say
from access_game.games.hindernislauf.narration import warnings
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.narration.sounds import DIE
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import blocking, choices, standing

# The groups of messages that share terse lines.
EVENTS, QUESTION = "events", "question"


def warned(state: State, listener: Listener) -> list[Message]:
    return packed(EVENTS, asides(warnings.against(state.position, state.colour, listener.you)))


def listed(state: State, listener: Listener) -> list[Message]:
    """The roll with its moves, or the places for a barricade."""
    if state.phase is Phase.PLACING:
        places = blocking.first_page(state.position, state.colour)
        return packed(QUESTION, asides([say("put-where"), *places]))
    turn = state.position, state.colour, state.roll
    who = None if listener.you else standing.addressed(state, listener.people)
    # At a real board, the hand has to find the pawn.
    moves = choices.after_roll(*turn, listener.brief, name_pawns=state.setup.typed_dice)
    return packed(QUESTION, [cued(choices.rolled(*turn, who), DIE), *asides(moves)])


def again(state: State, listener: Listener) -> list[Message]:
    """All that is still open, after a break or a correction."""
    position, colour, offered = state.position, state.colour, []
    if state.phase is Phase.MOVING:
        offered = choices.first_page(position, colour, state.roll)
    elif state.phase is Phase.PLACING:
        offered = blocking.first_page(position, colour)
    lines = [standing.turn(state, listener.people), *packed(QUESTION, offered)]
    return [*warned(state, listener), *asides(lines)]
