"""One search: sweeps for ever greater lengths, with better bounds once they pay."""

from collections.abc import Iterator

import numpy as np

from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Slide, Trail
from access_game.games.ricochet.solver import sweep
from access_game.games.ricochet.solver.bounds import Bounds
from access_game.games.ricochet.solver.doubles import DOUBLE_LEVELS, NO_DOUBLES, build_doubles
from access_game.games.ricochet.solver.grid import DIRECTIONS, lay_out
from access_game.games.ricochet.solver.lines import number_lines
from access_game.games.ricochet.solver.packing import SLOT_BITS, SLOT_WIDTH, SQUARE_BITS, assign
from access_game.games.ricochet.solver.rook import UNREACHABLE, rook_distances
from access_game.games.ricochet.solver.tree import Tree
from access_game.games.ricochet.solver.triples import LEVEL_BYTES, NO_TRIPLES, WORK_BYTES, Triples

# Building the doubles takes as long as a thousand nodes, which the next sweep would add.
NODES_BEFORE_DOUBLES = 300
# A level of triples takes as long to build as a few thousand nodes, and the lowest hardly help.
# So several come at once, and then one more each time the nodes have doubled.
NODES_BEFORE_TRIPLES = 6_000
FIRST_LEVELS = 5
MOST_LEVELS = 14


class Search:
    def __init__(self, board: Board, trail: Trail, target: Chip, most_bytes: int) -> None:
        self._colours, self._roles, root = assign(board, trail, target)
        self._start = [root >> SLOT_WIDTH * slot & SLOT_BITS for slot in range(self._roles.robots)]
        self._grid = lay_out(board, self._colours)
        self._rook = rook_distances(self._grid, self._roles, root)
        # The levels get half the memory at most, and need two blockers.
        affordable = min(max(most_bytes // 2 - WORK_BYTES, 0) // LEVEL_BYTES, MOST_LEVELS)
        self._most_levels = affordable if self._roles.robots > 2 else 0
        self._bounds = Bounds(self._rook, NO_DOUBLES, NO_TRIPLES)
        self._triples: Triples | None = None
        reserved = self._most_levels and self._most_levels * LEVEL_BYTES + WORK_BYTES
        self._tree = Tree(root, most_bytes - reserved)
        self._buffers = sweep.make_buffers()
        self._progress = np.zeros(1, sweep.PROGRESS)
        self.moves: tuple[Slide, ...] | None = None

    def run(self) -> Iterator[int]:
        """Yield the bound proved so far, often. End with `moves` set, or with none possible.

        Raise MemoryError when the memory is used up.
        """
        nearest = min(map(self._rook.item, range(self._roles.takers), self._start))
        # With this many moves to spare, no bound holds back a slide that is of any use.
        farthest = self._rook[self._rook < UNREACHABLE].max()
        patience = max(farthest, self._most_levels + 1, DOUBLE_LEVELS + 1)
        count, idle = 1, 0
        for length in range(nearest, UNREACHABLE):
            yield length
            yield from self._sweep(length, count)
            before, count = count, int(self._progress["nodes"][0])
            idle = idle + 1 if count == before else 0
            if self.moves or idle > patience:
                return

    def _sharpen(self, count: int) -> Iterator[None]:
        """Build the bounds that pay for so many nodes, with pauses."""
        grid, roles = self._grid, self._roles
        if count >= NODES_BEFORE_DOUBLES and roles.robots > 1 and not len(self._bounds.doubles):
            doubles = build_doubles(grid, roles, number_lines(grid))
            self._bounds = self._bounds._replace(doubles=doubles)
        if count >= NODES_BEFORE_TRIPLES and self._most_levels:
            triples = self._triples or Triples(grid, roles, number_lines(grid), self._most_levels)
            doublings = (count // NODES_BEFORE_TRIPLES).bit_length() - 1
            while len(triples.levels) < min(FIRST_LEVELS + doublings, self._most_levels):
                triples.add_level()
                yield
            self._triples, self._bounds = triples, self._bounds._replace(triples=triples.levels)

    def _sweep(self, length: int, count: int) -> Iterator[int]:
        grid, roles, tree, progress = self._grid, self._roles, self._tree, self._progress
        # A bound may rise between two sweeps, but not during one.
        yield from (length for _ in self._sharpen(count))
        progress[0] = (length, count, count, count)
        while True:
            outcome = sweep.sweep(
                grid, roles, self._bounds, tree.nodes, tree.seen, self._buffers, progress
            )
            if outcome >= 0:
                self.moves = self._line(outcome, length)
            if self.moves or outcome == sweep.FINISHED:
                return
            yield length
            if outcome == sweep.FULL:
                yield from (length for _ in tree.grow(int(progress["nodes"][0])))

    def _line(self, winner: int, length: int) -> tuple[Slide, ...]:
        way = np.empty((length, 3), np.int64)
        sweep.retrace(self._grid, self._roles, self._tree.nodes, winner, self._buffers.states, way)
        robot_on = {s & SQUARE_BITS: c for s, c in zip(self._start, self._colours, strict=True)}
        line = []
        for origin, direction, end in way.tolist():
            robot = robot_on[end] = robot_on.pop(origin)
            line.append(Slide(robot, DIRECTIONS[direction]))
        return tuple(line)
