"""One slide forward, one lane backward, and what lies in each direction."""

from collections.abc import Sequence

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Message, say
from access_game.games.ricochet.moves import TURNED, Run, Trail, axes_of, hindrance, trace
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import places


def _lifted(trail: Trail, robot: Colour, origin: Square) -> Message | None:
    """Seen from another square, a robot is not in its own way."""
    own = trail.robots.get(robot, origin)
    return None if own == origin else say("lifted", robot=robot, square=own)


def scan(state: State, trail: Trail, robot: Colour, origin: Square, named: bool = False) -> Message:
    stops, details = [], []
    is_taker = state.target.is_for(robot) and trail.robots.get(robot) == origin
    axes = axes_of(state.board, trail, robot) if is_taker else TURNED
    for direction in Direction:
        run = trace(state.board, trail.robots, robot, origin, direction)
        if reason := hindrance(state.board, run):
            details.append(say("scan-blocked", direction=direction, reason=reason))
            # A wall beside the robot goes without saying. A barrier far away does not.
            if run.squares:
                stops.append(say("scan-barred", direction=direction, square=run.end))
            continue
        target = say("target-word" if axes | run.axes == TURNED else "target-needs-turn")
        stop = say(
            "scan-stop",
            direction=direction,
            square=run.end,
            bends=run.bends,
            distance=len(run.squares),
            stopper=run.stopper,
            robot=run.stopper if isinstance(run.stopper, Colour) else None,
            target=target if run.end == state.target.square else None,
        )
        stops.append(stop)
        details.append(stop)
    if named:
        key = "scan-named" if stops else "scan-named-boxed-in"
        return say(key, robot=robot, square=origin, stops=stops, details=details)
    key, note = "scan" if stops else "scan-boxed-in", _lifted(trail, robot, origin)
    return say(key, stops=stops, details=details, lifted=note)


def _sight(state: State, trail: Trail, origin: Square, side: Direction) -> Message:
    """The nearest robot, barrier, wall or edge in a straight line."""
    board, at, thing = state.board, origin, None
    while thing is None and (beyond := board.ahead[side].get(at)):
        if robot := trail.robot_on(beyond):
            thing = say("blocker-on", robot=robot, square=beyond)
        elif barrier := board.barrier_on.get(beyond):
            thing = places.barrier(barrier)
        else:
            at = beyond
    thing = thing or say("sight-fixed", thing=board.obstacle(at, side))
    return say("sight-near" if at == origin else "sight", side=side, last=at, thing=thing)


def walls(state: State, trail: Trail, at: Square, sides: Sequence[Direction] = ()) -> list[Message]:
    """The walls of a square, and what lies beyond each open side. Or only what lies on these."""
    if sides:
        return [say("sights-from", square=at, sights=[_sight(state, trail, at, s) for s in sides])]
    walled = state.board.walled_sides(at)
    sights = [_sight(state, trail, at, side) for side in Direction if side not in walled]
    further = [say("sights", sights=sights)] if sights else []
    return [say("walls-at", square=at, sides=walled), *further]


def into(state: State, trail: Trail, robot: Colour, goal: Square) -> list[Message]:
    """A lane is a slide from the goal, read backwards, with something to stop it at the goal."""
    runs = {side: trace(state.board, trail.robots, robot, goal, side) for side in Direction}
    ending = [run for side, run in runs.items() if run.squares and not runs[side.opposite].squares]
    if goal in state.board.barrier_on:
        return [say("no-standing", square=goal)]
    # These would be lanes, if the robot at their very end made way.
    shut = [
        say("lane-shut", side=side, robot=run.stopper, square=goal.step(side))
        for side, run in runs.items()
        if isinstance(run.stopper, Colour)
        and not run.squares
        and state.board.obstacle(goal, side.opposite)
    ]
    if not ending:
        open_sides = any(run.squares for run in runs.values())
        return [say("into-needs-blocker" if open_sides else "into-shut", square=goal), *shut]
    return [*(line for run in ending for line in _lane(state, trail, run)), *shut]


def _lane(state: State, trail: Trail, run: Run) -> list[Message]:
    """One line for each straight stretch between barriers."""
    lines = []
    stretch: list[Square] = []
    heading, bend = run.direction, None
    for at in run.squares:
        if at not in run.bends:
            stretch.append(at)
            continue
        lines.append(_stretch(state, trail, run, stretch, heading, bend, None))
        heading = state.board.barrier_on[at].heading_after(run.robot, heading)
        stretch, bend = [], at
    if stretch:
        blocker = run.stopper if isinstance(run.stopper, Colour) else None
        lines.append(_stretch(state, trail, run, stretch, heading, bend, blocker))
    return lines


def _stretch(
    state: State,
    trail: Trail,
    run: Run,
    squares: list[Square],
    heading: Direction,
    bend: Square | None,
    blocker: Colour | None,
) -> Message:
    board, sides = state.board, (heading.clockwise, heading.clockwise.opposite)
    stops = [at for at in reversed(squares) if at not in board.barrier_on]
    notes = []
    if walled := [at for at in stops if set(sides) & set(board.walled_sides(at))]:
        notes.append(say("lane-side-walls", squares=walled))
    for at in stops:
        if at == trail.robots.get(run.robot):
            notes.append(say("robot-on", robot=run.robot, square=at))
        for side in sides:
            other = trail.robot_on(at.step(side))
            if other and other != run.robot and not board.obstacle(at, side):
                notes.append(say("lane-side-robot", robot=other, square=at))
    if blocker:
        notes.append(say("lane-ends-at", robot=blocker, square=trail.robots[blocker]))
    span: Message | Square = say("lane-no-room")
    if stops:
        span = say("span", first=stops[0], last=stops[-1]) if len(stops) > 1 else stops[0]
    return say("lane-bent" if bend else "lane", side=heading, span=span, bend=bend, notes=notes)
