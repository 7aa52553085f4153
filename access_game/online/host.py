"""The host's own player, who has an ordinary session at the table that the server serves."""

from collections.abc import Sequence

from access_game.core.game import Games
from access_game.core.message import Message, say
from access_game.network.protocol import Said, Seating
from access_game.network.roster import Guest
from access_game.online import presence
from access_game.online.chat import Chat
from access_game.online.host_commands import HostCommands, invitation
from access_game.online.lobby import LobbyCommands
from access_game.online.pacing import Pacing
from access_game.online.server import Server
from access_game.session.console import Console
from access_game.session.loop import Loop
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage.loading import OpenGame
from access_game.table.table import Table


class Host:
    """Puts a server and a session together, and tells the one what happens at the other."""

    def __init__(self, saved: OpenGame, console: Console, games: Games, loop: Loop) -> None:
        self.server = server = Server(saved, loop, self)
        self._attendance = presence.Attendance(
            server.roster.seating(), len(server.roster.players), console.presenter, loop, self._tell
        )
        self._chat = Chat(console, self._send_chat, self._attendance.who)
        lobby = LobbyCommands(self._attendance, [say("lobby-help-host")])
        pacing = Pacing(saved.game.narration.updates, console.presenter, loop)
        parts = lobby, self._attendance, self._chat, HostCommands(server), pacing
        seats = Seats(saved, console.settings, server.hosted.local)
        self.session = Session(server.table, seats, console, games, parts)

    def _tell(self, news: list[Message]) -> None:
        self.session.news.opening += news

    def _send_chat(self, text: str) -> str:
        name = self.session.seats.player or self.server.hosted.name
        self.server.send_chat(Said(name, text))
        return name

    def begun(self, table: Table) -> None:
        self.session.sit_at(table)

    def seated(self, seating: Seating, gone: Guest | None) -> None:
        session, begins = self.session, seating.begun and not self._attendance.seating.begun
        if not begins:
            # What happened before somebody came or went is told first.
            session.tell_news()
        self._tell(self._attendance.update(seating))
        session.news.opening += session.introduction() if begins else ()
        # One who is gone though connected has been removed.
        if gone and gone.here:
            session.news.closing.append(say("code-advice"))
        if gone and gone.seat is not None and seating.begun and not session.table.match.is_over:
            session.news.closing.append(say("seat-advice", name=gone.name))

    def said(self, said: Said) -> None:
        self._chat.hear(said)

    def claimed(self, name: str) -> None:
        self.session.news.closing.append(say("seat-claimed", name=name))


async def play(
    saved: OpenGame, console: Console, games: Games, loop: Loop, notices: Sequence[Message]
) -> Session:
    host = Host(saved, console, games, loop)
    server, session = host.server, host.session
    try:
        await server.open()
        seating, invited = server.roster.seating(), invitation(server)
        if saved.resumed:
            session.begin([*notices, *invited, *presence.who(seating)])
        else:
            session.greet([*notices, *saved.notices, *invited, *presence.awaited(seating)])
            server.rearrange()
        await loop.run(session)
    finally:
        await server.close()
    return session
