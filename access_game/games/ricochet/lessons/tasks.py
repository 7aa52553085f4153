"""What the lessons share: positions, kinds of task, and ways to go wrong."""

from collections.abc import Callable
from typing import TypeAlias

from access_game.core.board import Colour
from access_game.core.lessons import Attempt, Task
from access_game.core.message import Message, say
from access_game.games.ricochet.faces import PRACTICE
from access_game.games.ricochet.scratch import scratch_of, seen, solved_line
from access_game.games.ricochet.state import Phase, State

Try: TypeAlias = Attempt[State]

RED, GREEN, BLUE = Colour.RED, Colour.GREEN, Colour.BLUE
ONE_CHIP = {"chips": "1"}


def position(red: str, target: str = "f3", **others: str) -> dict[str, object]:
    robots = {"red": red, "green": "o5", "blue": "g11", "yellow": "o1"} | others
    chip = {"square": target, "colour": "red"}
    return {"faces": list(PRACTICE), "robots": robots, "target": chip}


def stands(robot: Colour, square: str) -> Callable[[Try], bool]:
    return lambda attempt: seen(attempt.context).robots[robot] == square


def moves_made(attempt: Try) -> int:
    return len(seen(attempt.context).runs)


def is_imagined(attempt: Try) -> bool:
    context = attempt.context
    return scratch_of(context).imagined


def astray(after: int) -> Callable[[Try], Message | None]:
    """For a task that begins after so many moves."""

    def nudge(attempt: Try) -> Message | None:
        if attempt.command in ("if", "move") and is_imagined(attempt):
            return say("nudge-imagined")
        strayed = attempt.command == "move" and moves_made(attempt) > after
        return say("nudge-undo", moves=moves_made(attempt) - after) if strayed else None

    return nudge


def solve(name: str, fewest: int, after: int = 0) -> Task[State]:
    def nudge(attempt: Try) -> Message | None:
        if seen(attempt.context).solved:
            return say("nudge-imagined") if is_imagined(attempt) else None
        lost = attempt.command == "move" and moves_made(attempt) >= fewest
        return say("nudge-lost", moves=fewest) if lost else None

    def done(attempt: Try) -> bool:
        lost = any(attempt.context.state.scores[1:])
        return seen(attempt.context).solved and not (lost or is_imagined(attempt))

    return Task(
        name,
        done,
        nudge,
        milestone=True,
        hinted=True,
        needs=lambda attempt: moves_made(attempt) >= after,
    )


def has_won(attempt: Try) -> bool:
    state = attempt.context.state
    return state.phase is Phase.OVER and state.scores[0] > 0


def spoilt(attempt: Try) -> Message | None:
    state = attempt.context.state
    if any(state.scores[1:]):
        return say("nudge-outbid")
    if state.bid_of(0) and not bid_fits(attempt):
        return say("nudge-bid")
    return say("nudge-chip-gone") if state.round > 1 or state.missed else None


def bid_fits(attempt: Try) -> bool:
    state = attempt.context.state
    return state.bid_of(0) == len(solved_line(state, scratch_of(attempt.context, 0)))


def has_a_line(attempt: Try) -> bool:
    state = attempt.context.state
    return state.phase is not Phase.BIDDING or seen(attempt.context).solved


def prove(name: str, teaches: bool = True) -> Task[State]:
    return Task(name, has_won, teaches=teaches, milestone=True, needs=has_a_line)
