"""Compares a player's line with the shortest ones."""

from typing import NamedTuple

from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Line, Run, Trail, replay
from access_game.games.ricochet.solver.engine import shortest
from access_game.games.ricochet.solver.simplest import with_fewest_robots


class Comparison(NamedTuple):
    own: Trail
    # How many of the player's first moves lie on a shortest way.
    kept: int
    # A shortest solution that begins with those.
    best: tuple[Run, ...]


def compare(board: Board, start: Trail, target: Chip, own: Line, best: Line) -> Comparison:
    """`best` is any shortest solution. The player may have followed another."""
    kept, trail, rest = 0, start, best
    for slide in own:
        after = replay(board, target, trail, (slide,))
        if rest[0] == slide or after.solved:
            onward: Line | None = () if after.solved else rest[1:]
        else:
            onward = shortest(board, after, target, len(rest) - 1).moves if rest[1:] else None
        if onward is None:
            break
        kept, trail, rest = kept + 1, after, onward
    rest = rest and with_fewest_robots(board, trail, target, rest)
    runs = replay(board, target, trail, rest).runs
    return Comparison(replay(board, target, start, own), kept, runs)
