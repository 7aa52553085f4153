"""The check of a connection's first message. Terminals and pages pass the same one."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Protocol, TypeVar

from websockets.asyncio.server import ServerConnection

from access_game.network import limits
from access_game.network.listener import sender_of
from access_game.network.protocol import Reason
from access_game.network.roster import NotAdmitted


class Greeting(Protocol):
    @property
    def secret(self) -> str: ...

    @property
    def code(self) -> str: ...


G = TypeVar("G", bound=Greeting)


class Admission:
    """Lets in whoever has the code, or the secret of a seat, and slows down guessing."""

    def __init__(self, knows: Callable[[str], bool], has_code: Callable[[str], bool]) -> None:
        self.knows, self._has_code = knows, has_code
        self._strangers: Counter[str] = Counter()
        # Guesses are checked one at a time, so many connections guess no faster than one.
        self._guessing = asyncio.Lock()

    async def admit(self, connection: ServerConnection, read: Callable[[str | bytes], G]) -> G:
        """Raises NotAdmitted, TimeoutError, ConnectionClosed, or whatever `read` raises."""
        sender = sender_of(connection)
        self._strangers[sender] += 1
        try:
            greeting = read(await asyncio.wait_for(connection.recv(), limits.HELLO_S))
            if self.knows(greeting.secret):
                return greeting
            if self._strangers[sender] > limits.MOST_STRANGERS:
                raise NotAdmitted(Reason.CROWDED)
            if not await self._check(connection, greeting.code):
                raise NotAdmitted(Reason.CODE)
            return greeting
        finally:
            self._strangers -= Counter([sender])

    async def _check(self, connection: ServerConnection, guess: str) -> bool:
        async with self._guessing:
            # Whoever has hung up learns nothing, and so need not keep the others waiting.
            if connection.transport.is_closing():
                return False
            if self._has_code(guess):
                return True
            await asyncio.sleep(limits.WRONG_CODE_S)
            return False
