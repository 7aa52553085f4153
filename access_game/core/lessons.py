"""A tutorial is data: positions, tasks that know when they are done, and a drill's questions."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from access_game.core.board import Square
from access_game.core.command import Command, Context, Reply
from access_game.core.message import Message
from access_game.core.text.words import Words
from access_game.core.views.controls import Button

S = TypeVar("S")


class Attempt(Struct, Generic[S], frozen=True):
    """What was typed, and the game at that moment. After a computer's move there is no command."""

    context: Context[S]
    command: str = ""
    # The squares, meanings and numbers that were typed with it.
    said: tuple[str | int, ...] = ()
    refusal: Message | None = None

    def asked(self, command: str, *said: str | int) -> bool:
        return self.command == command and not self.refusal and {*said} <= {*self.said}

    @property
    def square(self) -> Square | None:
        return next((word for word in self.said if isinstance(word, Square)), None)


class Task(Struct, Generic[S], frozen=True):
    """One thing to do. The catalogues explain it as teach-NAME, and ask for it as task-NAME."""

    name: str
    done: Callable[[Attempt[S]], bool]
    # What helps after a command that went astray.
    nudge: Callable[[Attempt[S]], Message | None] = lambda _: None
    teaches: bool = True
    # Whoever gets this far by a way of their own skips the tasks before it.
    milestone: bool = False
    # Whether the game's own hint helps with it. Otherwise `hint` explains the task again.
    hinted: bool = False
    # Once this no longer holds, as after a reset, the task before it is due again.
    needs: Callable[[Attempt[S]], bool] = lambda _: True


def asking(name: str, command: str, *said: str | int) -> Task[Any]:
    return Task(name, lambda attempt: attempt.asked(command, *said))


class DrillQuestion(Struct, frozen=True):
    """A question about a position, whose answer is a square."""

    position: Mapping[str, object]
    words: Message
    # Where the cursor begins.
    about: Square
    answer: Square
    # The answer, and the reason for it.
    explanation: Message


class Drill(Struct, Generic[S], frozen=True):
    """Short questions about a board that stays the same."""

    # Those of one sitting, the easiest first.
    questions: Callable[[Random], Sequence[DrillQuestion]]
    # The commands that look at the board. The game's others are refused.
    looks: tuple[Command[Context[S]], ...]
    buttons: Sequence[Button]
    # The state without what only a real game has, such as a target.
    bare: Callable[[S], S]


class Lesson(Struct, Generic[S], frozen=True):
    """A position and its tasks. Its title is lesson-NAME, and its last words are learnt-NAME."""

    name: str
    position: Mapping[str, object]
    tasks: tuple[Task[S], ...]
    options: Mapping[str, str] = {}
    computers: int = 0
    # Otherwise the game stands still after the learner's turn.
    goes_on: bool = True
    # Why the tasks can no longer be done. The position is then set up again, for task `again`.
    spoilt: Callable[[Attempt[S]], Message | None] = lambda _: None
    again: int = 0
    # Only a lesson about the clock has a timer that is likely to run out.
    timer_s: int = 1200
    # These follow the basic ones, which are enough to play.
    advanced: bool = False
    # Loads the drill that trains what it teaches.
    drill: Callable[[], Drill[S]] | None = None


class Tutorial(Struct, Generic[S], frozen=True):
    """A game's lessons, in order."""

    lessons: tuple[Lesson[S], ...]
    # The command that tells a returning learner where the pieces stand.
    where: Callable[[Context[S], Words], Reply]

    @property
    def drill(self) -> Callable[[], Drill[S]] | None:
        return next((lesson.drill for lesson in self.lessons if lesson.drill), None)
