"""The turn, the die and the race, for the eye."""

from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.controls import Panel, Standing
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import race, standing


def panel(context: Context[State]) -> Panel:
    state, position, seats = context.state, context.state.position, []
    for colour in map(state.setup.colour, state.setup.seats):
        steps = say("panel-steps", count=race.to_go(position, colour))
        seats.append(Standing([steps, say("panel-home", count=position.at_home[colour])], colour))
    die = state.roll if state.phase in (Phase.MOVING, Phase.PLACING) else None
    return Panel(standing.turn(state, context.people), seats, die)
