"""What a game counts for in a player's results."""

from collections.abc import Sequence

from access_game.core.game import Event
from access_game.core.log import Result, Seat
from access_game.games.hindernislauf.events import GameWon
from access_game.games.hindernislauf.state import State


def results(events: Sequence[Event], state: State) -> dict[Seat, Result]:
    setup = state.setup
    winners = [event.seat for event in events if isinstance(event, GameWon)]
    return {seat: Result(setup.name(seat), seat in winners) for seat in setup.seats if winners}
