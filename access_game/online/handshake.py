"""Greeting a host, and making a game of its welcome."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from access_game.core.coding import SPOILT, decoder
from access_game.core.game import Games
from access_game.core.match import Match
from access_game.core.message import Refusal
from access_game.core.text.players import are_names, is_name
from access_game.network import names, protocol, tls
from access_game.network.address import Address
from access_game.network.link import Link, Lost, SocketLink
from access_game.network.protocol import Denied, Hello, Malformed, Reason, Welcome
from access_game.storage import saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined


class Unwelcome(Refusal):
    """The host has said no, or broken the protocol. Trying again would not help."""

    reason: Reason | None = None


async def _dial(ticket: Joined) -> Link:
    address = Address.parse(ticket.address)
    return await SocketLink.open(address, tls.for_guest(ticket.trust) if address.secure else None)


class Route(NamedTuple):
    """How a guest's game reaches its host."""

    open: Callable[[Joined], Awaitable[Link]] = _dial
    # A browser guest's game runs in the host's own program. It stores nothing, and need not check
    # what the host claims.
    inside_host: bool = False


BY_SOCKET = Route()


class Handshake(NamedTuple):
    """An open connection, the host's first answer on it, and the way to open another."""

    link: Link
    welcome: Welcome
    route: Route


@dataclass
class JoinedGame(OpenGame):
    """A guest's game whose connection is open already."""

    handshake: Handshake | None = None


def denial(denied: Denied, name: str) -> Unwelcome:
    key = f"denied-{denied.reason}"
    refusal = Unwelcome(key, name=name, theirs=denied.version, ours=protocol.VERSION)
    refusal.reason = denied.reason
    return refusal


async def greet(ticket: Joined, match: Match[object] | None, route: Route = BY_SOCKET) -> Handshake:
    link = await route.open(ticket)
    log = match.log if match else []
    hello = Hello(protocol.VERSION, ticket.name, ticket.code, ticket.secret, ticket.watch)
    hello = replace(hello, table=ticket.table, have=len(log), digest=protocol.digest(log))
    hello = replace(hello, speaks=protocol.SPEAKS)
    try:
        answer = await link.greet(hello)
        if isinstance(answer, Denied):
            raise denial(answer, ticket.name)
        if not isinstance(answer, Welcome) or answer.first not in (0, len(log)):
            raise Malformed
    except BaseException as error:
        await link.close()
        if isinstance(error, Lost):
            raise Refusal("host-hung-up", at=ticket.address) from error
        if isinstance(error, Malformed):
            raise Unwelcome("host-malformed") from error
        raise
    return Handshake(link, answer, route)


def continues(welcome: Welcome, ticket: Joined, match: Match[object]) -> bool:
    """Whether the game that we have is the beginning of the host's."""
    same_seat = (welcome.table, welcome.seat) == (ticket.table, ticket.seat)
    return same_seat and welcome.first == len(match.log)


def new_game(handshake: Handshake, ticket: Joined, games: Games) -> JoinedGame:
    welcome = handshake.welcome
    game = next((game for game in games if game.name == welcome.game), None)
    if game is None:
        raise Unwelcome("host-other-game")
    try:
        setup = decoder(game.rules.setup_type).decode(welcome.setup)
        match = Match(game.rules, replace(setup, players=names.players_as_told(setup.players)))
    except SPOILT as error:
        raise Unwelcome("host-malformed") from error
    if welcome.first or welcome.seat not in (None, *setup.seats) or not are_names(setup.players):
        raise Unwelcome("host-malformed")
    keeps = not handshake.route.inside_host
    saved = saves.begin(game, match, None, saves.fresh_path(game.name) if keeps else Path(), keeps)
    saved.role = replace(ticket, table=welcome.table, seat=welcome.seat)
    saved.evening = welcome.evening or saved.evening
    if not all(is_name(name, person=False) for name in saved.evening.wins):
        raise Unwelcome("host-malformed")
    saved.evening = names.evening_as_told(saved.evening)
    return JoinedGame(**vars(saved), handshake=handshake)
