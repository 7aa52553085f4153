"""The picture of a round, with a shortest solution drawn into it."""

from dataclasses import replace

from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.picture import Picture
from access_game.games.ricochet.moves import Trail, replay
from access_game.games.ricochet.solver.simplest import simplest
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views.hints import no_solution
from access_game.games.ricochet.views.lines import spelt_out
from access_game.games.ricochet.views.picture import arrows, picture


def solved_picture(context: Context[State]) -> Picture:
    state = context.state
    if not state.is_running:
        return picture(context)
    # A proof that is under way is left out: the solution begins where the round did.
    trail = Trail(state.markers)
    start = picture(replace(context, state=replace(state, trail=trail), notes={}))
    result = simplest(state.board, trail, state.target)
    if not result.moves:
        return replace(start, caption=[no_solution(result.at_least)])
    trail = replay(state.board, state.target, trail, result.moves)
    told = say("solution", moves=len(trail.runs), line=spelt_out(trail.runs))
    return replace(start, arrows=arrows(trail.runs), caption=[told])
