"""Squares, rows, columns and the whole board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from access_game.core.board import Colour, Direction, Square, column_squares, row_squares
from access_game.core.message import Message, say
from access_game.games.ricochet.board import LAST, MIDDLE, SIZE, Barrier, Board, Chip, Obstacle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.state import State

NORTH, EAST, SOUTH, WEST = Direction


def standing(robots: Mapping[Colour, Square]) -> list[Message]:
    return [say("robot-on", robot=robot, square=square) for robot, square in robots.items()]


def heading(robot: Colour, square: Square) -> Message:
    """Names the robot that an answer is about."""
    return say("sentence", item=standing({robot: square}))


def symbol(chip: Chip) -> Message:
    if chip.colour is None:
        return say("vortex")
    return say("chip", colour=chip.colour, symbol=chip.symbol)


def chip_on(chip: Chip) -> Message:
    return say("chip-on", chip=symbol(chip), square=chip.square)


def barrier(each: Barrier) -> Message:
    return say("barrier", colour=each.colour, slant=each.slant, square=each.square)


def walls(board: Board, square: Square) -> Message:
    return say("walls", sides=board.walled_sides(square))


def target(board: Board, chip: Chip) -> Message:
    return say(
        "target",
        robot=chip.colour or say("any-robot"),
        square=chip.square,
        walls=walls(board, chip.square),
        chip=symbol(chip) if chip.symbol else None,
    )


def contents(state: State, trail: Trail, at: Square) -> list[Message | Colour]:
    """Robot, target and barrier, most important first."""
    found: list[Message | Colour] = []
    if robot := trail.robot_on(at):
        found.append(robot)
    if at == state.target.square:
        found.append(say("the-target", robot=state.target.colour or say("any-robot")))
    if here := state.board.barrier_on.get(at):
        found.append(say("barrier-here", colour=here.colour, slant=here.slant))
    return found


def square(state: State, trail: Trail, at: Square) -> Message:
    if at in MIDDLE:
        return say("square-middle", square=at)
    printed = [symbol(c) for c in state.board.chips if c.square == at and c != state.target]
    return say(
        "square-view",
        square=at,
        things=[*contents(state, trail, at), *printed] or [say("empty")],
        walls=walls(state.board, at),
        edges=[side for side in Direction if state.board.obstacle(at, side) is Obstacle.EDGE],
    )


def walls_along(board: Board, line: Sequence[Square], sides: Sequence[Direction]) -> Message:
    walled = {
        side: [at for at in line if at not in MIDDLE and side in board.walled_sides(at)]
        for side in sides
    }
    groups = [say("walls-of", side=side, squares=found) for side, found in walled.items() if found]
    return say("walls-along", groups=groups, count=sum(map(len, walled.values())))


def _fixtures(board: Board, line: Sequence[Square]) -> list[Message]:
    found = [barrier(board.barrier_on[at]) for at in line if at in board.barrier_on]
    if middle := [at for at in line if at in MIDDLE]:
        found.append(say("middle-on", squares=middle))
    return found


def _strip(
    state: State, trail: Trail, line: Sequence[Square], sides: Sequence[Direction]
) -> Message:
    things = standing({robot: at for at in line if (robot := trail.robot_on(at))})
    if state.target.square in line:
        things.append(say("target-on", square=state.target.square))
    things += _fixtures(state.board, line)
    return say("strip", walls=walls_along(state.board, line, sides), things=things)


def row(state: State, trail: Trail, number: int) -> Message:
    """Walls across the row come first, since they stop whoever slides along it."""
    return _strip(state, trail, row_squares(number, LAST), (EAST, NORTH, SOUTH))


def column(state: State, trail: Trail, number: int) -> Message:
    line = column_squares(number, LAST)
    return _strip(state, trail, line, (NORTH, EAST, WEST))


def barriers(board: Board) -> list[Message]:
    return [say("sentence", item=barrier(each)) for each in board.barriers] or [say("no-barriers")]


@lru_cache(maxsize=4)
def layout(board: Board) -> Sequence[Message]:
    """Enough to rebuild the board: each wall once, every target and every barrier."""
    faces = [
        say("face", colour=Colour(name[:-2]), letter=name[-1])
        for name in board.faces
        if name[:-2] in list(Colour)
    ]
    lines = [say("board-intro", faces=faces)]
    for number in range(SIZE, 0, -1):
        line = row_squares(number, LAST)
        chips = [c for at in line for c in board.chips if c.square == at]
        things = [*map(chip_on, chips), *_fixtures(board, line)]
        along = walls_along(board, line, (EAST, SOUTH))
        lines.append(say("board-row", row=number, walls=along, things=things))
    return lines
