"""The player's own voice: their screen reader, or speech-dispatcher."""

import threading

from access_game.core.message import say
from access_game.output.devices import OnFailure, VoiceSettings
from access_game.output.speech import screen_reader_worker
from access_game.output.speech.voice import speakable
from access_game.worker.process import Worker


class ScreenReader:
    """A voice that hands its text to the screen reader, which keeps its own queue."""

    def __init__(self, on_failure: OnFailure) -> None:
        self._on_failure = on_failure
        self._caught_up = threading.Event()
        self._gone = self._talking = False
        self.name: str | None = None
        self._worker = Worker(screen_reader_worker.__name__, on_news=self._hear, on_end=self._end)

    def _hear(self, news: str | dict[str, str]) -> None:
        if isinstance(news, dict):
            self.name = news["ready"]
        else:
            self._caught_up.set()

    def _end(self, ended: Worker) -> None:
        self._on_failure(say(ended.problem or "reader-failed"))
        self._gone = True
        self._caught_up.set()

    def say(self, text: str, settings: VoiceSettings, urgent: bool = False) -> None:
        if text := speakable(text):
            self._talking = True
            self._worker.send((text, settings.language, urgent))

    def say_minor(self, text: str, settings: VoiceSettings) -> None:
        self.say(text, settings)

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
