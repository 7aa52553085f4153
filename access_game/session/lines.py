"""A typed line on its way: which of its commands have run, and what it waits for."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from access_game.core.command import Reply
from access_game.core.message import Message, say
from access_game.core.text.cleaning import clip
from access_game.session.reading.grammar import Clause


class PendingLine(NamedTuple):
    """A typed line at the command that is due, with those that follow and those that are done."""

    clauses: Sequence[Clause] = ()
    done: tuple[str, ...] = ()
    # The line is a question, so it must change nothing.
    asks: bool = False
    # From the reply to the line's latest action.
    check_next: Callable[[Any, str], None] | None = None

    @property
    def following(self) -> "PendingLine | None":
        if not self.clauses[1:]:
            return None
        return self._replace(clauses=self.clauses[1:], done=(*self.done, self.clauses[0].text))

    @property
    def account(self) -> list[Message]:
        """What to add when this command fails. Alone on its line, the refusal says it all."""
        if self.done and not self.asks:
            left = [clip(clause.text) for clause in self.clauses]
            return [say("line-stopped", done=[clip(text) for text in self.done], left=left)]
        return [say("line-not-begun")] if self.clauses[1:] else []


class PendingAnswer(NamedTuple):
    """A line whose answer a worker is searching for."""

    line: PendingLine
    job: Callable[[], Reply]
    # The answer holds only while the log has this length.
    log_length: int


class PendingProposal(NamedTuple):
    """A reply whose words and notes wait until a host has agreed to its actions."""

    reply: Reply
    # None for a follow-up that no line is waiting for.
    line: PendingLine | None
