"""The searches of guests in a browser. They have a worker of their own, and a budget."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from access_game.core.game import Games
from access_game.core.message import Refusal
from access_game.network import limits
from access_game.network.limits import RateLimit
from access_game.worker.searches import Searcher

T = TypeVar("T")

# Stopping a search ends the worker, and the next has to wait for a new one.
RESTART_S = 3


class _Job(NamedTuple):
    work: Callable[[], Any]
    result: "Future[Any]"
    # None for the work that gets the worker ready.
    budget: RateLimit | None


class SharedSearches:
    """Runs the guests' jobs in turn. The table's own searches never wait for one."""

    def __init__(self, searches: Callable[[], Searcher], games: Games) -> None:
        self._searches, self._asyncio = searches(), asyncio.get_running_loop()
        self._cold = {game.computer.warm_up for game in games if game.computer.warm_up}
        self._warm_ups = frozenset(self._cold)
        self._waiting: deque[_Job] = deque()
        self._running: tuple[_Job, Future[Any], float] | None = None

    def submit(self, work: Callable[[], T], budget: RateLimit) -> "Future[T]":
        result: Future[T] = Future()
        purpose = getattr(work, "func", None)
        if purpose in self._cold:
            self._cold.remove(purpose)
            self._waiting.append(_Job(work, result, None))
        elif purpose in self._warm_ups:
            result.cancel()
        elif budget.take():
            self._waiting.append(_Job(work, result, budget))
        else:
            result.set_exception(Refusal("searches-too-many", seconds=budget.wait_s))
        self._go_on()
        return result

    def abandon(self, result: "Future[Any]") -> None:
        if self._running and self._running[0].result is result:
            self._stop(self._running[1])
        result.cancel()

    def close(self) -> None:
        self._waiting.clear()
        self._searches.close()

    def _go_on(self) -> None:
        while self._waiting and not self._running:
            if not (job := self._waiting.popleft()).result.cancelled():
                search = self._searches.submit(job.work)
                self._running = job, search, time.monotonic()
                search.add_done_callback(self._hand_over)
                if job.budget:
                    self._asyncio.call_later(limits.LONGEST_SEARCH_S, partial(self._stop, search))

    def _hand_over(self, search: "Future[Any]") -> None:
        # A closed loop means that nobody waits for the result any more.
        with suppress(RuntimeError):
            self._asyncio.call_soon_threadsafe(self._finish, search)

    def _stop(self, search: "Future[Any]") -> None:
        if job := self._take(search, RESTART_S):
            self._searches.abandon(search)
            job.result.set_exception(Refusal("search-too-long"))
            self._go_on()

    def _finish(self, search: "Future[Any]") -> None:
        if job := self._take(search, 0):
            if error := search.exception():
                job.result.set_exception(error)
            else:
                job.result.set_result(search.result())
            self._go_on()

    def _take(self, search: "Future[Any]", extra_s: float) -> _Job | None:
        """Ends the running job, if this is it, and charges its time."""
        if not self._running or self._running[1] is not search:
            return None
        (job, _, began_s), self._running = self._running, None
        if job.budget:
            # One second was taken when it was submitted.
            job.budget.charge(time.monotonic() - began_s + extra_s - 1)
        return job


class GuestSearches:
    """One guest's share."""

    def __init__(self, shared: SharedSearches, budget: RateLimit) -> None:
        self._shared, self._budget = shared, budget

    def submit(self, job: Callable[[], T]) -> "Future[T]":
        return self._shared.submit(job, self._budget)

    def abandon(self, future: "Future[Any]") -> None:
        self._shared.abandon(future)

    def close(self) -> None:
        pass
