"""The host's side of the wire: it lets guests in, proposes for them, and sends them the log."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from access_game.core.coding import encode
from access_game.core.log import Proposal, Reseat, Seat
from access_game.core.message import Message, Refusal
from access_game.core.text.players import is_name
from access_game.core.text.words import letters
from access_game.network import codes, limits, next_seats, protocol, tls
from access_game.network.address import Address
from access_game.network.connections import GuestConnections, Pages, Peer
from access_game.network.limits import RateLimit
from access_game.network.names import as_told
from access_game.network.roster import Guest, NotAdmitted, Roster, fingerprint
from access_game.online import handover, hosted_roster, welcomes
from access_game.online.guest_actions import GuestActions
from access_game.online.lobby import Lobby
from access_game.online.welcomes import Followers
from access_game.session.commands.chat import chat_text
from access_game.session.loop import Loop
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.table.table import Update

_ANY_GAME = protocol.Reader(any_game=True)


class Watcher(Protocol):
    """The host's own player, who hears of the guests without a wire."""

    def seated(self, seating: protocol.Seating, gone: Guest | None) -> None: ...

    def said(self, said: protocol.Said) -> None: ...

    def claimed(self, name: str) -> None:
        """Somebody without its secret has asked for a seat that is being kept."""


class Server:
    """Subscribes to a table on behalf of its guests, so that none hears what a kill could undo.

    It lasts for all the games that are played at its table.
    """

    def __init__(self, saved: OpenGame, loop: Loop, watcher: Watcher, is_live: bool) -> None:
        assert isinstance(saved.role, Hosted)
        self.hosted = self._stored = saved.role
        self._loop, self._watcher = loop, watcher
        self._new_table = partial(
            LocalTable, is_live=lambda: is_live and welcomes.all_can_wait(self.roster)
        )
        self.roster: Roster = hosted_roster.read(saved)
        self._peers: dict[Peer, Guest] = {}
        self._followers = Followers(self._peers, loop, self._miss)
        self._take_up(saved)
        self._connections: GuestConnections | None = None
        self._chat_limits: dict[Seat | None, RateLimit] = {}
        self._departures = RateLimit(*limits.DEPARTURE_RATE)
        # While comings and goings are gathered to be told together: who went last.
        self._gone_untold: Guest | None = None
        # A refusal follows the log that explains it.
        self._refusals: list[tuple[Peer, protocol.Refused]] = []
        # How many acts have been decided since the table was last saved.
        self._unsettled = 0
        self._claimed: set[str] = set()

    def _take_up(self, saved: OpenGame) -> None:
        clock = MatchClock(self._loop.now_ms, saved.clock_ms, self.roster.seating().paused)
        self._serve(self._new_table(saved, clock) if saved.resumed else Lobby(saved, clock))
        self._reader = protocol.Reader(saved.game.rules.actions)

    def _serve(self, table: LocalTable | Lobby) -> None:
        self.table, table.connected = table, self._peers.keys()
        table.subscribers.append(self)
        table.company = partial(next_seats.company, self.roster)
        self._actions = None if isinstance(table, Lobby) else GuestActions(table, self._decided)

    async def open(self, pages: Pages) -> None:
        self._connections = GuestConnections(self, self._loop.call, pages)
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
        if self._connections:
            await self._connections.close()

    def go_on(self, saved: OpenGame, words: Callable[[Message], str]) -> handover.Handover:
        """Takes the guests along to another game. `words` are for those of an earlier release."""
        peers, earlier = dict(self._peers), self.table
        earlier.subscribers.remove(self)
        # They must get no entry of the new log before its welcome.
        self._peers.clear()
        self._refusals.clear()
        self._gone_untold = None
        self._claimed.clear()
        changed = handover.move_in(self.roster, saved, self.hosted, earlier.match.is_over)
        assert isinstance(saved.role, Hosted)
        self.hosted = saved.role
        self._take_up(saved)
        self._reseat()
        for peer, guest in peers.items():
            stays_behind = guest in changed.too_old
            welcomes.explain(peer, guest, stays_behind, changed.has_new_rules, words)
            if stays_behind:
                welcomes.send_away(peer)
            else:
                self._followers.take_along(peer, guest, self.table, self.hosted.table)
        self._broadcast(encode(self._seating()))
        return changed

    def _miss(self, guest: Guest) -> None:
        if guest.here and self.roster.guests.get(guest.key) is guest:
            self._let_go(guest)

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

    def _broadcast(self, data: bytes) -> None:
        for peer in self._peers:
            peer.send(data)

    def send_chat(self, said: protocol.Said, speaker: Guest | None = None) -> None:
        """A guest who is away gets it on coming back."""
        data, links = encode(said), {g.key: p for p, g in self._peers.items() if not p.closing}
        for guest in self.roster.guests.values():
            if guest.key not in links:
                guest.missed_chat.append(data)
            elif guest is not speaker:
                links[guest.key].send(data)

    def _store(self) -> None:
        self.hosted = hosted_roster.written(self.hosted, self.roster)
        if self.hosted != self._stored:
            self.table.journal.add(self.hosted)
            self._stored = self.hosted

    def rearrange(self, gone: Guest | None = None) -> None:
        """Carries a change of the roster into the match, the save and the wire."""
        heir = self._pass_seat_on(gone) if gone else None
        moving = {peer: guest for peer, guest in self._peers.items() if guest is heir}
        for peer in moving:
            del self._peers[peer]
        self._reseat()
        for peer, guest in moving.items():
            self._followers.take_along(peer, guest, self.table, self.hosted.table)
        self._tell_seating(gone)

    def _pass_seat_on(self, gone: Guest) -> Guest | None:
        """Unless its owner wants it from another computer, a guest who has none gets the seat."""
        if gone.seat is None or gone.name in self._claimed or self.table.match.is_over:
            return None
        return self.roster.give(gone.seat)

    def _reseat(self) -> None:
        table, roster = self.table, self.roster
        if isinstance(table, Lobby):
            table.rename(roster.players)
        elif not table.match.is_over:
            pairs = enumerate(zip(table.match.setup.players, roster.players, strict=True))
            changes = [Reseat(seat, new) for seat, (old, new) in pairs if old != new]
            table.propose([Proposal(None, each) for each in changes], table.now_ms())
        self._store()
        if isinstance(table, Lobby) and (roster.begun or not roster.free_seats):
            roster.begun = True
            self._serve(self._new_table(table.begin(self.hosted), table.clock))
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
        self._unsettled = 0
        self.table.advance()
        self.table.save()

    def knows(self, secret: str) -> bool:
        return fingerprint(secret) in self.roster.guests

    def has_code(self, guess: str) -> bool:
        return codes.matches(guess, self.hosted.code)

    def reader(self, peer: Peer) -> protocol.Reader:
        return _ANY_GAME if peer in self._followers.behind else self._reader

    def arrive(self, peer: Peer, hello: protocol.Hello) -> None:
        table = self.table
        table.catch_up()
        if not welcomes.can_follow(hello.speaks, table.saved):
            welcomes.send_away(peer)
            return
        try:
            guest = self._let_in(hello)
        except NotAdmitted as refused:
            peer.deny(refused.reason)
            if refused.reason is protocol.Reason.SEAT_KEPT:
                self._tell_claim(as_told(hello.name))
            return
        self.dismiss(guest, protocol.Reason.REPLACED)
        guest.speaks = hello.speaks
        welcomes.send_game(peer, guest, table, self.hosted.table, hello)
        self._peers[peer] = guest
        self._reseat()
        # That the game begins cannot wait.
        if self._gone_untold and self.table is table:
            peer.send(encode(self._seating()))
            self._settle()
        else:
            self._tell_seating(None)
        while guest.missed_chat:
            peer.send(guest.missed_chat.popleft())

    def _tell_claim(self, asked: str) -> None:
        """Tells it once, however the name is spelt."""
        names = {letters(player.name): player.name for player in self.roster.players}
        name = names[letters(asked)]
        if name not in self._claimed:
            self._claimed.add(name)
            self._watcher.claimed(name)

    def _let_in(self, hello: protocol.Hello) -> Guest:
        is_ours = welcomes.table_of(hello.table) in ("", welcomes.table_of(self.hosted.table))
        # A saved game that the host has opened brings its guests, who know another table.
        if not (is_ours or self.knows(hello.secret)):
            raise NotAdmitted(protocol.Reason.OTHER_TABLE)
        name = as_told(hello.name)
        if not (is_name(hello.name) and is_name(name)):
            raise NotAdmitted(protocol.Reason.NAME_UNUSABLE)
        can_follow = welcomes.can_follow(hello.speaks, self.table.saved, after_the_end=True)
        may_wait = self.table.match.is_over and can_follow
        return self.roster.admit(name, fingerprint(hello.secret), hello.watch, may_wait)

    def dismiss(self, guest: Guest, reason: protocol.Reason) -> None:
        for peer in [peer for peer, each in self._peers.items() if each is guest]:
            del self._peers[peer]
            self.table.clock.hold(peer, False)
            peer.deny(reason)

    def depart(self, peer: Peer) -> None:
        self._followers.behind.discard(peer)
        if guest := self._peers.pop(peer, None):
            self.table.catch_up()
            self.table.clock.hold(peer, False)
            self._let_go(guest)

    def _let_go(self, guest: Guest) -> None:
        self.roster.leave(guest)
        self._reseat()
        if not self._gone_untold:
            if self._departures.take():
                self._tell_seating(guest)
                return
            self._loop.later(limits.GATHERING_S, self._tell_gathered)
        self._gone_untold = guest

    def hear(self, peer: Peer, message: protocol.FromGuest) -> None:
        guest = self._peers.get(peer)
        match guest, message:
            case _, protocol.Follow(self.hosted.table):
                self._followers.behind.discard(peer)
            case _, protocol.Act() | protocol.Hold() if peer in self._followers.behind:
                pass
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
        self._unsettled += 1
        if self._unsettled == 1:
            asyncio.get_running_loop().call_soon(self._settle_after_the_last, 0)

    def _settle_after_the_last(self, known: int) -> None:
        """Bids that come together are saved, told and sent on together."""
        if known < self._unsettled < len(self._peers):
            later = asyncio.get_running_loop().call_later
            later(limits.TOGETHER_S, self._settle_after_the_last, self._unsettled)
        elif self._unsettled:
            self._loop.call(self._settle)

    def _pass_on(self, peer: Peer, guest: Guest, text: str) -> None:
        """The allowance is the seat's, so that coming back under another name does not renew it."""
        rate = limits.WATCHERS_CHAT_RATE if guest.seat is None else limits.CHAT_RATE
        limit = self._chat_limits.setdefault(guest.seat, RateLimit(*rate))
        if limit.take():
            said = protocol.Said(guest.name, text)
            self.send_chat(said, guest)
            self._watcher.said(said)
        else:
            peer.send(encode(protocol.Refused(protocol.NO_ACT, protocol.CHAT, limit.wait_s)))
