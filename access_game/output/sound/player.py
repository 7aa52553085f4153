"""Sound cues."""

import threading
from collections.abc import Sequence

from access_game.core.message import Cue, say
from access_game.output.devices import OnFailure
from access_game.output.sound import worker
from access_game.worker.process import Worker


class SoundPlayer:
    """Plays cues through a worker that keeps the sound device open."""

    def __init__(self, on_failure: OnFailure) -> None:
        self._on_failure = on_failure
        # Set once the device is open, or has failed.
        self.settled = threading.Event()
        self._worker = Worker(
            worker.__name__, on_news=lambda _: self.settled.set(), on_end=self._end
        )

    def _end(self, ended: Worker) -> None:
        self._on_failure(say(ended.problem or "sounds-failed"))
        self.settled.set()

    def play(self, cues: Sequence[Cue]) -> None:
        self._worker.send(list(cues))

    def close(self) -> None:
        self._worker.close()
