"""What a referee hears of a correction."""

from collections.abc import Sequence

from access_game.core.log import Seat
from access_game.core.message import Message, asides, say
from access_game.games.hindernislauf.events import Corrected
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import choices, standing


def _change(event: Corrected) -> Message:
    colour, origin, end = event.colour, event.origin, event.end
    if colour is None:
        return say("corrected-barricade", origin=origin, end=end)
    if origin is None:
        return say("corrected-from-home", colour=colour, end=end)
    key = "corrected-pawn" if end else "corrected-to-home"
    return say(key, colour=colour, origin=origin, end=end)


def _question(state: State, people: Sequence[Seat]) -> list[Message]:
    """With its list, since the old numbers may mean other moves now."""
    lines = [standing.turn(state, people)]
    if state.phase is Phase.MOVING and state.seat in people:
        lines += choices.first_page(state.position, state.colour, state.roll)
    return lines


def told(event: Corrected, people: Sequence[Seat], is_last: bool) -> list[Message]:
    """If other events follow, they lead to the next question."""
    return [_change(event), *asides(_question(event.state, people) if is_last else [])]
