"""Slow work in a worker, so that the prompt never waits and a search can be stopped."""

import os
import pickle
import queue
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from access_game.core import compiling
from access_game.worker import compiler
from access_game.worker.link import Link
from access_game.worker.process import Worker

T = TypeVar("T")

# Whether numba is allowed. A worker that dies gets a second chance, and then one without it.
ATTEMPTS = (True, True, False)


class Abandoned(Exception):
    """Nobody wants the job's result any more."""


class Searcher(Protocol):
    """Whatever runs slow jobs away from the game's own thread."""

    def submit(self, job: Callable[[], T]) -> "Future[T]": ...

    def abandon(self, future: "Future[Any]") -> None:
        """Nobody wants this job's result any more."""

    def close(self) -> None: ...


class Searches:
    """Runs jobs that can be pickled, one at a time and in order, in one worker."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]
        self._jobs = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes | Worker] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._wanted: Future[Any] | None = None
        self._closed = False
        # Not a pool's thread, which would delay the exit.
        threading.Thread(target=self._serve, daemon=True).start()

    def submit(self, job: Callable[[], T]) -> "Future[T]":
        future: Future[T] = Future()
        self._jobs.put((future, job))
        return future

    def abandon(self, future: "Future[Any]") -> None:
        with self._lock:
            if not future.cancel() and future is self._wanted:
                self._wanted = None
                self._kill()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._kill()
        self._jobs.put(None)

    def _kill(self) -> None:
        if self._worker:
            self._worker.kill()

    def _serve(self) -> None:
        while item := self._jobs.get():
            future, job = item
            with self._lock:
                if not future.set_running_or_notify_cancel():
                    continue
                self._wanted = future
            try:
                future.set_result(self._run(future, job))
            except Exception as error:  # noqa: BLE001 - raised again by the future
                future.set_exception(error)

    def _hear(self, news: bytes | compiler.Request) -> None:
        if isinstance(news, bytes):
            self._answers.put(news)
        elif self._worker:
            compiler.COMPILERS.ask(news, self._worker)

    def _ask(self, future: "Future[Any]", job: bytes, compiled: bool) -> bytes | None:
        """None if the worker has died."""
        with self._lock:
            if self._closed or self._wanted is not future:
                raise Abandoned
            self._worker = self._worker or Worker(
                __name__, compiled, on_news=self._hear, on_end=self._answers.put, watched=False
            )
            self._worker.send(job)
        if isinstance(answer := self._answers.get(), bytes):
            return answer
        with self._lock:
            self._worker = None
        return None

    def _run(self, future: "Future[T]", job: Callable[[], T]) -> T:
        for compiled in ATTEMPTS:
            answer = None
            with suppress(OSError):
                # Pickled here, so that no thread of the worker has to import the job's modules.
                answer = self._ask(future, pickle.dumps(job), compiled)
            if answer:
                result, error = pickle.loads(answer)
                if error:
                    raise error
                return result  # type: ignore[no-any-return]
        if self._closed or self._wanted is not future:
            raise Abandoned
        # With no process to be had, the game searches itself, and must not risk a crash in numba.
        _do_without_numba()
        return job()


def _do_without_numba() -> None:
    """Makes importing it fail, so that each game falls back on its plain Python."""
    sys.modules.setdefault("numba", None)  # type: ignore[arg-type]


def numba_version() -> str | None:
    """A job that tells whether searches are compiled."""
    try:
        import numba
    except Exception:  # noqa: BLE001 - a broken numba or LLVM can raise anything
        return None
    return str(numba.__version__)


def _sort_orders(link: Link, jobs: "queue.SimpleQueue[bytes]", cached: threading.Event) -> None:
    """A job may be waiting for the compiler, so its end must not queue behind that job."""
    while True:
        if (order := link.order()) == compiler.COMPILED:
            cached.set()
        else:
            jobs.put(order)


def work(link: Link, compiled: bool) -> None:
    if not compiled:
        _do_without_numba()
    if sys.platform != "win32":
        # The prompt and the voice go first.
        os.nice(5)
    jobs, cached = queue.SimpleQueue[bytes](), threading.Event()
    threading.Thread(target=_sort_orders, args=(link, jobs, cached), daemon=True).start()
    compiling.load_with(partial(compiler.load, link, cached))
    while True:
        job = jobs.get()
        try:
            link.tell(pickle.dumps((pickle.loads(job)(), None)))
        except Exception as error:  # noqa: BLE001 - raised again in the game
            link.tell(pickle.dumps((None, error)))
