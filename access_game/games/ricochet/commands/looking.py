"""Questions. They are about the asker's scratch position, and change nothing."""

from access_game.core.board import Colour, Direction, Square
from access_game.core.command import Context, Reply
from access_game.core.log import Seat
from access_game.core.message import Message, Refusal, asking, paged, say
from access_game.core.text.words import Words
from access_game.games.ricochet.board import LAST, MIDDLE
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.rules import head_start
from access_game.games.ricochet.rules.rounds import awaits_deal
from access_game.games.ricochet.scratch import last_moved, seen
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import lanes, places, standing, terms
from access_game.games.ricochet.views.question import open_question

BOARD_PAGE = 4


def usual_robot(state: State, trail: Trail) -> Colour:
    """The robot meant when none is named. For the vortex, silver stands for any robot."""
    return state.target.colour or (trail.runs[-1].robot if trail.runs else Colour.SILVER)


def _on_floor(square: Square) -> Square:
    if square in MIDDLE:
        raise Refusal("square-middle", square=square)
    return square


def check_face_up(context: Context[State]) -> None:
    state, seat = context.state, context.seat
    if not state.is_face_down:
        return
    if not context.people:
        raise Refusal("target-awaited")
    if ahead := [state.setup.name(each) for each in context.people if each not in state.waiting]:
        name, seconds = state.setup.name(seat), head_start.seconds_left(state, context.now_ms, seat)
        raise Refusal("head-start-other-seat", name=name, seconds=seconds, other=ahead[0])
    head_start.check_sees(state, seat, context.now_ms)


def target_square(context: Context[State]) -> Square:
    check_face_up(context)
    return context.state.target.square


def take_person(context: Context[State], words: Words) -> Seat | None:
    setup = context.state.setup
    seat = words.take_name({seat: setup.name(seat) for seat in setup.seats})
    if seat is not None and seat not in context.people:
        raise Refusal("not-your-seat", name=setup.name(seat))
    return seat


def take_place(context: Context[State], words: Words) -> Square | None:
    """A square, or the word for the target."""
    if at := words.take_square(LAST):
        return _on_floor(at)
    return target_square(context) if words.take("target") else None


def target(context: Context[State], words: Words) -> Reply:
    check_face_up(context)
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
    if words.take("all"):
        words.take("robots")
        order = sorted(trail.robots, key=lambda robot: robot != state.target.colour)
        return Reply([lanes.scan(state, trail, r, trail.robots[r], named=True) for r in order])
    robot, origin = words.take_colour(trail.robots), take_place(context, words)
    if robot is None and origin is None and (robot := last_moved(state, trail)):
        at = trail.robots[robot]
        return Reply([places.heading(robot, at), lanes.scan(state, trail, robot, at)])
    robot = robot or (trail.robot_on(origin) if origin else None) or usual_robot(state, trail)
    origin = origin or trail.robots.get(robot)
    if origin is None:
        raise Refusal("which-robot", example=say("example-scan"))
    return Reply([lanes.scan(state, trail, robot, origin)])


def walls(context: Context[State], words: Words) -> Reply:
    trail = seen(context)
    robot = words.take_colour(trail.robots)
    at = trail.robots[robot] if robot else take_place(context, words) or target_square(context)
    sides = dict.fromkeys(iter(lambda: words.take_one_of(Direction), None))
    return Reply(lanes.walls(context.state, trail, at, list(sides)))


def into(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    words.take("target")
    robot = words.take_colour(trail.robots) or usual_robot(state, trail)
    goal = words.take_square(LAST) or target_square(context)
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


def position(context: Context[State]) -> list[Message]:
    state = context.state
    question = open_question(state, context.people)
    is_hidden = state.seen_by(context.people).is_face_down
    target = say("target-awaited") if is_hidden else places.target(state.board, state.target)
    return [asking(target, question), _robots(context)]


def recap(context: Context[State]) -> list[Message]:
    if awaits_deal(context.state):
        return []
    if context.state.interrupted:
        return [say("retry-running"), *position(context)]
    return [*terms.told(context.state), *position(context), *_status(context)]
