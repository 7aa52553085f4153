"""The connection between the host and a guest's game that runs in the host's own program."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial

from access_game.core.coding import encode
from access_game.network.connections import GuestHandler
from access_game.network.link import Lost
from access_game.network.protocol import Denied, FromGuest, FromHost, Hello, Reader, Reason

# A page that is back within this time, as after a reload, has not been away for the others.
RELOAD_S = 2


@lru_cache(maxsize=1)
def _read(reader: Reader, data: bytes) -> FromHost:
    """All guests get the same message, one after the other."""
    return reader.from_host(data)


class _Peer:
    """The host's end."""

    inside_host = True

    def __init__(self) -> None:
        self.messages: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.closing = False

    def send(self, data: bytes) -> None:
        if not self.closing:
            self.messages.put_nowait(data)

    def deny(self, reason: Reason) -> None:
        self.send(encode(Denied(reason)))
        self.close()

    def close(self) -> None:
        self.messages.put_nowait(None)
        self.closing = True


class InnerLink:
    """The guest's end. The host treats it as any other, so the same limits and checks hold."""

    def __init__(
        self, handler: GuestHandler, in_loop: Callable[[Callable[[], None]], None]
    ) -> None:
        self._handler, self._in_loop, self._peer = handler, in_loop, _Peer()
        self._asyncio = asyncio.get_running_loop()
        self._was_cut = False
        self.reader = Reader()

    async def greet(self, hello: Hello) -> FromHost:
        self._asyncio.call_soon(self._in_loop, partial(self._handler.arrive, self._peer, hello))
        return await self.receive()

    def send(self, message: FromGuest) -> None:
        if not self._peer.closing:
            hear = partial(self._handler.hear, self._peer, message)
            self._asyncio.call_soon(self._in_loop, hear)

    async def receive(self) -> FromHost:
        if (data := await self._peer.messages.get()) is None or self._was_cut:
            raise Lost
        return _read(self.reader, data)

    def cut(self) -> None:
        """The page has gone."""
        self._was_cut = True
        self._end(RELOAD_S)

    async def close(self) -> None:
        if not self._was_cut:
            self._end(0)

    def _end(self, after_s: float) -> None:
        self._peer.close()
        self._asyncio.call_later(after_s, self._in_loop, partial(self._handler.depart, self._peer))
