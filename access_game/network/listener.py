"""A port with a limit on its connections. It knows neither guests nor pages."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from access_game.core.message import Refusal
from access_game.network import limits
from access_game.network.address import Address

# Answers an HTTP request, or with None lets it become a WebSocket.
Respond: TypeAlias = Callable[[ServerConnection, Request], Response | None]


def listen_at(address: Address) -> socket.socket:
    try:
        # A name with both kinds of address listens on the older, which every guest can reach.
        family = min(info[0] for info in socket.getaddrinfo(address.host, None))
        return socket.create_server(address[:2], family=family, backlog=128)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        raise Refusal("port-taken" if taken else "cannot-listen", at=str(address)) from error


def sender_of(connection: ServerConnection) -> str:
    return str((connection.remote_address or [""])[0])


class Listener:
    """Accepts connections, and has each WebSocket served until it ends."""

    def __init__(
        self, respond: Respond, serve_one: Callable[[ServerConnection], Awaitable[None]]
    ) -> None:
        self._respond, self._serve_one = respond, serve_one
        self._server: Server | None = None
        self._connections: set[ServerConnection] = set()

    async def open(self, address: Address, tls: ssl.SSLContext | None = None) -> Address:
        """Returns the address with the port that it got."""
        listening = listen_at(address)
        self._server = await serve(
            self._serve_one,
            sock=listening,
            ssl=tls,
            process_request=self._respond,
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

    async def close(self, *farewells: Awaitable[None]) -> None:
        """Accepts nobody more, awaits the farewells, and cuts off whoever is left."""
        if self._server:
            self._server.close(close_connections=False)
        await asyncio.gather(*farewells)
        for connection in list(self._connections):
            connection.transport.abort()
