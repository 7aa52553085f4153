"""The host's connections: who gets in, and how much they may send. It knows no game."""

import ssl
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Protocol

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from access_game.core.coding import decoder, encode
from access_game.network import limits, protocol
from access_game.network.address import Address
from access_game.network.admission import Admission
from access_game.network.limits import RateLimit
from access_game.network.listener import Listener
from access_game.network.outbox import Outbox
from access_game.network.roster import NotAdmitted

_STAMP, _HELLO = decoder(protocol.Stamp), decoder(protocol.Hello)


class Peer(Hashable, Protocol):
    """One connection of one guest."""

    # The guest's game runs in this program, so its claims need no check.
    inside_host: bool
    # Nothing that is sent from now on arrives.
    closing: bool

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


class Pages(Protocol):
    """Whoever serves the browsers on the same port."""

    def respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answers an HTTP request, or with None lets it become a WebSocket."""

    async def serve(self, connection: ServerConnection, admission: Admission) -> None: ...

    async def close(self) -> None: ...


def _hello_in(data: str | bytes) -> protocol.Hello:
    if protocol.read(_STAMP, data).version != protocol.VERSION:
        raise NotAdmitted(protocol.Reason.VERSION)
    hello: protocol.Hello = protocol.read(_HELLO, data)
    return hello


class GuestConnections:
    """Listens for guests, checks their code, and hands their messages on at a limited rate."""

    def __init__(
        self, handler: GuestHandler, in_loop: Callable[[Callable[[], None]], None], pages: Pages
    ) -> None:
        self._handler, self._in_loop, self._pages = handler, in_loop, pages
        self._listener = Listener(self._respond, self._serve)
        self._admission = Admission(handler.knows, handler.has_code)
        self._peers: set[SocketPeer] = set()

    async def open(self, address: Address, tls: ssl.SSLContext | None) -> Address:
        """Returns the address with the port that it got."""
        return await self._listener.open(address, tls)

    async def close(self) -> None:
        await self._listener.close(self._pages.close(), *(peer.closed() for peer in self._peers))

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        return None if _is_terminal(request) else self._pages.respond(connection, request)

    async def _serve(self, connection: ServerConnection) -> None:
        if connection.request and not _is_terminal(connection.request):
            await self._pages.serve(connection, self._admission)
            return
        peer = SocketPeer(connection)
        self._peers.add(peer)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                hello = await self._admission.admit(connection, _hello_in)
                self._in_loop(partial(self._handler.arrive, peer, hello))
                await self._listen(connection, peer)
        except NotAdmitted as refused:
            peer.deny(refused.reason)
        except protocol.Malformed:
            peer.deny(protocol.Reason.MALFORMED)
        finally:
            self._in_loop(partial(self._handler.depart, peer))
            await peer.closed()
            self._peers.discard(peer)

    async def _listen(self, connection: ServerConnection, peer: SocketPeer) -> None:
        rate_limit = RateLimit(*limits.GUEST_RATE)
        while not peer.closing:
            await rate_limit.wait()
            data = await connection.recv()
            message = self._handler.reader(peer).from_guest(data)
            if not peer.closing:
                self._in_loop(partial(self._handler.hear, peer, message))


def _is_terminal(request: Request) -> bool:
    """A browser names an origin whenever it opens a WebSocket."""
    return "Sec-WebSocket-Key" in request.headers and "Origin" not in request.headers
