"""What a listener remembers: the slides that answers have named, and how they join.

It has no walls and guesses no slide. A slide is known only if it is one that was heard, or the
rest of one. Squares are names such as "c3", and directions are the letters n, e, s and w.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

STEPS = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
OPPOSITE = dict(zip("nesw", "swne", strict=True))
# Nobody keeps a longer chain of one robot's slides in mind.
LONGEST_CHAIN = 6


@cache
def step(square: str, direction: str) -> str:
    across, up = STEPS[direction]
    return f"{chr(ord(square[0]) + across)}{int(square[1:]) + up}"


def heading(start: str, end: str) -> str | None:
    """The direction from one square to another in its row or column."""
    if start != end and start[0] == end[0]:
        return "n" if int(end[1:]) > int(start[1:]) else "s"
    if start != end and start[1:] == end[1:]:
        return "e" if end[0] > start[0] else "w"
    return None


def is_on_edge(square: str) -> bool:
    return square[0] in "ap" or square[1:] in ("1", "16")


@cache
def axes(way: str) -> frozenset[bool]:
    return frozenset(direction in "ns" for direction in way)


def has_turned(way: str) -> bool:
    return len(axes(way)) == 2


class Memory:
    """Keeps heard slides. `others` are always the squares of the robots that stay."""

    def __init__(self) -> None:
        # The squares ahead, and whether a wall ends them. If a robot did, the rest is unknown.
        self._slides: dict[tuple[str, str], tuple[tuple[str, ...], bool]] = {}

    def note_slide(self, start: str, end: str, others: Collection[str]) -> None:
        if (direction := heading(start, end)) is None:
            return
        squares = [start]
        while squares[-1] != end:
            squares.append(step(squares[-1], direction))
        is_walled = step(end, direction) not in others
        for index, at in enumerate(squares):
            ahead, was_walled = self._slides.get((at, direction), ((), False))
            if not was_walled and len(squares) - index > len(ahead):
                self._slides[at, direction] = tuple(squares[index + 1 :]), is_walled

    def note_way(self, start: str, way: str, end: str, others: Collection[str]) -> None:
        """Notes the slides of a way whose corners were not named, as far as they follow."""
        while len(way) > 1 and (stop := self.stop(start, way[0], others)):
            start, way = stop, way[1:]
        if len(way) == 2 and has_turned(way):
            corner = start[0] + end[1:] if way[0] in "ns" else end[0] + start[1:]
            if (heading(start, corner), heading(corner, end)) == tuple(way):
                self.note_slide(start, corner, others)
                self.note_slide(corner, end, others)
        elif heading(start, end) == way:
            self.note_slide(start, end, others)

    def note_reach(self, start: str, rings: Sequence[list[str]], others: Collection[str]) -> None:
        """`reach` names no directions. A stop is clear if only one earlier stop is in line."""
        last = {start: ""}
        for ring in rings:
            arrived = {}
            for end in ring:
                sources = [
                    (at, direction)
                    for at, came in last.items()
                    if (direction := heading(at, end))
                    and axes(came) != axes(direction)
                    and self.stop(at, direction, others) in (None, end)
                ]
                arrived[end] = sources[0][1] if len(sources) == 1 else ""
                if len(sources) == 1:
                    self.note_slide(sources[0][0], end, others)
            last = arrived

    def passed(self, start: str, direction: str, others: Collection[str]) -> tuple[str, ...]:
        ahead, _ = self._slides.get((start, direction), ((), False))
        for index, at in enumerate(ahead):
            if at in others:
                return ahead[:index]
        return ahead

    def stop(self, start: str, direction: str, others: Collection[str]) -> str | None:
        """Where a slide ends, if that was heard."""
        passed = self.passed(start, direction, others)
        end = passed[-1] if passed else start
        is_walled = self._slides.get((end, direction)) == ((), True)
        return end if is_walled or step(end, direction) in others else None

    def is_stop(self, square: str) -> bool:
        return any(self.stop(square, direction, ()) == square for direction in STEPS)

    def ways_from(
        self, start: str, others: Collection[str], target: str | None = None
    ) -> list[tuple[str, str]]:
        """Each stop with its way, the nearest first. The target counts only after a turn."""
        ways, known = [(start, "")], {(start, axes(""))}
        for at, way in ways:
            if at == target or len(way) == LONGEST_CHAIN:
                continue
            for direction in STEPS:
                end, further = self.stop(at, direction, others), way + direction
                if not end or end == at or (end == target and not has_turned(further)):
                    continue
                if (key := (end, axes(further if target else ""))) not in known:
                    known.add(key)
                    ways.append((end, further))
        return ways

    def ways_to(self, goal: str, others: Collection[str]) -> dict[str, str]:
        """The way to the goal from each square that has one, the nearest first."""
        ways, ends = {goal: ""}, [goal]
        for end in ends:
            for direction in STEPS:
                if len(ways[end]) == LONGEST_CHAIN:
                    break
                at = step(end, OPPOSITE[direction])
                while at not in others and self.stop(at, direction, others) == end:
                    if at not in ways:
                        ways[at] = direction + ways[end]
                        ends.append(at)
                    at = step(at, OPPOSITE[direction])
        return ways

    def passes(self, start: str, others: Collection[str]) -> Iterator[tuple[str, str, str]]:
        """Each direction and square that a slide passes, with the square that would block it."""
        for direction in STEPS:
            for at, beyond in pairwise(self.passed(start, direction, others)):
                yield direction, at, beyond
