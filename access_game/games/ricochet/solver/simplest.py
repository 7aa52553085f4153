"""Solutions that move few robots, since those are the ones that people find and remember."""

from collections.abc import Collection
from itertools import combinations

from access_game.core.board import Colour, Direction
from access_game.core.message import Refusal
from access_game.games.ricochet.board import FLOOR, Board, Chip, Wall
from access_game.games.ricochet.moves import Line, Slide, Trail, play
from access_game.games.ricochet.solver.engine import shortest
from access_game.games.ricochet.solver.result import MOST_MOVES, Result
from access_game.games.ricochet.solver.tidy import tidied

LONGEST_DETOUR = 3


def _only(movers: Collection[Colour], board: Board, trail: Trail) -> tuple[Board, Trail]:
    """A robot that must not move is as good as four walls."""
    still = [square for robot, square in trail.robots.items() if robot not in movers]
    walls = [Wall.beside(at, side) for at in still for side in Direction if at.step(side) in FLOOR]
    robots = {robot: trail.robots[robot] for robot in movers}
    walled = Board((*board.walls, *walls), board.barriers, straight=board.straight)
    return walled, Trail(robots, axes=trail.axes)


def moving_at_most(count: int, board: Board, trail: Trail, target: Chip, most_moves: int) -> Line:
    """The shortest line in which no more than so many robots move, or nothing."""
    best: Line = ()
    for movers in combinations(trail.robots, count):
        if any(map(target.is_for, movers)):
            limit = len(best) - 1 if best else most_moves
            best = shortest(*_only(movers, board, trail), target, limit).moves or best
    return best


def ideas(board: Board, trail: Trail, target: Chip) -> list[Line]:
    """Each line is shorter than the one before, and needs more robots for it."""
    best = shortest(board, trail, target)
    lines: list[Line] = []
    for count in range(1, len(trail.robots) + 1):
        limit = len(lines[-1]) - 1 if lines else MOST_MOVES
        if best.at_least is None or limit < best.at_least:
            break
        everyone = count == len(trail.robots)
        if line := best.moves if everyone else moving_at_most(count, board, trail, target, limit):
            lines.append(tidied(board, trail, target, line))
    return lines


def detours(board: Board, trail: Trail, target: Chip, line: Line) -> list[Line]:
    """Longer lines for the same robots, of someone who sets off in another direction."""
    movers = [robot for robot in trail.robots if any(slide.robot == robot for slide in line)]
    found: dict[int, Line] = {}
    for first in (Slide(line[0].robot, direction) for direction in Direction):
        try:
            after = play(board, target, trail, first)
        except Refusal:
            continue
        if first == line[0] or after.solved:
            continue
        rest = shortest(*_only(movers, board, after), target, len(line) + LONGEST_DETOUR - 1).moves
        if rest and len(rest) >= len(line):
            found[len(rest)] = tidied(board, trail, target, (first, *rest))
    return list(found.values())


def simplest(board: Board, trail: Trail, target: Chip) -> Result:
    """Of the shortest solutions, one that moves the fewest robots."""
    best = shortest(board, trail, target)
    if not best.moves:
        return best
    return Result(with_fewest_robots(board, trail, target, best.moves), len(best.moves))


def with_fewest_robots(board: Board, trail: Trail, target: Chip, line: Line) -> Line:
    """A line that is as short as this shortest one."""
    movers = len({slide.robot for slide in line})
    fewer = (moving_at_most(count, board, trail, target, len(line)) for count in range(1, movers))
    return tidied(board, trail, target, next(filter(None, fewer), line))
