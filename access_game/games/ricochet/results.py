"""What rounds and games count for in a player's results."""

from collections.abc import Sequence

from access_game.core.game import Event
from access_game.core.log import Level, Result, Seat
from access_game.games.ricochet.events import ChipReturned, GameEnded, RoundMeasured
from access_game.games.ricochet.puzzle_options import LEVELS
from access_game.games.ricochet.state import Clue, Mode, State


def _level(moves: int) -> Level:
    return next((level for level, wanted in LEVELS.items() if moves <= wanted.most), Level.HARD)


def winners(state: State) -> list[Seat]:
    best = max(1, *state.scores)
    return [seat for seat, score in enumerate(state.scores) if score == best]


def results(events: Sequence[Event], state: State) -> dict[Seat, Result]:
    """Alone, each round is a puzzle. With others, the whole game counts."""
    setup = state.setup
    helped = any(hint.clue in (Clue.MOVE, Clue.SOLUTION) for hint in state.hints)
    for event in events:
        match event:
            case RoundMeasured(used, shortest, exact):
                over = used - shortest if exact else None
                return {0: Result(setup.name(0), True, _level(shortest), over, helped, setup.day)}
            case ChipReturned() if state.solo and setup.wanted and setup.mode is Mode.PRACTICE:
                return {0: Result(setup.name(0), False, _level(setup.wanted.least))}
            case GameEnded() if not state.solo:
                won = winners(state)
                return {
                    seat: Result(setup.name(seat), seat in won, daily=setup.day)
                    for seat in setup.seats
                }
    return {}
