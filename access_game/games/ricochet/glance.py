"""What a glance at the board gives: a few slides of one robot, while the others stay."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from access_game.core.board import Colour, Direction, Square
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import TURNED, Run, Trail, axes_of, axis, trace

DIRECTIONS = tuple(Direction)
_OPPOSITES = [(side, side.opposite) for side in Direction]
Runs: TypeAlias = dict[tuple[Square, Direction], Run]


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


@lru_cache(maxsize=2)
def _runs_for_all(_board: Board) -> Runs:
    """Is filled with the runs on the empty board that meet no barrier, and so suit every robot."""
    return {}


class Glance:
    """Looks `depth` slides ahead for one robot. It follows the rules of `moves.play`."""

    def __init__(self, board: Board, target: Chip, trail: Trail, robot: Colour, depth: int) -> None:
        self._board, self._robots, self._robot, self._depth = board, trail.robots, robot, depth
        self._goal = target.square if target.is_for(robot) else None
        axes = axes_of(board, trail, robot) if self._goal else TURNED
        self._start = Way((), trail.robots[robot], axes)
        # None stands for a wall.
        self._stoppers = {None, *(at for other, at in trail.robots.items() if other != robot)}
        self._runs: Runs = {}
        self._shared = _runs_for_all(board)

    def reach(self) -> dict[Square, Way]:
        """A shortest way to each square, the nearest first. Its own counts only as the target."""
        found: dict[Square, Way] = {}
        for way in self._ways(self._start):
            if way.end != self._start.end or way.end == self._goal:
                found.setdefault(way.end, way)
        return found

    def crossings(self) -> list[Crossing]:
        """The shortest way for each square and blocker, in no order."""
        found: dict[tuple[Square, Square], Crossing] = {}
        tried: set[tuple[Square, Square, int]] = set()
        for approach, blocker in self._stops_on_the_way():
            at, axes = approach.end, approach.axes
            if (at, blocker, axes) in tried:
                continue
            tried.add((at, blocker, axes))
            if (finish := self._finish(Way((), at, axes), blocker)) is not None:
                new = Crossing(self._robot, blocker, approach, finish)
                if new.moves < found.setdefault((at, blocker), new).moves:
                    found[at, blocker] = new
        return list(found.values())

    def _run(self, origin: Square, direction: Direction) -> Run:
        if run := self._runs.get(key := (origin, direction)):
            return run
        run = self._shared.get(key) or trace(self._board, {}, self._robot, origin, direction)
        if self._board.barrier_on.keys().isdisjoint(run.squares):
            self._shared[key] = run
        if not self._stoppers.isdisjoint(run.squares):
            run = trace(self._board, self._robots, self._robot, origin, direction)
        self._runs[key] = run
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
                    left = self._depth - len(further.directions) if stop[0] != self._goal else 0
                    if left and (blocker is None or self._may_finish(stop[0], blocker, left)):
                        ways.append(further)

    def _stop(self, run: Run, steps: int, axes: int) -> tuple[Square, int] | None:
        """The square and the axes after so many steps of a run, if it may end there."""
        if not steps or (end := run.squares[steps - 1]) in self._board.barrier_on:
            return None
        is_bent = run.bends and run.bends[0] in run.squares[:steps]
        axes |= TURNED if is_bent else axis(run.direction)
        return None if end == self._goal and axes != TURNED else (end, axes)

    def _stops_on_the_way(self) -> Iterator[tuple[Way, Square]]:
        """Each promising square that a further slide passes, and where its blocker stands."""
        onward = (way for way in self._ways(self._start) if way.end != self._goal)
        for way in (self._start, *onward):
            for direction in DIRECTIONS:
                run, directions = self._run(way.end, direction), (*way.directions, direction)
                for steps, (at, blocker) in enumerate(pairwise(run.squares), 1):
                    if not self._may_finish(at, blocker, self._depth):
                        continue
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

    def _may_finish(self, at: Square, blocker: Square, moves: int) -> bool:
        """Rules most ways out unsearched. After the blocker's last stop, a way needs none."""
        return at in self._near[moves] or blocker in self._beside_near[moves - 1]

    @cached_property
    def _near(self) -> list[set[Square]]:
        """For 0, 1, 2 ... moves: from where they get to the goal, with the turn rule left aside."""
        near = [newest := {self._goal} if self._goal else set()]
        for _ in range(self._depth):
            # A lane is a slide read backwards, with something to stop it at its end.
            lanes = (
                self._run(at, side).squares
                for at in newest
                for side, opposite in _OPPOSITES
                if self._board.ahead[opposite].get(at) in self._stoppers
            )
            newest = set().union(*lanes) - near[-1] - self._board.barrier_on.keys()
            near.append(near[-1] | newest)
        return near

    @cached_property
    def _beside_near(self) -> list[set[Square | None]]:
        aheads = self._board.ahead.values()
        return [{ahead.get(at) for ahead in aheads for at in near} for near in self._near[:-1]]
