"""Questions that come before any game."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from access_game.core.message import Message, Refusal, asking, numbered, say
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import check_length, nth
from access_game.language.vocabulary import Vocabulary, listed
from access_game.session import answers
from access_game.session.console import Console
from access_game.session.frontend import Input, Key, Signal

T = TypeVar("T")


class Left(Exception):
    """The player went away without answering."""


class Back(Exception):
    """The player wants the question before this one."""


class Item(NamedTuple, Generic[T]):
    """One item of a numbered list."""

    value: T
    words: Message | str
    # What else it may be called.
    aliases: Sequence[str] = ()


class Questions:
    """Asks the player one thing at a time, and waits for each answer."""

    def __init__(self, console: Console, goes_back: bool = False) -> None:
        self._goes_back = goes_back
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

    async def _ask(self, before: Sequence[Message], *question: Message) -> str:
        presenter = self.console.presenter
        presenter.answer([*before, *question])
        while True:
            if isinstance(answer := await self._next_input(), Key):
                presenter.repeat()
            elif speech := self._speech_asked_for(answer):
                self.settings.remember("speech", speech)
                self.console.devices.follow("speech")
                presenter.answer([say(f"speech-{speech}"), *question])
            else:
                break
        if not isinstance(answer, str) or self.vocabulary.meaning(answer) == "quit":
            raise Left
        if self._goes_back and fold(answer).strip(" .!") in listed("answer-back"):
            raise Back
        return answer.strip()

    def _speech_asked_for(self, answer: Input) -> str | None:
        """Whoever hears nothing, or everything twice, cannot wait for a game to mend that."""
        said = normal(answer).strip(" .!").split() if isinstance(answer, str) else []
        if len(said) != 2 or self.vocabulary.meaning(said[0]) != "speech":
            return None
        value = self.vocabulary.meaning(said[1])
        return value if value in self.settings.table["speech"].choices else None

    async def read(
        self,
        question: Sequence[Message],
        read: Callable[[str], T],
        before: Sequence[Message] = (),
        foresee: Callable[[str], Message] = lambda _: say("answer-only-asked"),
        help_: Sequence[Message] = (),
        has_usual: bool = True,
    ) -> T:
        """Asks until `read` takes the answer. One with a question mark only gets to `foresee`.

        `help_` answers help, and an empty line that chooses nothing, in place of a long list.
        """
        entries = question[1:]
        while True:
            answer = await self._ask(before, asking(question[0]), *entries)
            before, entries = (), question[1:]
            try:
                check_length(answer)
                plain = normal(answer)
                bare = plain.replace("?", " ").strip()
                meaning = self.vocabulary.meaning(bare or plain[:1])
                if help_ and (meaning == "help" or not (answer or has_usual)):
                    before, entries = help_, ()
                elif meaning in ("help", "repeat"):
                    continue
                elif "?" in plain:
                    before = [foresee(bare)]
                else:
                    return read(answer)
            except Refusal as refusal:
                before = [refusal.message]

    async def pick(
        self,
        question: Message,
        choices: Sequence[Item[T]],
        before: Sequence[Message] = (),
        first_is_usual: bool = True,
        help_: Sequence[Message] = (),
    ) -> T:
        """Asks for one of a numbered list. An empty line takes the usual one."""
        words = self.console.presenter.words
        labels = [c.words if isinstance(c.words, str) else words(c.words) for c in choices]
        names = [" ".join([label, *c.aliases]) for label, c in zip(labels, choices, strict=True)]

        def meant(answer: str) -> Item[T]:
            if answer:
                return choices[answers.chosen(answer, names, self.vocabulary)]
            return nth(choices, 1 if first_is_usual else None)

        def foresee(answer: str) -> Message:
            return say("answer-would-choose", choice=meant(answer).words)

        lines = [question, *numbered(choice.words for choice in choices)]
        return (await self.read(lines, meant, before, foresee, help_, first_is_usual)).value

    async def agrees(self, *question: Message, usual: bool = True) -> bool:
        """Asks for a yes or a no. An empty line takes the usual one."""

        def read(answer: str) -> bool:
            agreed = self.vocabulary.answer(answer) if answer else usual
            if agreed is None:
                raise Refusal("answer-not-yes-or-no", answer=clip(answer))
            return agreed

        self.console.awaits_yes_or_no = True
        try:
            return await self.read(question, read)
        finally:
            self.console.awaits_yes_or_no = False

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
