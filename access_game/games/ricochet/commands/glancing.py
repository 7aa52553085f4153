"""Questions that look as many slides ahead as the asker's glance goes."""

from access_game.core.board import Colour
from access_game.core.command import Context, Reply
from access_game.core.message import Refusal, paged, say
from access_game.core.text.words import Words
from access_game.games.ricochet.commands.looking import take_place, usual_robot
from access_game.games.ricochet.fair_play import USUAL_GLANCE
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.scratch import Imagine, after, seen
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import glances, places


def _depth(context: Context[State]) -> int:
    setup = context.state.setup
    own = setup.terms.glance_of(setup) if context.people else {}
    return own.get(context.seat, USUAL_GLANCE)


def reach(context: Context[State], words: Words) -> Reply:
    state, trail, depth = context.state, seen(context), _depth(context)
    everyone = words.take("all")
    words.take("robots")
    named, origin = words.take_colour(trail.robots), take_place(context, words)
    robot = named or (trail.robot_on(origin) if origin else None)
    if everyone or not (robot or origin or state.target.colour or trail.runs):
        return Reply(glances.reach_of_all(state, trail, depth))
    robot = robot or usual_robot(state, trail)
    if robot not in trail.robots:
        raise Refusal("which-robot", example=say("example-reach"))
    if origin is None or origin == trail.robots[robot]:
        heading = places.heading(robot, trail.robots[robot])
        return Reply([*([] if named else [heading]), *glances.reach(state, trail, robot, depth)])
    there = after(state, Trail(trail.robots), Imagine(robot, origin))
    heading = say("reach-from", robot=robot, own=trail.robots[robot], square=origin)
    return Reply([heading, *glances.reach(state, there, robot, depth)])


def who(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    if not words:
        return Reply([say("at-the-table", names=[player.name for player in state.setup.players])])
    if not state.round:
        raise Refusal("not-begun")
    robot, depth = words.take_colour(trail.robots), _depth(context)
    squares = dict.fromkeys(iter(lambda: take_place(context, words), None))
    robots = [robot] if robot else list(trail.robots)
    return Reply(glances.who(state, trail, robots, list(squares), depth))


def crossings(context: Context[State], words: Words) -> Reply:
    state, trail = context.state, seen(context)
    robot = words.take_colour(trail.robots)
    words.take("target")
    everything = words.take("all")
    if robot and not state.target.is_for(robot):
        raise Refusal("crossings-other-robot", robot=robot, owner=state.target.colour)
    if trail.solved:
        raise Refusal(
            "game-is-over" if state.phase is Phase.OVER else "solved-already", moves=len(trail.runs)
        )
    robots: list[Colour] = [robot] if robot else list(filter(state.target.is_for, trail.robots))
    lines = glances.crossings(state, trail, robots, _depth(context))
    return Reply(lines if everything else paged(lines))
