"""The time before a game with guests begins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from access_game.core.command import Command, Kind, Reply
from access_game.core.lessons import Attempt
from access_game.core.log import Player, Proposal
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say
from access_game.core.text.words import Words
from access_game.online.presence import Attendance, awaited
from access_game.session.commands.help import HELP
from access_game.session.commands.seats import QUIT
from access_game.session.context import SessionContext
from access_game.session.effects import Leave
from access_game.session.part import Part
from access_game.storage import saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted, Joined
from access_game.table.table import Connection, Table, Verdict


class Lobby(Table):
    """Stands in for the table while the seats still change. Nothing is drawn, decided or saved."""

    @property
    def has_distant_players(self) -> bool:
        return isinstance(self.saved.role, Joined) or super().has_distant_players

    @property
    def busy(self) -> bool:
        return self.connection is not Connection.LOST

    @property
    def delays(self) -> tuple[Kind, ...]:
        return Kind.ACT, Kind.TRY

    @property
    def answers_soon(self) -> bool:
        return self.connection is Connection.CATCHING_UP

    def propose(self, proposals: Sequence[Proposal], at_ms: int, verdict: Verdict | None) -> bool:
        raise Refusal("not-begun")

    def advance(self) -> None:
        pass

    def _flush(self) -> None:
        pass

    def rename(self, players: Sequence[Player]) -> None:
        setup = structs.replace(self.match.setup, players=tuple(players))
        self.saved.match = Match(self.game.rules, setup)

    def begin(self, role: Hosted | Joined) -> OpenGame:
        """Begins the save with the seats as they are now, for the real table."""
        saved, old = self.saved, self.journal
        saved.journal = saves.begin(self.game, self.match, saved.seed, old.path, old.keeps).journal
        saved.journal.add(role)
        return saved


class LobbyCommands(Part):
    """In a lobby, refuses what needs a game. A script's moves wait for the game instead."""

    def __init__(self, attendance: Attendance, further_help: Sequence[Message] = ()) -> None:
        self._attendance, self._further_help = attendance, further_help

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [replace(HELP, run=self._help), replace(QUIT, run=self._quit)]

    def before(self, context: SessionContext, attempt: Attempt[Any]) -> Reply | None:
        table, command = context.table, context.interpreter.commands[attempt.command]
        if not (isinstance(table, Lobby) and command.needs_game):
            return None
        if table.connection is Connection.LOST:
            raise Refusal("not-begun-offline")
        if command.kind not in table.delays or context.console.frontend.interactive:
            raise Refusal("not-begun")
        return None

    def _help(self, context: SessionContext, words: Words) -> Reply:
        if words or not isinstance(context.table, Lobby):
            return HELP.run(context, words)
        if context.table.connection is Connection.LOST:
            return Reply([self._attendance.loss_of_host(context.table)])
        return Reply([*awaited(self._attendance.seating), say("lobby-help"), *self._further_help])

    def _quit(self, context: SessionContext, words: Words) -> Reply:
        if not isinstance(context.table, Lobby):
            return QUIT.run(context, words)
        words.take("yes")
        return Reply([say("goodbye")], effects=[Leave()])
