"""The buttons of a page."""

from collections.abc import Iterator

from access_game.core.board import Colour, Direction, Square
from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.controls import Amount, Button, Controls, Group, plain_buttons
from access_game.games.ricochet.commands.walking import held
from access_game.games.ricochet.moves import Trail, trace
from access_game.games.ricochet.scratch import last_moved, scratch_of, seen, solved_line
from access_game.games.ricochet.state import State

FIRST_BID = 6


def _likely_bid(context: Context[State]) -> int:
    state = context.state
    if solved := len(solved_line(state, scratch_of(context))):
        return solved
    own = state.bid_of(context.seat)
    return max(1, own - 1) if own else FIRST_BID


def _stops(state: State, trail: Trail, robot: Colour) -> Iterator[Square]:
    """A tap gives a direction, so a way that bends is offered by its first barrier."""
    for direction in Direction:
        run = trace(state.board, trail.robots, robot, trail.robots[robot], direction)
        if run.squares:
            yield (*run.bends, run.end)[0]


def _sliding(trail: Trail, chosen: Colour, in_hand: Colour | None) -> Iterator[Button]:
    for robot in trail.robots:
        label = say("button-robot", robot=robot)
        yield Button(Group.PIECES, label, f"pick {robot}", robot == in_hand, colour=robot)
    for way in Direction:
        label = say("button-slide", robot=chosen, direction=way)
        yield Button(Group.PIECES, label, f"move {chosen} {way}", direction=way)


def controls(context: Context[State]) -> Controls:
    state, trail, in_hand = context.state, seen(context), held(context)
    chosen = in_hand or last_moved(state, trail) or next(iter(trail.robots))
    moves = Amount(say("button-bid-moves"), _likely_bid(context))
    buttons = [
        Button(Group.NOW, say("button-bid"), "bid", number=moves),
        *plain_buttons(Group.NOW, "prove", "pass", "hint", "next", "pause", "continue", "extend"),
        *_sliding(trail, chosen, in_hand),
        *plain_buttons(Group.PIECES, "undo", "reset"),
        *plain_buttons(Group.ASK, "target", "where"),
        Button(Group.ASK, say("button-scan", robot=chosen), f"scan {chosen}"),
        Button(Group.ASK, say("button-reach", robot=chosen), f"reach {chosen}"),
        *plain_buttons(Group.ASK, "into", "crossings", "line", "best", "review", "retry"),
    ]
    if in_hand is None:
        return Controls(buttons)
    return Controls(buttons, trail.robots[in_hand], list(_stops(state, trail, in_hand)))
