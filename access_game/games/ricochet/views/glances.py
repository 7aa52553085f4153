"""The answers of reach, who and crossings. The most useful part comes first."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.ricochet.glance import Crossing, Glance, Way
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import places


def _glance(state: State, trail: Trail, robot: Colour, depth: int) -> Glance:
    return Glance(state.board, state.target, trail, robot, depth)


def _in_sight(state: State, robot: Colour, ways: Mapping[Square, Way]) -> list[Message]:
    way = ways.get(state.target.square) if state.target.is_for(robot) else None
    if way is None:
        return []
    return [say("target-in-reach", robot=robot, moves=len(way.directions), way=way.directions)]


def reach(state: State, trail: Trail, robot: Colour, depth: int) -> list[Message]:
    ways = _glance(state, trail, robot, depth).reach()
    lines = _in_sight(state, robot, ways)
    for moves, group in groupby(ways.values(), lambda way: len(way.directions)):
        stops = [say("reach-stop", square=way.end, way=way.directions) for way in group]
        lines.append(say("reach", moves=moves, stops=stops))
    return lines or [say("no-reach")]


def reach_of_all(state: State, trail: Trail, depth: int) -> list[Message]:
    """One line for each robot. One that can take the target leads, and else the target's robot."""
    lines = []
    for robot, at in sorted(trail.robots.items(), key=lambda each: each[0] != state.target.colour):
        lines.append([places.heading(robot, at), *reach(state, trail, robot, depth)])
    lines.sort(key=lambda parts: parts[1].key != "target-in-reach")
    return [say("reach-of-robot", parts=parts) for parts in lines]


def who(
    state: State, trail: Trail, robots: Sequence[Colour], squares: Sequence[Square], depth: int
) -> list[Message]:
    reaches = {robot: _glance(state, trail, robot, depth).reach() for robot in robots}
    return [line for at in squares for line in _who(state, trail, reaches, at, depth)]


def _who(
    state: State,
    trail: Trail,
    reaches: Mapping[Colour, Mapping[Square, Way]],
    at: Square,
    depth: int,
) -> list[Message]:
    if at in state.board.barrier_on:
        return [say("no-standing", square=at)]
    robots, ways = list(reaches), {robot: own[at] for robot, own in reaches.items() if at in own}
    lines = [
        say("who-can", robot=robot, moves=len(way.directions), way=way.directions, square=at)
        for robot, way in sorted(ways.items(), key=lambda each: len(each[1].directions))
    ]
    if standing := trail.robot_on(at):
        return [say("who-stands", robot=standing, square=at), *lines]
    advice = say("target-further") if at == state.target.square else None
    if len(robots) == 1:
        return lines or [say("who-cannot", robot=robots[0], square=at, moves=depth, advice=advice)]
    return lines or [say("who-none", square=at, moves=depth, advice=advice)]


def _crossing(crossing: Crossing) -> Message:
    robot, blocker, (way, at, _), finish = crossing
    key = "crossing" if finish else "crossing-on-target"
    return say(key, blocker=blocker, robot=robot, square=at, way=way, finish=finish)


def crossings(state: State, trail: Trail, robots: Sequence[Colour], depth: int) -> list[Message]:
    glances = {robot: _glance(state, trail, robot, depth) for robot in robots}
    direct = [line for r, glance in glances.items() for line in _in_sight(state, r, glance.reach())]
    found = [crossing for glance in glances.values() for crossing in glance.crossings()]
    found.sort(key=lambda crossing: crossing.moves)
    lines = [*direct, *map(_crossing, found)]
    return lines or [say("no-crossings", moves=depth)]
