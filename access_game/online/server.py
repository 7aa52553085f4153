"""The host's side of the wire: it lets guests in, proposes for them, and sends them the log."""

import asyncio
from typing import Any, Protocol

from msgspec import Raw
from msgspec.structs import replace

from access_game.core.coding import SPOILT, encode
from access_game.core.log import Proposal, Reseat, Seat
from access_game.core.message import Refusal
from access_game.core.text.players import is_name
from access_game.network import codes, protocol, tls
from access_game.network.address import Address
from access_game.network.connections import GuestConnections, Peer
from access_game.network.limits import CHAT_RATE, RateLimit
from access_game.network.roster import Guest, NotAdmitted, Roster, fingerprint
from access_game.online.chat import chat_text
from access_game.online.lobby import Lobby
from access_game.session.loop import Loop
from access_game.storage.loading import OpenGame, is_full
from access_game.storage.records import Hosted
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.table.table import Table, Update


class Watcher(Protocol):
    """The host's own player, who hears of the guests without a wire."""

    def begun(self, table: Table) -> None:
        """The lobby is over."""

    def seated(self, seating: protocol.Seating, gone: Guest | None) -> None: ...

    def said(self, said: protocol.Said) -> None: ...

    def claimed(self, name: str) -> None:
        """Somebody without its secret has asked for a seat that is being kept."""


