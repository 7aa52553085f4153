"""A guest's connection to the host, from one game at the table to the next."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from access_game.core.game import Games
from access_game.core.message import Message, Refusal
from access_game.network import protocol
from access_game.network.limits import NEW_GAME_RATE, RETURN_RATE, RateLimit
from access_game.network.link import Closed, Link, Lost
from access_game.online import handshake
from access_game.online.chat import Chat
from access_game.online.handshake import BY_SOCKET, Handshake, JoinedGame, Unwelcome
from access_game.online.lobby import Lobby
from access_game.session.loop import Loop
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined
from access_game.table.table import Connection, Table

FIRST_RETRY_S, LAST_RETRY_S = 0.1, 2.0
# So many messages after a welcome are read before the game changes.
MOST_EARLY = 20


@dataclass
class Stay:
    """What a guest keeps for as long as it is at one table."""

    returns: RateLimit = field(default_factory=lambda: RateLimit(*RETURN_RATE))
    games: RateLimit = field(default_factory=lambda: RateLimit(*NEW_GAME_RATE))
    chat: Chat | None = None


@dataclass
class FollowedGame(JoinedGame):
    """The game that a guest goes on with because the host has another now."""

    stay: Stay = field(default_factory=Stay)
    # The ticket of the game before, and whether the connection has lasted since.
    before: Joined | None = None
    unbroken: bool = False
    # In what it differs from the game before.
    differences: Sequence[Message] = ()
    # The log and the seating. With these at hand, no typed line finds the game not begun.
    early: Sequence[protocol.FromHost] = ()


class Listener(Protocol):
    """The guest's game. Its methods are called through the loop."""

    @property
    def table(self) -> Table: ...

    def receive(self, message: protocol.FromHost) -> None: ...

    def lose(self, closed: bool) -> None: ...

    def follow(self, game: FollowedGame) -> None:
        """Ends the session, to go on with this game."""

    def hold_back(self, wait_s: int) -> None:
        """The host begins games too fast."""


class Contact:
    """Connects one game to its host, again and again, until the host has another."""

    def __init__(self, saved: OpenGame, games: Games, loop: Loop, listener: Listener) -> None:
        assert isinstance(saved.role, Joined)
        self._ticket, self._games, self._loop, self._listener = saved.role, games, loop, listener
        first = saved.handshake if isinstance(saved, JoinedGame) else None
        self.route = first.route if first else BY_SOCKET
        self.link: Link | None = first.link if first else None
        self.stay = saved.stay if isinstance(saved, FollowedGame) else Stay()

    async def keep(self) -> None:
        pause_s = FIRST_RETRY_S
        while True:
            closed = False
            try:
                if self.link is None and await self._return():
                    return
                await self._listen()
                return
            except protocol.Malformed:
                raise Unwelcome("host-malformed") from None
            except Unwelcome:
                raise
            except (Lost, Refusal) as error:
                closed, was_open = isinstance(error, Closed), self.link is not None
            await self.close()
            self._loop.call(partial(self._listener.lose, closed))
            if closed and self._listener.table.match.is_over:
                return
            await asyncio.sleep(pause_s)
            if was_open:
                await self.stay.returns.wait()
            pause_s = FIRST_RETRY_S if was_open else min(2 * pause_s, LAST_RETRY_S)

    async def close(self) -> None:
        link, self.link = self.link, None
        if link:
            await link.close()

    async def _return(self) -> bool:
        """Connects again. Returns whether the game has to be taken up afresh."""
        table = self._listener.table
        reached = await handshake.greet(self._ticket, table.match, self.route)
        self.link = reached.link
        begun = not isinstance(table, Lobby)
        if begun and handshake.continues(reached.welcome, self._ticket, table.match):
            table.connection = Connection.CATCHING_UP
            return False
        await self._follow(reached, unbroken=False)
        return True

    async def _listen(self) -> None:
        """Returns when the host has another game."""
        link = self.link
        assert link
        link.reader = protocol.Reader(self._listener.table.game.rules.actions)
        while not isinstance(message := await link.receive(), protocol.Welcome):
            self._loop.call(partial(self._listener.receive, message))
        await self._follow(Handshake(link, message, self.route), unbroken=True)

    async def _follow(self, reached: Handshake, unbroken: bool) -> None:
        if not self.stay.games.take():
            # Coming back later brings only the latest game, where reading on would bring each.
            wait_s = self.stay.games.wait_s
            await self.close()
            self._loop.call(partial(self._listener.hold_back, wait_s))
            await asyncio.sleep(wait_s)
            raise Lost
        game = handshake.new_game(reached, self._ticket, self._games)
        early = await _up_to_seating(reached.link, protocol.Reader(game.game.rules.actions))
        followed = FollowedGame(
            **vars(game),
            stay=self.stay,
            before=self._ticket,
            unbroken=unbroken,
            early=early,
        )
        self._loop.call(partial(self._hand_on, followed))

    def _hand_on(self, game: FollowedGame) -> None:
        assert game.handshake
        self._listener.follow(game)
        self.link = None
        if game.unbroken:
            game.handshake.link.send(protocol.Follow(game.handshake.welcome.table))


async def _up_to_seating(link: Link, reader: protocol.Reader) -> list[protocol.FromHost]:
    link.reader = reader
    early = [await link.receive()]
    while isinstance(early[-1], protocol.Log) and len(early) < MOST_EARLY:
        early.append(await link.receive())
    return early
