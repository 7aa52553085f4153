"""The buttons of a page."""

from collections.abc import Iterator

from access_game.core.board import Square
from access_game.core.command import Context
from access_game.core.message import Message, say
from access_game.core.views.controls import Amount, Button, Controls, Group, plain_buttons
from access_game.games.hindernislauf.board import FIELDS, START, leading_first, onward, steps_ahead
from access_game.games.hindernislauf.commands.walking import ends, held
from access_game.games.hindernislauf.moves import SIX, why_no_barricade
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import choices


def _moves(state: State) -> Iterator[Button]:
    """By their fields, since a second tap on a number could make a move of the next turn."""
    for move in choices.in_order(state.position, state.colour, state.roll):
        label = say("button-move", move=choices.describe(state.position, move))
        line = f"move {move.origin} {move.end}" if move.origin else f"enter {move.end}"
        yield Button(Group.CHOICES, label, line)


def _first_free(field: Square, free: list[Square]) -> Iterator[Square]:
    """On each shortest way to the goal."""
    for following in onward(field):
        yield from [following] if following in free else _first_free(following, free)


def _places(state: State, free: list[Square]) -> Iterator[Button]:
    """Before each rival pawn, and one field out of the way. A tap or a line reaches any other."""
    own, labels = state.position.pawns[state.colour], dict[Square, Message]()

    def hinders(field: Square) -> bool:
        return any(0 < (steps_ahead(pawn, field) or 0) <= SIX for pawn in own)

    for colour, pawns in state.position.pawns.items():
        for pawn in (pawns or [START[colour]]) if colour != state.colour else ():
            for field in _first_free(pawn, free):
                key = "button-put-ahead-of-both" if hinders(field) else "button-put-ahead"
                labels.setdefault(field, say(key, square=field, colour=colour))
    aside = max(free, key=lambda field: (not hinders(field), leading_first(field)))
    labels.setdefault(aside, say("button-put-far", square=aside))
    for field in sorted(labels, key=hinders):
        yield Button(Group.CHOICES, labels[field], f"put {field}")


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
        free = [at for at in FIELDS if not why_no_barricade(state.position, at)]
        touched = context.cursor.holding(len(context.log))
        marked = Square(touched) if touched else None
        return Controls([*buttons, *_places(state, free)], marked, free)
    return Controls(buttons)
