"""The cursor of explore mode."""

from dataclasses import replace

from access_game.core.board import Cursor, Direction, Square
from access_game.core.command import Context, Reply
from access_game.core.message import Cue, Message, Refusal, Sound, cued, say
from access_game.core.text.words import Words, nth
from access_game.games.hindernislauf.actions import Put, Roll
from access_game.games.hindernislauf.board import EXITS, GOAL, LAST, START, TO_GO, leading_first
from access_game.games.hindernislauf.commands.playing import do
from access_game.games.hindernislauf.commands.sides import named_colour
from access_game.games.hindernislauf.moves import Move, why_no_barricade
from access_game.games.hindernislauf.rules.turns import expect, moves_now, refuse_move
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import choices, places

KEYS = {
    "space": "square here",
    "i": "ahead here",
    "r": "roll",
    "l": "moves",
    "g": "threats",
    "k": "hint",
}


def home(state: State) -> Square:
    return (state.position.pawns[state.colour] or (START[state.colour],))[0]


def _in_hand(context: Context[State]) -> str | None:
    """Any action puts it down. The count of turns would not do, since `undo` takes that back."""
    return context.cursor.holding(len(context.log))


def held(context: Context[State]) -> Square | None:
    pawn = _in_hand(context)
    return Square(pawn) if pawn and context.state.phase is Phase.MOVING else None


def ends(context: Context[State], origin: Square | None) -> list[Square]:
    """Where a pawn, or with None a pawn from home, can go now. The best comes first."""
    state = context.state
    if state.phase is not Phase.MOVING or state.seat != context.seat:
        return []
    listed = choices.in_order(state.position, state.colour, state.roll)
    return [move.end for move in listed if move.origin == origin]


def _told(context: Context[State], field: Square) -> Message:
    things = places.contents(context.state.position, field) or [say("empty")]
    if field in ends(context, held(context)):
        things.append(say("can-move-here" if held(context) else "can-enter-here"))
    return say("cursor", square=field, things=things, exits=list(EXITS[field]), steps=TO_GO[field])


def _move_along(context: Context[State], *way: Square) -> Reply:
    told = cued(_told(context, way[-1]), Cue(Sound.SLIDE, way))
    return Reply([told], cursor=replace(context.cursor, square=way[-1]))


def _walk(context: Context[State], words: Words, far: bool) -> Reply:
    direction, at = words.need(words.take_one_of(Direction)), context.cursor.square
    if direction not in EXITS[at]:
        told = say("no-path", direction=direction, square=at, exits=list(EXITS[at]))
        return Reply([cued(told, Cue(Sound.WALL, (at,)))])
    way, position = [at, EXITS[at][direction]], context.state.position
    while far and len(EXITS[way[-1]]) == 2 and not places.contents(position, way[-1]):
        way += [field for field in EXITS[way[-1]].values() if field != way[-2]]
    return _move_along(context, *way[1:])


def step(context: Context[State], words: Words) -> Reply:
    return _walk(context, words, far=False)


def slide(context: Context[State], words: Words) -> Reply:
    return _walk(context, words, far=True)


def _next(context: Context[State]) -> Square:
    """With a pawn in hand, the fields that it can reach. Otherwise every piece, own ones first."""
    position, own = context.state.position, context.state.setup.colour(context.seat)
    stops = ends(context, held(context))
    if not held(context):
        others = [pawn for pawns in position.pawns.values() for pawn in pawns]
        barricades = sorted(position.barricades, key=leading_first, reverse=True)
        stops = list(dict.fromkeys([*position.pawns[own], *stops, *others, *barricades, GOAL]))
    return context.cursor.next_of(stops)


def jump(context: Context[State], words: Words) -> Reply:
    position = context.state.position
    if words.take("target"):
        return _move_along(context, GOAL)
    if words.take("next"):
        return _move_along(context, _next(context))
    if field := words.take_square(LAST):
        if field not in EXITS:
            raise Refusal("no-field", square=field)
        return _move_along(context, field)
    named, number = named_colour(context, words), words.take_number()
    if named is None and number is None:
        raise words.incomplete()
    colour = named or context.state.setup.colour(context.seat)
    number = 1 if number is None else number
    if pawn := nth([*position.pawns[colour], *[None] * position.at_home[colour]], number):
        return _move_along(context, pawn)
    reply = _move_along(context, START[colour])
    return replace(reply, messages=[say("pawn-at-home", field=reply.messages[0])])


def pick(context: Context[State], words: Words) -> Reply:
    """Whatever the turn needs next: the roll, a pawn, its new field, or the barricade's."""
    state, at, pawn = context.state, context.cursor.square, held(context)
    if state.phase is Phase.TO_ROLL:
        return do(context, Roll())
    if state.phase is Phase.PLACING:
        return do(context, Put(at))
    expect(state, Phase.MOVING)
    if at == pawn:
        return Reply([say("pawn-released", square=at)], cursor=Cursor(at))
    if at in state.position.pawns[state.colour]:
        if not ends(context, at):
            raise Refusal("pawn-stuck", square=at, roll=state.roll)
        told = say("pawn-held", square=at, ends=ends(context, at))
        return Reply([told], cursor=Cursor(at, at, len(context.log)))
    if Move(pawn, at) in moves_now(state):
        return do(context, Move(pawn, at))
    raise refuse_move(state, pawn, at) if pawn else Refusal("no-pawn-here", square=at)


def touch(context: Context[State], words: Words) -> Reply:
    """A routing key: it picks up or puts down where that is legal, and otherwise describes."""
    state, at = context.state, words.need(words.take_square(LAST))
    if at not in EXITS:
        raise Refusal("no-field", square=at)
    there = replace(context, cursor=replace(context.cursor, square=at))
    placing = state.phase is Phase.PLACING and state.seat == context.seat
    if ends(context, at) or at in ends(context, held(context)):
        reply = pick(there, words)
    elif placing and not why_no_barricade(state.position, at):
        # A barricade cannot be taken back, so the first touch only asks.
        if _in_hand(context) == at:
            return pick(there, words)
        asked = say("touch-again", field=_told(context, at))
        return Reply([asked], cursor=Cursor(at, at, len(context.log)))
    else:
        reply = _move_along(context, at)
    return replace(reply, cursor=reply.cursor or Cursor(at))
