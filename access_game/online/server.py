"""The host's side of the wire: it lets guests in, proposes for them, and sends them the log."""

import asyncio
from typing import Protocol

from msgspec import Raw
from msgspec.structs import replace

from access_game.core.coding import encode
from access_game.core.log import Proposal, Reseat, Seat
from access_game.core.message import Refusal
from access_game.core.text.players import is_name
from access_game.core.text.words import letters
from access_game.network import codes, limits, protocol, tls
from access_game.network.address import Address
from access_game.network.connections import GuestConnections, Peer
from access_game.network.limits import RateLimit
from access_game.network.names import as_told
from access_game.network.roster import Guest, NotAdmitted, Roster, fingerprint
from access_game.online.chat import chat_text
from access_game.online.guest_actions import GuestActions
from access_game.online.lobby import Lobby
from access_game.session.loop import Loop
from access_game.storage.loading import OpenGame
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
        self._peers: dict[Peer, Guest] = {}
        self._serve(LocalTable(saved, clock) if saved.resumed else Lobby(saved, clock))
        self._reader = protocol.Reader(saved.game.rules.actions)
        self._connections = GuestConnections(self, loop.call)
        self._chat_limits: dict[Seat | None, RateLimit] = {}
        self._departures = RateLimit(*limits.DEPARTURE_RATE)
        # While comings and goings are gathered to be told together: who went last.
        self._gone_untold: Guest | None = None
        # A refusal follows the log that explains it.
        self._refusals: list[tuple[Peer, protocol.Refused]] = []
        self._settling = False
        self._claimed: set[str] = set()

    def _serve(self, table: LocalTable | Lobby) -> None:
        self.table, table.connected = table, self._peers.keys()
        table.subscribers.append(self)
        self._actions = None if isinstance(table, Lobby) else GuestActions(table, self._decided)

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
        match, now_ms = self.table.match, self.table.now_ms()
        for data in protocol.log_messages(match.log, match.stand_ins, update.first, now_ms):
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
        self._reseat()
        self._tell_seating(gone)

    def _reseat(self) -> None:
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
        self.table.clock.set(roster.seating().paused)
        self.table.save()

    def _seating(self) -> protocol.Seating:
        return replace(self.roster.seating(), now_ms=self.table.now_ms())

    def _tell_seating(self, gone: Guest | None) -> None:
        seating = self._seating()
        self._broadcast(encode(seating))
        self._watcher.seated(seating, gone)
        self._settle()

    def _tell_gathered(self) -> None:
        gone, self._gone_untold = self._gone_untold, None
        still_away = gone and gone.seat in self.roster.seats(protocol.Presence.AWAY)
        self._tell_seating(gone if still_away else None)

    def _settle(self) -> None:
        self._settling = False
        self.table.advance()
        self.table.save()

    def knows(self, secret: str) -> bool:
        return fingerprint(secret) in self.roster.guests

    def has_code(self, guess: str) -> bool:
        return codes.matches(guess, self.hosted.code)

    def reader(self, peer: Peer) -> protocol.Reader:
        return self._reader

    def arrive(self, peer: Peer, hello: protocol.Hello) -> None:
        table = self.table
        table.catch_up()
        try:
            guest = self._let_in(hello)
        except NotAdmitted as refused:
            peer.deny(refused.reason)
            if refused.reason is protocol.Reason.SEAT_KEPT:
                self._tell_claim(as_told(hello.name))
            return
        self.dismiss(guest, protocol.Reason.REPLACED)
        self._welcome(peer, guest, hello)
        self._peers[peer] = guest
        self._reseat()
        # That the game begins cannot wait.
        if self._gone_untold and self.table is table:
            peer.send(encode(self._seating()))
            self._settle()
        else:
            self._tell_seating(None)

    def _welcome(self, peer: Peer, guest: Guest, hello: protocol.Hello) -> None:
        """Sends the setup, and what the guest lacks of the log."""
        table, match = self.table, self.table.match
        log, stand_ins = match.log[: table.saved_length], match.stand_ins
        same = protocol.is_digest_of(hello.digest, log[: hello.have], stand_ins)
        first = hello.have if same and hello.have <= len(log) else 0
        setup = Raw(encode(match.first_setup))
        welcome = protocol.Welcome(self.hosted.table, table.game.name, setup, guest.seat, first)
        peer.send(encode(welcome))
        for data in protocol.log_messages(log, stand_ins, first, table.now_ms()):
            peer.send(data)

    def _tell_claim(self, asked: str) -> None:
        """Tells it once, however the name is spelt."""
        names = {letters(player.name): player.name for player in self.roster.players}
        name = names[letters(asked)]
        if name not in self._claimed:
            self._claimed.add(name)
            self._watcher.claimed(name)

    def _let_in(self, hello: protocol.Hello) -> Guest:
        if hello.table not in ("", self.hosted.table):
            raise NotAdmitted(protocol.Reason.OTHER_TABLE)
        name = as_told(hello.name)
        if not (is_name(hello.name) and is_name(name)):
            raise NotAdmitted(protocol.Reason.NAME_UNUSABLE)
        return self.roster.admit(name, fingerprint(hello.secret), hello.watch)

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
            self._reseat()
            if not self._gone_untold:
                if self._departures.take():
                    self._tell_seating(guest)
                    return
                later = asyncio.get_running_loop().call_later
                later(limits.GATHERING_S, self._loop.call, self._tell_gathered)
            self._gone_untold = guest

    def hear(self, peer: Peer, message: protocol.FromGuest) -> None:
        guest = self._peers.get(peer)
        match guest, message:
            case Guest(), protocol.Act() if self._actions and message.seat == guest.seat:
                self._actions.take(peer, message)
            case Guest(), protocol.Act():
                self._decided(peer, protocol.Refused(message.seen))
            case Guest(), protocol.Say(text) if chat_text(text):
                self._pass_on(peer, guest, chat_text(text))
            case Guest(seat=int()), protocol.Hold(holding):
                self.table.clock.hold(peer, holding)

    def _decided(self, peer: Peer, refused: protocol.Refused | None) -> None:
        if refused:
            self._refusals.append((peer, refused))
        # Bids that come together are saved, told and sent on together.
        if not self._settling:
            self._settling = True
            asyncio.get_running_loop().call_soon(self._loop.call, self._settle)

    def _pass_on(self, peer: Peer, guest: Guest, text: str) -> None:
        """The allowance is the seat's, so that coming back under another name does not renew it."""
        rate = limits.WATCHERS_CHAT_RATE if guest.seat is None else limits.CHAT_RATE
        limit = self._chat_limits.setdefault(guest.seat, RateLimit(*rate))
        if limit.take():
            said = protocol.Said(guest.name, text)
            self._broadcast(encode(said), but=peer)
            self._watcher.said(said)
        else:
            peer.send(encode(protocol.Refused(protocol.NO_ACT, protocol.CHAT, limit.wait_s)))
