"""A player of Ricochet Robots who knows only what the game prints, in English.

It asks in a fixed routine, and after each answer tries to join what it has heard: a way to the
target, or a crossing and another robot's way to its blocker. It never searches the moves of
several robots, so a solution with two moved blockers is beyond it. It does not know barriers.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, groupby, islice
from typing import NamedTuple, TypeAlias

from scripts.listening_memory import STEPS, Memory, has_turned, is_on_edge

SQUARE = r"\b[a-p]\d+\b"
COLOUR = r"\b(red|green|blue|yellow|silver)\b"
WAY = r"((?:north|east|south|west)(?:, \w+)*)"
SHORT = {"red": "r", "green": "g", "blue": "b", "yellow": "y", "silver": "si"}
MOST_LINES = 40
SQUARES_IN_A_QUESTION = 4

# "reach" is for the target's robot, "helper" for another, and "everyone" for all. "lanes" asks
# `into` backwards from the target, and "blocker" asks it for a wanted blocker's square.
OPENING = ("everyone", "crossings", "crossings", "reach", "crossings", "reach", "blocker")
ROUTINE = ("lanes", "lanes", "helper", "reach", "helper", "crossings", "who")

# Each move is a robot and a direction.
Plan: TypeAlias = tuple[tuple[str, str], ...]


class Crossing(NamedTuple):
    """A way from the robot's first square to the target, if a blocker ends its approach."""

    robot: str
    blocker: str
    approach: str
    finish: str


def letters(way: str) -> str:
    return "".join(word[0] for word in way.split())


def moves(robot: str, way: str) -> Plan:
    return tuple((robot, direction) for direction in way)


def others(robots: dict[str, str], robot: str | None) -> frozenset[str]:
    return frozenset(at for other, at in robots.items() if other != robot)


def spelt(plan: Plan) -> str:
    parts = groupby(plan, lambda move: move[0])
    return " ".join(" ".join([SHORT[robot], *(way for _, way in part)]) for robot, part in parts)


