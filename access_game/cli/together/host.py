"""The host's sitting: it lets guests in, takes their actions, and tells them all the same log."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from access_game.cli.announcer import Announcer
from access_game.cli.clock import Clock
from access_game.cli.commands.entry import General
from access_game.cli.players import is_name
from access_game.cli.together import company, steward
from access_game.cli.together.host_table import HostTable
from access_game.cli.together.shared import SharedSession, chat_text
from access_game.core.coding import encode
from access_game.core.message import Message, Refusal, say
from access_game.network import codes, protocol, tls
from access_game.network.address import Address
from access_game.network.connections import GuestConnections, Peer
from access_game.network.limits import CHAT_RATE, RateLimit
from access_game.network.protocol import (
    Act,
    FromGuest,
    Hello,
    Hold,
    Presence,
    Reason,
    Refused,
    Said,
    Say,
    Welcome,
)
from access_game.network.roster import Guest, NotAdmitted, Roster, fingerprint
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted


class HostSession(SharedSession):
    table: HostTable

    def __init__(
        self, saved: OpenGame, resumed: bool, clock: Clock, announcer: Announcer, interactive: bool
    ) -> None:
        assert isinstance(saved.role, Hosted)
        self.hosted = self._stored = hosted = saved.role
        players = saved.match.setup.players
        self.roster = Roster(players, hosted.local, hosted.kept, hosted.barred, resumed)
        table = HostTable(saved, clock, hosted.local, resumed)
        table.publish = self._publish
        table.set_clock(self.roster.seating().paused)
        super().__init__(table, announcer, interactive, self.roster.seating())
        self._door = GuestConnections(_Keeper(self), protocol.Reader(table.game.rules.actions))
        self._peers: dict[Peer, Guest] = {}
        self._chatters: dict[str, RateLimit] = {}
        self._holding: set[Peer] = set()
        self._published = len(table.match.log)
        # A refusal follows the log that explains it.
        self._refusals: list[tuple[Peer, Refused]] = []
        self._telling = False
        self._claimed: set[str] = set()

    def further_commands(self) -> dict[str, General]:
        return super().further_commands() | steward.commands(self)

    def lobby_help(self) -> Sequence[Message]:
        return [*super().lobby_help(), say("lobby-help-host")]

    async def start(self, saved: OpenGame, resumed: bool, notices: Sequence[Message]) -> None:
        hosted = self.hosted
        context = tls.for_host(hosted.certificate, hosted.key) if hosted.certificate else None
        try:
            wanted = Address.parse(hosted.listen) if hosted.listen else Address()
            address = await self._door.open(wanted, context)
        except Refusal:
            if hosted.listen:
                raise
            address = await self._door.open(Address(port=0), context)
        self.hosted = replace(hosted, listen=str(address))
        if resumed:
            self._store()
            self.resume(saved, [*notices, *steward.invitation(self), *company.who(self.seating)])
        else:
            self.reply([*notices, *steward.invitation(self), *company.awaited(self.seating)])
            self.announcer.add(self.rearranged())

    async def finish(self) -> None:
        await self._door.close()

    def _holds_clock(self, typed: str) -> bool:
        return bool(self._holding) or super()._holds_clock(typed)

    def _broadcast(self, data: bytes, but: Peer | None = None) -> None:
        for peer in self._peers:
            if peer is not but:
                peer.send(data)

    def _publish(self) -> None:
        log = self.table.match.log
        for data in protocol.log_messages(log, self._published, self.table.now_ms()):
            self._broadcast(data)
        self._published = len(log)
        for peer, refused in self._refusals:
            peer.send(encode(refused))
        self._refusals.clear()

    def _store(self) -> None:
        self.hosted = replace(
            self.hosted, kept=self.roster.kept, barred=tuple(sorted(self.roster.barred))
        )
        if self.table.begun and self.hosted != self._stored:
            self.table.journal.add(self.hosted)
            self._stored = self.hosted

    def rearranged(self) -> list[Message]:
        """Carries a change of the roster into the match, the save and the wire."""
        table, roster = self.table, self.roster
        table.reseat(roster.players)
        self._store()
        begins = not table.begun and not roster.seats(Presence.EMPTY)
        if begins:
            roster.begun, self._stored = True, self.hosted
            table.begin(self.hosted)
        seating = roster.seating()
        table.set_clock(seating.paused)
        trouble = [problem] if (problem := table.save()) else []
        self._broadcast(encode(replace(seating, now_ms=table.now_ms())))
        told = [*self.seated(seating), *(self.introduce() if begins else ())]
        return [*told, *trouble, *table.advance(), *self._news()]

    def arrive(self, peer: Peer, hello: Hello) -> None:
        self._catch_up()
        try:
            guest = self._let_in(hello)
        except NotAdmitted as turned:
            peer.deny(turned.reason)
            if turned.reason is Reason.SEAT_KEPT and hello.name not in self._claimed:
                self._claimed.add(hello.name)
                self.announcer.add([say("seat-claimed", name=hello.name)])
            return
        self.dismiss(guest, Reason.REPLACED)
        match = self.table.match
        same = hello.have <= len(match.log) and hello.digest == protocol.digest(
            match.log[: hello.have]
        )
        first, setup = hello.have if same else 0, Raw(encode(match.first_setup))
        peer.send(
            encode(Welcome(self.hosted.table, self.table.game.name, setup, guest.seat, first))
        )
        for data in protocol.log_messages(match.log[: self._published], first, self.table.now_ms()):
            peer.send(data)
        self._peers[peer] = guest
        self.announcer.add(self.rearranged())

    def _let_in(self, hello: Hello) -> Guest:
        if hello.table not in ("", self.hosted.table):
            raise NotAdmitted(Reason.OTHER_TABLE)
        if not is_name(hello.name):
            raise NotAdmitted(Reason.NAME_UNUSABLE)
        return self.roster.admit(hello.name, fingerprint(hello.secret), hello.watch)

    def dismiss(self, guest: Guest, reason: Reason) -> None:
        for peer in [peer for peer, each in self._peers.items() if each is guest]:
            del self._peers[peer]
            self._holding.discard(peer)
            peer.deny(reason)

    def depart(self, peer: Peer) -> None:
        self._holding.discard(peer)
        if guest := self._peers.pop(peer, None):
            self._catch_up()
            self.roster.leave(guest)
            if guest.key not in self.roster.guests:
                self._chatters.pop(guest.key, None)
            told = self.rearranged()
            self.announcer.add([*told, *steward.advice(self, guest)])

    def take(self, peer: Peer, message: FromGuest) -> None:
        guest = self._peers.get(peer)
        match guest, message:
            case Guest(), Act():
                self._take_action(peer, guest, message)
            case Guest(), Say(text) if chat_text(text):
                if self._chatters.setdefault(guest.key, RateLimit(*CHAT_RATE)).take():
                    said = Said(guest.name, chat_text(text))
                    self._broadcast(encode(said), but=peer)
                    self.hear_chat(said)
            case Guest(seat=int()), Hold(holding):
                (self._holding.add if holding else self._holding.discard)(peer)

    def _take_action(self, peer: Peer, guest: Guest, act: Act[Any]) -> None:
        table = self.table
        if table.alarm and table.alarm.at_ms <= table.now_ms():
            self._catch_up()
        if not table.obey(guest.seat, act):
            self._refusals.append((peer, Refused(act.seen)))
        # Bids that come together are saved, told and sent on together.
        if not self._telling:
            self._telling = True
            asyncio.get_running_loop().call_soon(self.wake, self._tell)

    def _tell(self) -> None:
        self._telling = False
        self.announcer.add([*self.table.advance(), *self._news()])

    def send_chat(self, text: str) -> str:
        table = self.table
        name = table.match.setup.name(table.seat) if table.people else self.hosted.name
        self._broadcast(encode(Said(name, text)))
        return name


class _Keeper:
    """Brings what happens at the door into the loop, which alone changes the match."""

    def __init__(self, session: HostSession) -> None:
        self._session = session

    def _in_loop(self, call: Callable[..., None], *args: object) -> None:
        self._session.wake(partial(call, *args))

    def knows(self, secret: str) -> bool:
        return fingerprint(secret) in self._session.roster.guests

    def has_code(self, guess: str) -> bool:
        return codes.matches(guess, self._session.hosted.code)

    def arrive(self, peer: Peer, hello: Hello) -> None:
        self._in_loop(self._session.arrive, peer, hello)

    def hear(self, peer: Peer, message: FromGuest) -> None:
        self._in_loop(self._session.take, peer, message)

    def depart(self, peer: Peer) -> None:
        self._in_loop(self._session.depart, peer)
