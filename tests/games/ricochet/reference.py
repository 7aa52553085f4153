"""The rules once more, as plainly as they can be written, with nothing of the game's own moves."""

from functools import cache, partial
from itertools import product
from random import Random

from access_game.games.ricochet import faces

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
MIDDLE = {(8, 8), (8, 9), (9, 8), (9, 9)}
BOTH = frozenset("xy")


def spot(square):
    return ord(square[0]) - 96, int(square[1:])


def name(at):
    return f"{chr(at[0] + 96)}{at[1]}"


def random_position(seed):
    """Every mix of barriers, silver, the vortex and the turn rule comes once in 16 seeds."""
    rng = Random(seed)
    barriers, silver, vortex, straight = (bool(seed >> bit & 1) for bit in range(4))
    names = faces.random_faces(rng, barriers)
    board = faces.assemble(names)
    chip = rng.choice([each for each in board.chips if (each.colour is None) == vortex])
    colours = ["red", "green", "blue", "yellow", *(["silver"] if silver else [])]
    in_line = [s for s in board.bare_squares if s[0] == chip.square[0] or s[1:] == chip.square[1:]]
    # Robots in line with the target, or on it, are what the turn rule is about.
    squares = rng.sample([*board.bare_squares, *in_line * 6, *[chip.square] * 12], 40)
    squares = list(dict.fromkeys(squares))[: len(colours)]
    return {
        "faces": names,
        "robots": dict(zip(colours, squares, strict=True)),
        "target": {"square": chip.square, "colour": chip.colour or "any"},
        "straight": straight,
    }


class Reference:
    """A position, with the axes that each robot has travelled along."""

    def __init__(self, position):
        board = faces.assemble(position["faces"])
        self.walls = set()
        for wall in board.walls:
            (x, y), (east, north) = spot(wall.square), STEPS[wall.side]
            self.walls.add(frozenset([(x, y), (x + east, y + north)]))
        self.barriers = {spot(b.square): (b.colour, b.slant == "rising") for b in board.barriers}
        self.robots = {robot: spot(at) for robot, at in position["robots"].items()}
        self.goal, owner = spot(position["target"]["square"]), position["target"]["colour"]
        self.takers = [robot for robot in self.robots if owner in (robot, "any")]
        self.axes = dict.fromkeys(self.robots, BOTH if position.get("straight") else frozenset())

    def path(self, robot, at, axes, direction, blocked):
        """Each square with the axes so far, and whether the slide comes to an end."""
        (east, north), passed = STEPS[direction], []
        while len(passed) < 600:
            beyond = at[0] + east, at[1] + north
            off = not (min(beyond) >= 1 and max(beyond) <= 16) or beyond in MIDDLE
            if off or beyond in blocked or frozenset([at, beyond]) in self.walls:
                return passed, True
            at, axes = beyond, axes | {"x" if east else "y"}
            passed.append((at, axes))
            if at in self.barriers and self.barriers[at][0] != robot:
                east, north = (north, east) if self.barriers[at][1] else (-north, -east)
        return passed, False

    def takes(self, robot, at):
        return robot in self.takers and at == self.goal

    def stop(self, robot, at, axes, direction, blocked):
        passed, ends = self.path(robot, at, axes, direction, blocked)
        if not (passed and ends) or passed[-1][0] in self.barriers:
            return None
        return None if self.takes(robot, passed[-1][0]) and passed[-1][1] != BOTH else passed[-1]

    def others(self, robot):
        return {at for other, at in self.robots.items() if other != robot}

    def follow(self, robot, start, directions, blocked):
        for number, direction in enumerate(directions):
            if number and self.takes(robot, start[0]):
                return None
            if not (start := self.stop(robot, *start, direction, blocked)):
                return None
        return start

    def ways(self, robot, depth, start=None, blocker=None):
        """Every line of so many moves or fewer, the shortest first, with where it ends."""
        start = start or (self.robots[robot], self.axes[robot])
        for length in range(1, depth + 1):
            for directions in product(STEPS, repeat=length):
                if end := self.follow(robot, start, directions, self.others(robot) | {blocker}):
                    yield directions, end

    def reach(self, robot, depth):
        found = {}
        for directions, (at, _) in self.ways(robot, depth):
            if at != self.robots[robot] or self.takes(robot, at):
                found.setdefault(name(at), len(directions))
        return found

    def crossings(self, robot, depth):
        """The fewest moves for each square and blocker."""
        found, others, to_goal = {}, self.others(robot), cache(partial(self._to_goal, robot, depth))
        starts = {(self.robots[robot], self.axes[robot]): 0}
        for directions, end in self.ways(robot, depth):
            if not self.takes(robot, end[0]):
                starts.setdefault(end, len(directions))
        for (start, made), direction in product(starts.items(), STEPS):
            passed = {at for at, _ in self.path(robot, *start, direction, others)[0]}
            for blocker in passed - set(self.barriers):
                stop = self.stop(robot, *start, direction, others | {blocker})
                if stop and (rest := to_goal(stop, blocker)) is not None:
                    key = name(stop[0]), name(blocker)
                    found[key] = min(found.get(key, 99), made + 1 + rest)
        return found

    def _to_goal(self, robot, depth, start, blocker):
        if start[0] == self.goal:
            return 0
        blocked, stops = self.others(robot) | {blocker}, {start}
        for moves in range(1, depth + 1):
            stops = {self.stop(robot, *s, way, blocked) for s in stops for way in STEPS} - {None}
            if any(at == self.goal for at, _ in stops):
                return moves
        return None

    def move(self, robot, direction):
        """Returns whether that is a move."""
        start = self.robots[robot], self.axes[robot]
        if stop := self.stop(robot, *start, direction, self.others(robot)):
            self.robots[robot], self.axes[robot] = stop
        return bool(stop)

    def solutions(self, moves):
        """Every line of exactly so many moves that takes the target."""
        robots, axes = dict(self.robots), dict(self.axes)
        for robot, direction in product(self.takers if moves == 1 else robots, STEPS):
            if self.move(robot, direction):
                if self.takes(robot, self.robots[robot]):
                    yield from [((robot, direction),)] * (moves == 1)
                elif moves > 1:
                    yield from (((robot, direction), *rest) for rest in self.solutions(moves - 1))
                self.robots, self.axes = dict(robots), dict(axes)
