"""What a computer player notices in a round, and how long that takes it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from access_game.core.board import Colour, Square
from access_game.core.log import Level, Seat
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.moves import Line, Trail
from access_game.games.ricochet.solver.result import MOST_MOVES
from access_game.games.ricochet.solver.simplest import detours, ideas
from access_game.games.ricochet.state import Find, State


class Mind(NamedTuple):
    # The greatest effort that it makes lies between these, and differs from round to round.
    least_sight: int
    most_sight: int
    # To think of moving another robot is as hard as so many more moves.
    effort_per_blocker: int
    # How often it notices a line that is within its reach.
    attention: float
    seconds_per_effort: int

    def effort(self, line: Line) -> int:
        return len(line) + self.effort_per_blocker * (len({slide.robot for slide in line}) - 1)


MINDS = {
    Level.EASY: Mind(4, 14, 8, 0.6, 15),
    Level.MEDIUM: Mind(8, 20, 6, 0.8, 10),
    Level.HARD: Mind(2 * MOST_MOVES, 2 * MOST_MOVES, 3, 1, 6),
}
# A chip that comes back has been thought about before.
SIGHT_PER_RETURN = 4
# Hearing the position takes this long, before any thought.
LISTENING_S = 20
# Outside a race, a computer has done most of its thinking by the first bid. It takes this share of
# it afterwards, some seconds at least, and never more than that share of the sand.
SHARE_OF_THINKING, LEAST_ANSWER_MS, SHARE_OF_SAND = 1 / 6, 2000, 2 / 3
# To give up takes as long as a line of this effort.
EFFORT_IN_VAIN = 8


@lru_cache(maxsize=8)
def _ideas(board: Board, robots: tuple[tuple[Colour, Square], ...], target: Chip) -> list[Line]:
    trail = Trail(dict(robots))
    lines = ideas(board, trail, target)
    # Only the line with the fewest robots is plain enough to be stumbled on by a longer way.
    return lines + (detours(board, trail, target, lines[0]) if lines else [])


def _lines(state: State) -> list[Line]:
    return _ideas(state.board, tuple(state.markers.items()), state.target)


def _mind(state: State, seat: Seat) -> Mind:
    return MINDS[state.setup.players[seat].level or Level.HARD]


def _pace_s(mind: Mind, rng: Random) -> float:
    return mind.seconds_per_effort * rng.uniform(0.7, 1.4)


def finds(state: State, seat: Seat, rng: Random) -> list[Find]:
    """The bids that this computer comes to, each later and lower than the one before."""
    mind = _mind(state, seat)
    sight = rng.triangular(mind.least_sight, mind.most_sight)
    sight += SIGHT_PER_RETURN * state.missed.count(state.target)
    pace_s = _pace_s(mind, rng)
    found: list[Find] = []
    shortest = None
    for line in sorted(_lines(state), key=lambda line: (mind.effort(line), len(line))):
        noticed = mind.effort(line) <= sight and rng.random() < mind.attention
        if noticed and (shortest is None or len(line) < shortest):
            shortest = len(line)
            after_ms = round(1000 * (LISTENING_S + pace_s * mind.effort(line)))
            found.append(Find(seat, after_ms, len(line)))
    return found


def answer(state: State, seat: Seat, best: Find | None, rng: Random) -> Find:
    """Its bid or pass outside a race, with the time that it takes after the first bid."""
    in_vain_ms = 1000 * EFFORT_IN_VAIN * _pace_s(_mind(state, seat), rng)
    thinking_ms = best.ms - 1000 * LISTENING_S if best else in_vain_ms
    after_ms = LEAST_ANSWER_MS + SHARE_OF_THINKING * thinking_ms
    if sand_ms := state.setup.sand_ms:
        # Squeezed rather than cut off, so that the quicker of two still wins a tie.
        after_ms = 1 / (1 / after_ms + 1 / (SHARE_OF_SAND * sand_ms))
    return Find(seat, round(after_ms), best.moves if best else None)


def line_for(state: State, bid: int) -> Line:
    """Nothing, if a game saved by another release holds a bid that this one would not make."""
    return next((line for line in _lines(state) if len(line) == bid), ())
