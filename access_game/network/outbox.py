"""Sends in the background, so that nobody waits for a slow reader."""

import asyncio
from contextlib import suppress

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from access_game.network.limits import MOST_WAITING

LAST_WORDS_S = 2


class Outbox:
    """Queues one connection's messages in order, and cuts it off if too many are waiting."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())
        self.closing = False

    def send(self, data: bytes) -> None:
        if self._waiting.qsize() >= MOST_WAITING:
            self.cut()
        elif not self.closing:
            self._waiting.put_nowait(data)

    def cut(self) -> None:
        self.closing = True
        self._connection.transport.abort()

    def close(self) -> None:
        """After what is waiting, unless the other side will not read it."""
        if not self.closing:
            self.closing = True
            self._waiting.put_nowait(None)
            asyncio.get_running_loop().call_later(LAST_WORDS_S, self.cut)

    async def closed(self) -> None:
        self.close()
        await self._connection.wait_closed()
        self._writer.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while (data := await self._waiting.get()) is not None:
                await self._connection.send(data, text=True)
            await self._connection.close()
