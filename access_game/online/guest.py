"""A guest's side of the wire: it feeds the table the host's log, and tells of the connection."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from access_game.core.game import Games
from access_game.core.log import Reseat
from access_game.core.message import Message, Refusal, paged, ringing, say, stale, unpaged
from access_game.core.text.cleaning import clip
from access_game.core.text.players import are_names, is_name
from access_game.network import names, protocol
from access_game.online import handshake, next_game, presence
from access_game.online.chat import Chat
from access_game.online.contact import Contact, FollowedGame
from access_game.online.handshake import Unwelcome
from access_game.online.host_claims import HostClaims
from access_game.online.host_commands import HostCommands
from access_game.online.lobby import Lobby, LobbyCommands
from access_game.online.pacing import Pacing
from access_game.online.rematch_wish import RematchWish
from access_game.online.remote_table import RemoteTable
from access_game.output.history import REMEMBERED
from access_game.session.commands.chat import chat_text
from access_game.session.console import Console
from access_game.session.loop import Loop
from access_game.session.part import Part
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined
from access_game.table.clock import MatchClock
from access_game.table.rematch import differences
from access_game.table.table import Connection, Table

MISSED_AT_ONCE = 5
# A dead connection takes much longer than this to be noticed.
PATIENCE_S = 3
NOBODY = protocol.Seating((), (), (), begun=True)


class Guest:
    """Plays one game at a host's table, and checks all that the host sends."""

    def __init__(
        self, saved: OpenGame, console: Console, games: Games, loop: Loop, further: Sequence[Part]
    ) -> None:
        assert isinstance(saved.role, Joined)
        self.contact = Contact(saved, games, loop, self)
        self._followed = saved if isinstance(saved, FollowedGame) else None
        self._ticket, self._loop = saved.role, loop
        self._presenter, seat = console.presenter, saved.role.seat
        self._new, self._lost = not saved.resumed, False
        clock = MatchClock(loop.now_ms, saved.clock_ms, stopped=True)
        begun = RemoteTable(saved, clock, seat, self._send) if saved.resumed else None
        self._table = begun or Lobby(saved, clock)
        # From the welcome until the seating, the log that arrives is not news.
        self._table.connection = Connection.CATCHING_UP
        self._attendance = presence.Attendance(
            NOBODY, len(saved.match.setup.players), console.presenter, loop, self._tell
        )
        self._chat = Chat(console, self._send_chat, self._attendance.who)
        if earlier := self.contact.stay.chat:
            self._chat.go_on_from(earlier)
        self.contact.stay.chat = self._chat
        # How many more lines of our chat the host can have dropped.
        self._chat_sent = 0
        self._host_claims = HostClaims(console.presenter)
        lobby = LobbyCommands(self._attendance)
        pacing = Pacing(saved.game.narration.updates, console.presenter, loop)
        own = HostCommands(None), RematchWish(self._chat)
        parts = lobby, self._attendance, self._chat, *own, pacing, *further
        people = () if seat is None else (seat,)
        seats = Seats(saved, console.settings, people, onlooker=self._ticket.name)
        self.session = Session(self._table, seats, console, games, parts)
        console.settings.choose("player", self._ticket.name)

    @property
    def table(self) -> Table:
        return self._table

    def _tell(self, news: list[Message]) -> None:
        self.session.news.opening += news

    def _send(self, message: protocol.FromGuest) -> bool:
        if not (self.contact.link and self._table.connection is Connection.OPEN):
            return False
        self.contact.link.send(message)
        if isinstance(message, protocol.Act) and self.session.console.frontend.interactive:
            self._loop.later(PATIENCE_S, partial(self._tell_if_unanswered, message))
        return True

    def _tell_if_unanswered(self, act: protocol.Act[Any]) -> None:
        table = self._table
        if self.contact.link and isinstance(table, RemoteTable) and table.unanswered is act:
            self._presenter.add([say("host-slow")])

    def _send_chat(self, text: str) -> str:
        if not self._send(protocol.Say(text)):
            raise Refusal("chat-offline")
        self._chat_sent += 1
        return self._ticket.name

    @property
    def has_unsent(self) -> bool:
        """Whether an action waits for a connection."""
        table, lost = self._table, self._table.connection is Connection.LOST
        return lost and isinstance(table, RemoteTable) and table.unanswered is not None

    def lose(self, closed: bool) -> None:
        self._table.connection = Connection.LOST
        self._table.clock.set(stopped=True)
        if not self._lost:
            self._lost, self._attendance.closed = True, closed
            news = self.session.news
            news.withheld = False
            # A page has said so itself, and would hear this only once it is back.
            if self.contact.route.inside_host:
                return
            news.closing.append(self._attendance.loss_of_host(self._table))
            if self.has_unsent:
                news.closing.append(say("move-sent-later"))

    def hold_back(self, wait_s: int) -> None:
        self._table.connection, self._lost = Connection.LOST, True
        self._presenter.add([say("too-many-games", seconds=wait_s)])

    def follow(self, game: FollowedGame) -> None:
        session, begun = self.session, isinstance(self._table, RemoteTable)
        session.news.withheld = False
        session.tell_news()
        assert isinstance(game.role, Joined)
        if begun and (game.role.table, game.role.seat) == (self._ticket.table, self._ticket.seat):
            self._presenter.add([say("host-went-back")])
        if begun:
            game.differences = differences(self._table.saved, game, session.context.language)
        lines = session.withdraw_lines()
        if not begun:
            # They were waiting for whichever game would begin.
            session.console.inputs.extendleft(reversed(lines))
        elif lines:
            self._presenter.add([say("lines-overtaken", lines=[clip(line) for line in lines])])
        session.state.leave(game)

    def receive(self, message: protocol.FromHost) -> None:
        try:
            match message:
                case protocol.Log():
                    self._take_log(message)
                case protocol.Seating():
                    self._take_seating(message)
                case protocol.Refused(reason=protocol.CHAT) if self._chat_sent:
                    self._chat_sent -= 1
                    self._presenter.add([say("chat-not-passed-on", seconds=message.wait_s)])
                case protocol.Refused():
                    if isinstance(self._table, RemoteTable):
                        self._table.take_refusal(message)
                case protocol.Said(name, text) if is_name(name) and text == chat_text(text):
                    self._chat.hear(message)
                case protocol.Denied():
                    raise handshake.denial(message, self._ticket.name)
                case _:
                    raise protocol.Malformed
        except protocol.Malformed:
            raise Unwelcome("host-malformed") from None

    def _begin(self) -> RemoteTable:
        """Ends the lobby, if it is not over yet."""
        if isinstance(lobby := self._table, Lobby):
            saved = lobby.begin(self._ticket)
            self._table = RemoteTable(saved, lobby.clock, self._ticket.seat, self._send)
            self._table.connection = lobby.connection
            self.session.sit_at(self._table)
        assert isinstance(self._table, RemoteTable)
        return self._table

    def _settle(self) -> None:
        self._table.advance()
        self._table.save()

    def _take_log(self, log: protocol.Log[Any]) -> None:
        actions = (each.entry.action for each in log.entries)
        newcomers = [action.player for action in actions if isinstance(action, Reseat)]
        if not are_names(newcomers):
            raise protocol.Malformed
        table = self._begin()
        table.take_log(log)
        if not self.contact.route.inside_host:
            self._host_claims.check(table, log.first)
        if table.connection is Connection.OPEN:
            table.grant()
            self._settle()

    def _take_seating(self, seating: protocol.Seating) -> None:
        table, session = self._table, self.session
        fits = len(seating.players) == len(seating.presence) == len(table.match.setup.players)
        if not (fits and are_names(seating.players) and all(map(is_name, seating.watchers))):
            raise protocol.Malformed
        watchers = tuple(dict.fromkeys(map(names.as_told, seating.watchers)))
        seating = replace(
            seating, players=names.players_as_told(seating.players), watchers=watchers
        )
        table.clock.set(seating.paused, seating.now_ms)
        if isinstance(table, Lobby):
            table.rename(seating.players)
        if begins := seating.begun and isinstance(table, Lobby):
            self._begin()
        if table.connection is Connection.OPEN:
            self._tell(self._attendance.update(seating))
            session.news.opening += session.introduction() if begins else ()
        else:
            self._arrive(seating, begins)
        self._settle()

    def _arrive(self, seating: protocol.Seating, begins: bool) -> None:
        table, session, seats = self._table, self.session, self.session.seats
        new, self._new, self._lost = self._new, False, False
        self._attendance.begin_with(seating)
        table.connection = Connection.OPEN
        if isinstance(table, RemoteTable):
            table.grant()
            table.send_again()
        # Whatever the seat achieved before we took it is somebody else's.
        events = table.take_events(with_results=new)[-REMEMBERED:]
        narrated = seats.narrate(events)
        news = unpaged(message for message in narrated if not message.aside)
        missed = [stale(message) for message in news if not message.aside]
        self._presenter.keep(missed)
        unheard = self._presenter.take_unheard()
        missed[:0] = unheard
        if new:
            # There is no `last` for the game before, so none of it is left for `more`.
            told = [say("missed-before"), *unheard] if unheard else []
            told += self._greeting(seating)
            told += presence.who(seating) if isinstance(table, Lobby) else session.introduction()
        else:
            told = [say("back-missed" if missed else "back"), *paged(missed, MISSED_AT_ONCE)]
        if isinstance(table, RemoteTable) and not begins:
            recap = table.game.narration.recap(session.context.play)
            if new:
                # An introduction may have the house rules and the turn too.
                again = [(each.key, each.args) for each in recap]
                told = [each for each in told if (each.key, each.args) not in again]
            told += recap
        # The missed news is told as old, but its call to the player still holds.
        if any(message.rings for message in narrated):
            told[0] = ringing(told[0])
        self._tell(told)

    def _greeting(self, seating: protocol.Seating) -> list[Message]:
        ticket = self._ticket
        change = next_game.arrival(self._followed, seating) if self._followed else []
        if ticket.seat is None and not ticket.watch:
            told = [*change, say("no-seat")]
        else:
            told = change or [say("watching" if ticket.watch else "joined", name=ticket.name)]
        is_playing = seating.begun and not self._table.match.is_over
        return [*told, *next_game.missing(seating)] if change and is_playing else told


async def play(
    saved: OpenGame,
    console: Console,
    games: Games,
    loop: Loop,
    notices: Sequence[Message],
    further: Sequence[Part] = (),
) -> Session:
    guest = Guest(saved, console, games, loop, further)
    if saved.resumed and saved.role:
        guest.session.recall()
        saved.journal.add(saved.role)
    guest.session.greet([*notices, *saved.notices])
    task = asyncio.create_task(guest.contact.keep())
    task.add_done_callback(lambda done: None if done.cancelled() else loop.call(done.result))
    try:
        for message in saved.early if isinstance(saved, FollowedGame) else ():
            guest.receive(message)
        await loop.run(guest.session)
        if guest.has_unsent and not isinstance(guest.session.state.successor, FollowedGame):
            console.presenter.add([say("move-not-sent")])
    finally:
        task.cancel()
        await guest.contact.close()
    return guest.session
