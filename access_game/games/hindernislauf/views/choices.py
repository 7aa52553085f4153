"""The numbered list of moves."""

from dataclasses import replace

from access_game.core.board import Colour, Square
from access_game.core.message import PAGE, Message, chosen_by, paged, say
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import Move, Position, legal_moves, may_pass


def _hits(position: Position, end: Square) -> bool:
    return end == GOAL or end in position.barricades or position.pawn_on(end) is not None


def in_order(position: Position, colour: Colour, roll: int) -> list[Move]:
    """The win, then hits, then by gain. Among equals the leading pawn stays first."""
    return sorted(
        legal_moves(position, colour, roll),
        key=lambda move: (move.end != GOAL, not _hits(position, move.end), -move.gain),
    )


def _landing(position: Position, end: Square) -> Message | Square:
    if end == GOAL:
        return say("end-goal", square=end)
    if end in position.barricades:
        return say("barricade-on", square=end)
    victim = position.pawn_on(end)
    return say("end-capture", colour=victim, square=end) if victim else end


def describe(position: Position, move: Move) -> Message:
    end = _landing(position, move.end)
    if move.origin is None:
        return say("choice-enter", end=end, steps=TO_GO[move.end])
    gain = move.gain
    change = say("closer" if gain > 0 else "farther" if gain else "level", count=abs(gain))
    return say("choice-move", end=end, origin=move.origin, change=change, steps=TO_GO[move.end])


def rolled(position: Position, colour: Colour, roll: int, name: str | None = None) -> Message:
    moves = legal_moves(position, colour, roll)
    key = "rolled-may-pass" if may_pass(position, moves) else "rolled"
    return say(key, name=name, roll=roll, moves=len(moves))


def _entry(number: int, move: Message) -> Message:
    return chosen_by(str(number), say("choice", number=number, move=move), is_move=True)


def numbered(position: Position, colour: Colour, roll: int) -> list[Message]:
    return [
        _entry(number, describe(position, move))
        for number, move in enumerate(in_order(position, colour, roll), 1)
    ]


def first_page(position: Position, colour: Colour, roll: int) -> list[Message]:
    """A win, a capture or a barricade is never hidden behind `more`."""
    hits = sum(_hits(position, move.end) for move in legal_moves(position, colour, roll))
    return paged(numbered(position, colour, roll), max(PAGE, hits))


def _briefly(position: Position, move: Move, moves: list[Move], name_pawn: bool) -> Message:
    """The pawn is named only where another could be meant, and the gain only if there is none."""
    end = _landing(position, move.end)
    # Where all moves enter, the roll has said so.
    if may_pass(position, moves):
        told = say("brief-move", end=end)
    elif move.origin is None:
        told = say("brief-enter" if end == move.end else "brief-from", origin=say("home"), end=end)
    elif name_pawn or any(other.end == move.end and other != move for other in moves):
        told = say("brief-from", origin=move.origin, end=end)
    else:
        told = say("brief-move", end=end)
    return told if move.gain > 0 else say("brief-back" if move.gain else "brief-level", move=told)


def brief_list(
    position: Position, colour: Colour, roll: int, name: str | None, name_pawns: bool
) -> list[Message]:
    """The roll, every hit and the best gains. The moves are counted only if some are left out."""
    moves = in_order(position, colour, roll)
    hits = sum(_hits(position, move.end) for move in moves)
    useful = sum(_hits(position, move.end) or move.gain > 0 for move in moves)
    only_entries = may_pass(position, moves)
    count = len(moves) if only_entries else max(hits, min(useful or PAGE, PAGE))
    *lines, last = [
        _entry(number, _briefly(position, move, moves, name_pawns))
        for number, move in enumerate(moves[:count], 1)
    ]
    rest = tuple(paged(numbered(position, colour, roll)[count:]))
    key = "rolled-to-enter" if only_entries else "rolled-some" if rest else "rolled-few"
    return [say(key, name=name, roll=roll, moves=len(moves)), *lines, replace(last, rest=rest)]
