"""A guest's connection to the host."""

import asyncio
import socket
import ssl
from typing import Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from access_game.core.coding import encode
from access_game.core.message import Refusal
from access_game.network import limits
from access_game.network.address import Address
from access_game.network.limits import RateLimit
from access_game.network.outbox import Outbox
from access_game.network.protocol import FromGuest, FromHost, Hello, Malformed, Reader

# Wrong guesses of others may be checked before ours.
WELCOME_S = limits.MOST_STRANGERS * limits.WRONG_CODE_S + limits.HELLO_S
GOODBYE, TOO_BIG = 1000, 1009


class Lost(Exception):
    """The connection has ended."""


class Closed(Lost):
    """The host has ended the connection in good order, which it does only when it leaves."""


class WrongAddress(Refusal):
    """No table is to be found there."""


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The code goes to the address that the player gave, and to no other."""
        return exc


class Link(Protocol):
    """One connection to a host. Sending never waits."""

    reader: Reader

    async def greet(self, hello: Hello) -> FromHost:
        """Sends the first message, and returns the first answer."""

    def send(self, message: FromGuest) -> None: ...

    async def receive(self) -> FromHost:
        """Raises Lost or Malformed."""

    async def close(self) -> None: ...


class SocketLink:
    """A link to a host in another program."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection, self._outbox = connection, Outbox(connection)
        self._rate_limit = RateLimit(*limits.HOST_RATE)
        self.reader = Reader()

    @classmethod
    async def open(cls, address: Address, tls: ssl.SSLContext | None) -> "SocketLink":
        try:
            connection = await _Direct(
                address.url,
                ssl=tls,
                proxy=None,
                user_agent_header=None,
                max_size=limits.HOST_MESSAGE_BYTES,
                **limits.CONNECTION,
            )
        except (OSError, EOFError, WebSocketException) as error:
            raise _refusal(error, address) from error
        return cls(connection)

    async def greet(self, hello: Hello) -> FromHost:
        self.send(hello)
        try:
            return await asyncio.wait_for(self.receive(), WELCOME_S)
        except TimeoutError as error:
            raise Lost from error

    def send(self, message: "Hello | FromGuest") -> None:
        self._outbox.send(encode(message))

    async def receive(self) -> FromHost:
        await self._rate_limit.wait()
        try:
            return self.reader.from_host(await self._connection.recv())
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == TOO_BIG and not closed.rcvd_then_sent:
                raise Malformed from closed
            if closed.rcvd and closed.rcvd.code == GOODBYE and closed.rcvd_then_sent is not False:
                raise Closed from closed
            raise Lost from closed

    async def close(self) -> None:
        await self._outbox.closed()


def _refusal(error: Exception, address: Address) -> Refusal:
    at = str(address)
    if isinstance(error, ssl.SSLCertVerificationError):
        return Refusal("host-untrusted", at=at)
    if isinstance(error, socket.gaierror):
        return WrongAddress("host-unknown", at=at)
    if isinstance(error, ssl.SSLError | WebSocketException | EOFError | ConnectionResetError):
        if address.secure:
            return Refusal("host-not-encrypted", at=at)
        return WrongAddress("host-is-no-game", at=at)
    return WrongAddress("host-silent", at=at)
