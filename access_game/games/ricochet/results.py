"""What rounds and games count for in a player's results."""

from collections.abc import Sequence

from msgspec.structs import replace

from access_game.core.game import Event
from access_game.core.log import Result, Seat
from access_game.games.ricochet import codes
from access_game.games.ricochet.events import ChipDrawn, GameEnded, HintGiven, RoundMeasured
from access_game.games.ricochet.grades import eased_by_glance
from access_game.games.ricochet.puzzle_options import level_of
from access_game.games.ricochet.state import Clue, Hint, State

# The points by which a hint makes a puzzle easier. After a hinted move it counts as missed.
EASED_BY_RANGE = 50
EASED_BY = {Clue.LENGTH: 100, Clue.ROBOTS: 200, Clue.BLOCKER: 300}


def winners(state: State) -> list[Seat]:
    best = max(1, *state.scores)
    return [seat for seat, score in enumerate(state.scores) if score == best]


def _eased_by(hint: Hint) -> int:
    return EASED_BY_RANGE if hint.rough is True else EASED_BY.get(hint.clue, 0)


def _day(state: State) -> str | None:
    return state.setup.day if state.is_daily else None


def _so_far(state: State) -> Result:
    """The puzzle, and the aids that it has had."""
    setup = state.setup
    glance = eased_by_glance(setup.terms.glance_of(setup).get(0, 0))
    return Result(
        setup.name(0),
        won=False,
        helped=any(hint.clue not in EASED_BY for hint in state.hints),
        puzzle=codes.name_of(state.board, state.markers, state.target),
        hinted=bool(state.hints),
        eased=glance + max(map(_eased_by, state.hints), default=0),
    )


def _of_puzzle(event: Event, state: State) -> Result | None:
    match event:
        case RoundMeasured(used, shortest, exact, grade) if grade:
            return replace(
                _so_far(state),
                won=used is not None,
                level=level_of(shortest),
                over=used - shortest if used and exact else None,
                daily=_day(state),
                moves=shortest if exact else None,
                difficulty=grade.difficulty,
                themes=grade.themes,
                seconds=max(1, round(state.took_ms / 1000)),
            )
        case HintGiven() | ChipDrawn() if state.hints or state.setup.terms.glances:
            aids = _so_far(state)
            return replace(aids, unfinished=True) if aids.eased or aids.helped else None
    return None


def results(events: Sequence[Event], state: State) -> dict[Seat, Result]:
    """Alone, each round is a puzzle. With others, the whole game counts."""
    setup = state.setup
    if state.solo:
        found = [result for event in events if (result := _of_puzzle(event, state))]
        return {0: found[-1]} if found else {}
    if not any(isinstance(event, GameEnded) for event in events):
        return {}
    won = winners(state)
    return {seat: Result(setup.name(seat), seat in won, daily=_day(state)) for seat in setup.seats}
