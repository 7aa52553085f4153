"""Words messages for the listener, and sends the same news to every device."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, Protocol

from access_game.core.cells import BLANK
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
from access_game.output.packing import GAP, pack
from access_game.output.wrap import fit

TERSE_CELLS = 40
SIGN = "> "


class Preferences(Protocol):
    """What the presenter asks of the settings, about one player or about everybody (None)."""

    def style(self, player: str | None) -> Style: ...

    def voice(self, player: str | None) -> devices.VoiceSettings: ...

    def get(self, key: str, player: str | None) -> Any: ...

    def take_problems(self) -> list[Message]: ...


class _Part(NamedTuple):
    """A printed line of one message, which may share its row with others."""

    text: str
    message: Message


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

    @property
    def packs(self) -> bool:
        """Whether the listener reads terse lines, on the screen or on a display."""
        verbosity = self.style.verbosity
        return verbosity is Verbosity.TERSE or bool(self.display and verbosity is Verbosity.NORMAL)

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
            lines = self._lines([question], terse, table)
        else:
            first = self.history.answer[0]
            beside = takewhile(lambda each: each.group == first.group, self.history.answer)
            lines = self._lines(list(beside) if first.group else [first], terse, table)[:1]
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
        self._show(messages, style, is_news)
        if self.transcript:
            self.transcript.write(self._lines(messages, style, None))

    def _show(self, messages: Sequence[Message], style: Style, is_news: bool) -> None:
        table = self.translator
        parts = [self._parts(each, style, table) for each in messages]
        blocks: list[tuple[str | None, Sequence[_Part]]] = []
        for each, own in zip(messages, parts, strict=True):
            if table and each.in_print:
                # The braille comes last, next to the prompt, where the fingers are.
                blocks.append((None, self._parts(each, style, None)))
            blocks.append((_group(each, style), own))
        lines = [
            devices.PageLine(_joined(row, table), any(part.message.urgent for part in row))
            for row in pack(blocks, self._terse_width, _cells)
        ]
        if self.page:
            kept = [own for own in parts if own and not own[0].message.aside]
            self.page.tell(lines, [" ".join(part.text for part in own) for own in kept], is_news)
        else:
            self.screen.write([line.text for line in lines])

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
                    self.wording.render(each, felt),
                    each.strip,
                    each.choice,
                    each.urgent,
                    _group(each, felt),
                )
                for each in messages
            ]
            self.display.tell(passages, is_news)

    def _on_one_line(self, messages: Sequence[Message], style: Style) -> str:
        """For a screen reader to translate, so with none of the voice's aids to pronunciation."""
        texts = (m.strip.cells if m.strip else self.wording.render(m, style) for m in messages)
        # Terse lines have no full stop, so there a wider gap parts them.
        return (" " * (GAP if style.verbosity is Verbosity.TERSE else 1)).join(_plain_lines(texts))

    def _spoken(self, style: Style) -> Style:
        return style._replace(spelling=Spelling.ALPHABET) if self._setting("spelling") else style

    def _felt(self, style: Style) -> Style:
        return style._replace(spelling=Spelling.CHESS) if self._setting("chess") else style

    @property
    def _terse_width(self) -> int:
        felt = self.display.columns if self.display else None
        # A terminal keeps its last column free, and would break a wider line at any space.
        return min(felt or TERSE_CELLS, max(self.screen.columns - 1, 1))

    def _lines(
        self, messages: Sequence[Message], style: Style, table: devices.Translator | None
    ) -> list[str]:
        blocks = ((_group(each, style), self._parts(each, style, table)) for each in messages)
        return [_joined(row, table) for row in pack(blocks, self._terse_width, _cells)]

    def _parts(
        self, message: Message, style: Style, table: devices.Translator | None
    ) -> list[_Part]:
        """The message as printed text, or with a table as braille."""
        if message.strip:
            return [_Part(message.strip.cells, message)]
        reads_terse = self.style.verbosity is Verbosity.TERSE
        # A screen reader speaks the text, but under the fingers a letter is clear enough.
        shown = self._felt(style) if table else style if reads_terse else self._spoken(style)
        lines = [line for line in self.wording.render(message, shown).splitlines() if line]
        if reads_terse or style.verbosity is Verbosity.TERSE:
            width, measure = self._terse_width, partial(_width, table=table)
            lines = [part for line in lines for part in fit(line, width, measure)]
        return [_Part(_printed(line, table), message) for line in lines]


def _group(message: Message, style: Style) -> str | None:
    return message.group if style.verbosity is Verbosity.TERSE and not message.strip else None


def _cells(part: _Part) -> int:
    return len(part.text)


def _joined(row: Sequence[_Part], table: devices.Translator | None) -> str:
    """A voice makes no pause at spaces: it would read "1: f5  2: l5" as "one. f five two. l five".

    So before a number in print, a comma takes the gap's first cell.
    """
    line = row[0].text
    for text, _ in row[1:]:
        needs_pause = text[0].isdigit() and line[-1] not in ".,:;?!"
        line += (BLANK * GAP if table else ("," * needs_pause).ljust(GAP)) + text
    return line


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
