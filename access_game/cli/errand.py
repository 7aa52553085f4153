"""A typed line on its way: which of its commands have run, and which have not."""

from typing import NamedTuple

from access_game.core.message import Message, say
from access_game.core.text.cleaning import clip


class Errand(NamedTuple):
    line: str
    rest: tuple[str, ...] = ()
    done: tuple[str, ...] = ()

    @property
    def following(self) -> "Errand | None":
        return Errand(self.rest[0], self.rest[1:], (*self.done, self.line)) if self.rest else None

    def halved(self, first: str, second: str) -> "Errand":
        return Errand(first, (second, *self.rest), self.done)

    @property
    def account(self) -> list[Message]:
        """What to add when this command fails. Alone on its line, the refusal says it all."""
        if self.done:
            left = [clip(line) for line in (self.line, *self.rest)]
            return [say("line-stopped", done=[clip(line) for line in self.done], left=left)]
        return [say("line-not-begun")] if self.rest else []
