"""The other shortest solutions, which differ by more than the order in which robots take turns."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from access_game.core.board import Direction
from access_game.core.message import Refusal
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Line, Slide, Trail, axes_of, play
from access_game.games.ricochet.solver.engine import is_loaded, shortest
from access_game.games.ricochet.solver.tidy import tidied

# More than anybody would listen to.
MOST_TOLD = 9
# Each search, and each time that it reports, counts one. This keeps the wait to a few seconds.
MOST_EFFORT = 6_000
# The plain search reports after every position.
EFFORT_OF_PLAIN_REPORT = 0.05


class Alternatives(NamedTuple):
    lines: list[Line]
    # Otherwise there may be more.
    are_all: bool


def _by_robot(line: Line) -> Line:
    """Is the same for two lines in which each robot makes the same slides."""
    return tuple(sorted(line, key=lambda slide: slide.robot))


class _Walk:
    """Follows every slide after which the solver still finds a way that is short enough."""

    def __init__(self, board: Board, target: Chip) -> None:
        self._board, self._target = board, target
        self._known: dict[object, dict[Line, Line]] = {}
        self._effort_left, self.is_cut = float(MOST_EFFORT), False

    def _may_go_on(self, at_least: int = 0) -> bool:
        self._effort_left -= EFFORT_OF_PLAIN_REPORT if at_least and not is_loaded() else 1
        self.is_cut |= self._effort_left < 0
        return not self.is_cut

    def _onward(self, trail: Trail, first: Line) -> Iterator[tuple[Slide, Trail]]:
        slides = (Slide(robot, direction) for robot in trail.robots for direction in Direction)
        for slide in dict.fromkeys((*first, *slides)):
            with suppress(Refusal):
                yield slide, play(self._board, self._target, trail, slide)

    def _search(self, trail: Trail, moves: int) -> Line:
        if not self._may_go_on():
            return ()
        result = shortest(self._board, trail, self._target, moves, keep_going=self._may_go_on)
        self.is_cut |= not result.moves and (result.at_least or moves + 1) <= moves
        return result.moves or ()

    def endings(self, trail: Trail, moves: int, one: Line = ()) -> dict[Line, Line]:
        """The lines of so many moves that take the target. `one` of them may be known already."""
        if trail.solved or not moves:
            return {(): ()} if trail.solved and not moves else {}
        takers = filter(self._target.is_for, trail.robots)
        key = moves, *trail.robots.values(), *(axes_of(self._board, trail, r) for r in takers)
        if key not in self._known:
            found = self._known[key] = {}
            one = one or self._search(trail, moves)
            for slide, after in self._onward(trail, one[:1]) if one else ():
                rests = self.endings(after, moves - 1, one[1:] if slide == one[0] else ())
                for line in ((slide, *rest) for rest in rests.values()):
                    found.setdefault(_by_robot(line), line)
                # One is the known solution, and one more shows that these are not all.
                if len(found) > MOST_TOLD + 1:
                    break
        return self._known[key]


def alternatives(board: Board, trail: Trail, target: Chip, line: Line) -> Alternatives:
    """Those beside this shortest line. The fewest robots come first."""
    walk = _Walk(board, target)
    found = walk.endings(trail, len(line), line)
    others = [each for key, each in found.items() if key != _by_robot(line)]
    others.sort(key=lambda each: len({slide.robot for slide in each}))
    told = [tidied(board, trail, target, each) for each in others[:MOST_TOLD]]
    return Alternatives(told, not walk.is_cut and len(others) <= MOST_TOLD)
