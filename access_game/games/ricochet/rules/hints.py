"""Hints are logged with the line behind them, so everyone hears them and a save needs no search."""

from dataclasses import replace

from access_game.core.game import Step
from access_game.core.log import Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.events import HintGiven
from access_game.games.ricochet.moves import Line, Trail, axes_of, play, replay
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.state import Hint, Phase, State


def why_closed(state: State) -> str | None:
    """The key of the message that says why there are no hints now."""
    if state.phase is not Phase.BIDDING:
        return "hint-too-late"
    # A puzzle that everyone has passed on may be the only one, and would never be explained.
    if not (state.setup.terms.hints or state.is_second_try):
        return "hints-are-off"
    return "hint-in-head-start" if state.waiting else None


def check_open(state: State) -> None:
    if why := why_closed(state):
        raise Refusal(why)


def give(state: State, seat: Seat, hint: Hint) -> Step[State]:
    check_open(state)
    if hint.robots.keys() != state.markers.keys():
        raise Refusal("action-not-allowed")
    check_position(state.board, hint.robots)
    trail = replay(state.board, state.target, hint.start, hint.line)
    if hint.line and not trail.solved:
        raise Refusal("action-not-allowed")
    on_scratch = _on_scratch(state, hint)
    event = HintGiven(seat, hint, trail.runs, on_scratch, on_scratch and _imagined(state, hint))
    return Step(replace(state, hints=(*state.hints, hint), hinted=True), (event,))


def _on_scratch(state: State, hint: Hint) -> bool:
    return bool(hint.made) or hint.robots != state.markers or any(hint.axes.values())


def _imagined(state: State, hint: Hint) -> bool:
    """Trial moves and a line count as a solution only if none that short is ruled out."""
    if not (hint.made and hint.line):
        return not hint.made
    lengths = (len(each.line) for each in state.hints if not _on_scratch(state, each))
    fewest = hint.fewest or next(filter(None, lengths), None)
    return fewest is None or hint.made + len(hint.line) < fewest


def rest_of(state: State, hint: Hint, trail: Trail) -> Line:
    """What is left of a hint's line, if it leads through this position."""
    takers = [robot for robot in trail.robots if state.target.is_for(robot)]
    board, on_line = state.board, hint.start
    for made, slide in enumerate(hint.line):
        turned_alike = all(axes_of(board, on_line, r) == axes_of(board, trail, r) for r in takers)
        if on_line.robots == trail.robots and turned_alike:
            return hint.line[made:]
        on_line = play(board, state.target, on_line, slide)
    return ()
