"""What a glance at the board gives: a few slides of one robot, while the others stay."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from access_game.core.board import Colour, Direction, Square
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import TURNED, Run, Trail, axes_of, axis, trace

DIRECTIONS = tuple(Direction)


class Way(NamedTuple):
    """Some slides of one robot, where they end, and the axes that it has then travelled along."""

    directions: tuple[Direction, ...]
    end: Square
    axes: int


class Crossing(NamedTuple):
    """A way to the target that needs a blocker."""

    robot: Colour
    blocker: Square
    # Its last slide is the one that the blocker stops.
    approach: Way
    finish: tuple[Direction, ...]

    @property
    def moves(self) -> int:
        return len(self.approach.directions) + len(self.finish)


class Glance:
    """Looks `depth` slides ahead for one robot. It follows the rules of `moves.play`."""

    def __init__(self, board: Board, target: Chip, trail: Trail, robot: Colour, depth: int) -> None:
        self._board, self._robots, self._robot, self._depth = board, trail.robots, robot, depth
        self._goal = target.square if target.is_for(robot) else None
        axes = axes_of(board, trail, robot) if self._goal else TURNED
        self._start = Way((), trail.robots[robot], axes)
        self._runs: dict[tuple[Square, Direction], Run] = {}

    def reach(self) -> dict[Square, Way]:
        """A shortest way to each square, the nearest first. Its own counts only as the target."""
        found: dict[Square, Way] = {}
        for way in self._ways(self._start):
            if way.end != self._start.end or way.end == self._goal:
                found.setdefault(way.end, way)
        return found

    def crossings(self) -> list[Crossing]:
        """The shortest way for each square and blocker, in no order."""
        near, nearer = self._near_the_goal(self._depth), self._near_the_goal(self._depth - 1)
        # After the blocker has last stopped the robot, the rest of the way needs none.
        useful = {ahead.get(at) for ahead in self._board.ahead.values() for at in nearer}
        found: dict[tuple[Square, Square], Crossing] = {}
        tried: set[tuple[Square, Square, int]] = set()
        for approach, blocker in self._stops_on_the_way():
            at, axes = approach.end, approach.axes
            if (at, blocker, axes) in tried or not (at in near or blocker in useful):
                continue
            tried.add((at, blocker, axes))
            if (finish := self._finish(Way((), at, axes), blocker)) is not None:
                new = Crossing(self._robot, blocker, approach, finish)
                if new.moves < found.setdefault((at, blocker), new).moves:
                    found[at, blocker] = new
        return list(found.values())

    def _run(self, origin: Square, direction: Direction) -> Run:
        if (run := self._runs.get((origin, direction))) is None:
            run = trace(self._board, self._robots, self._robot, origin, direction)
            self._runs[origin, direction] = run
        return run

    def _ways(self, start: Way, blocker: Square | None = None) -> Iterator[Way]:
        """Every square within the glance, once for each way of having turned, the nearest first."""
        known, ways = {(start.end, start.axes)}, [start]
        for way in ways:
            for direction in DIRECTIONS:
                run = self._run(way.end, direction)
                if blocker in run.squares:
                    stop = self._stop(run, run.squares.index(blocker), way.axes)
                else:
                    stop = self._stop(run, len(run.squares), way.axes) if run.stopper else None
                if stop and (stop not in known or stop[0] == self._goal):
                    known.add(stop)
                    yield (further := Way((*way.directions, direction), *stop))
                    if len(further.directions) < self._depth and further.end != self._goal:
                        ways.append(further)

    def _stop(self, run: Run, steps: int, axes: int) -> tuple[Square, int] | None:
        """The square and the axes after so many steps of a run, if it may end there."""
        if not steps or (end := run.squares[steps - 1]) in self._board.barrier_on:
            return None
        is_bent = run.bends and run.bends[0] in run.squares[:steps]
        axes |= TURNED if is_bent else axis(run.direction)
        return None if end == self._goal and axes != TURNED else (end, axes)

    def _stops_on_the_way(self) -> Iterator[tuple[Way, Square]]:
        """Each square that a further slide passes, with the square of a blocker that stops it."""
        onward = (way for way in self._ways(self._start) if way.end != self._goal)
        for way in (self._start, *onward):
            for direction in DIRECTIONS:
                run, directions = self._run(way.end, direction), (*way.directions, direction)
                for steps, (_, blocker) in enumerate(pairwise(run.squares), 1):
                    # Barriers can lead a run over one square twice.
                    is_first = not run.bends or run.squares.index(blocker) == steps
                    stop = self._stop(run, steps, way.axes)
                    if stop and is_first and blocker not in self._board.barrier_on:
                        yield Way(directions, *stop), blocker

    def _finish(self, start: Way, blocker: Square) -> tuple[Direction, ...] | None:
        if start.end == self._goal:
            return ()
        ways = self._ways(start, blocker)
        return next((way.directions for way in ways if way.end == self._goal), None)

    def _near_the_goal(self, moves: int) -> set[Square]:
        """From where so many slides get there, if the turn rule is left aside."""
        near = {self._goal} if self._goal else set()
        for _ in range(moves):
            # A lane is a slide read backwards, with something to stop it at its end.
            near |= {
                origin
                for at in near
                for side in DIRECTIONS
                if not self._run(at, side.opposite).squares
                for origin in self._run(at, side).squares
                if origin not in self._board.barrier_on
            }
        return near
