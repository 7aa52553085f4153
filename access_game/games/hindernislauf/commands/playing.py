"""Commands that play a turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from access_game.core.board import Square
from access_game.core.command import Context, Reply
from access_game.core.log import Action, Proposal
from access_game.core.message import Refusal, say
from access_game.core.text.forms import Misfit
from access_game.core.text.words import FROM, TO, Words
from access_game.games.hindernislauf.actions import Pass, Put, Roll, TakeBack, TypedDie
from access_game.games.hindernislauf.board import (
    FIELDS,
    LAST,
    START,
    TO_GO,
    backward,
    onward,
    steps_ahead,
    steps_from,
)
from access_game.games.hindernislauf.commands import correcting
from access_game.games.hindernislauf.commands.sides import named_colour
from access_game.games.hindernislauf.moves import Move, is_forced, why_no_barricade
from access_game.games.hindernislauf.narration.listener import is_automatic
from access_game.games.hindernislauf.rules.turns import expect, moves_now, refuse_move
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import blocking, choices


def do(context: Context[State], action: Action) -> Reply:
    return Reply(proposals=[Proposal(context.seat, action)])


def _check_same_turn(turns: int, state: State, command: str) -> None:
    """The 1 in "roll then 1" is for that roll, and not for a later one or a barricade's place."""
    if state.turns != turns and command not in ("roll", "undo"):
        raise Refusal("roll-left-no-choice")
    if state.phase is Phase.PLACING and command == "move":
        raise Refusal("roll-took-barricade")


def roll(context: Context[State], words: Words) -> Reply:
    pips, state = words.take_number(), context.state
    reply = do(context, Roll() if pips is None else TypedDie(pips))
    return replace(reply, check_next=partial(_check_same_turn, state.turns))


def check_die(context: Context[State], words: Words) -> None:
    """Only a real die is typed. So with the game's own, the 1 in "roll then 1" is a move."""
    if words and not context.state.setup.typed_dice:
        raise Misfit(Refusal("dice-not-typed"), words.ahead[0])


def undo(context: Context[State], words: Words) -> Reply:
    return correcting.undo(context) or do(context, TakeBack())


def automatic(context: Context[State]) -> Reply | None:
    """What needs no decision. A player's first roll waits, so that the game never starts alone."""
    state, seat = context.state, context.seat
    if state.seat != seat or seat not in context.people:
        return None
    if state.phase is Phase.TO_ROLL and not state.setup.typed_dice:
        begun = any(entry.seat == seat for entry in context.log)
        if begun and is_automatic(context.settings, "roll"):
            return do(context, Roll(automatic=True))
    if state.phase is Phase.MOVING and is_automatic(context.settings, "move"):
        moves = moves_now(state)
        if is_forced(state.position, moves):
            return do(context, moves[0])
    return None


def pass_(context: Context[State], words: Words) -> Reply:
    return do(context, Pass())


def move(context: Context[State], words: Words) -> Reply:
    state = context.state
    if state.awaits_typed_die and len(words) == 1 and words.ahead[0].number is not None:
        return roll(context, words)
    if state.phase is Phase.PLACING and len(words) == 1 and words.ahead[0].number is not None:
        return put(context, words)
    expect(state, Phase.MOVING)
    if words.take("home", "enter"):
        return enter(context, words)
    listed = choices.in_order(state.position, state.colour, state.roll)
    hits, takes = words.take("hit"), words.take("barricades")
    if hits or takes:
        return do(context, _strike(context, words, listed, barricade=bool(takes)))
    origin, end = words.take_square_after(FROM), words.take_square_after(TO)
    either = words.take_square(LAST)
    if either and (origin or end or words):
        origin, end = (origin, either) if origin else (either, end or words.take_square(LAST))
    if origin and end:
        return do(context, Move(origin, end))
    if origin or end or either:
        origins, ends = {origin, either} - {None}, {end, either}
        found = [move for move in listed if move.origin in origins or move.end in ends]
        if origin and origin not in state.position.pawns[state.colour]:
            raise refuse_move(state, origin, None)
    elif (number := words.take_number()) is not None:
        if not 1 <= number <= len(listed):
            raise Refusal("no-such-move", moves=len(listed))
        found = [listed[number - 1]]
    else:
        found = listed
    if len(found) != 1:
        raise Refusal("which-move", moves=len(listed))
    return do(context, found[0])


def _strike(context: Context[State], words: Words, listed: Sequence[Move], barricade: bool) -> Move:
    """The one move that takes a barricade, or that hits a pawn."""
    position, field = context.state.position, words.take_square(LAST)
    victim = None if barricade else named_colour(context, words)
    if barricade:
        fields = set(position.barricades)
    else:
        fields = {at for c, pawns in position.pawns.items() if victim in (None, c) for at in pawns}
        fields |= set(position.barricades) if field and not victim else set()
    fields = fields & {field} if field else fields
    found = [number for number, move in enumerate(listed, 1) if move.end in fields]
    if len(found) != 1:
        raise Refusal("which-hit" if found else "no-such-hit", numbers=found)
    return listed[found[0] - 1]


def enter(context: Context[State], words: Words) -> Reply:
    # German parts the verb: "setze auf c1 ein".
    words.take("on")
    state, end = context.state, words.take_square(LAST)
    expect(state, Phase.MOVING)
    ends = [end] if end else [move.end for move in moves_now(state) if move.origin is None]
    if not ends:
        raise refuse_move(state, None, None)
    if len(ends) > 1:
        raise Refusal("which-entry", squares=ends)
    return do(context, Move(None, ends[0]))


def put(context: Context[State], words: Words) -> Reply:
    expect(context.state, Phase.PLACING)
    words.take("barricades")
    relation, field = words.take("ahead", "behind"), words.take_square(LAST)
    if relation:
        field = _related(context, words, field, ahead=relation == "ahead")
    elif field is None:
        listed = blocking.in_order(context.state.position, context.state.colour)
        if not 1 <= (number := words.need(words.take_number())) <= len(listed):
            raise Refusal("no-such-place", count=len(listed))
        field = listed[number - 1]
    return do(context, Put(words.need(field)))


def _related(context: Context[State], words: Words, anchor: Square | None, ahead: bool) -> Square:
    """The free field so many steps from a field or a colour's leading pawn, or else the first."""
    position, steps = context.state.position, words.take_number()
    words.take("steps", "step")
    if anchor is None and (colour := named_colour(context, words)):
        anchor = (position.pawns[colour] or (START[colour],))[0]
    if (anchor := words.need(anchor)) not in TO_GO:
        raise Refusal("put-refused", reason=say("why-no-field", square=anchor))
    if steps is None:
        first = blocking.first_free(position, anchor, onward if ahead else backward)
        steps = steps_from(anchor)[first[0]] if first else 1
    ways = {field: (anchor, field) if ahead else (field, anchor) for field in FIELDS}
    fields = [field for field, way in ways.items() if steps_ahead(*way) == steps]
    if not fields:
        raise Refusal("put-refused", reason=say("why-no-way", square=anchor, steps=steps))
    free = [field for field in fields if not why_no_barricade(position, field)]
    if len(free) > 1:
        raise Refusal("which-field", squares=free)
    return (free or fields)[0]
