"""Words messages for the listener, presents them, and remembers them."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from access_game.cli.console import SIGN
from access_game.cli.devices import Devices
from access_game.cli.preferences import OFF, Preferences
from access_game.core.message import Message, Spelling, Style, Verbosity, say, stale, unpaged
from access_game.language.catalog import catalog
from access_game.output.display.layout import Passage
from access_game.output.presenter import Presenter, Rendering
from access_game.output.speech.settings import VoiceSettings

REMEMBERED = 500


def _passage(message: Message, text: str) -> Passage:
    """An item of a numbered list is a message that begins with its number."""
    number = message.args.get("number")
    listed = isinstance(number, int) and re.match(rf"{number}\b", text)
    return Passage(text, message.strip, int(str(number)) if listed else None, message.urgent)


class Announcer:
    def __init__(self, presenter: Presenter, preferences: Preferences) -> None:
        self.presenter = presenter
        self.preferences = preferences
        self.devices = Devices(presenter, preferences)
        self.devices.report = lambda problem: self.add([problem])
        self.game_folder: Path | None = None
        self.listener: str | None = None
        self.events: deque[Message] = deque(maxlen=REMEMBERED)
        # The latest answer, and all news since.
        self._answer: deque[Message] = deque(maxlen=REMEMBERED)
        # Everything that was told, and how far back in it the history keys have gone.
        self._history: deque[Message] = deque(maxlen=REMEMBERED)
        self._back = 0

    @property
    def style(self) -> Style:
        return self.preferences.style(self.listener)

    @property
    def manner(self) -> VoiceSettings:
        return self.preferences.manner(self.listener)

    @property
    def _terse(self) -> bool:
        return self.style.verbosity is Verbosity.TERSE

    def _render(self, messages: Sequence[Message], style: Style) -> list[Rendering]:
        words, presenter = catalog(style.language, self.game_folder), self.presenter
        spelt, chess = (self.preferences.get(key, self.listener) for key in ("spelling", "chess"))
        spoken = replace(style, spelling=Spelling.ALPHABET) if spelt else style
        felt = replace(style, spelling=Spelling.CHESS) if chess else style
        # A screen reader speaks the text, but under the fingers a letter is clear enough.
        printed = felt if presenter.translator else style if self._terse else spoken
        if style.verbosity is Verbosity.NORMAL:
            felt = replace(felt, verbosity=Verbosity.TERSE)
        return [
            Rendering(
                message.strip.cells if message.strip else words.render(message, printed),
                words.render(message, spoken, spoken=True) if presenter.voice else "",
                message.urgent,
                message.cues,
                message.strip is not None,
                _passage(message, words.render(message, felt)) if presenter.display else None,
            )
            for message in messages
        ]

    def _present(
        self, messages: Sequence[Message], style: Style | None = None, is_news: bool = False
    ) -> None:
        style, manner = style or self.style, self.manner
        renderings = self._render(messages, style)
        renderings += self._render(self.preferences.take_problems(), style)
        self.presenter.present(renderings, self._terse, manner, is_news)

    def add(self, messages: Sequence[Message], is_news: bool = True) -> None:
        self._answer += map(stale, messages)
        self._history += map(stale, messages)
        # News that comes while the player reads the history does not move their place in it.
        self._back = min(self._back + len(messages), len(self._history)) if self._back else 0
        self._present(messages, is_news=is_news)

    def answer(self, messages: Sequence[Message]) -> None:
        self._answer.clear()
        self._back = 0
        self.add(messages, is_news=False)

    def say_minor(self, message: Message, is_news: bool) -> None:
        """Chat. It gives way to the game, and takes no place in what `repeat` and `last` tell."""
        renderings = self._render([message], self.style)
        self.presenter.present(renderings, self._terse, self.manner, is_news, minor=True)

    def tell_devices(self, message: Message) -> None:
        """For what goes to standard error, which neither the voice nor the display reads."""
        self.presenter.tell_devices(self._render([message], self.style), self.manner, False)

    def keep(self, news: Sequence[Message]) -> None:
        self.events += (stale(message) for message in news if not message.aside)
        if news:
            self.devices.outdate_lists()

    def forget(self) -> None:
        """Another game's catalogue cannot word what this one has told."""
        for told in (self.events, self._answer, self._history):
            told.clear()
        self._back = 0

    def repeat(self) -> None:
        self._present(list(self._answer) or [say("nothing-yet")])

    def more(self, everything: bool) -> None:
        """The rest of a list, or else the same answer in full."""
        rest = next((message.rest for message in reversed(self._answer) if message.rest), ())
        if rest:
            self.answer(unpaged(rest) if everything else rest)
        else:
            full = replace(self.style, verbosity=Verbosity.FULL)
            self._present(list(self._answer) or [say("nothing-yet")], full)

    def browse(self, older: bool) -> None:
        """One message further back in the history, or forward."""
        back = self._back + (1 if older else -1)
        if 1 <= back <= len(self._history):
            self._back = back
            self._present([self._history[-back]])
        else:
            self._present([say("history-start" if older else "history-end")])

    def sign(self) -> str:
        """What stands before the typed line."""
        kind = self.preferences.get("prompt", self.listener)
        if kind == "answer" and self._answer:
            # A braille display shows the cursor's line, so this saves panning back.
            terse = replace(self.style, verbosity=Verbosity.TERSE)
            first = self.presenter.lines(self._render([self._answer[0]], terse), terse=True)[0]
            return f"{first} {SIGN}"
        return "" if kind == OFF else SIGN
