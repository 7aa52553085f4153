"""Fills numba's cache in a process of its own, which neither `cancel` nor the next game ends.

Compiling in the process that searches would slow each search down, as numba holds Python's lock.
Each kernel is cached as soon as it is done, so a short sitting leaves less for the next.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from access_game.core.compiling import Build
from access_game.worker.link import Link
from access_game.worker.process import Worker

# The game's order to a worker that has asked. It also comes if the compiler has failed.
COMPILED = "compiled"


class Request(NamedTuple):
    """A searching worker's news that the cache lacks a build."""

    # Pickled, since the game's own process must not import numba.
    build: bytes


class Compilers:
    """The game's end: one process for each build, however many workers wait for it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[Request, list[Worker]] = {}

    def is_awaited(self) -> bool:
        with self._lock:
            return any(not each.wait(0) for askers in self._waiting.values() for each in askers)

    def ask(self, request: Request, asker: Worker) -> None:
        with self._lock:
            if request not in self._waiting:
                try:
                    ended = partial(self._ended, request)
                    Worker(__name__, request.build, on_end=ended, watched=False)
                except OSError:
                    asker.send(COMPILED)
                    return
            self._waiting.setdefault(request, []).append(asker)

    def _ended(self, request: Request, _: Worker) -> None:
        with self._lock:
            for asker in self._waiting.pop(request):
                asker.send(COMPILED)


COMPILERS = Compilers()


class _NotCached(Exception):
    """numba was about to compile."""


def _load_from_cache(build: Build) -> None:
    from numba.core import event

    class Refuser(event.Listener):
        def on_start(self, _: Any) -> None:
            raise _NotCached

        def on_end(self, _: Any) -> None:
            pass

    with event.install_listener("numba:compile", Refuser()):
        build()


def load(
    link: Link, compiled: threading.Event, build: Build, on_miss: Callable[[], object]
) -> None:
    """The searching worker's end. `compiled` is set by the game's order."""
    with suppress(_NotCached):
        _load_from_cache(build)
        return
    compiled.clear()
    link.tell(Request(pickle.dumps(build)))
    on_miss()
    compiled.wait()
    # Where no cache could be written, this compiles once more.
    build()


def work(link: Link, build: bytes) -> None:
    if sys.platform != "win32":
        # The prompt, the voice and the searches go first.
        os.nice(10)
    pickle.loads(build)()
