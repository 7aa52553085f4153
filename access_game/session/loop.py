"""Lines, deadlines and results, in one queue."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from access_game.core.message import Message, say
from access_game.session import waits
from access_game.session.lines import PendingAnswer
from access_game.session.session import Session
from access_game.table.table import Search, Table, Update
from access_game.worker.compiler import COMPILERS
from access_game.worker.searches import Searcher

# The time for each line of a recital, so that a sound stays with its name.
RECITAL_S = 3.0
# How often an announced wait looks whether a compilation has turned out to be its reason.
COMPILING_POLL_S = 0.25


@dataclass
class _Running:
    """What the loop has under way for one session."""

    done: "asyncio.Future[None]"
    search: "tuple[PendingAnswer, Future[Any]] | None" = None
    recital: Sequence[Message] = ()
    # The oldest of the news that waits.
    waiting: Update | None = None


class Loop:
    """Makes every change to a match, one at a time, and after each lets its sessions go on.

    Whatever comes from outside, be it a line, a deadline, a search's result or a message from the
    network, comes in through `call`.
    """

    def __init__(self, searches: Searcher) -> None:
        self._searches, self._asyncio = searches, asyncio.get_running_loop()
        self._sessions: dict[Session, _Running] = {}
        self._searching: dict[Table, tuple[Search, Future[Any]]] = {}
        self._timer: asyncio.TimerHandle | None = None
        # The changes that have come between two sessions, if they are kept.
        self._kept: list[Callable[[], object]] | None = None

    def now_ms(self) -> int:
        """A steady clock."""
        return round(self._asyncio.time() * 1000)

    def keep_changes(self) -> None:
        """From now on, a change that comes while no session is live waits for the next one."""
        self._kept = []

    async def run(self, session: Session) -> None:
        """Serves a session until it ends. Several may run at once. Raises whatever goes wrong."""
        running = self._sessions[session] = _Running(self._asyncio.create_future())
        session.console.attend(self.call, session)
        try:
            self.call()
            for _ in range(len(self._kept or ())):
                assert self._kept
                self.call(self._kept.pop(0))
            warm_up = session.table.game.computer.warm_up
            if warm_up and session.console.frontend.interactive:
                self._searches.submit(partial(warm_up, session.table.match.state))
            await running.done
        finally:
            del self._sessions[session]
            if running.search:
                self._searches.abandon(running.search[1])
            session.console.attend(lambda: None)
            session.close()

    def call(self, change: Callable[[], object] = lambda: None) -> None:
        """Makes the change, unless all sessions have ended."""
        if live := self._live():
            try:
                change()
                self._step()
            except Exception as error:  # noqa: BLE001 - raised again by `run`
                for running in live.values():
                    if not running.done.done():
                        running.done.set_exception(error)
        elif self._kept is not None:
            self._kept.append(change)

    def later(self, seconds: float, change: Callable[[], object]) -> None:
        """Makes the change after a while, unless the sessions of now have all ended by then."""
        sessions = set(self._sessions)

        def make() -> None:
            if not sessions or sessions & self._live().keys():
                change()

        self._asyncio.call_later(seconds, self.call, make)

    def _live(self) -> dict[Session, _Running]:
        return {session: each for session, each in self._sessions.items() if not each.done.done()}

    def _step(self) -> None:
        for session, running in self._live().items():
            if not session.take_inputs():
                running.done.set_result(None)
        waits_ms = []
        for table in {session.table for session in self._live()}:
            waits_ms += table.tick()
            self._search(table)
        for session, running in self._live().items():
            session.tell_news(may_wait=True)
            if session.state.left:
                running.done.set_result(None)
            else:
                self._wait(session, running)
        if self._timer:
            self._timer.cancel()
        if waits_ms:
            self._timer = self._asyncio.call_later(min(waits_ms) / 1000, self.call)

    def _search(self, table: Table) -> None:
        if table in self._searching and self._searching[table][0].is_dropped():
            self._searches.abandon(self._searching.pop(table)[1])
        if table not in self._searching and (search := table.search()):
            future = self._submit(search.job, partial(self._decided, table, search))
            self._searching[table] = search, future

    def _wait(self, session: Session, running: _Running) -> None:
        session.follow_board()
        state, tell = session.state, partial(self._tell_later, session)
        if running.search and running.search[0] is not state.pending:
            self._searches.abandon(running.search[1])
            running.search = None
        if (pending := state.pending) and not running.search:
            future = self._submit(pending.job, partial(self._answered, session, pending))
            running.search = pending, future
        # A script cannot cancel, and gets the same lines however slow the machine is.
        if session.console.frontend.interactive:
            before, state.waiting = (
                state.waiting,
                waits.current(state.waiting, session.table, pending),
            )
            if state.waiting and state.waiting is not before:
                self.later(waits.patience_s(), partial(self._announce, session, state.waiting))
        if (recital := state.recital) is not running.recital:
            running.recital = recital
            for number, line in enumerate(recital, 1):
                tell(number * RECITAL_S, line, lambda: state.recital is recital)
        oldest, patience_s = session.news.oldest, session.patience_s
        if oldest and patience_s and oldest is not running.waiting:
            running.waiting = oldest
            self.later(patience_s, partial(self._tell_if_waiting, session, oldest))
        if session.wants_line:
            session.console.frontend.invite()

    def _announce(self, session: Session, waiting: waits.Waiting) -> None:
        """Says what the wait is for. Loading numba may only later show that it has to compile."""
        if session.state.waiting is not waiting or session not in self._live():
            return
        compiling, presenter = COMPILERS.is_awaited(), session.console.presenter
        if not waiting.is_told:
            waiting.is_told = True
            presenter.add([waits.announcement(waiting, session.context, compiling)])
        elif compiling:
            presenter.add([say("wait", parts=[waits.COMPILING])])
        if not compiling:
            self.later(COMPILING_POLL_S, partial(self._announce, session, waiting))

    def _tell_if_waiting(self, session: Session, update: Update) -> None:
        if session.news.oldest is update and session in self._live():
            # If it is withheld just now, it gets a new deadline.
            self._sessions[session].waiting = None
            session.tell_news()

    def _tell_later(
        self, session: Session, seconds: float, message: Message, wanted: Callable[[], bool]
    ) -> None:
        def tell() -> None:
            if wanted():
                session.console.presenter.add([message])

        self.later(seconds, tell)

    def _submit(
        self, job: Callable[[], Any], done: Callable[["Future[Any]"], None]
    ) -> "Future[Any]":
        def hand_over(future: "Future[Any]") -> None:
            # A closed loop means that nobody waits for the result any more.
            with suppress(RuntimeError):
                self._asyncio.call_soon_threadsafe(self.call, partial(done, future))

        future = self._searches.submit(job)
        future.add_done_callback(hand_over)
        return future

    def _decided(self, table: Table, search: Search, result: "Future[Any]") -> None:
        if self._searching.get(table) != (search, result):
            return
        del self._searching[table]
        sessions = [session for session in self._live() if session.table is table]
        if sessions and (notice := search.done(result.result())):
            for session in sessions:
                session.news.opening.append(notice)

    def _answered(self, session: Session, pending: PendingAnswer, result: "Future[Any]") -> None:
        if pending is session.state.pending and session in self._live():
            session.searched(result.result)
