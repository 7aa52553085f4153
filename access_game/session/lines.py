"""A typed line on its way: which of its commands have run, and what it waits for."""

from collections.abc import Callable
from typing import NamedTuple

from access_game.core.command import Reply
from access_game.core.message import Message, say
from access_game.core.text.cleaning import clip


class PendingLine(NamedTuple):
    """A typed line at the command that is due, with those that follow and those that are done."""

    text: str = ""
    rest: tuple[str, ...] = ()
    done: tuple[str, ...] = ()

    @property
    def following(self) -> "PendingLine | None":
        if not self.rest:
            return None
        return PendingLine(self.rest[0], self.rest[1:], (*self.done, self.text))

    def halved(self, first: str, second: str) -> "PendingLine":
        return PendingLine(first, (second, *self.rest), self.done)

    @property
    def account(self) -> list[Message]:
        """What to add when this command fails. Alone on its line, the refusal says it all."""
        if self.done:
            left = [clip(text) for text in (self.text, *self.rest)]
            return [say("line-stopped", done=[clip(text) for text in self.done], left=left)]
        return [say("line-not-begun")] if self.rest else []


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
