"""The commands and settings that a guest in a browser has. Every other one is refused."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from access_game.core.command import Command, Kind, Reply
from access_game.core.game import Games
from access_game.core.message import Refusal, say
from access_game.core.text.words import Words
from access_game.network.limits import PAGE_WAITING
from access_game.session.commands.seats import QUIT
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.effects import Ask, Leave
from access_game.session.part import Part

# They live in memory, and the browser stores them.
SETTINGS = ("language", "verbosity", "spelling", "chess", "cells", "chat")
COMMANDS = (
    *SETTINGS,
    *("repeat", "more", "last", "older", "newer", "explore", "keys", "legend", "show"),
    *("help", "settings", "cancel", "quit", "say", "who", "mute"),
    # At a guest's these only ask the host, or say that they are the host's.
    *("rematch", "invite", "remove", "computer"),
)
# A game's own commands get nothing but the position. The import contracts see to that.
OF_THE_GAME = (Kind.ACT, Kind.TRY, Kind.LOOK, Kind.WALK)


def settings_of(games: Games) -> list[str]:
    return [*SETTINGS, *(key for game in games for key in game.commands.settings)]


def _refuse(name: str, context: SessionContext, words: Words) -> Reply:
    raise Refusal("not-for-browser", word=context.interpreter.vocabulary.word(name))


def _without_file(command: Command[SessionContext], context: SessionContext, words: Words) -> Reply:
    wants_file = any(token.meaning == "file" for token in words.ahead)
    return _refuse("file", context, words) if wants_file else command.run(context, words)


def _quit(context: SessionContext, words: Words) -> Reply:
    leaving = Reply(effects=[Leave()])
    if words.take("yes"):
        return leaving
    return Reply([say("browser-leave")], effects=[Ask(Question(leaving))])


class AllowedCommands(Part):
    """Keeps a session that runs on the host away from the host's files, settings and devices."""

    # They run all at once, in the table's own thread.
    most_waiting = PAGE_WAITING

    def __init__(self, games: Games) -> None:
        self._names = {*COMMANDS, *settings_of(games)}

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [replace(QUIT, run=_quit)]

    def limit(self, command: Command[SessionContext]) -> Command[SessionContext]:
        if command.kind not in OF_THE_GAME and command.name not in self._names:
            name, refuse = command.name, partial(_refuse, command.name)
            return Command(name, Kind.GENERAL, refuse, command.form, lambda _: False, withheld=True)
        if command.exports or command.name == "show":
            return replace(command, run=partial(_without_file, command), exports=False)
        return command
