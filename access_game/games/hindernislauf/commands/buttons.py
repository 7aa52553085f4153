"""The buttons of a page."""

from collections.abc import Iterator

from access_game.core.board import Square
from access_game.core.command import Context
from access_game.core.message import say
from access_game.core.views.controls import Amount, Button, Controls, Group, plain_buttons
from access_game.games.hindernislauf.commands.walking import ends, held
from access_game.games.hindernislauf.moves import free_fields
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import blocking, choices


def _moves(state: State) -> Iterator[Button]:
    """By their fields, since a second tap on a number could make a move of the next turn."""
    for move in choices.in_order(state.position, state.colour, state.roll):
        label = say("button-move", move=choices.describe(state.position, state.colour, move))
        line = f"move {move.origin} {move.end}" if move.origin else f"enter {move.end}"
        yield Button(Group.CHOICES, label, line)


def _places(state: State) -> Iterator[Button]:
    """A tap or a line reaches any other field."""
    for field in blocking.in_order(state.position, state.colour):
        label = say("button-put", place=blocking.describe(state.position, state.colour, field))
        yield Button(Group.CHOICES, label, f"put {field}")


def controls(context: Context[State]) -> Controls:
    state, in_hand = context.state, held(context)
    pips = Amount(say("button-pips"), 1) if state.awaits_typed_die else None
    buttons = [
        Button(Group.NOW, say("button-roll"), "roll", number=pips),
        *plain_buttons(Group.NOW, "pass", "hint", "undo"),
        *plain_buttons(Group.ASK, "where", "ahead", "threats", "review"),
    ]
    in_turn = state.seat == context.seat and state.seat in context.people
    if in_turn and state.phase is Phase.MOVING:
        movable = [at for at in state.position.pawns[state.colour] if ends(context, at)]
        offered = [*ends(context, in_hand), *([] if in_hand else movable)]
        return Controls([*buttons, *_moves(state)], in_hand, offered)
    if in_turn and state.phase is Phase.PLACING:
        touched = context.cursor.holding(len(context.log))
        marked = Square(touched) if touched else None
        return Controls([*buttons, *_places(state)], marked, free_fields(state.position))
    return Controls(buttons)
