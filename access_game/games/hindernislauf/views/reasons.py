"""Why a move or a barricade is good, in a player's terms. Every reason is a fact on the board."""

from collections.abc import Iterator

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.hindernislauf import moves
from access_game.games.hindernislauf.board import FROM_HOME, GOAL, TO_GO, steps_ahead
from access_game.games.hindernislauf.moves import Choice, Move, Position, rivals_onto
from access_game.games.hindernislauf.views import blocking, choices

# More than this is no longer a reason, but a lecture.
MOST_MERITS = 2
FEW_ROLLS = 2


def prospects(after: Position, colour: Colour, pawn: Square) -> Iterator[Message]:
    """What this pawn may do next turn."""
    for roll in moves.ROLLS:
        for move in moves.legal_moves(after, colour, roll):
            if move.origin == pawn and move.end == GOAL:
                yield say("because-wins-next", roll=roll)
            elif move.origin == pawn and move.end in after.barricades and move.gain > 0:
                yield say("because-aims", square=move.end, roll=roll)


def _merits(before: Position, after: Position, colour: Colour, move: Move) -> Iterator[Message]:
    origin, end, pawns = move.origin, move.end, before.pawns[colour]
    if end in before.barricades:
        yield say("because-takes")
    elif victim := before.pawn_on(end):
        yield say("because-hits", colour=victim, steps=FROM_HOME - TO_GO[end])
    elif origin is None:
        yield say("because-enters")
    elif rivals_onto(before, colour, origin) and not rivals_onto(after, colour, end):
        yield say("because-escapes")
    elif move.gain > 0 and end == after.pawns[colour][0]:
        yield say("because-leads", steps=move.gain)
    elif move.gain > 0:
        yield say("because-follows", steps=move.gain)
    elif origin != pawns[0]:
        yield say("because-holds", square=pawns[0])
    else:
        yield say("because-gives-way", steps=-move.gain)
    yield from prospects(after, colour, end)


def for_move(position: Position, colour: Colour, choice: Choice) -> list[Message]:
    move = choice.move
    if move is None:
        return [say("because-waits")]
    if move.end == GOAL:
        return [say("because-wins")]
    after = moves.played(position, colour, choice)
    merits = list(_merits(position, after, colour, move))[:MOST_MERITS]
    if rivals := rivals_onto(after, colour, move.end):
        rolls = sorted({roll for each in rivals.values() for roll in each})
        key = "because-small-risk" if len(rolls) <= FEW_ROLLS else "because-risk"
        return [*merits, say(key, colours=list(rivals), rolls=rolls)]
    return merits if merits[0].key == "because-escapes" else [*merits, say("because-safe")]


def for_barricade(position: Position, colour: Colour, field: Square) -> list[Message]:
    """The position is the one in which the barricade is in hand."""
    reasons = list(blocking.merits(position, colour, field))
    if any(not steps_ahead(leader, field) for leader in position.pawns[colour][:1]):
        reasons.append(say("because-out-of-way"))
    return reasons[:MOST_MERITS] or [say("because-least-harm")]


def advice(position: Position, colour: Colour, roll: int, choice: Choice) -> list[Message]:
    """What `hint` and `advise` say."""
    move, field = choice
    number = choices.in_order(position, colour, roll).index(move) + 1 if move else None
    reasons = for_move(position, colour, choice)
    lines = [say("advice", move=choices.named(move), option=number, reasons=reasons)]
    if move and field:
        lines.append(barricade_advice(moves.moved(position, colour, move), colour, field))
    return lines


def barricade_advice(position: Position, colour: Colour, field: Square) -> Message:
    return say("advice-barricade", square=field, reasons=for_barricade(position, colour, field))
