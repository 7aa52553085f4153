"""The game's end of a child process."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from access_game.worker.link import ALIVE, Problem

BEAT_S = 0.5
# Beats are counted, not seconds, so that a suspended game does not blame its workers.
FIRST_BEATS, LATER_BEATS = 40, 8
_ROOT = str(Path(__file__).resolve().parents[2])


class Worker:
    """Runs a module's `work(link, *arguments)` in a child process, and notices when that ends.

    No call but `wait` and `close` blocks. Both callbacks come from a thread, and neither comes
    after `close`. A watched worker is killed when it stops reading its orders. The child ends by
    itself when the game has gone.
    """

    def __init__(
        self,
        module: str,
        *arguments: object,
        on_news: Callable[[Any], object] = lambda _: None,
        on_end: Callable[["Worker"], object] = lambda _: None,
        watched: bool = True,
    ) -> None:
        paths = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), _ROOT)))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "access_game.worker", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # numpy's threads take longer to start and to wake than our small sums do.
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": paths},
            start_new_session=True,
        )
        # The catalogue key of the child's own complaint, and whether it was killed for silence.
        self.problem: str | None = None
        self.hung = self._closed = False
        self._on_news, self._on_end = on_news, on_end
        self._orders: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._ended, self._beats_left = threading.Event(), FIRST_BEATS
        self.send(arguments)
        targets = (self._listen, self._write, *[self._watch] * watched)
        self._threads = [threading.Thread(target=target, daemon=True) for target in targets]
        for thread in self._threads:
            thread.start()

    def send(self, order: object) -> None:
        self._orders.put(pickle.dumps(order))

    def wait(self, seconds: float) -> bool:
        """Returns whether it has ended."""
        return self._ended.wait(seconds)

    def kill(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    # The group includes any program that the child started, such as aplay.
                    os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self._closed = True
        self.kill()
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (order := self._orders.get()) is not None:
                pipe.write(order)
                pipe.flush()

    def _watch(self) -> None:
        while not self.wait(BEAT_S):
            self._beats_left -= 1
            if self._beats_left < 0:
                self.hung = True
                self.kill()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe, suppress(EOFError, pickle.UnpicklingError):
            while True:
                news = pickle.load(pipe)
                if news == ALIVE:
                    self._beats_left = LATER_BEATS
                elif isinstance(news, Problem):
                    self.problem = news.key
                elif not self._closed:
                    self._on_news(news)
        self._orders.put(None)
        self.kill()
        self._process.wait()
        self._ended.set()
        if not self._closed:
            self._on_end(self)
