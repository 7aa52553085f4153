"""The host's own player, who has an ordinary session at the table that the server serves."""

from collections.abc import Callable, Sequence

from access_game.core.game import Games
from access_game.core.message import Message, say
from access_game.network.connections import Pages
from access_game.network.protocol import Presence, Said, Seating
from access_game.network.roster import Guest
from access_game.online import next_game, presence
from access_game.online.chat import Chat, speaker
from access_game.online.host_commands import HostCommands
from access_game.online.invitation import invitation
from access_game.online.lobby import LobbyCommands
from access_game.online.pacing import Pacing
from access_game.online.server import Server
from access_game.output.history import History
from access_game.session.console import Console
from access_game.session.loop import Loop
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage.loading import OpenGame
from access_game.table import evening
from access_game.table.setup import can_be_shared


class Host:
    """Puts a server and a session together, and tells the one what happens at the other."""

    def __init__(self, saved: OpenGame, console: Console, games: Games, loop: Loop) -> None:
        self._console, self._games, self._loop = console, games, loop
        self.server = Server(saved, loop, self, console.frontend.interactive)
        self._sit_down(None)

    def _sit_down(self, earlier: Chat | None) -> None:
        """Makes the session for the server's present game."""
        server, console, loop = self.server, self._console, self._loop
        saved, roster = server.table.saved, server.roster
        self._attendance = presence.Attendance(
            roster.seating(), len(roster.players), console.presenter, loop, self._tell
        )
        self._chat = Chat(console, self._send_chat, self._attendance.who)
        if earlier:
            self._chat.go_on_from(earlier)
        lobby = LobbyCommands(self._attendance, [say("lobby-help-host")])
        pacing = Pacing(saved.game.narration.updates, console.presenter, loop)
        parts = lobby, self._attendance, self._chat, HostCommands(server), pacing
        seats = Seats(
            saved, console.settings, roster.local, onlooker=next(iter(roster.hosts), None)
        )
        self.session = Session(server.table, seats, console, self._games, parts)

    def go_on(self, saved: OpenGame) -> None:
        """Takes the table along to this game, once the session of the last one has ended."""
        server, presenter = self.server, self._console.presenter
        server.table.journal.close()
        if saved.resumed:
            saved.evening = evening.before_opened(server.table.saved, saved)
        handover = server.go_on(saved, presenter.words)
        presenter.history = History()
        self._sit_down(self._chat)
        session, roster = self.session, server.roster
        session.news.closing += next_game.advice(handover, roster, saved.match.is_over)
        saved.notices += next_game.changes(handover, roster)
        if roster.begun:
            session.begin(())
        else:
            session.greet([*saved.notices, *presence.awaited(roster.seating())])

    def _tell(self, news: list[Message]) -> None:
        self.session.news.opening += news

    def _send_chat(self, text: str) -> str:
        name = speaker(self.session.context) or self.server.hosted.name
        self.server.send_chat(Said(name, text))
        return name

    def seated(self, seating: Seating, gone: Guest | None) -> None:
        session, begins = self.session, seating.begun and not self._attendance.seating.begun
        if begins:
            session.sit_at(self.server.table)
        else:
            # What happened before somebody came or went is told first.
            session.tell_news()
        before = self._attendance.seating
        self._tell(self._attendance.update(seating))
        if session.table.match.is_over:
            session.news.closing += next_game.newcomers(self.server.roster, before)
        session.news.opening += session.introduction() if begins else ()
        # One who is gone though connected has been removed.
        if gone and gone.here:
            session.news.closing.append(say("code-advice"))
        unplayed = self.server.roster.seats(Presence.AWAY, Presence.EMPTY)
        if gone and gone.seat in unplayed and seating.begun and not session.table.match.is_over:
            session.news.closing.append(say("seat-advice", name=gone.name))

    def said(self, said: Said) -> None:
        self._chat.hear(said)

    def claimed(self, name: str) -> None:
        self.session.news.closing.append(say("seat-claimed", name=name))


async def play(
    saved: OpenGame,
    console: Console,
    games: Games,
    loop: Loop,
    notices: Sequence[Message],
    pages: Callable[[Server, Loop], Pages],
) -> Session:
    host = Host(saved, console, games, loop)
    server, session = host.server, host.session
    try:
        await server.open(pages(server, loop))
        seating, invited = server.roster.seating(), invitation(server.hosted)
        if saved.resumed:
            session.begin([*notices, *invited, *presence.who(seating)])
        else:
            session.greet([*notices, *saved.notices, *invited, *presence.awaited(seating)])
            server.rearrange()
        loop.keep_changes()
        await loop.run(session)
        while (successor := host.session.state.successor) and can_be_shared(successor):
            host.go_on(successor)
            await loop.run(host.session)
    finally:
        await server.close()
        server.table.journal.close()
    return host.session
