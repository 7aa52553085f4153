"""Finds positions of a wanted difficulty."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from access_game.core.board import Colour, Square
from access_game.games.ricochet.actions import Deal
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.grades import Theme, themes_of
from access_game.games.ricochet.moves import Trail, replay
from access_game.games.ricochet.rules.rounds import drawable
from access_game.games.ricochet.solver.engine import is_compiled, shortest
from access_game.games.ricochet.solver.simplest import moving_at_most, with_fewest_robots
from access_game.games.ricochet.state import Mode, State, Wanted

T = TypeVar("T")

MOST_TRIES = 4000
MOST_PLAIN_TRIES = 60
# A position that has not improved for so many tries is a dead end.
PATIENCE = 80
# How far a position is from what was wanted, counted like missing moves.
WRONG_BLOCKERS, WRONG_THEME, TOO_LONG = 2, 1, 100


class Candidate(NamedTuple):
    miss: int
    robots: Mapping[Colour, Square]
    chip: Chip


def _pick(rng: Random, items: Sequence[T]) -> T:
    """Python promises the same numbers in every release for `random` alone, not for `choice`."""
    return items[int(rng.random() * len(items))]


def _judge(
    board: Board,
    wanted: Wanted,
    robots: Mapping[Colour, Square],
    chip: Chip,
    theme: Theme | None = None,
) -> Candidate:
    """Without a theme only lengths count, so that both searches deal the same."""
    line = shortest(board, Trail(robots), chip, wanted.most).moves or ()
    length = len(line)
    miss = max(wanted.least - length, 0) if length else TOO_LONG
    if length and wanted.blockers is not None:
        helped = not moving_at_most(1, board, Trail(robots), chip, length)
        miss += WRONG_BLOCKERS * (helped != wanted.blockers)
    if length and theme:
        line = line if miss else with_fewest_robots(board, Trail(robots), chip, line)
        runs = replay(board, chip, Trail(robots), line).runs
        miss += WRONG_THEME * (theme not in themes_of(runs))
    return Candidate(miss, robots, chip)


def _placed(
    board: Board, robots: Mapping[Colour, Square], movers: Sequence[Colour], rng: Random
) -> dict[Colour, Square]:
    placed = {robot: at for robot, at in robots.items() if robot not in movers}
    for robot in movers:
        placed[robot] = _pick(rng, [at for at in board.bare_squares if at not in placed.values()])
    return {robot: placed[robot] for robot in robots}


def _search(state: State, wanted: Wanted, theme: Theme | None, rng: Random) -> Candidate:
    """Long puzzles are rare, so one that is too short is improved a robot at a time."""
    board, chips, colours = state.board, drawable(state), list(state.markers)
    tried: list[Candidate] = []
    base, idle = None, 0
    while len(tried) < MOST_PLAIN_TRIES or (len(tried) < MOST_TRIES and is_compiled()):
        if base and rng.random() < 0.7:
            robots, chip = _placed(board, base.robots, [_pick(rng, colours)], rng), base.chip
        else:
            robots, chip = _placed(board, state.markers, colours, rng), _pick(rng, chips)
        tried.append(new := _judge(board, wanted, robots, chip, theme))
        if not new.miss:
            break
        idle = idle + 1 if base and new.miss >= base.miss else 0
        if idle > PATIENCE:
            base = None
        elif new.miss <= (base.miss if base else TOO_LONG - 1):
            base = new
    return min(tried, key=lambda candidate: candidate.miss)


def deal(state: State, wanted: Wanted, rng: Random, theme: Theme | None = None) -> Deal:
    """In a match, the robots stay where they are if any chip suits them there."""
    setup, chips = state.setup, drawable(state)
    if setup.mode is Mode.MATCH:
        for chip in rng.sample(chips, len(chips)):
            if not _judge(state.board, wanted, state.trail.robots, chip).miss:
                return Deal(chip.square, dict(state.trail.robots))
    found = _search(state, wanted, theme, rng)
    return Deal(found.chip.square, dict(found.robots), as_wanted=not found.miss)
