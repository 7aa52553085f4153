"""Whatever takes a line before it is read as commands."""

from typing import Protocol

from access_game.core.command import Reply
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import is_question
from access_game.session.context import SessionContext

# They explain a question, or tell it again.
KEEP_OPEN = {"help", "repeat", "more", "older", "newer"}


class Dialogue(Protocol):
    """An exchange of several lines, such as `setup` or a replay."""

    # The session drops it once this is False.
    is_open: bool
    # The line that Ctrl-C stands for.
    on_interrupt: str

    def take(self, context: SessionContext, line: str) -> Reply | str:
        """Answers the line, or returns the line that is to be passed down."""


class Question:
    """Waits for a yes or a no. Any other line is passed down, and a command ends the wait.

    It outlasts a slip, help and `repeat`. Otherwise the n that follows would move a robot north.
    """

    def __init__(self, on_yes: Reply, on_interrupt: str = "no") -> None:
        self.is_open, self._on_yes, self.on_interrupt = True, on_yes, on_interrupt
        # What to add to the answer for the latest line that was passed down.
        self.reminder: list[Message] = []

    def take(self, context: SessionContext, line: str) -> Reply | str:
        vocabulary = context.interpreter.vocabulary
        if is_question(line) and vocabulary.answer(line.replace("?", "")) is not None:
            return Reply([say("answer-awaited")])
        if (agreed := vocabulary.answer(line)) is not None:
            self.is_open = False
            return self._on_yes if agreed else Reply([say("playing-on")])
        try:
            commands = {clause.command for clause in context.interpreter.read(line, context)}
        except Refusal:
            commands = set()
        self.is_open = commands <= KEEP_OPEN or context.interpreter.asks(line)
        self.reminder = [] if commands in ({"repeat"}, {"more"}) else [say("still-asking")]
        return line


class OpenedLine:
    """The line that a key has opened in explore mode, with a command already in it."""

    on_interrupt = ""

    def __init__(self, command: str) -> None:
        self.is_open, self._command = True, command

    def take(self, context: SessionContext, line: str) -> Reply | str:
        self.is_open = False
        return f"{self._command} {line}" if line.strip() else "jump here"


class Dialogues:
    """The open dialogues of a session. The latest gets a line first."""

    def __init__(self) -> None:
        self._stack: list[Dialogue] = []

    @property
    def top(self) -> Dialogue | None:
        self._stack = [dialogue for dialogue in self._stack if dialogue.is_open]
        return self._stack[-1] if self._stack else None

    def open(self, dialogue: Dialogue) -> None:
        # Nobody would expect to find themselves back in `setup` after a whole replay.
        brief = isinstance(dialogue, Question | OpenedLine)
        self._stack = [*self._stack, dialogue] if brief else [dialogue]

    def drop(self, *kinds: type[Dialogue]) -> None:
        self._stack = [dialogue for dialogue in self._stack if not isinstance(dialogue, kinds)]

    def take(self, context: SessionContext, line: str) -> Reply | str:
        for dialogue in self._stack[::-1] if self.top else ():
            if isinstance(taken := dialogue.take(context, line), Reply):
                if not isinstance(dialogue, Question):
                    # The next yes is for this dialogue.
                    self.drop(Question)
                return taken
            line = taken
        return line

    def answer(self, context: SessionContext, command: str) -> Reply | str:
        """Offers one command of a line. Only a question can be answered there, as in "quit; no"."""
        return self.top.take(context, command) if isinstance(self.top, Question) else command
