"""A child process's end of its pipes to the game."""

import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

ALIVE = "alive"


class Problem(NamedTuple):
    key: str


class Link:
    """Receives the game's orders and tells it news, and ends the process when the game has gone."""

    def __init__(self) -> None:
        # The pipes move to where no library looks for them. Libraries print, and on Windows
        # loading one waits for ever while a thread reads standard input.
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._orders: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> NoReturn:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._orders.put(pickle.load(self._in))
        # At once, even if a device is stuck.
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)

    def tell(self, news: object) -> None:
        self._out.write(pickle.dumps(news))
        self._out.flush()

    def order(self, patience_s: float | None = None) -> Any:
        try:
            return self._orders.get(timeout=patience_s)
        except queue.Empty:
            return None

    def orders(self, patience_s: float = 0.5) -> Iterator[Any]:
        """Each order, and None when there is none for a while. Tells the game that we live."""
        while True:
            self.tell(ALIVE)
            yield self.order(patience_s)

    def fail(self, key: str) -> NoReturn:
        self.tell(Problem(key))
        os._exit(1)
