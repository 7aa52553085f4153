"""Works out a hint, and checks one that was worked out elsewhere."""

from msgspec.structs import replace

from access_game.core.message import Refusal
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.engine import shortest
from access_game.games.ricochet.solver.result import MOST_MOVES
from access_game.games.ricochet.solver.simplest import simplest
from access_game.games.ricochet.state import Clue, Hint, State


def worked_out(state: State, trail: Trail, clue: Clue, made: int) -> Hint:
    """The hint for a position that so many trial moves have led to."""
    result = simplest(state.board, trail, state.target)
    overall = shortest(state.board, Trail(state.markers), state.target) if made else None
    fewest = len(overall.moves) if overall and overall.moves else None
    robots, axes = dict(trail.robots), dict(trail.axes)
    return Hint(clue, robots, axes, made, result.moves or (), result.at_least, fewest)


def confirmed(state: State, hint: Hint) -> Hint:
    """The hint itself if all that it says is true, and else a true one in its place."""
    if not hint.axes.keys() <= state.markers.keys():
        raise Refusal("action-not-allowed")
    if not _can_be_asked(state, hint):
        return replace(worked_out(state, Trail(state.markers), hint.clue, 0), rough=hint.rough)
    if _is_shortest(state, hint) and _has_fewest(state, hint):
        return hint
    return replace(worked_out(state, hint.start, hint.clue, hint.made), rough=hint.rough)


def is_disproved(state: State, hint: Hint) -> bool:
    """Whether a search finds what the hint rules out. One that gives up disproves nothing."""
    fewest = len(hint.line) or hint.at_least or MOST_MOVES + 1
    if shortest(state.board, hint.start, state.target, min(fewest - 1, MOST_MOVES)).moves:
        return True
    if hint.fewest is None:
        return False
    best = shortest(state.board, Trail(state.markers), state.target, hint.fewest)
    if best.moves:
        return len(best.moves) < hint.fewest
    return best.at_least is None or best.at_least > hint.fewest


def _can_be_asked(state: State, hint: Hint) -> bool:
    """On a scratch board, a robot can be imagined anywhere. Without one, none has moved."""
    if hint.made == 0 and hint.robots == state.markers:
        return not any(hint.axes.values())
    return state.setup.scratch_board


def _is_shortest(state: State, hint: Hint) -> bool:
    """The rules have seen to it that a line takes the target."""
    if length := len(hint.line):
        shorter = shortest(state.board, hint.start, state.target, length - 1)
        proved = not shorter.moves and (shorter.at_least or length) >= length
        return proved and hint.at_least in (None, length)
    result = shortest(state.board, hint.start, state.target)
    if result.moves:
        return False
    # A search that was stopped sooner than ours has proved less, but nothing false.
    return result.at_least is None or (hint.at_least or result.at_least + 1) <= result.at_least


def _has_fewest(state: State, hint: Hint) -> bool:
    if hint.fewest is None:
        return True
    best = shortest(state.board, Trail(state.markers), state.target, hint.fewest)
    return len(best.moves or ()) == hint.fewest
