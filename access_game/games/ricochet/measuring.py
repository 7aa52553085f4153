"""Measures a round that was played alone: its shortest solution, its difficulty and its themes."""

from access_game.games.ricochet import stock
from access_game.games.ricochet.actions import Measure, MeasureMissed
from access_game.games.ricochet.grades import Grade, grade_of, usual_difficulty
from access_game.games.ricochet.moves import Line, Trail, replay
from access_game.games.ricochet.puzzle_options import LONGEST
from access_game.games.ricochet.solver import engine
from access_game.games.ricochet.solver.simplest import with_fewest_robots
from access_game.games.ricochet.state import State


def measure(state: State, may_wait: bool = True) -> Measure:
    kind = MeasureMissed if state.unmeasured else Measure
    if stocked := stock.look_up(state.board, state.markers, state.target.square):
        return kind(stocked.length, True, stocked.grade)
    # Whoever gives up wants the next puzzle, and should not wait for the compiled search.
    may_wait &= engine.is_loaded() or not state.unmeasured
    search = engine.shortest if may_wait else engine.at_once
    own = () if state.unmeasured else state.shown[0]
    most_moves = len(own) - 1 if own else LONGEST
    found = search(state.board, Trail(state.markers), state.target, most_moves)
    is_own_shortest = own and (found.at_least or len(own)) >= len(own)
    if line := found.moves or (own if is_own_shortest else ()):
        return kind(len(line), True, _grade(state, line, may_wait))
    if found.at_least is None:
        # It has no solution, and so counts for nothing.
        return kind(1, False)
    return kind(found.at_least, False, Grade(usual_difficulty(found.at_least)))


def _grade(state: State, line: Line, may_wait: bool) -> Grade:
    board, start = state.board, Trail(state.markers)
    if may_wait and (engine.is_loaded() or len(line) <= engine.QUICK_MOVES):
        line = with_fewest_robots(board, start, state.target, line)
    return grade_of(replay(board, state.target, start, line).runs)
