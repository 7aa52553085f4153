"""What the lessons share. The learner plays red, and each lesson is one turn."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from access_game.core.board import Colour, Square
from access_game.core.lessons import Attempt, Lesson, Task
from access_game.core.message import Message
from access_game.games.hindernislauf.board import BARRICADES
from access_game.games.hindernislauf.state import Phase, State

Try: TypeAlias = Attempt[State]

RED, BLUE = Colour.RED, Colour.BLUE
PAWNS = 4


def position(
    roll: int, red: str = "home", blue: str = "home", barricades: Sequence[str] = BARRICADES
) -> dict[str, object]:
    """Each side's pawns are named with spaces between them. The others are at home."""
    sides = {"red": red.split(), "blue": blue.split()}
    players = {side: [*out, *["home"] * (PAWNS - len(out))] for side, out in sides.items()}
    return {"players": players, "barricades": list(barricades), "turn": "red", "roll": roll}


def pawns_of(attempt: Try, colour: Colour) -> Sequence[Square]:
    return attempt.context.state.position.pawns[colour]


def in_phase(phase: Phase) -> Callable[[Try], bool]:
    return lambda attempt: attempt.context.state.phase is phase


def is_over(attempt: Try) -> bool:
    return attempt.context.state.seat != 0


def one_turn(
    name: str, start: dict[str, object], why: Callable[[Try], Message], *tasks: Task[State]
) -> Lesson[State]:
    def spoilt(attempt: Try) -> Message | None:
        return why(attempt) if is_over(attempt) else None

    again = next((n for n, task in enumerate(tasks) if task.name.startswith("roll")), len(tasks))
    return Lesson(name, start, tasks, computers=1, goes_on=False, spoilt=spoilt, again=again)


def rolling(name: str) -> Task[State]:
    return Task(name, in_phase(Phase.MOVING), milestone=True)
