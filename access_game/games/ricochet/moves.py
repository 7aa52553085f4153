"""How robots slide, and when a slide takes the target."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, TypeAlias

from msgspec import Meta

from access_game.core.board import Colour, Direction, Square
from access_game.core.log import Action
from access_game.core.message import Message, Refusal, say
from access_game.games.ricochet.board import Board, Chip, Obstacle

VERTICAL, HORIZONTAL = 1, 2
TURNED = VERTICAL | HORIZONTAL
_AXES = {way: VERTICAL if way.vertical else HORIZONTAL for way in Direction}
# Far beyond any bid, search or scratch board.
LONGEST_LINE = 999

Length: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_LINE)]
Made: TypeAlias = Annotated[int, Meta(ge=0, le=LONGEST_LINE)]


class Slide(Action, frozen=True, tag="slide"):
    robot: Colour
    direction: Direction


Line: TypeAlias = Annotated[tuple[Slide, ...], Meta(max_length=LONGEST_LINE)]


def axis(direction: Direction) -> int:
    return _AXES[direction]


@dataclass(frozen=True)
class Run:
    """The way that one slide takes, whether the rules allow it or not."""

    robot: Colour
    origin: Square
    direction: Direction
    squares: tuple[Square, ...]
    # The barriers that deflected it.
    bends: tuple[Square, ...]
    # None if barriers send it round in a circle for ever.
    stopper: Obstacle | Colour | None

    @property
    def end(self) -> Square:
        return self.squares[-1] if self.squares else self.origin

    @property
    def axes(self) -> int:
        return TURNED if self.bends else axis(self.direction)


@dataclass(frozen=True)
class Trail:
    """Where the robots stand after some slides of one round, and how they came there."""

    robots: Mapping[Colour, Square]
    runs: tuple[Run, ...] = ()
    axes: Mapping[Colour, int] = field(default_factory=dict)
    solved: bool = False

    def robot_on(self, square: Square) -> Colour | None:
        return next((robot for robot, at in self.robots.items() if at == square), None)


def trace(
    board: Board,
    robots: Mapping[Colour, Square],
    robot: Colour,
    origin: Square,
    direction: Direction,
) -> Run:
    """Slide from any square. The robot itself is lifted, so it is never in its own way."""
    others = {square: colour for colour, square in robots.items() if colour != robot}
    squares: list[Square] = []
    bends: list[Square] = []
    at, heading, ahead, barriers = origin, direction, board.ahead, board.barrier_on
    while (beyond := ahead[heading].get(at)) and beyond not in others:
        at = beyond
        squares.append(at)
        if barrier := barriers.get(at):
            before, heading = heading, barrier.heading_after(robot, heading)
            if heading != before:
                bends.append(at)
        if at == origin and heading == direction:
            return Run(robot, origin, direction, tuple(squares), tuple(bends), None)
    stopper = others[beyond] if beyond else board.obstacle(at, heading)
    return Run(robot, origin, direction, tuple(squares), tuple(bends), stopper)


def axes_of(board: Board, trail: Trail, robot: Colour) -> int:
    """Without the turn rule, every robot counts as having turned."""
    return trail.axes.get(robot, 0) if board.needs_turn else TURNED


def hindrance(board: Board, run: Run) -> Message | None:
    """Why a run is no move, whatever the target."""
    if run.stopper is None:
        return say("why-circles")
    if not run.squares:
        return say("why-blocked", stopper=run.stopper)
    if run.end in board.barrier_on:
        return say("why-on-barrier", square=run.end)
    return None


def play(board: Board, target: Chip, trail: Trail, slide: Slide) -> Trail:
    robot = slide.robot
    if robot not in trail.robots:
        raise Refusal("colour-absent", colour=robot, colours=list(trail.robots))
    run = trace(board, trail.robots, robot, trail.robots[robot], slide.direction)
    axes = axes_of(board, trail, robot) | run.axes
    arrives = run.end == target.square and target.is_for(robot)
    reason = hindrance(board, run)
    if reason is None and arrives and axes != TURNED:
        reason = say("why-no-turn")
    if reason:
        raise Refusal("slide-refused", reason=reason, robot=robot, square=run.origin)
    return replace(
        trail,
        robots={**trail.robots, robot: run.end},
        runs=(*trail.runs, run),
        axes={**trail.axes, robot: axes},
        solved=arrives,
    )


def replay(board: Board, target: Chip, trail: Trail, line: Line) -> Trail:
    for slide in line:
        if trail.solved:
            raise Refusal("solved-already", moves=len(trail.runs))
        trail = play(board, target, trail, slide)
    return trail
