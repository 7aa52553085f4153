"""Speech through pyttsx3 that never blocks and can always be interrupted.

Each utterance gets a fresh worker, started ahead of time. pyttsx3's stop() does not interrupt,
and several of its drivers fail on the second utterance; ending a process always works.
"""

import sys
import tempfile
import threading
from collections import deque
from pathlib import Path

from access_game.core.message import say
from access_game.core.text.cleaning import printable
from access_game.output.devices import OnFailure, VoiceSettings
from access_game.output.speech import voice_worker
from access_game.worker.process import Worker

SPARES = 2
MOST_MINOR = 20
# Starting the next worker must not take the processor from the one that is about to speak.
HEAD_START_S = 0.15
# A worker may take this long, plus the time that its words need, before it counts as hung.
PATIENCE_S = 10.0
# Spelt-out squares make speech slow, so this is far below ordinary reading.
CHARACTERS_PER_WORD = 1.5


def speakable(text: str) -> str:
    """Control characters are commands to eSpeak, and angle brackets are markup to others."""
    return printable(text).replace("<", " ").replace(">", " ").strip()


def voices(language: str) -> list[tuple[str, str]]:
    """The id and name of each voice. None at all if there is no speech engine."""
    found: list[tuple[str, str]] = []
    settings = VoiceSettings(language)
    worker = Worker(voice_worker.__name__, settings, on_news=found.extend, watched=False)
    worker.send((None, settings, None))
    worker.wait(PATIENCE_S)
    worker.close()
    return found


class OwnVoice:
    """The game's own voice. After a failure it calls `on_failure` once, and stays silent.

    `on_notice` hears, once for each, of a language that has no voice of its own.
    """

    def __init__(
        self, settings: VoiceSettings, on_failure: OnFailure, on_notice: OnFailure = lambda _: None
    ) -> None:
        self._settings = settings
        self._on_failure, self._on_notice = on_failure, on_notice
        self._voiceless_languages: set[str] = set()
        self._changed = threading.Condition()
        self._waiting: deque[tuple[str, VoiceSettings]] = deque()
        self._minor: deque[tuple[str, VoiceSettings]] = deque(maxlen=MOST_MINOR)
        self._minor_spoken: tuple[str, VoiceSettings] | None = None
        self._spares: deque[Worker] = deque()
        self._speaking: Worker | None = None
        self._spoken = threading.Event()
        self._open = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def say(self, text: str, settings: VoiceSettings, urgent: bool = False) -> None:
        text = speakable(text)
        with self._changed:
            if not (text and self._open):
                return
            if self._speaking and self._minor_spoken:
                self._minor.appendleft(self._minor_spoken)
                self._interrupt()
            if urgent:
                self._interrupt()
                self._waiting.appendleft((text, settings))
            else:
                self._waiting.append((text, settings))
            self._changed.notify_all()

    def say_minor(self, text: str, settings: VoiceSettings) -> None:
        with self._changed:
            if speakable(text) and self._open:
                self._minor.append((speakable(text), settings))
                self._changed.notify_all()

    def braille(self, text: str, is_news: bool) -> None:
        pass

    def _interrupt(self) -> None:
        if self._speaking:
            self._speaking.kill()
            self._speaking = None

    def stop(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._minor.clear()
            self._interrupt()

    def close(self, patience_s: float = 0) -> None:
        try:
            with self._changed:
                self._changed.wait_for(lambda: not (self._waiting or self._speaking), patience_s)
        finally:
            self._shut()
            self._thread.join()

    def _shut(self) -> None:
        with self._changed:
            self._open = False
            self.stop()
            self._changed.notify_all()

    def _run(self) -> None:
        try:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                problem = self._serve(Path(folder, "speech.wav"))
        except OSError:
            problem = "speech-failed"
        if problem:
            self._on_failure(say(problem, system=sys.platform))
        self._shut()
        for worker in self._spares:
            worker.close()

    def _refill(self) -> None:
        while len(self._spares) < SPARES:
            name, done = voice_worker.__name__, self._has_spoken
            self._spares.append(Worker(name, self._settings, on_news=done, watched=False))

    def _has_spoken(self, how: str) -> None:
        language = self._settings.language
        if how == voice_worker.SPOKEN_WITH_ACCENT and language not in self._voiceless_languages:
            self._voiceless_languages.add(language)
            self._on_notice(say("speech-with-accent", system=sys.platform))
        self._spoken.set()

    def _serve(self, wave: Path) -> str | None:
        self._refill()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._minor or not self._open)
                if not self._open:
                    return None
                self._minor_spoken = None if self._waiting else self._minor.popleft()
                text, self._settings = self._minor_spoken or self._waiting.popleft()
                worker = self._speaking = self._spares.popleft()
            problem = self._utter(worker, text, wave)
            with self._changed:
                interrupted = self._speaking is not worker
                if problem and not interrupted:
                    return problem
                self._speaking = None
                self._changed.notify_all()

    def _utter(self, worker: Worker, text: str, wave: Path) -> str | None:
        self._spoken.clear()
        worker.send((text, self._settings, wave))
        words = len(text) / CHARACTERS_PER_WORD
        try:
            worker.wait(HEAD_START_S)
            self._refill()
            worker.wait(PATIENCE_S + 60 * words / self._settings.rate)
        finally:
            worker.close()
        return None if self._spoken.is_set() else worker.problem or "speech-failed"
