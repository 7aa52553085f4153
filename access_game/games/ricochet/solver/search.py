"""One search after another in the same arrays: sweeps for ever greater lengths."""

from collections.abc import Callable, Iterator

import numpy as np

from access_game.core.board import Colour
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import LONGEST_LINE, Line, Slide, Trail
from access_game.games.ricochet.solver import rook, sweep
from access_game.games.ricochet.solver.agenda import enlarged, make_agenda
from access_game.games.ricochet.solver.bounds import Bounds
from access_game.games.ricochet.solver.doubles import DOUBLE_LEVELS, build_doubles, make_doubles
from access_game.games.ricochet.solver.grid import DIRECTIONS, lay_out, make_grid
from access_game.games.ricochet.solver.packing import Roles, assign
from access_game.games.ricochet.solver.result import Result
from access_game.games.ricochet.solver.seen import Seen
from access_game.games.ricochet.solver.triples import (
    LEVEL_BYTES,
    NO_TRIPLES,
    WORK_BYTES,
    Triples,
    make_levels,
)

# Every search starts with the lowest levels of doubles, which are enough for most.
FIRST_DOUBLES = 4
# The other levels and the rook's distances take as long as a few hundred positions.
POSITIONS_BEFORE_DOUBLES = 300
# A level of triples takes as long to build as a few thousand positions, and the lowest hardly help.
# So several come at once, and then one more each time the positions have doubled.
POSITIONS_BEFORE_TRIPLES = 6_000
FIRST_LEVELS = 5
MOST_LEVELS = 12
# Of the memory that the levels leave. The rest is for the agenda.
SEEN_SHARE = 0.6

_SLIDES = {robot: [Slide(robot, direction) for direction in DIRECTIONS] for robot in Colour}


def _most_levels(roles: Roles, most_bytes: int) -> int:
    """The levels get half the memory at most, and need two blockers."""
    affordable = max(most_bytes // 2 - WORK_BYTES, 0) // LEVEL_BYTES
    return min(affordable, MOST_LEVELS) if roles.robots > 2 else 0


class Search:
    def __init__(self) -> None:
        self._grid, self._rook, self._batch = make_grid(), rook.make_rook(), sweep.make_batch()
        self._seen, self._levels = Seen(), make_levels(MOST_LEVELS)
        self._agenda = self._small_agenda = make_agenda()
        self._doubles, self._line_count = make_doubles(), 0
        first = self._doubles.levels[:FIRST_DOUBLES]
        self._bounds = self._first_bounds = Bounds(rook.NO_DISTANCES, first, NO_TRIPLES)
        self._triples: Triples | None = None
        self._progress = np.zeros(sweep.WINNER + 1, np.int64)
        self._way = np.empty(3 * LONGEST_LINE, np.uint8)

    def run(
        self,
        board: Board,
        trail: Trail,
        target: Chip,
        most_moves: int,
        most_bytes: int,
        keep_going: Callable[[int], bool],
    ) -> Result:
        robot_on, roles, root = assign(board, trail, target)
        grid, seen, batch, progress = self._grid, self._seen, self._batch, self._progress
        lay_out(grid, board, robot_on.values())
        build_doubles(grid, roles, self._doubles, FIRST_DOUBLES)
        sweep.start(roles.robots, root, seen.places, seen.lines, self._agenda, batch, progress)
        length, longest = 1, min(most_moves, LONGEST_LINE - 1)
        try:
            while length <= longest:
                outcome = sweep.sweep(
                    grid,
                    roles,
                    self._bounds,
                    seen.places,
                    seen.lines,
                    self._agenda,
                    batch,
                    progress,
                    longest,
                    POSITIONS_BEFORE_DOUBLES,
                )
                length = progress.item(sweep.LENGTH)
                if outcome == sweep.SOLVED:
                    return Result(self._line(roles, robot_on, length), length)
                if outcome == sweep.UNSOLVABLE or self._is_shut_off(outcome, roles, root):
                    return Result(None, None)
                steps = self._prepare(outcome, roles, most_bytes)
                if length > longest or not all(keep_going(length) for _ in steps):
                    break
        except MemoryError:
            pass
        finally:
            seen.shrink()
            self._agenda, self._bounds, self._triples = self._small_agenda, self._first_bounds, None
        return Result(None, length)

    def _is_shut_off(self, outcome: int, roles: Roles, root: int) -> bool:
        """Measures the rook's distances, when the first sweeps have not been enough."""
        if outcome != sweep.SWEPT or self._bounds is not self._first_bounds:
            return False
        self._bounds = self._bounds._replace(rook=self._rook.distances)
        return rook.measure(self._grid, roles, root, self._rook) == rook.UNREACHABLE

    def _prepare(self, outcome: int, roles: Roles, most_bytes: int) -> Iterator[None]:
        """Do what the sweep has stopped for, with pauses. Raise MemoryError at the limit."""
        yield
        levels = _most_levels(roles, most_bytes)
        room = most_bytes - (levels and levels * LEVEL_BYTES + WORK_BYTES)
        if outcome == sweep.SEEN_FULL:
            yield from self._seen.grow(int(room * SEEN_SHARE))
        elif outcome == sweep.AGENDA_FULL:
            self._agenda = enlarged(self._agenda, int(room * (1 - SEEN_SHARE)))
        elif outcome == sweep.SWEPT:
            # A bound may rise between two sweeps, but not during one.
            self._sharpen(roles, levels)

    def _sharpen(self, roles: Roles, most_levels: int) -> None:
        """Build the bounds that pay for the positions met so far."""
        count = self._progress.item(sweep.POSITIONS)
        if len(self._bounds.doubles) < DOUBLE_LEVELS:
            self._line_count = build_doubles(self._grid, roles, self._doubles, DOUBLE_LEVELS)
            self._bounds = self._bounds._replace(doubles=self._doubles.levels)
        if count >= POSITIONS_BEFORE_TRIPLES and most_levels:
            triples = self._triples = self._triples or Triples(
                self._grid, roles, self._doubles.lines, self._line_count, self._levels
            )
            doublings = (count // POSITIONS_BEFORE_TRIPLES).bit_length() - 1
            while len(triples.levels) < min(FIRST_LEVELS + doublings, most_levels):
                triples.add_level()
            self._bounds = self._bounds._replace(triples=triples.levels)

    def _line(self, roles: Roles, robot_on: dict[int, Colour], length: int) -> Line:
        seen = self._seen
        sweep.retrace(self._grid, roles, seen.places, seen.lines, self._progress, self._way)
        way, line = self._way.data, []
        for at in range(0, 3 * length, 3):
            robot = robot_on[way[at + 2]] = robot_on.pop(way[at])
            line.append(_SLIDES[robot][way[at + 1]])
        return tuple(line)
