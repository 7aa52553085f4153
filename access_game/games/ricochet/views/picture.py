"""The board for the eye. docs/board.md lists the signs."""

from collections.abc import Sequence

from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.picture import Arrow, Picture, Shape, Thing
from access_game.games.ricochet.board import LAST, MIDDLE, Chip
from access_game.games.ricochet.moves import Run
from access_game.games.ricochet.scratch import seen
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views.tactile import SLANTS, drawn_walls


def arrows(runs: Sequence[Run]) -> list[Arrow]:
    return [Arrow(run.robot, (run.origin, *run.bends, run.end)) for run in runs]


def _target(chip: Chip, shape: Shape) -> Thing:
    return Thing(shape, chip.colour, chip.symbol)


def picture(context: Context[State]) -> Picture:
    # Everyone at a keyboard can see its screen.
    state, board, trail = context.state.seen_by(context.people), context.state.board, seen(context)
    # A proof is for all to see, whatever they have tried themselves.
    trail = state.trail if state.trail.runs else trail
    robots = [(at, Thing(Shape.PIECE, robot)) for robot, at in trail.robots.items()]
    barriers = [(each.square, Thing(SLANTS[each.slant], each.colour)) for each in board.barriers]
    shown = [state.target] if state.shows_target else []
    targets = [(chip.square, _target(chip, Shape.TARGET)) for chip in shown]
    others = [
        (chip.square, _target(chip, Shape.OTHER_TARGET))
        for chip in board.chips
        if chip.square not in dict(targets)
    ]
    key = [(thing, say("pictured-robot", robot=thing.colour, square=at)) for at, thing in robots]
    key += [(thing, say("target-on", square=at)) for at, thing in targets]
    key += [(thing, say("pictured-other-target")) for _, thing in others[:1]]
    key += [(thing, say("key-barrier", colour=thing.colour)) for _, thing in barriers[:1]]
    middle = [(at, Thing(Shape.BLOCK)) for at in sorted(MIDDLE)]
    return Picture(
        LAST,
        [*middle, *barriers, *others, *targets, *robots],
        key,
        walls=drawn_walls(board),
        arrows=arrows(trail.runs),
        caption=[] if trail is state.trail else [say("pictured-scratch", moves=len(trail.runs))],
    )
