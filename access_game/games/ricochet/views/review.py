"""Where a player's line left the shortest way, and which idea it lacked."""

from collections.abc import Sequence

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.ricochet.grades import Theme, blocked, themes_of
from access_game.games.ricochet.moves import Run, Trail
from access_game.games.ricochet.views import purposes


def _move(run: Run) -> Message:
    return say("review-move", robot=run.robot, direction=run.direction, square=run.end)


def _lengths(own: Trail, best: Sequence[Run]) -> Message:
    if not own.runs:
        return say("review-untried", moves=len(best))
    if own.solved and len(own.runs) == len(best):
        return say("review-shortest", moves=len(best))
    key = "review-longer" if own.solved else "review-unsolved"
    return say(key, used=len(own.runs), moves=len(best))


def _parting(own: Trail, kept: int, best: Sequence[Run]) -> list[Message]:
    if kept == len(best) or not own.runs:
        return []
    if kept == len(own.runs):
        return [say("review-on-the-way", better=_move(best[kept]))]
    left = say("review-left", number=kept + 1, move=_move(own.runs[kept]))
    return [left, say("review-better", better=_move(best[kept]))]


def _key_moves(runs: Sequence[Run]) -> set[tuple[Colour, Square, Square]]:
    """The slides that a helper stops, or without any, all of them."""
    keys = [runs[index] for index in blocked(runs)] or runs
    return {(run.robot, run.origin, run.end) for run in keys}


def _idea(own: Trail, best: Sequence[Run]) -> Message:
    themes = themes_of(best)
    lacking = [theme for theme in themes if not own.solved or theme not in themes_of(own.runs)]
    if _key_moves(best) <= {(run.robot, run.origin, run.end) for run in own.runs}:
        key = "review-idea-found"
    elif themes and not lacking:
        key = "review-idea-elsewhere"
    else:
        key, themes = "review-idea-missed", tuple(lacking)
    if themes == (Theme.SOLO,):
        return say("review-solo-found" if key == "review-idea-found" else "review-solo-missed")
    other = "idea-blockers" if blocked(best) else "idea-making-way"
    return say(key, ideas=[say(f"theme-{theme}") for theme in themes] or [say(other)])


def review(own: Trail, kept: int, best: Sequence[Run]) -> list[Message]:
    told = [_lengths(own, best), *_parting(own, kept, best), _idea(own, best)]
    if kept == len(best):
        return told
    turns = [say("review-bend", robot=run.robot, squares=run.bends) for run in best if run.bends]
    return [*told, *purposes.explained(best, only_helpers=True), *turns]
