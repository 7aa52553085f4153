"""A beginner: heads for the goal, enjoys a hit, and never looks at what may follow."""

from random import Random

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf import moves
from access_game.games.hindernislauf.board import GOAL, START, steps_ahead
from access_game.games.hindernislauf.moves import SIX, Choice, Move, Position

# In steps: the charm of a barricade or a capture, and how far the attention strays.
HIT, WHIM = 3, 4


def place(position: Position, colour: Colour, rng: Random) -> Square:
    """Somewhere ahead of a rival, even if that is the own way too."""
    free = moves.free_fields(position)
    rival = rng.choice([c for c in position.pawns if c != colour])
    leader = (position.pawns[rival] or (START[rival],))[0]
    ahead = [field for field in free if 0 < (steps_ahead(leader, field) or 0) <= 2 * SIX]
    return rng.choice(ahead or free)


def decide(position: Position, colour: Colour, roll: int, rng: Random) -> Choice:
    def appeal(move: Move) -> tuple[bool, float]:
        hits = move.end in position.barricades or position.pawn_on(move.end) is not None
        return move.end == GOAL, move.gain + HIT * hits + rng.uniform(0, WHIM)

    move = max(moves.legal_moves(position, colour, roll), key=appeal)
    if move.end in position.barricades:
        return Choice(move, place(moves.moved(position, colour, move), colour, rng))
    return Choice(move)
