"""Feeds a session with lines, time and computer decisions. Only this loop changes the match."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from access_game.cli.console import Console, Key, Signal
from access_game.cli.session import Pondering, Session
from access_game.cli.table import Decision
from access_game.core.command import Reply
from access_game.core.message import say
from access_game.worker.searches import Searches

T = TypeVar("T")


class Loop:
    def __init__(self, session: Session, console: Console) -> None:
        self._session, self._console = session, console
        self._done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._thinker = Searches()
        self._thinking = False
        self._pondering: tuple[Pondering, Future[Reply]] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        console, session = self._console, self._session
        console.on_input = session.wake = self._step
        console.wants_keys = lambda: session.wants_keys
        console.complete = session.completions
        console.on_choices = lambda words: session.announcer.add(
            [say("choices", words=words) if words else say("no-choices")], is_news=False
        )
        try:
            self._step()
            if console.interactive and (warm_up := session.table.game.warm_up):
                self._thinker.submit(partial(warm_up, session.table.match.state))
            await self._done
        finally:
            console.on_input = lambda: None
            self._thinker.close()
            if self._alarm:
                self._alarm.cancel()

    def _step(self, first: Callable[[], object] = lambda: None) -> None:
        if self._done.done():
            return
        try:
            first()
            if self._take_inputs():
                self._wait()
            else:
                self._done.set_result(None)
        except Exception as error:  # noqa: BLE001 - raised again by `run`
            self._done.set_exception(error)

    def _take_inputs(self) -> bool:
        """Returns whether the sitting goes on."""
        session, inputs = self._session, self._console.inputs
        session.take_up_lines()
        while inputs and not session.left:
            item = inputs.popleft()
            if item is Signal.END:
                return False
            if isinstance(item, str):
                session.hear(item)
            elif isinstance(item, Key):
                session.press(item.name)
            else:
                session.interrupt()
        return not session.left

    def _wait(self) -> None:
        session = self._session
        if self._alarm:
            self._alarm.cancel()
        if (seconds := session.tick(self._console.read(self._console.typed))) is not None:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._step)
        if not self._thinking and session.table.thinks and session.table.must_choose:
            self._thinking = True
            self._think(session.table.thought(), self._decided)
        if self._pondering and self._pondering[0] is not session.pondering:
            self._thinker.abandon(self._pondering[1])
            self._pondering = None
        if (pondering := session.pondering) and not self._pondering:
            future = self._think(pondering.job, partial(self._pondered, pondering))
            self._pondering = pondering, future
        if not (self._thinking or self._pondering or session.keeps_next_line):
            self._console.invite()

    def _think(self, job: Callable[[], T], done: Callable[["Future[T]"], None]) -> "Future[T]":
        def hand_over(future: "Future[T]") -> None:
            # A closed loop means that nobody waits for the result any more.
            with suppress(RuntimeError):
                self._done.get_loop().call_soon_threadsafe(self._step, partial(done, future))

        future = self._thinker.submit(job)
        future.add_done_callback(hand_over)
        return future

    def _decided(self, result: "Future[Decision]") -> None:
        self._thinking = False
        self._session.accept(result.result())

    def _pondered(self, pondering: Pondering, result: "Future[Reply]") -> None:
        if pondering is self._session.pondering:
            self._session.pondered(result.result)
