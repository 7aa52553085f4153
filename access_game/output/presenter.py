"""Words messages for the listener, and sends the same news to every device."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, Protocol

from access_game.core.message import (
    Choice,
    Message,
    Spelling,
    Style,
    Verbosity,
    Wording,
    say,
    stale,
)
from access_game.core.text.cleaning import TIE
from access_game.output import devices
from access_game.output.history import History
from access_game.output.wrap import fit

TERSE_CELLS = 40
SIGN = "> "


class Preferences(Protocol):
    """What the presenter asks of the settings, about one player or about everybody (None)."""

    def style(self, player: str | None) -> Style: ...

    def voice(self, player: str | None) -> devices.VoiceSettings: ...

    def get(self, key: str, player: str | None) -> Any: ...

    def take_problems(self) -> list[Message]: ...


class Presenter:
    """Gives messages their words, remembers them, and hands them to the screen and the devices.

    Whatever is printed is also spoken and brailled, each in the form that suits it. It knows no
    game, only the wording that it is handed. No call waits for a device.
    """

    def __init__(self, screen: devices.Screen, preferences: Preferences, wording: Wording) -> None:
        self.screen, self._preferences, self.wording = screen, preferences, wording
        self.history = History()
        # The player whose settings hold.
        self.listener: str | None = None
        # With a translator, the screen gets braille in place of text.
        self.translator: devices.Translator | None = None
        self.voice: devices.Voice | None = None
        self.sounds: devices.Sounds | None = None
        self.display: devices.Display | None = None
        # It gets the lines in place of the screen.
        self.page: devices.Page | None = None
        self.transcript: devices.Transcript | None = None
        # What was told into a connection that had already broken.
        self.unheard: list[Message] = []

    @property
    def style(self) -> Style:
        return self._preferences.style(self.listener)

    def _setting(self, key: str) -> Any:
        return self._preferences.get(key, self.listener)

    def words(self, message: Message) -> str:
        """The message as plain text at normal verbosity, for a drawing or a file."""
        return self.wording.render(message, Style(self.style.language)).replace(TIE, " ")

    def answer(self, messages: Sequence[Message]) -> None:
        """Tells the answer to a line, which takes the place of the last."""
        rest = self.history.rest
        # What `more` brings belongs to a list that was opened before, and may be out of date.
        if not (rest and messages and messages[0] is rest[0]):
            self.history.lists.next_answer()
            self.history.lists.add(messages)
        self.history.begin_answer()
        self.history.add(messages)
        self.present(messages)

    def add(self, messages: Sequence[Message], is_news: bool = True) -> None:
        """Tells news that nobody asked for, or a further part of an answer."""
        self.history.lists.add(messages)
        self.history.add(messages)
        self.present(messages, is_news=is_news)

    def keep(self, events: Sequence[Message]) -> None:
        """Notes what has happened in the game, for `last`."""
        self.history.events += (stale(message) for message in events if not message.aside)
        if events:
            self.history.lists.next_event()

    def take_unheard(self) -> list[Message]:
        unheard, self.unheard = self.unheard, []
        return unheard

    def offers(self, choice: Choice) -> bool:
        """Whether the list that has this entry still holds."""
        return choice in self.history.lists

    def repeat(self, verbosity: Verbosity | None = None) -> None:
        self.present(list(self.history.answer) or [say("nothing-yet")], verbosity)

    def browse(self, older: bool) -> None:
        self.present([self.history.browse(older)])

    def sign(self) -> str:
        """What stands before the typed line."""
        kind = self._setting("prompt")
        if kind != "answer" or not self.history.answer:
            return "" if kind == "off" else SIGN
        # A braille display shows the cursor's line, so this saves panning back.
        terse, table = self.style._replace(verbosity=Verbosity.TERSE), self.translator
        if question := self.history.question:
            lines = self._lines([question], terse, table)[0]
        else:
            lines = self._lines([self.history.answer[0]], terse, table)[0][:1]
        return f"{_printed(' ', table).join(lines)} {SIGN}"

    def present(
        self,
        messages: Sequence[Message],
        verbosity: Verbosity | None = None,
        is_news: bool = False,
        minor: bool = False,
    ) -> None:
        """Tells without remembering. What is minor, such as chat, gives way to the game."""
        style = self.style._replace(verbosity=verbosity) if verbosity else self.style
        messages = [*messages, *self._preferences.take_problems()]
        if not messages:
            return
        self.tell_devices(messages, style, is_news, minor)
        if any(message.rings for message in messages) and self._setting("bell"):
            self.screen.ring()
        lines = self._lines(messages, style, self.translator)
        for number, each in enumerate(messages):
            if self.translator and each.in_print:
                # The braille comes last, next to the prompt, where the fingers are.
                lines[number][:0] = self._lines([each], style, None)[0]
        if self.page:
            self.page.tell(list(zip(messages, lines, strict=True)), is_news)
        else:
            self.screen.write(list(chain(*lines)))
        if self.transcript:
            self.transcript.write(list(chain(*self._lines(messages, style, None))))

    def tell_devices(
        self, messages: Sequence[Message], style: Style, is_news: bool = False, minor: bool = False
    ) -> None:
        if self.sounds and (cues := [cue for message in messages for cue in message.cues]):
            self.sounds.play(cues)
        if self.voice:
            spoken, settings = self._spoken(style), self._preferences.voice(self.listener)
            # One utterance, so that no part of an answer can cut off another.
            text = utterance([self.wording.render(each, spoken, True) for each in messages])
            urgent = any(message.urgent for message in messages)
            if minor:
                self.voice.say_minor(text, settings)
            else:
                self.voice.say(text, settings, urgent)
            self.voice.braille(self._on_one_line(messages, style), is_news and not urgent)
        if self.display:
            felt = self._felt(style)
            if style.verbosity is Verbosity.NORMAL:
                felt = felt._replace(verbosity=Verbosity.TERSE)
            passages = [
                devices.Passage(
                    self.wording.render(each, felt), each.strip, each.choice, each.urgent
                )
                for each in messages
            ]
            self.display.tell(passages, is_news)

    def _on_one_line(self, messages: Sequence[Message], style: Style) -> str:
        """For a screen reader to translate, so with none of the voice's aids to pronunciation."""
        texts = (m.strip.cells if m.strip else self.wording.render(m, style) for m in messages)
        # Terse lines have no full stop, so there a wider gap parts them.
        return ("  " if style.verbosity is Verbosity.TERSE else " ").join(_plain_lines(texts))

    def _spoken(self, style: Style) -> Style:
        return style._replace(spelling=Spelling.ALPHABET) if self._setting("spelling") else style

    def _felt(self, style: Style) -> Style:
        return style._replace(spelling=Spelling.CHESS) if self._setting("chess") else style

    def _lines(
        self, messages: Sequence[Message], style: Style, table: devices.Translator | None
    ) -> list[list[str]]:
        """Each message as printed text, or with a table as braille."""
        reads_terse = self.style.verbosity is Verbosity.TERSE
        # A screen reader speaks the text, but under the fingers a letter is clear enough.
        shown = self._felt(style) if table else style if reads_terse else self._spoken(style)
        fits, width = (
            reads_terse or style.verbosity is Verbosity.TERSE,
            partial(_width, table=table),
        )

        def printed(message: Message) -> list[str]:
            lines = [line for line in self.wording.render(message, shown).splitlines() if line]
            if fits:
                lines = [part for line in lines for part in fit(line, TERSE_CELLS, width)]
            return [_printed(line, table) for line in lines]

        return [[each.strip.cells] if each.strip else printed(each) for each in messages]


def _printed(line: str, table: devices.Translator | None) -> str:
    line = line.replace(TIE, " ")
    return table.translate(line) if table else line


def _width(line: str, table: devices.Translator | None) -> int:
    return len(_printed(line, table))


def _plain_lines(texts: Iterable[str]) -> list[str]:
    return [line for text in texts for line in text.replace(TIE, " ").splitlines() if line]


def utterance(texts: Sequence[str]) -> str:
    lines = _plain_lines(texts)
    joined = " ".join(line if line[-1] in ".?!:" else f"{line}." for line in lines)
    # After these words English takes column a for the article, unless there is a pause.
    joined = re.sub(r"(?i)\b(at|for|not|of|than|was) (?=a\d)", r"\1, ", joined)
    # German reads "c5. rot" as an ordinal number, but not "c5. Rot".
    return re.sub(r"(^|\. )\w", lambda start: start[0].upper(), joined)