class Listener:
    """Solves one puzzle. `types` takes a line and returns the lines that the game printed."""

    def __init__(self, opening: Sequence[str], types: Callable[[str], Sequence[str]]) -> None:
        self._types = types
        text = "\n".join(opening).lower()
        owner, self._target = re.findall(rf"^(\w+)(?: robot)? to ({SQUARE})", text, re.M)[-1]
        self._start: dict[str, str] = dict(re.findall(rf"{COLOUR} ({SQUARE})", text))
        self._takers = [owner] if owner in self._start else list(self._start)
        # Where the robots stand on the scratch board, and how the imagined ones would get there.
        self._robots, self._came = dict(self._start), dict.fromkeys(self._start, "")
        self._memory = Memory()
        self._told_crossings: list[Crossing] = []
        self._told_ways: dict[tuple[str, str], str] = {}
        # Squares from which to go on backwards, because a robot can turn into a lane there.
        self._turnings = [self._target]
        self._blocker_turnings: list[str] = []
        self._no_stops: set[str] = set()
        self._asked: set[tuple[str, str]] = set()
        self._tried: set[Plan] = set()
        self._lines = 0

    def solve(self, most_lines: int = MOST_LINES) -> int | None:
        """The number of moves that won the chip, or None after giving up."""
        questions = self._questions()
        while self._lines < most_lines:
            if plan := self._best_plan():
                self._tried.add(plan)
                if any("chip" in line for line in self._type(f"prove {spelt(plan)}")):
                    return len(plan)
            elif not next(questions, False):
                break
        return None

    def _type(self, line: str) -> list[str]:
        self._lines += 1
        return [printed.lower() for printed in self._types(line)]

    def _questions(self) -> Iterator[bool]:
        """Asks the next question of the routine that has something new to ask."""
        askers: dict[str, Callable[[], bool]] = {
            "crossings": self._ask_crossings,
            "everyone": self._ask_everyone,
            "who": self._ask_who,
            "reach": lambda: self._ask_reach(self._takers),
            "helper": lambda: self._ask_reach([r for r in self._start if [r] != self._takers]),
            "lanes": lambda: self._ask_into(self._turnings),
            "blocker": lambda: self._ask_into(self._blockers()),
        }
        kinds = chain(OPENING, cycle(ROUTINE))
        while any(askers[kind]() for kind in islice(kinds, len(OPENING) + len(ROUTINE))):
            yield True

    def _is_new(self, kind: str, square: str) -> bool:
        """Also marks the question as asked."""
        is_new = (kind, square) not in self._asked
        self._asked.add((kind, square))
        return is_new

    def _ask_crossings(self) -> bool:
        if self._is_new("crossings", ""):
            self._hear(self._type("cr all"))
            return True
        # Those near the start have mostly been told, so the next look is from further on.
        stops = [(robot, *stop) for robot in self._takers for stop in self._ways(robot)[1:]]
        stops.sort(key=lambda stop: (-self._unheard(stop[1]), len(stop[2])))
        for robot, at, way in stops:
            if at not in self._robots.values() and self._is_new("crossings", at):
                self._robots[robot], self._came[robot] = at, way
                self._hear(self._type(f"if {SHORT[robot]} {at}, cr all"))
                return True
        return False

    def _ask_everyone(self) -> bool:
        if not self._is_new("everyone", ""):
            return False
        for line in self._type("reach all"):
            robot, at = re.findall(rf"{COLOUR} ({SQUARE})", line)[0]
            self._is_new("reach", at)
            self._hear_reach(robot, at, self._came[robot], line.split(". ")[1:])
        return True

    def _ask_who(self) -> bool:
        wanted = dict.fromkeys([*self._blocker_turnings, *self._blockers(), *self._turnings[1:]])
        new = (at for at in wanted if self._is_new("who", at))
        if squares := list(islice(new, SQUARES_IN_A_QUESTION)):
            self._hear(self._type(f"who {' '.join(squares)}"))
        return bool(squares)

    def _ask_reach(self, robots: Sequence[str]) -> bool:
        stops = [(robot, *stop) for robot in robots for stop in self._ways(robot)]
        # After the robots' own squares, the far end of a usual glance tells the most that is new.
        stops.sort(key=lambda stop: (bool(stop[2]), abs(len(stop[2]) - 2)))
        for robot, at, way in stops:
            is_free = at not in others(self._robots, robot)
            if is_free and (not way or self._unheard(at) > 1) and self._is_new("reach", at):
                origin = "" if at == self._robots[robot] else f" {at}"
                self._hear_reach(robot, at, way, self._type(f"reach {SHORT[robot]}{origin}"))
                return True
        return False

    def _hear_reach(self, robot: str, at: str, way: str, lines: Sequence[str]) -> None:
        rings = [re.findall(SQUARE, line) for line in lines if re.match(r"\w+ moves?:", line)]
        self._memory.note_reach(at, rings, others(self._robots, robot))
        self._hear(lines, {robot: (at, way)})

    def _ask_into(self, squares: Sequence[str]) -> bool:
        goal = next((at for at in squares if self._is_new("into", at)), None)
        if goal is None:
            return False
        lines = self._type("in" if goal == self._target else f"in {goal}")
        staying = others(self._robots, self._takers[0] if len(self._takers) == 1 else None)
        for line in lines:
            if line.startswith("nothing stops"):
                self._no_stops.add(goal)
            elif lane := re.match(rf"from \w+: ({SQUARE})", line):
                self._memory.note_slide(lane[1], goal, staying)
                notes = re.findall(rf"(?:side walls? \w+|beside)((?:,? (?:and )?{SQUARE})+)", line)
                turnings = self._turnings if goal in self._turnings else self._blocker_turnings
                turnings += re.findall(SQUARE, " ".join(notes))
        return True

    def _hear(self, lines: Sequence[str], lifted: dict[str, tuple[str, str]] | None = None) -> None:
        """Reads the sentences that name a way. `lifted` robots were asked about from elsewhere."""
        for line in lines:
            if not (named := re.search(COLOUR, line)):
                continue
            robot, staying = named[1], others(self._robots, named[1])
            start, came = (lifted or {}).get(robot, (self._robots[robot], self._came[robot]))
            if found := re.search(rf"takes the target in \d moves?: {WAY}", line):
                way, end = letters(found[1]), self._target
            elif found := re.search(rf"in \d moves?, {WAY} to ({SQUARE})", line):
                way, end = letters(found[1]), found[2]
            else:
                if found := re.search(rf"{WAY} to .* blocker on \w+\.(?: then {WAY} to)?", line):
                    *_, at, blocker = (self._target, *re.findall(SQUARE, line))
                    way, finish = letters(found[1]), letters(found[2] or "")
                    self._told_crossings.append(Crossing(robot, blocker, came + way, finish))
                    self._memory.note_way(at, finish, self._target, staying | {blocker})
                    if blocker not in self._path(start, way[:-1], staying):
                        self._memory.note_way(start, way, at, staying | {blocker})
                continue
            self._memory.note_way(start, way, end, staying)
            self._told_ways.setdefault((robot, end), came + way)

    def _path(self, at: str | None, way: str, staying: frozenset[str]) -> Iterator[str]:
        for direction in way:
            if at:
                yield from self._memory.passed(at, direction, staying)
                at = self._memory.stop(at, direction, staying)

    def _unheard(self, square: str) -> int:
        return sum(self._memory.stop(square, direction, ()) is None for direction in STEPS)

    def _ways(self, robot: str, robots: dict[str, str] | None = None) -> list[tuple[str, str]]:
        """The stops that a robot is known to have, from the start or another position."""
        robots, target = robots or self._start, self._target if robot in self._takers else None
        return self._memory.ways_from(robots[robot], others(robots, robot), target)

    def _crossings(self) -> list[Crossing]:
        """Those that were told, and those where a heard slide passes a heard way to the target."""
        found = list(self._told_crossings)
        for robot in self._takers:
            staying = others(self._start, robot)
            finishes = self._memory.ways_to(self._target, staying)
            found += [
                Crossing(robot, blocker, way + direction, finishes[at])
                for stop, way in self._ways(robot)
                for direction, at, blocker in self._memory.passes(stop, staying)
                if at in finishes and has_turned(way + direction + finishes[at])
            ]
        return sorted(dict.fromkeys(found), key=lambda each: len(each.approach + each.finish))

    def _blockers(self) -> list[str]:
        """Most squares stop nobody, so those come first that are known to: the edge, or a stop."""
        squares = [each.blocker for each in self._crossings() if each.blocker not in self._no_stops]
        return sorted(squares, key=lambda at: not (is_on_edge(at) or self._memory.is_stop(at)))

    def _plans(self) -> Iterator[Plan]:
        ways = {robot: dict(reversed(self._ways(robot))) for robot in self._start}
        for (robot, end), way in self._told_ways.items():
            ways[robot].setdefault(end, way)
        for robot in self._takers:
            finishes = self._memory.ways_to(self._target, others(self._start, robot))
            for at, way in ways[robot].items():
                if at in finishes:
                    yield moves(robot, way + finishes[at])
        for robot, blocker, approach, finish in self._crossings():
            own = moves(robot, approach + finish)
            for helper in self._start:
                if helper != robot and blocker in ways[helper]:
                    # Either can be in the other's way. The game's crossings assume a late blocker.
                    for first in reversed(range(len(approach))):
                        yield (*own[:first], *moves(helper, ways[helper][blocker]), *own[first:])

    def _works(self, plan: Plan) -> bool | None:
        """None if that depends on a slide that was not heard."""
        robots, gone = dict(self._start), dict.fromkeys(self._start, "")
        for number, (robot, direction) in enumerate(plan, 1):
            end = self._memory.stop(robots[robot], direction, others(robots, robot))
            if end is None:
                return (
                    None if has_turned("".join(d for r, d in plan if r == plan[-1][0])) else False
                )
            if end == robots[robot]:
                return False
            robots[robot], gone[robot] = end, gone[robot] + direction
            if end == self._target and robot in self._takers:
                return number == len(plan) and has_turned(gone[robot])
        return False

    def _best_plan(self) -> Plan | None:
        """The shortest that is sure. Otherwise one whose moves were not yet tried in any order."""
        plans = sorted(dict.fromkeys(self._plans()), key=len)
        judged = [(plan, self._works(plan)) for plan in plans if plan not in self._tried]
        tried = [sorted(plan) for plan in self._tried]
        sure = (plan for plan, works in judged if works)
        likely = (plan for plan, works in judged if works is None and sorted(plan) not in tried)
        return next(chain(sure, likely), None)
