"""The player's own voice: their screen reader, or speech-dispatcher."""

import sys
import threading
import time

from access_game.core.message import say
from access_game.core.text.cleaning import printable
from access_game.output.devices import OnFailure, VoiceSettings
from access_game.output.speech import screen_reader_worker
from access_game.output.speech.screen_reader_worker import Braille, Speak
from access_game.output.speech.voice import speakable
from access_game.worker.process import Worker

# A braille message takes the place of the last, so news within this time is joined to it.
UNREAD_S = 3.0
MOST_JOINED = 1000


class ScreenReader:
    """A voice that hands its text to the screen reader, which keeps its own queue.

    Where none runs, the system's own voice stands in, unless `readers_only` is set.
    """

    def __init__(self, on_failure: OnFailure, readers_only: bool = False) -> None:
        self._on_failure = on_failure
        self._caught_up = threading.Event()
        self._gone = self._talking = False
        self.name: str | None = None
        self._brailled, self._brailled_at = "", 0.0
        self._worker = Worker(
            screen_reader_worker.__name__, readers_only, on_news=self._hear, on_end=self._end
        )

    def _hear(self, news: str | dict[str, str]) -> None:
        if isinstance(news, dict):
            self.name = news["ready"]
        else:
            self._caught_up.set()

    def _end(self, ended: Worker) -> None:
        self._on_failure(say(ended.problem or "reader-failed", system=sys.platform))
        self._gone = True
        self._caught_up.set()

    def say(self, text: str, settings: VoiceSettings, urgent: bool = False) -> None:
        if text := speakable(text):
            self._talking = True
            self._worker.send(Speak(text, settings.language, urgent))

    def say_minor(self, text: str, settings: VoiceSettings) -> None:
        self.say(text, settings)

    def braille(self, text: str, is_news: bool) -> None:
        if text := printable(text).strip():
            now, earlier = time.monotonic(), self._brailled
            joins = is_news and now < self._brailled_at + UNREAD_S and len(earlier) < MOST_JOINED
            self._brailled, self._brailled_at = f"{earlier} {text}" if joins else text, now
            self._worker.send(Braille(self._brailled))

    def stop(self) -> None:
        # Only once, or every key would also silence the screen reader's echo of that key.
        if self._talking:
            self._talking = False
            self._worker.send("stop")

    def close(self, patience_s: float = 0) -> None:
        """What has been handed over is said even after the game has ended."""
        if patience_s and not self._gone:
            self._worker.send("sync")
            self._caught_up.wait(patience_s)
        self._worker.close()