class Server:
    """Subscribes to a table on behalf of its guests, so that none hears what a kill could undo."""

    def __init__(self, saved: OpenGame, loop: Loop, watcher: Watcher) -> None:
        assert isinstance(saved.role, Hosted)
        self.hosted = self._stored = hosted = saved.role
        self._loop, self._watcher = loop, watcher
        players = saved.match.setup.players
        self.roster = Roster(players, hosted.local, hosted.kept, hosted.barred, saved.resumed)
        clock = MatchClock(loop.now_ms, saved.clock_ms, self.roster.seating().paused)
        self._serve(LocalTable(saved, clock) if saved.resumed else Lobby(saved, clock))
        reader = protocol.Reader(saved.game.rules.actions)
        self._connections = GuestConnections(self, reader, loop.call)
        self._peers: dict[Peer, Guest] = {}
        self._chat_limits: dict[str, RateLimit] = {}
        # A refusal follows the log that explains it.
        self._refusals: list[tuple[Peer, protocol.Refused]] = []
        self._settling = False
        self._claimed: set[str] = set()

    def _serve(self, table: LocalTable | Lobby) -> None:
        self.table = table
        table.subscribers.append(self)

    async def open(self) -> None:
        hosted = self.hosted
        context = tls.for_host(hosted.certificate, hosted.key) if hosted.certificate else None
        try:
            wanted = Address.parse(hosted.listen) if hosted.listen else Address()
            address = await self._connections.open(wanted, context)
        except Refusal:
            if hosted.listen:
                raise
            address = await self._connections.open(Address(port=0), context)
        self.hosted = replace(hosted, listen=str(address))
        self._store()

    async def close(self) -> None:
        await self._connections.close()

    def follow_up(self) -> bool:
        """Each guest does its own."""
        return False

    def receive(self, update: Update) -> None:
        for data in protocol.log_messages(self.table.match.log, update.first, self.table.now_ms()):
            self._broadcast(data)
        for peer, refused in self._refusals:
            peer.send(encode(refused))
        self._refusals.clear()

    def _broadcast(self, data: bytes, but: Peer | None = None) -> None:
        for peer in self._peers:
            if peer is not but:
                peer.send(data)

    def send_chat(self, said: protocol.Said) -> None:
        self._broadcast(encode(said))

    def _store(self) -> None:
        barred = tuple(sorted(self.roster.barred))
        self.hosted = replace(self.hosted, kept=self.roster.kept, barred=barred)
        if self.hosted != self._stored:
            self.table.journal.add(self.hosted)
            self._stored = self.hosted

    def rearrange(self, gone: Guest | None = None) -> None:
        """Carries a change of the roster into the match, the save and the wire."""
        table, roster = self.table, self.roster
        if isinstance(table, Lobby):
            table.rename(roster.players)
        elif not table.match.is_over:
            pairs = enumerate(zip(table.match.setup.players, roster.players, strict=True))
            changes = [Reseat(seat, new) for seat, (old, new) in pairs if old != new]
            table.propose([Proposal(None, each) for each in changes], table.now_ms())
        self._store()
        if isinstance(table, Lobby) and not roster.seats(protocol.Presence.EMPTY):
            roster.begun = True
            self._serve(LocalTable(table.begin(self.hosted), table.clock))
            self._watcher.begun(self.table)
        table, seating = self.table, roster.seating()
        table.clock.set(seating.paused)
        table.save()
        self._broadcast(encode(replace(seating, now_ms=table.now_ms())))
        self._watcher.seated(seating, gone)
        self._settle()

    def _settle(self) -> None:
        self._settling = False
        self.table.advance()
        self.table.save()

    def knows(self, secret: str) -> bool:
        return fingerprint(secret) in self.roster.guests

    def has_code(self, guess: str) -> bool:
        return codes.matches(guess, self.hosted.code)

    def arrive(self, peer: Peer, hello: protocol.Hello) -> None:
        table, log = self.table, self.table.match.log
        table.catch_up()
        try:
            guest = self._let_in(hello)
        except NotAdmitted as refused:
            peer.deny(refused.reason)
            if refused.reason is protocol.Reason.SEAT_KEPT and hello.name not in self._claimed:
                self._claimed.add(hello.name)
                self._watcher.claimed(hello.name)
            return
        self.dismiss(guest, protocol.Reason.REPLACED)
        same = hello.have <= len(log) and hello.digest == protocol.digest(log[: hello.have])
        first, setup = hello.have if same else 0, Raw(encode(table.match.first_setup))
        peer.send(
            encode(protocol.Welcome(self.hosted.table, table.game.name, setup, guest.seat, first))
        )
        for data in protocol.log_messages(log[: table.saved_length], first, table.now_ms()):
            peer.send(data)
        self._peers[peer] = guest
        self.rearrange()

    def _let_in(self, hello: protocol.Hello) -> Guest:
        if hello.table not in ("", self.hosted.table):
            raise NotAdmitted(protocol.Reason.OTHER_TABLE)
        if not is_name(hello.name):
            raise NotAdmitted(protocol.Reason.NAME_UNUSABLE)
        return self.roster.admit(hello.name, fingerprint(hello.secret), hello.watch)

    def dismiss(self, guest: Guest, reason: protocol.Reason) -> None:
        for peer in [peer for peer, each in self._peers.items() if each is guest]:
            del self._peers[peer]
            self.table.clock.hold(peer, False)
            peer.deny(reason)

    def depart(self, peer: Peer) -> None:
        if guest := self._peers.pop(peer, None):
            self.table.catch_up()
            self.table.clock.hold(peer, False)
            self.roster.leave(guest)
            if guest.key not in self.roster.guests:
                self._chat_limits.pop(guest.key, None)
            self.rearrange(guest)

    def hear(self, peer: Peer, message: protocol.FromGuest) -> None:
        guest = self._peers.get(peer)
        match guest, message:
            case Guest(), protocol.Act():
                if not self._propose(guest.seat, message):
                    self._refusals.append((peer, protocol.Refused(message.seen)))
                # Bids that come together are saved, told and sent on together.
                if not self._settling:
                    self._settling = True
                    asyncio.get_running_loop().call_soon(self._loop.call, self._settle)
            case Guest(), protocol.Say(text) if chat_text(text):
                if self._chat_limits.setdefault(guest.key, RateLimit(*CHAT_RATE)).take():
                    said = protocol.Said(guest.name, chat_text(text))
                    self._broadcast(encode(said), but=peer)
                    self._watcher.said(said)
            case Guest(seat=int()), protocol.Hold(holding):
                self.table.clock.hold(peer, holding)

    def _propose(self, seat: Seat | None, act: protocol.Act[Any]) -> bool:
        """Returns whether it counts. The match refuses every outcome that comes from a seat."""
        table, match = self.table, self.table.match
        if isinstance(table, Lobby):
            return False
        if table.alarm_is_due:
            table.catch_up()
        if seat != act.seat or is_full(match, table.journal):
            return False
        # Meant for an earlier round or turn, a pass could now give up a proof.
        if not match.turned_at <= act.seen <= len(match.log):
            return False
        # A guest waits for each answer. So if its seat has acted since, this is a second copy.
        if any(entry.seat == seat for entry in match.log[act.seen :]):
            return False
        try:
            return table.propose([Proposal(seat, each) for each in act.actions], table.now_ms())
        except SPOILT:
            return False
