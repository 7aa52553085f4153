"""A plain exact search: A*, guided by how far the target is for a robot that may stop anywhere.

A robot is one number: its square's index, and above that the axes it has travelled along.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from access_game.core.board import Colour, Direction, Square
from access_game.games.ricochet.board import MIDDLE, SQUARES, Board, Chip
from access_game.games.ricochet.moves import TURNED, Slide, Trail, axes_of, axis, trace
from access_game.games.ricochet.solver.result import Result

INDEX = {square: index for index, square in enumerate(SQUARES)}
SQUARE_BITS = 0xFF
AXES_SHIFT = 8
NO_MOVE = -1
UNREACHABLE = 1000
POSITION_BYTES = 500

# The robots, then the position before and the slide that led here.
Node: TypeAlias = "tuple[tuple[int, ...], Node | None, int, Direction]"


class Lane(NamedTuple):
    direction: Direction
    # Where a slide ends after 0, 1, 2 ... steps. The last is where it ends unhindered.
    stops: list[int]
    # After how many steps a robot on each square would stop it.
    steps_before: dict[int, int]


def _lane(board: Board, robot: Colour, origin: Square, direction: Direction) -> Lane:
    run = trace(board, {}, robot, origin, direction)
    stops, axes = [NO_MOVE], axis(direction)
    steps_before: dict[int, int] = {}
    for steps, square in enumerate(run.squares):
        if square != origin:
            steps_before.setdefault(INDEX[square], steps)
        if square in run.bends:
            axes = TURNED
        stops.append(NO_MOVE if square in board.barrier_on else INDEX[square] | axes << AXES_SHIFT)
    if run.stopper is None:
        stops.append(NO_MOVE)
    return Lane(direction, stops, steps_before)


@lru_cache(maxsize=len(Colour))
def _lanes(board: Board, robot: Colour) -> list[list[Lane]]:
    if robot is not Colour.SILVER and all(barrier.colour != robot for barrier in board.barriers):
        return _lanes(board, Colour.SILVER)
    return [
        [] if square in MIDDLE else [_lane(board, robot, square, way) for way in Direction]
        for square in SQUARES
    ]


def _distances(lanes: list[list[Lane]], goal: int) -> list[int]:
    """Lanes can be travelled both ways, so the search may start from the goal."""
    distance = [UNREACHABLE] * len(SQUARES)
    distance[goal], queue = 0, [goal]
    for square in queue:
        for stop in (stop for lane in lanes[square] for stop in lane.stops if stop != NO_MOVE):
            if distance[stop & SQUARE_BITS] == UNREACHABLE:
                distance[stop & SQUARE_BITS] = distance[square] + 1
                queue.append(stop & SQUARE_BITS)
    # A robot that starts on the target must leave and come back.
    distance[goal] = 1
    return distance


class _Search:
    def __init__(self, board: Board, trail: Trail, target: Chip) -> None:
        robots = trail.robots
        self.colours = sorted(robots, key=lambda robot: not target.is_for(robot))
        self.takers = sum(map(target.is_for, self.colours))
        axes = {robot: axes_of(board, trail, robot) for robot in robots if target.is_for(robot)}
        self.start = tuple(INDEX[robots[r]] | axes.get(r, 0) << AXES_SHIFT for r in self.colours)
        self.goal = INDEX[target.square]
        self.lanes = [_lanes(board, robot) for robot in self.colours]
        self.distances = [_distances(lanes, self.goal) for lanes in self.lanes[: self.takers]]
        # Without barriers, it does not matter which of the robots from here on is which.
        self.alike = len(robots) if board.barriers else int(target.colour is not None)

    def key(self, robots: tuple[int, ...]) -> tuple[int, ...]:
        return (*robots[: self.alike], *sorted(robots[self.alike :]))

    def estimate(self, robots: tuple[int, ...]) -> int:
        if self.takers == 1:
            return self.distances[0][robots[0] & SQUARE_BITS]
        return min(far[at & SQUARE_BITS] for far, at in zip(self.distances, robots, strict=True))

    def slides(self, robots: tuple[int, ...]) -> Iterator[tuple[int, Direction, int]]:
        squares = [robot & SQUARE_BITS for robot in robots]
        for index, square in enumerate(squares):
            for direction, stops, steps_before in self.lanes[index][square]:
                steps = len(stops) - 1
                for other in squares:
                    if other in steps_before and steps_before[other] < steps:
                        steps = steps_before[other]
                stop = stops[steps]
                if stop == NO_MOVE:
                    continue
                if index < self.takers:
                    yield index, direction, stop | robots[index] & ~SQUARE_BITS
                else:
                    yield index, direction, stop & SQUARE_BITS

    def line(self, node: Node) -> tuple[Slide, ...]:
        _, before, index, direction = node
        return () if before is None else (*self.line(before), Slide(self.colours[index], direction))


def solve(
    board: Board,
    trail: Trail,
    target: Chip,
    most_positions: int,
    most_moves: int = UNREACHABLE,
    keep_going: Callable[[int], bool] = lambda at_least: True,
) -> Result:
    """`keep_going` hears the bound proved so far. The other limits work alike on every machine."""
    search = _Search(board, trail, target)
    fewest = {search.key(search.start): 0}
    waiting: defaultdict[int, list[tuple[int, Node]]] = defaultdict(list)
    waiting[search.estimate(search.start)].append((0, (search.start, None, 0, Direction.NORTH)))
    while waiting and (bound := min(waiting)) < UNREACHABLE:
        while waiting[bound]:
            if bound > most_moves or len(fewest) > most_positions or not keep_going(bound):
                return Result(None, bound)
            moves, node = waiting[bound].pop()
            now = node[0]
            if fewest[search.key(now)] < moves:
                continue
            for index, direction, stop in search.slides(now):
                after = (*now[:index], stop, *now[index + 1 :])
                if index < search.takers and stop & SQUARE_BITS == search.goal:
                    if stop >> AXES_SHIFT == TURNED:
                        return Result(search.line((after, node, index, direction)), moves + 1)
                elif fewest.get(key := search.key(after), UNREACHABLE) > moves + 1:
                    fewest[key] = moves + 1
                    child = (after, node, index, direction)
                    waiting[moves + 1 + search.estimate(after)].append((moves + 1, child))
        del waiting[bound]
    return Result(None, None)
