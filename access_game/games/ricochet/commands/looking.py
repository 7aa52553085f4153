"""Questions. They are about the asker's scratch position, and change nothing."""

from access_game.core.board import Colour, Square
from access_game.core.command import Context, Reply
from access_game.core.message import Message, Refusal, asking, paged, say
from access_game.core.text.words import Words
from access_game.games.ricochet.board import LAST, MIDDLE
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.rules.rounds import awaits_deal
from access_game.games.ricochet.scratch import last_moved, seen
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import lanes, places, standing
from access_game.games.ricochet.views.question import open_question

BOARD_PAGE = 4


def usual_robot(state: State, trail: Trail) -> Colour:
    """The robot meant when none is named. For the vortex, silver stands for any robot."""
    return state.target.colour or (trail.runs[-1].robot if trail.runs else Colour.SILVER)


def _on_floor(square: Square) -> Square:
    if square in MIDDLE:
        raise Refusal("square-middle", square=square)
    return square


def target(context: Context[State], words: Words) -> Reply:
    return Reply([places.target(context.state.board, context.state.target)])


def _robots(context: Context[State], only: Colour | None = None) -> Message:
    trail = seen(context)
    robots = {only: trail.robots[only]} if only else trail.robots
    trial = trail is not context.state.trail
    return say("robots-on-scratch" if trial else "robots", robots=places.standing(robots))


def where(context: Context[State], words: Words) -> Reply:
    if words.take("barriers"):
        return Reply(paged(places.barriers(context.state.board)))
    if words.take("target"):
        return target(context, words)
    return Reply([_robots(context, words.take_colour(context.state.markers))])


def scan(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    robot, origin = words.take_colour(trail.robots), words.take_square(LAST)
    if origin is None and words.take("target"):
        origin = state.target.square
    if robot is None and origin is None and (robot := last_moved(state, trail)):
        named = say("sentence", item=places.standing({robot: trail.robots[robot]}))
        return Reply([named, lanes.scan(state, trail, robot, trail.robots[robot])])
    robot = robot or (trail.robot_on(origin) if origin else None) or usual_robot(state, trail)
    origin = origin or trail.robots.get(robot)
    if origin is None:
        raise Refusal("which-robot", example=say("example-scan"))
    return Reply([lanes.scan(state, trail, robot, _on_floor(origin))])


def into(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    words.take("target")
    robot = words.take_colour(trail.robots) or usual_robot(state, trail)
    goal = words.take_square(LAST) or state.target.square
    return Reply(paged(lanes.into(state, trail, robot, _on_floor(goal))))


def square(context: Context[State], words: Words) -> Reply:
    at = words.need(words.take_square(LAST))
    return Reply([places.square(context.state, seen(context), at)])


def row(context: Context[State], words: Words) -> Reply:
    return Reply([places.row(context.state, seen(context), words.take_row(LAST))])


def column(context: Context[State], words: Words) -> Reply:
    return Reply([places.column(context.state, seen(context), words.take_column(LAST))])


def board(context: Context[State], words: Words) -> Reply:
    state = context.state
    layout = places.layout(state.board)
    return Reply(layout if words.take("all") else paged(layout, BOARD_PAGE + 1, BOARD_PAGE))


def time(context: Context[State], words: Words) -> Reply:
    return Reply(standing.time(context.state, context.now_ms))


def _status(context: Context[State]) -> list[Message]:
    return standing.status(context.state, context.seat, context.people, context.now_ms)


def status(context: Context[State], words: Words) -> Reply:
    return Reply(_status(context))


def recap(context: Context[State]) -> list[Message]:
    state = context.state
    if awaits_deal(state):
        return []
    target = asking(places.target(state.board, state.target), open_question(state, context.people))
    return [target, _robots(context), *_status(context)]
