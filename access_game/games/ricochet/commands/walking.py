"""The cursor of explore mode."""

from dataclasses import replace

from access_game.core.board import Colour, Cursor, Direction, Square
from access_game.core.command import Context, Reply
from access_game.core.message import Cue, Message, Refusal, Sound, Value, cued, say
from access_game.core.text.words import Words, nth
from access_game.games.ricochet.board import LAST, MIDDLE, Obstacle
from access_game.games.ricochet.commands.looking import target_square, usual_robot
from access_game.games.ricochet.commands.proving import make_slides
from access_game.games.ricochet.moves import Slide, hindrance, trace
from access_game.games.ricochet.scratch import seen
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import lines, places

KEYS = {
    "space": "scan here",
    "i": "into here",
    "r": "reach here",
    "f": "who here",
    "y": "crossings",
    "d": "walls here",
    "q": "scan all",
    "u": "undo",
    "0": "reset",
    "l": "line",
    "b": "bid",
    "g": "prove",
    "k": "hint",
}


def home(state: State) -> Square:
    """A cursor that is drawn must not give the target away during a head start."""
    return next(iter(state.markers.values())) if state.waiting else state.target.square


def held(context: Context[State]) -> Colour | None:
    robot = context.cursor.holding(context.state.round)
    return Colour(robot) if robot else None


def cursor_now(context: Context[State]) -> Cursor:
    """It stays on the robot in hand, also when an undo or a failed proof takes that back."""
    robot = held(context) if context.cursor.rides else None
    return replace(context.cursor, square=seen(context).robots[robot]) if robot else context.cursor


def _told(context: Context[State], key: str, at: Square, **args: Value) -> Message:
    state, walls = context.state, places.walls(context.state.board, at)
    things = [say("middle-word")] if at in MIDDLE else places.contents(state, seen(context), at)
    return say(key, square=at, things=things or [say("empty")], walls=walls, **args)


def _move_to(context: Context[State], at: Square, told: Message) -> Reply:
    return Reply([told], cursor=replace(context.cursor, square=at, rides=False))


def step(context: Context[State], words: Words) -> Reply:
    direction, at = words.need(words.take_one_of(Direction)), context.cursor.square
    obstacle = context.state.board.obstacle(at, direction)
    if obstacle is Obstacle.EDGE:
        return Reply([cued(_told(context, "cursor-edge", at), Cue(Sound.WALL, (at,)))])
    beyond = at.step(direction)
    if obstacle is Obstacle.WALL or (at in MIDDLE) != (beyond in MIDDLE):
        told = cued(_told(context, "cursor-crossed", beyond), Cue(Sound.WALL, (beyond,)))
    else:
        told = cued(_told(context, "cursor", beyond), Cue(Sound.SLIDE, (beyond,)))
    return _move_to(context, beyond, told)


def slide_held(context: Context[State], robot: Colour, direction: Direction) -> Reply:
    robots = seen(context).robots
    reply = make_slides(context, [Slide(robot, direction)])
    end = trace(context.state.board, robots, robot, robots[robot], direction).end
    return replace(reply, cursor=replace(context.cursor, square=end, rides=True))


def slide(context: Context[State], words: Words) -> Reply:
    direction, at = words.need(words.take_one_of(Direction)), context.cursor.square
    if robot := held(context):
        return slide_held(context, robot, direction)
    if at in MIDDLE:
        raise Refusal("square-middle", square=at)
    state, trail = context.state, seen(context)
    robot = trail.robot_on(at) or usual_robot(state, trail)
    run = trace(state.board, trail.robots, robot, at, direction)
    if reason := hindrance(state.board, run):
        return Reply([cued(say("cursor-stays", reason=reason, square=at), lines.bump(run))])
    told = _told(context, "cursor-slid", run.end, stopper=run.stopper, bends=run.bends)
    return _move_to(context, run.end, cued(told, *lines.sounds(run)))


def jump(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    robot, number = words.take_colour(trail.robots), words.take_number()
    if number is not None:
        robot = nth(list(trail.robots), number)
    if robot and held(context):
        return hold(context, robot)
    if robot:
        at = trail.robots[robot]
    elif words.take("target"):
        at = target_square(context)
    elif words.take("next"):
        goals = [state.target.square] if state.shows_target else []
        at = context.cursor.next_of([*dict.fromkeys([*trail.robots.values(), *goals])])
    else:
        at = words.need(words.take_square(LAST))
    return _move_to(context, at, cued(_told(context, "cursor", at), Cue(Sound.SLIDE, (at,))))


def hold(context: Context[State], robot: Colour) -> Reply:
    at = seen(context).robots[robot]
    told = say("robot-held", robot=robot, square=at)
    return Reply([told], cursor=Cursor(at, robot, context.state.round, rides=True))


def release(context: Context[State], robot: Colour) -> Reply:
    told = say("robot-released", robot=robot, square=seen(context).robots[robot])
    return Reply([told], cursor=Cursor(context.cursor.square))


def pick(context: Context[State], words: Words) -> Reply:
    at, holding = context.cursor.square, held(context)
    robot = words.take_colour(seen(context).robots) or seen(context).robot_on(at)
    if robot and robot != holding:
        return hold(context, robot)
    if holding:
        return release(context, holding)
    raise Refusal("no-robot-here", square=at)


def touch(context: Context[State], words: Words) -> Reply:
    """A routing key: it picks a robot up, slides it towards the square, or describes that."""
    at = words.need(words.take_square(LAST))
    robots, holding = seen(context).robots, held(context)
    if seen(context).robot_on(at):
        return pick(replace(context, cursor=replace(context.cursor, square=at)), words)
    if holding and (direction := _towards(robots[holding], at)):
        return slide_held(context, holding, direction)
    return _move_to(context, at, places.square(context.state, seen(context), at))


def _towards(origin: Square, end: Square) -> Direction | None:
    if origin.row == end.row:
        return Direction.EAST if end.column > origin.column else Direction.WEST
    if origin.column == end.column:
        return Direction.NORTH if end.row > origin.row else Direction.SOUTH
    return None
