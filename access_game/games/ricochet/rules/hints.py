"""Hints are logged with the line behind them, so everyone hears them and a save needs no search."""

from dataclasses import replace

from access_game.core.game import Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.events import HintGiven
from access_game.games.ricochet.moves import TURNED, Line, Trail, play, replay
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.state import Hint, Phase, State

# Far beyond any search or scratch board. A guest's hint is read out to everybody.
COUNTS = range(1, 1000)


def check_open(state: State) -> None:
    if state.phase is not Phase.BIDDING:
        raise Refusal("hint-too-late")


def give(state: State, seat: Seat, hint: Hint) -> Step[State]:
    check_open(state)
    counted = all(n is None or n in COUNTS for n in (hint.made + 1, hint.at_least, hint.fewest))
    turns = all(robot in state.markers and 0 <= n <= TURNED for robot, n in hint.axes.items())
    if not (counted and turns and hint.robots.keys() == state.markers.keys()):
        raise Refusal("action-not-allowed")
    check_position(state.board, hint.robots)
    trail = replay(state.board, state.target, hint.start, hint.line)
    if hint.line and not trail.solved:
        raise Refusal("action-not-allowed")
    on_scratch = bool(hint.made) or hint.robots != state.markers
    event = HintGiven(seat, hint, trail.runs, on_scratch)
    return Step(replace(state, hints=(*state.hints, hint)), (event,))


def rest_of(state: State, hint: Hint, trail: Trail) -> Line:
    """What is left of a hint's line, if it leads through this position."""
    takers = [robot for robot in trail.robots if state.target.is_for(robot)]
    on_line = hint.start
    for made, slide in enumerate(hint.line):
        turned_alike = all(on_line.axes.get(r, 0) == trail.axes.get(r, 0) for r in takers)
        if on_line.robots == trail.robots and turned_alike:
            return hint.line[made:]
        on_line = play(state.board, state.target, on_line, slide)
    return ()
