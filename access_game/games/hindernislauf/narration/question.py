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


def _offered(state: State, listener: Listener) -> list[Message]:
    if state.phase is Phase.PLACING:
        return asides(blocking.first_page(state.position, state.colour))
    if state.phase is not Phase.MOVING:
        return []
    turn = state.position, state.colour, state.roll
    # At a real board, the hand has to find the pawn.
    return asides(choices.after_roll(*turn, listener.brief, name_pawns=state.setup.typed_dice))


def listed(state: State, listener: Listener) -> list[Message]:
    """The roll with its moves, or the places for a barricade."""
    if state.phase is Phase.PLACING:
        heading = asides([say("put-where")])
    else:
        who = None if listener.you else standing.addressed(state, listener.people)
        heading = [cued(choices.rolled(state.position, state.colour, state.roll, who), DIE)]
    return packed(QUESTION, [*heading, *_offered(state, listener)])


def again(state: State, listener: Listener) -> list[Message]:
    """All that is still open, after a break or a correction."""
    turn = asides([standing.turn(state, listener.people)])
    return [*warned(state, listener), *turn, *packed(QUESTION, _offered(state, listener))]
