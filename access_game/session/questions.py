"""Questions that come before any game."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from access_game.core.message import Message, Refusal
from access_game.core.text.words import LONGEST_LINE, nth
from access_game.language.vocabulary import Vocabulary
from access_game.session.console import Console
from access_game.session.frontend import Input, Key, Signal

T = TypeVar("T")


class Left(Exception):
    """The player went away without answering."""


class Questions:
    """Asks the player one thing at a time, and waits for each answer."""

    def __init__(self, console: Console) -> None:
        self.console, self.settings = console, console.settings
        self.interactive = console.frontend.interactive

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.settings.language)

    async def _next_input(self) -> Input:
        arrived, console = asyncio.Event(), self.console
        console.attend(arrived.set)
        while not console.inputs:
            console.frontend.invite()
            await arrived.wait()
        return console.inputs.popleft()

    async def ask(self, *question: Message) -> str:
        self.console.presenter.answer(question)
        while isinstance(answer := await self._next_input(), Key):
            self.console.presenter.repeat()
        if not isinstance(answer, str) or self.vocabulary.meaning(answer) == "quit":
            raise Left
        return answer.strip()[:LONGEST_LINE]

    async def read(
        self, question: Sequence[Message], read: Callable[[str], T], before: Sequence[Message] = ()
    ) -> T:
        """Asks until `read` takes the answer."""
        while True:
            answer = await self.ask(*before, *question)
            asks_again = self.vocabulary.meaning(answer) in ("help", "repeat")
            try:
                if not asks_again:
                    return read(answer)
                before = ()
            except Refusal as refusal:
                before = [refusal.message]

    def pick(self, items: Sequence[T], answer: str) -> T:
        """Reads a number from a list, in which an empty line takes the first."""
        return nth(items, self.vocabulary.read(answer or "1", squares=False).take_number())

    async def agrees(self, *question: Message) -> bool:
        """Asks for a yes or a no. An empty line is a yes."""
        while True:
            answer = await self.ask(*question)
            agreed = self.vocabulary.answer(answer) if answer else True
            if agreed is not None:
                return agreed

    async def waiting_for(self, work: Coroutine[Any, Any, T]) -> T:
        """Awaits the work, unless Ctrl-C ends the wait. Lines that are typed meanwhile are kept."""
        console, task = self.console, asyncio.create_task(work)

        def look() -> None:
            if any(isinstance(item, Signal) for item in console.inputs):
                task.cancel()

        console.attend(look)
        await asyncio.wait([task])
        if task.cancelled():
            raise Left
        return task.result()
