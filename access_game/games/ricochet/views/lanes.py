"""One slide forward, and one lane backward."""

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Message, say
from access_game.games.ricochet.moves import Run, Trail, hindrance, trace
from access_game.games.ricochet.state import State


def scan(state: State, trail: Trail, robot: Colour, origin: Square) -> Message:
    stops, details = [], []
    for direction in Direction:
        run = trace(state.board, trail.robots, robot, origin, direction)
        if reason := hindrance(state.board, run):
            details.append(say("scan-blocked", direction=direction, reason=reason))
            # A wall beside the robot goes without saying. A barrier far away does not.
            if run.squares:
                stops.append(say("scan-barred", direction=direction, square=run.end))
            continue
        stop = say(
            "scan-stop",
            direction=direction,
            square=run.end,
            bends=run.bends,
            distance=len(run.squares),
            stopper=run.stopper,
            robot=run.stopper if isinstance(run.stopper, Colour) else None,
            target=say("target-word") if run.end == state.target.square else None,
        )
        stops.append(stop)
        details.append(stop)
    return say("scan" if stops else "scan-boxed-in", stops=stops, details=details)


def into(state: State, trail: Trail, robot: Colour, goal: Square) -> list[Message]:
    """A lane is a slide from the goal, read backwards, with something to stop it at the goal."""
    runs = {side: trace(state.board, trail.robots, robot, goal, side) for side in Direction}
    ending = [run for side, run in runs.items() if run.squares and not runs[side.opposite].squares]
    if goal in state.board.barrier_on:
        return [say("no-standing", square=goal)]
    if not ending:
        open_sides = any(run.squares for run in runs.values())
        return [say("into-needs-blocker" if open_sides else "into-shut", square=goal)]
    return [line for run in ending for line in _lane(state, trail, run)]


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
