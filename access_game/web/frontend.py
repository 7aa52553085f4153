"""The front end whose lines are typed and read in a page."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from access_game.core.coding import encode
from access_game.core.message import Message, say
from access_game.network import limits, protocol
from access_game.network.limits import RateLimit
from access_game.network.outbox import Outbox
from access_game.output.devices import BACKSPACE, ENTER, PageLine
from access_game.session.frontend import Key, Receiver
from access_game.web import messages
from access_game.web.view import View

REMEMBERED, NEWS_BESIDE_FIELD = 200, 6
# Words go first: the view waits for a moment in which the program is idle, but not for long.
IDLE_S, LONGEST_VIEW_DELAY_S = 0.004, 0.25
# A dead connection is noticed within this time.
SILENCE_S = limits.CONNECTION["ping_interval"] + limits.CONNECTION["ping_timeout"]
LONGEST_HALF_LINE = 200


class _Told(NamedTuple):
    number: int
    at_s: float
    # In the words that were sent, since another game's catalogue could not word them.
    texts: list[str]


class PageFrontend:
    """One player's page. It outlasts its connections, and knows what a broken one has lost."""

    interactive, colour, columns = True, False, 80
    _receiver: Receiver
    # All that the page shows besides the lines. Only the parts that change are sent.
    view: View

    def __init__(self, work_ms: RateLimit | None = None) -> None:
        """`work_ms` is the time that this page's lines may take, if others wait meanwhile."""
        self.typed = ""
        self._outbox: Outbox | None = None
        self._closing: Outbox | None = None
        self._shown: dict[str, object] = {}
        self._lines: list[dict[str, object]] = []
        self._texts: list[str] = []
        self._is_answer = self._view_is_due = False
        self._answer: list[str] = []
        self._news: list[str] = []
        self._told: deque[_Told] = deque(maxlen=REMEMBERED)
        # The number of the latest piece that was told, and of the latest that surely arrived.
        self._number = self._arrived = 0
        self._work_ms = work_ms

    # As a front end

    def can_write(self, characters: str) -> bool:
        return True

    async def open(self, receiver: Receiver) -> None:
        self._receiver = receiver

    async def close(self) -> None:
        """The connection stays, for the last words of whoever serves it."""
        self._flush()

    def write(self, lines: Sequence[str]) -> None:
        self._append(lines, urgent=False, is_news=True)

    def tell(self, lines: Sequence[PageLine], kept: Sequence[str], is_news: bool) -> None:
        self._texts += kept
        for line in lines:
            self._append([line.text], line.urgent, is_news)

    def ring(self) -> None:
        """A page has no bell."""

    def invite(self) -> None:
        if self.view.is_behind:
            self._redraw()

    def strike(self, keys: str) -> None:
        for key in keys:
            if key == ENTER:
                self._take(messages.Line(self.typed))
            else:
                self.typed = self.typed[:-1] if key == BACKSPACE else self.typed + key
                self._receiver.edited(self.typed)

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None:
        """A page does not say."""

    # To the page

    def _append(self, lines: Sequence[str], urgent: bool, is_news: bool) -> None:
        """All of one step goes in one piece, or a screen reader could speak it out of order."""
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._flush)
        self._lines += ({"text": line, "urgent": urgent} for line in lines)
        self._is_answer |= not is_news
        (self._news if is_news else self._answer).extend(lines)

    def _flush(self) -> None:
        if not self._lines:
            return
        self._number += 1
        self._told.append(_Told(self._number, time.monotonic(), self._texts))
        # What has just come stays whole.
        del self._news[: -max(NEWS_BESIDE_FIELD, len(self._lines))]
        latest = [*self._answer, *self._news]
        # With the lines, since the page holds further keys back until it knows what they are.
        keys = self._receiver.wants_keys
        self.send(
            "told",
            number=self._number,
            answer=self._is_answer,
            lines=self._lines,
            latest=latest,
            keys=keys,
        )
        self._lines, self._texts, self._is_answer = [], [], False
        self._redraw()

    def _redraw(self) -> None:
        if self._outbox and not self._view_is_due:
            self._view_is_due = True
            self._show_when_idle(time.monotonic() + LONGEST_VIEW_DELAY_S)

    def _show_when_idle(self, latest_s: float) -> None:
        def look() -> None:
            # A timer that comes late has had to wait for other work.
            if asked_s + 2 * IDLE_S < time.monotonic() < latest_s:
                self._show_when_idle(latest_s)
            else:
                self._show()

        asked_s = time.monotonic()
        asyncio.get_running_loop().call_later(IDLE_S, look)

    def _show(self) -> None:
        self._flush()
        self._view_is_due = False
        if self._outbox:
            try:
                shown, self._shown = self._shown, self.view.describe()
            except Exception:  # noqa: BLE001 - one page's fault must not end the table
                self.dismiss("end", text=self.view.words(say("browser-fault")), watch=False)
                return
            if changed := {k: v for k, v in self._shown.items() if shown.get(k, ...) != v}:
                self.send("view", **changed)

    def send(self, kind: str, **fields: object) -> None:
        if self._outbox:
            self._outbox.send(encode({"type": kind, **fields}))

    def dismiss(self, kind: str, **fields: object) -> None:
        """Sends a last message, and closes the connection."""
        self._flush()
        self.send(kind, **fields)
        if outbox := self._outbox:
            self._note_silence()
            self._outbox, self._closing = None, outbox
            outbox.close()

    async def closed(self) -> None:
        """Waits until all that was told has been sent, and the connection has ended."""
        self._flush()
        if outbox := self._outbox or self._closing:
            await outbox.closed()

    # From the page

    @property
    def is_attached(self) -> bool:
        return self._outbox is not None

    def attach(self, outbox: Outbox, seen: int) -> list[Message]:
        """Goes on through this connection. Returns what the last one has not shown."""
        self._flush()
        # A page that was loaded anew has seen nothing, and one from before a restart too much.
        arrived = seen if 0 < seen <= self._number else self._arrived
        lost = [each for told in self._told if told.number > arrived for each in told.texts]
        self._told.clear()
        self._outbox, self._shown, self._arrived, self.typed = outbox, {}, self._number, ""
        self._answer.clear()
        self._news.clear()
        self._redraw()
        return [say("as-told", text=text) for text in lost]

    def _note_silence(self) -> None:
        since_s = time.monotonic() - SILENCE_S
        self._arrived = max([self._arrived, *(t.number for t in self._told if t.at_s < since_s)])

    async def listen(self, connection: ServerConnection, outbox: Outbox) -> None:
        """Takes the page's messages until it goes, or is dismissed."""
        rate_limit = RateLimit(*limits.GUEST_RATE)
        said_goodbye = False
        try:
            with suppress(protocol.Malformed):
                while not outbox.closing:
                    await rate_limit.wait()
                    message = protocol.read(messages.FROM_PAGE, await connection.recv())
                    await self._take_in_turn(message, outbox)
        except ConnectionClosed as closed:
            said_goodbye = closed.rcvd is not None
        if outbox is not self._outbox:
            return
        self._note_silence()
        self._arrived = self._number if said_goodbye else self._arrived
        self._outbox, self.typed = None, ""

    async def _take_in_turn(self, message: messages.FromPage, outbox: Outbox) -> None:
        """A line is answered in the table's own thread, so costly ones are read more slowly."""
        if self._work_ms:
            await self._work_ms.wait()
        if outbox is self._outbox:
            began = time.thread_time()
            self._take(message)
            if self._work_ms:
                self._work_ms.charge(1000 * (time.thread_time() - began) - 1)
        await asyncio.sleep(0)

    def _take(self, message: messages.FromPage) -> None:
        match message:
            case messages.Ping():
                self.send("pong")
            case messages.Typing(text):
                self.typed = text[:LONGEST_HALF_LINE]
                self._receiver.edited(self.typed)
            case messages.Line(text):
                self._deliver(text)
            case messages.Pressed(name):
                self._deliver(Key(name))

    def _deliver(self, item: str | Key) -> None:
        self._flush()
        self._arrived, self.typed = self._number, ""
        self._answer.clear()
        self._news.clear()
        self._receiver.key_pressed()
        self._receiver.deliver(item)
