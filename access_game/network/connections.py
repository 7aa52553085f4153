"""The host's connections: who gets in, and how much they may send. It knows no game."""

import asyncio
import errno
import socket
import ssl
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Protocol

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from access_game.core.coding import decoder, encode
from access_game.core.message import Refusal
from access_game.network import limits, protocol
from access_game.network.address import Address
from access_game.network.limits import RateLimit
from access_game.network.outbox import Outbox

_STAMP, _HELLO = decoder(protocol.Stamp), decoder(protocol.Hello)


class Peer(Hashable, Protocol):
    """One connection of one guest."""

    # The guest's game runs in this program, so its claims need no check.
    inside_host: bool

    def send(self, data: bytes) -> None: ...

    def deny(self, reason: protocol.Reason) -> None:
        """Sends the reason, and closes."""

    def close(self) -> None:
        """After what has been sent."""


class SocketPeer(Outbox):
    """The connection of a guest in another program."""

    inside_host = False

    def deny(self, reason: protocol.Reason) -> None:
        self.send(encode(protocol.Denied(reason)))
        self.close()


class GuestHandler(Protocol):
    """Whoever decides about the guests. The last three are called through `in_loop`."""

    def knows(self, secret: str) -> bool: ...

    def has_code(self, guess: str) -> bool: ...

    def reader(self, peer: Peer) -> protocol.Reader:
        """What decodes this guest's next message."""

    def arrive(self, peer: Peer, hello: protocol.Hello) -> None: ...

    def hear(self, peer: Peer, message: protocol.FromGuest) -> None: ...

    def depart(self, peer: Peer) -> None: ...


def listen_at(address: Address) -> socket.socket:
    try:
        # A name with both kinds of address listens on the older, which every guest can reach.
        family = min(info[0] for info in socket.getaddrinfo(address.host, None))
        return socket.create_server(address[:2], family=family, backlog=128)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        raise Refusal("port-taken" if taken else "cannot-listen", at=str(address)) from error


class GuestConnections:
    """Listens for guests, checks their code, and hands their messages on at a limited rate."""

    def __init__(
        self, handler: GuestHandler, in_loop: Callable[[Callable[[], None]], None]
    ) -> None:
        self._handler, self._in_loop = handler, in_loop
        self._server: Server | None = None
        self._peers: set[SocketPeer] = set()
        self._connections: set[ServerConnection] = set()
        self._strangers: Counter[str] = Counter()
        # Guesses are checked one at a time, so many connections guess no faster than one.
        self._guessing = asyncio.Lock()

    async def open(self, address: Address, tls: ssl.SSLContext | None) -> Address:
        """Returns the address with the port that it got."""
        listening = listen_at(address)
        self._server = await serve(
            self._serve,
            sock=listening,
            ssl=tls,
            # A browser always names an origin. No web page may connect.
            origins=[None],
            server_header=None,
            max_size=limits.GUEST_MESSAGE_BYTES,
            create_connection=self._counted(),
            **limits.CONNECTION,
        )
        return Address(address.host, listening.getsockname()[1], tls is not None)

    def _counted(self) -> type[ServerConnection]:
        connections = self._connections

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)
                if len(connections) > limits.MOST_CONNECTIONS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                super().connection_lost(exc)

        return Counted

    async def close(self) -> None:
        if self._server:
            self._server.close(close_connections=False)
        await asyncio.gather(*(peer.closed() for peer in self._peers))
        for connection in list(self._connections):
            connection.transport.abort()

    async def _serve(self, connection: ServerConnection) -> None:
        peer = SocketPeer(connection)
        self._peers.add(peer)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                if hello := await self._admit(connection, peer):
                    self._in_loop(partial(self._handler.arrive, peer, hello))
                    await self._listen(connection, peer)
        except protocol.Malformed:
            peer.deny(protocol.Reason.MALFORMED)
        finally:
            self._in_loop(partial(self._handler.depart, peer))
            await peer.closed()
            self._peers.discard(peer)

    async def _admit(self, connection: ServerConnection, peer: Peer) -> protocol.Hello | None:
        origin = str((connection.remote_address or [""])[0])
        self._strangers[origin] += 1
        try:
            data = await asyncio.wait_for(connection.recv(), limits.HELLO_S)
            if protocol.read(_STAMP, data).version != protocol.VERSION:
                peer.deny(protocol.Reason.VERSION)
                return None
            hello: protocol.Hello = protocol.read(_HELLO, data)
            if self._handler.knows(hello.secret):
                return hello
            crowded = self._strangers[origin] > limits.MOST_STRANGERS
            if not crowded and await self._check(connection, hello.code):
                return hello
            peer.deny(protocol.Reason.CROWDED if crowded else protocol.Reason.CODE)
            return None
        finally:
            self._strangers -= Counter([origin])

    async def _check(self, connection: ServerConnection, guess: str) -> bool:
        async with self._guessing:
            # Whoever has hung up learns nothing, and so need not keep the others waiting.
            if connection not in self._connections:
                return False
            if self._handler.has_code(guess):
                return True
            await asyncio.sleep(limits.WRONG_CODE_S)
            return False

    async def _listen(self, connection: ServerConnection, peer: SocketPeer) -> None:
        rate_limit = RateLimit(*limits.GUEST_RATE)
        while not peer.closing:
            await rate_limit.wait()
            data = await connection.recv()
            message = self._handler.reader(peer).from_guest(data)
            if not peer.closing:
                self._in_loop(partial(self._handler.hear, peer, message))
