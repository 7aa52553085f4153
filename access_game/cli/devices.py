"""Switches the optional devices on and off as the preferences say. Each is imported late."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from access_game.cli.console import Console
from access_game.cli.preferences import OFF, READER, Preferences
from access_game.core.board.cells import is_cell
from access_game.core.message import Message, Refusal
from access_game.output.devices import OnFailure, Sounds, Voice
from access_game.output.presenter import Presenter
from access_game.output.speech.settings import VoiceSettings

if TYPE_CHECKING:
    from access_game.cli.pad import Pad
    from access_game.output.braille.translator import Braille
    from access_game.output.display.view import Board


def new_voice(kind: str, manner: VoiceSettings, on_failure: OnFailure) -> Voice:
    from access_game.output.speech.screen_reader import ScreenReader
    from access_game.output.speech.voice import OwnVoice

    return ScreenReader(on_failure) if kind == READER else OwnVoice(manner, on_failure)


def new_chime(on_failure: OnFailure) -> Sounds:
    from access_game.output.sound.player import SoundPlayer

    return SoundPlayer(on_failure)


@cache
def _table(name: str) -> "Braille | None":
    from access_game.output.braille.translator import Braille, LiblouisMissing

    try:
        return Braille(name)
    except LiblouisMissing:
        return None


class Devices:
    def __init__(self, presenter: Presenter, preferences: Preferences) -> None:
        self._presenter, self._preferences = presenter, preferences
        self.new_voice, self.new_chime = new_voice, new_chime
        # `post` brings a call from a device's thread into the loop, and `report` tells the player.
        self.post: Callable[[Callable[[], None]], object] = lambda call: call()
        self.report: Callable[[Message], None] = lambda _: None
        # Which start of each device is the current one. An earlier one's failure is old news.
        self._starts = {"speech": 0, "sounds": 0}
        self.console: Console | None = None
        self.board: Callable[[], Board | None] = lambda: None
        self._pad: Pad | None = None

    def _on_failure(self, device: str, switch_off: Callable[[], None]) -> OnFailure:
        self._starts[device] += 1
        start = self._starts[device]

        def failed(problem: Message) -> None:
            if self._starts[device] == start:
                switch_off()
                self.report(problem)

        return lambda problem: self.post(partial(failed, problem))

    def start(self) -> None:
        self.set_speech(self._preferences.get("speech") or OFF)
        self.set_sounds(bool(self._preferences.get("sounds")))
        if self._presenter.translator:
            self._preferences.choose("table", self._presenter.translator.name)
        self.set_display(bool(self._preferences.get("display")))

    def set_speech(self, kind: str) -> None:
        presenter = self._presenter
        on_failure = self._on_failure("speech", partial(self.set_speech, OFF))
        if presenter.voice:
            presenter.voice.close()
        manner = self._preferences.manner()
        presenter.voice = None if kind == OFF else self.new_voice(kind, manner, on_failure)

    def set_sounds(self, wanted: bool) -> None:
        presenter = self._presenter
        on_failure = self._on_failure("sounds", partial(self.set_sounds, False))
        if presenter.chime:
            presenter.chime.close()
        presenter.chime = self.new_chime(on_failure) if wanted else None

    def set_display(self, wanted: bool) -> None:
        if self._pad and not wanted:
            self._pad.close()
            self._pad = self._presenter.display = None
        elif wanted and self.console and not self._pad:
            from access_game.cli.pad import Pad

            self._pad = Pad(self.console, lambda: self.board(), self.table, self.post, self.report)
            self._presenter.display = self._pad.tell

    def outdate_lists(self) -> None:
        if self._pad:
            self._pad.viewer.outdate()

    def table_name(self, key: str) -> str:
        """For the display, or for input. Unless that has its own, it follows the display."""
        from access_game.output.braille.input import readable

        language = self._preferences.language
        name = self._preferences.get(key) or self._preferences.get("table") or f"{language}-comp8"
        try:
            return str(readable(name).name if key == "input" and _table(name) else name)
        except Refusal:
            return f"{language}-g1"

    def table(self) -> "Braille | None":
        return _table(self.table_name("table"))

    def read(self, line: str) -> str:
        """Typed braille as text."""
        if not any(map(is_cell, line)):
            return line
        from access_game.output.braille.input import read

        return read(line, _table(self.table_name("input")))

    def hush(self) -> None:
        if self._presenter.voice:
            self._presenter.voice.stop()

    def close(self) -> None:
        self.set_speech(OFF)
        self.set_sounds(False)
        self.set_display(False)
