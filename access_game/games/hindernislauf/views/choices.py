"""The numbered list of moves."""

from collections.abc import Sequence

from access_game.core.board import Colour, Square
from access_game.core.message import PAGE, Message, chosen_by, offered, paged, say
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import Move, Position, legal_moves, may_pass, moved
from access_game.games.hindernislauf.views import chances


def _hits(position: Position, end: Square) -> bool:
    return end == GOAL or end in position.barricades or position.pawn_on(end) is not None


def in_order(position: Position, colour: Colour, roll: int) -> list[Move]:
    """The win, then hits, then by gain. Among equals the leading pawn stays first."""
    return sorted(
        legal_moves(position, colour, roll),
        key=lambda move: (move.end != GOAL, not _hits(position, move.end), -move.gain),
    )


def named(move: Move | None) -> Message:
    if move is None:
        return say("play-pass")
    return say("play-move" if move.origin else "play-entry", origin=move.origin, square=move.end)


def gain(move: Move) -> Message:
    return say(
        "closer" if move.gain > 0 else "farther" if move.gain else "level", count=abs(move.gain)
    )


def _landing(position: Position, end: Square) -> Message | None:
    if end == GOAL:
        return say("end-goal")
    if end in position.barricades:
        return say("end-barricade")
    victim = position.pawn_on(end)
    return say("end-hit", colour=victim) if victim else None


def _briefly(position: Position, move: Move) -> Message:
    return say("choice-briefly", move=named(move), landing=_landing(position, move.end))


def describe(position: Position, colour: Colour, move: Move) -> Message:
    """The pawn and its new field, what it finds there, the gain and the risk."""
    if move.end == GOAL:
        return _briefly(position, move)
    return say(
        "choice-move",
        move=named(move),
        landing=_landing(position, move.end),
        gain=gain(move),
        steps=TO_GO[move.end],
        risk=chances.risk(moved(position, colour, move), colour, move.end),
    )


def rolled(position: Position, colour: Colour, roll: int, who: Message | None = None) -> Message:
    moves = legal_moves(position, colour, roll)
    key = "rolled-may-pass" if may_pass(position, moves) else "rolled"
    return say(key, who=who, roll=roll, moves=len(moves))


def entry(number: int, told: Message, tersely: Message | None = None) -> Message:
    line = say("choice", number=number, told=told, tersely=tersely or told)
    return chosen_by(str(number), line, is_move=True)


def numbered(position: Position, colour: Colour, roll: int) -> list[Message]:
    return [
        entry(number, describe(position, colour, move))
        for number, move in enumerate(in_order(position, colour, roll), 1)
    ]


def first_page(position: Position, colour: Colour, roll: int) -> list[Message]:
    moves = legal_moves(position, colour, roll)
    hits = sum(_hits(position, move.end) for move in moves)
    # A win, a hit or a barricade is never left for `more`.
    return paged(numbered(position, colour, roll), max(PAGE, hits))


def _worth_telling(position: Position, moves: Sequence[Move]) -> int:
    """Every hit and the best other gain, or else the best gains. The rest waits for `more`."""
    if may_pass(position, moves):
        return len(moves)
    hits = sum(_hits(position, move.end) for move in moves)
    gains = sum(move.gain > 0 and not _hits(position, move.end) for move in moves)
    if hits:
        return hits + (gains > 0 and hits < PAGE)
    return min(gains or PAGE, PAGE)


def _tersely(position: Position, move: Move, moves: Sequence[Move], name_pawn: bool) -> Message:
    """The field alone, unless that would hide which pawn is meant, a hit or a step back."""
    shared = any(other.end == move.end and other != move for other in moves)
    told = named(move) if name_pawn or shared else move.end
    mark = _landing(position, move.end) or (gain(move) if move.gain <= 0 else None)
    return say("choice-briefly", move=told, landing=mark)


def after_roll(
    position: Position, colour: Colour, roll: int, briefly: bool, name_pawns: bool
) -> list[Message]:
    """The list as it comes unasked. What its terse form leaves out, `moves` tells."""
    moves = in_order(position, colour, roll)
    count, lines = _worth_telling(position, moves), []
    for number, move in enumerate(moves[:count], 1):
        told = _briefly(position, move) if briefly else describe(position, colour, move)
        lines.append(entry(number, told, _tersely(position, move, moves, name_pawns)))
    return [*lines, *offered(numbered(position, colour, roll)[count:])]
