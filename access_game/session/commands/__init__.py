"""The command table of a session: the game's commands, and those that every game has."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from access_game.core.command import Command, Context, Kind, Reply, unlisted
from access_game.core.game import Game
from access_game.core.message import Refusal, say, unpaged
from access_game.core.text.words import HERE, Words
from access_game.session.commands import (
    board,
    braille,
    chat,
    history,
    rematch,
    saves,
    seats,
    settings,
    setup,
)
from access_game.session.commands.help import HELP, KEYS
from access_game.session.context import SessionContext
from access_game.settings.table import SETTINGS, Topic, of_game
from access_game.storage.records import Learning
from access_game.table import evening


def _has_place(command: Command[Any], context: SessionContext) -> bool:
    return command.travels or context.table.saved.role is None


def _check(command: Command[Context[Any]], context: SessionContext, words: Words) -> object:
    if not _has_place(command, context):
        learns = isinstance(context.table.saved.role, Learning)
        word = context.interpreter.vocabulary.word(command.name)
        raise Refusal("not-in-lesson" if learns else "not-with-guests", word=word)
    return command.check(context.play, words)


def _fits(command: Command[Context[Any]], context: SessionContext) -> bool:
    return _has_place(command, context) and command.fits(context.play)


def _play(command: Command[Context[Any]], context: SessionContext, words: Words) -> Reply:
    play = context.play
    if command.kind is Kind.ACT and context.game.rules.is_over(play.state):
        raise Refusal("game-is-over")
    words.point_at(play.cursor.square)
    reply = command.run(play, words)
    if command.name == "status":
        # The game's last line may be its open question, which belongs next to the prompt.
        reply = replace(reply, messages=[*evening.score(context.table.saved), *reply.messages])
    if context.exploring and command.one_line and len(reply.messages) > 1:
        return replace(reply, messages=[say("one-line", parts=unpaged(reply.messages))])
    return reply


def _of_the_game(command: Command[Any]) -> Command[SessionContext]:
    """The same command, taking a session's context."""
    return replace(
        command,
        run=partial(_play, command),
        fits=unlisted if command.fits is unlisted else partial(_fits, command),
        check=partial(_check, command),
        needs_game=True,
    )


def _either(
    own: Command[SessionContext],
    further: Command[SessionContext],
    context: SessionContext,
    words: Words,
) -> Reply:
    about_the_board = context.exploring or any(token.meaning != HERE for token in words.ahead)
    return (own if words and about_the_board else further).run(context, words)


def _sharing(
    own: Command[SessionContext], further: Command[SessionContext]
) -> Command[SessionContext]:
    """One word for both, as who is: with a square it is the game's, and alone the table's."""
    forms = (*further.forms, *own.forms)
    return replace(own, run=partial(_either, own, further), form=forms, needs_game=False)


def command_table(
    game: Game[Any], further: Iterable[Command[SessionContext]] = ()
) -> dict[str, Command[SessionContext]]:
    """The commands by name, in the order in which help lists them."""
    own = {command.name: _of_the_game(command) for command in game.commands.table}
    rows = (
        *own.values(),
        *history.COMMANDS,
        board.EXPLORE,
        KEYS,
        rematch.REMATCH,
        *map(rematch.subcommand, game.arrangement.subcommands),
        seats.SEAT,
        settings.SETTINGS,
        seats.STATS,
        seats.CANCEL,
        saves.SAVE,
        HELP,
        seats.QUIT,
        *settings.commands_for(SETTINGS, Topic.HEARING),
        *braille.COMMANDS,
        *settings.commands_for(SETTINGS, Topic.BRAILLE),
        board.SHOW,
        *saves.COMMANDS,
        *settings.commands_for(SETTINGS, Topic.NEW_GAMES),
        *([setup.SETUP] if game.positions else []),
        *settings.commands_for(of_game(game), Topic.GAME),
        chat.SAY,
        chat.CHAT,
        *(_sharing(own[each.name], each) if each.name in own else each for each in further),
    )
    return {command.name: command for command in rows}
