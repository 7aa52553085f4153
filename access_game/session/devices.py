"""Switches the optional devices on and off. Each is imported late."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from access_game.core.cells import is_cell
from access_game.core.message import Choice, Message, Refusal
from access_game.language.catalog import catalog
from access_game.language.vocabulary import listed
from access_game.output.devices import Display, Keyboard, OnFailure, Sounds, Voice, VoiceSettings
from access_game.output.presenter import Presenter
from access_game.settings.settings import Settings
from access_game.settings.table import OFF, READER

if TYPE_CHECKING:
    from access_game.output.braille.translator import Braille

# The setting of each device, and its value when the device is off.
SWITCHED_OFF = {"speech": OFF, "sounds": False, "display": False}


class Drivers:
    """Starts the real devices."""

    def voice(
        self, kind: str, settings: VoiceSettings, on_failure: OnFailure, on_notice: OnFailure
    ) -> Voice:
        from access_game.output.speech.screen_reader import ScreenReader
        from access_game.output.speech.voice import OwnVoice

        if kind == READER:
            return ScreenReader(on_failure)
        return OwnVoice(settings, on_failure, on_notice)

    def running_reader(self) -> str | None:
        from access_game.output.speech.detection import running_reader

        return running_reader()

    def sounds(self, on_failure: OnFailure) -> Sounds:
        from access_game.output.sound.player import SoundPlayer

        return SoundPlayer(on_failure)

    def display(
        self,
        keyboard: Keyboard,
        table: Callable[[], "Braille | None"],
        is_offered: Callable[[Choice], bool],
        report: OnFailure,
    ) -> Display:
        from access_game.output.display.keys import DisplayKeys

        post = asyncio.get_running_loop().call_soon_threadsafe
        return DisplayKeys(keyboard, table, is_offered, post, report)


def _ignore(_: Message) -> None:
    pass


@cache
def _table(name: str) -> "Braille | None":
    from access_game.output.braille.translator import Braille, LiblouisMissing

    try:
        return Braille(name)
    except LiblouisMissing:
        return None


class Devices:
    """Keeps a presenter's devices as the settings want them. One that fails is reported once."""

    def __init__(
        self,
        presenter: Presenter,
        settings: Settings,
        keyboard: Keyboard,
        report: OnFailure,
        drivers: Drivers,
    ) -> None:
        self._presenter, self._settings, self._drivers = presenter, settings, drivers
        self._keyboard, self._report = keyboard, report
        # How each is running now, which after a failure is not what was set.
        self.running: dict[str, Any] = dict(SWITCHED_OFF)
        # Which start of each device is the current one. An earlier one's failure is old news.
        self._starts = dict.fromkeys(SWITCHED_OFF, 0)

    def start(self) -> None:
        if self._presenter.translator:
            self._settings.choose("table", self._presenter.translator.name)
        for key in SWITCHED_OFF:
            self.follow(key)

    def close(self) -> None:
        for key, off in SWITCHED_OFF.items():
            self.switch(key, off)

    def follow(self, key: str) -> None:
        """Brings the devices into line with a setting that has changed."""
        if key in SWITCHED_OFF:
            self.switch(key, self._settings.get(key))
        elif key == "table" and self._presenter.translator:
            self._presenter.translator = self.table()

    def switch(self, key: str, value: Any) -> None:
        presenter, drivers, wanted = self._presenter, self._drivers, value != SWITCHED_OFF[key]
        # A display comes back by itself, and a new start would lose the reader's place.
        if key == "display" and value == self.running[key]:
            return
        self.running[key], on_failure = value, self._on_failure(key)
        old = {"speech": presenter.voice, "sounds": presenter.sounds, "display": presenter.display}
        if device := old[key]:
            device.close()
        if key == "speech":
            post = asyncio.get_running_loop().call_soon_threadsafe
            needed = value, self._settings.voice(None), on_failure, lambda m: post(self._report, m)
            presenter.voice = drivers.voice(*needed) if wanted else None
        elif key == "sounds":
            presenter.sounds = drivers.sounds(on_failure) if wanted else None
        else:
            needs = self._keyboard, self.table, presenter.offers, self._report
            presenter.display = display = drivers.display(*needs) if wanted else None
            self._keyboard.watch_focus(display.follow_focus if display else None)

    async def running_reader(self) -> str | None:
        """The screen reader's name, an empty one if none runs, or None if that cannot be known."""
        return await asyncio.to_thread(self._drivers.running_reader)

    def reader_voice(self) -> Voice:
        """The screen reader, for words that are not printed. The caller closes it."""
        return self._drivers.voice(READER, self._settings.voice(None), _ignore, _ignore)

    def _on_failure(self, key: str) -> OnFailure:
        self._starts[key] += 1
        start, loop = self._starts[key], asyncio.get_running_loop()

        def failed(problem: Message) -> None:
            if self._starts[key] == start:
                self.switch(key, SWITCHED_OFF[key])
                self._report(problem)

        return lambda problem: loop.call_soon_threadsafe(failed, problem)

    def table_name(self, key: str) -> str:
        """The table for the display, or for input, which unless set follows the display's."""
        from access_game.output.braille.input import readable

        settings, words = self._settings, catalog(self._settings.language).format
        name = settings.get(key) or settings.get("table") or words("table-for-display")
        try:
            return str(readable(name).name if key == "input" and _table(name) else name)
        except Refusal:
            return words("table-for-paper")

    def table(self) -> "Braille | None":
        return _table(self.table_name("table"))

    def read(self, line: str) -> str:
        """Turns typed braille into text."""
        if not any(map(is_cell, line)):
            return line
        from access_game.output.braille.input import read

        return read(line, _table(self.table_name("input")), prose_after=listed("word-say"))
