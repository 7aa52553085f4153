"""Answers a line that ends in a question mark: what would it do? Nothing is changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from access_game.core.command import Command, Kind, Reply
from access_game.core.log import Entry
from access_game.core.message import Message, Refusal, say, stale, unpaged
from access_game.core.text.cleaning import clip
from access_game.session.commands.settings import would_set
from access_game.session.context import SessionContext
from access_game.session.effects import Draw, Remember, Tell
from access_game.session.reading.grammar import Clause


def changes_nothing(command: Command[Any], reply: Reply) -> bool:
    """Whether the reply only tells. A query's own notes, such as a place in a list, don't count."""
    if reply.later:
        return command.is_query
    only_tells = all(isinstance(effect, Tell | Draw) for effect in reply.effects)
    moves_nothing = command.is_query or not (reply.notes or reply.cursor)
    return only_tells and moves_nothing and not reply.proposals


def _is_trial(reply: Reply) -> bool:
    """Whether it touches only the player's own notes and cursor."""
    return not (reply.proposals or reply.effects or reply.later)


def _would(context: SessionContext, command: Command[Any], reply: Reply) -> Sequence[Message]:
    """Raises the Refusal that the rules would raise."""
    play = context.play
    told = list(reply.would)
    if reply.proposals:
        context.table.match.foresee([Entry(play.now_ms, *each) for each in reply.proposals])
        told = [*context.game.commands.preview(play, reply.proposals), *told]
    if command.kind is Kind.SETTING:
        told += (would_set(context, e) for e in reply.effects if isinstance(e, Remember))
    if _is_trial(reply) and not told:
        told += [say("would-give"), *map(stale, unpaged(reply.messages))]
    word = context.interpreter.vocabulary.word(command.name)
    return told or [say("would-run", word=word, what=say(f"help-{command.name}"))]


def preview(
    context: SessionContext, command: Command[Any], reply: Reply, rest: Sequence[Clause]
) -> Reply:
    """What this reply and the rest of its line would do, as far as that can be foreseen."""
    told = list(_would(context, command, reply))
    # After trial moves the position is known. After an action, dice and others have their say.
    while rest and rest[0].command in context.interpreter.commands and _is_trial(reply):
        play, (clause, *rest) = context.play, rest
        notes, cursor = {**play.notes, **reply.notes}, reply.cursor or play.cursor
        supposed = context.game.commands.own_context(replace(play, notes=notes, cursor=cursor))
        context = context._replace(supposed=supposed)
        command = context.interpreter.commands[clause.command]
        try:
            reply = command.run(context, clause.words.copy())
            if changes_nothing(command, reply) and not _is_trial(reply):
                rest = [clause, *rest]
            else:
                told += _would(context, command, reply)
        except Refusal as refusal:
            told.append(stale(refusal.message))
            rest = ()
    later = [say("would-follow", commands=[clip(clause.text) for clause in rest])] if rest else []
    # Whoever asks about a move is still choosing, so `more` goes on with the list of moves.
    left = context.presenter.history.rest
    moves = tuple(left) if left and left[0].choice and left[0].choice.is_move else ()
    return Reply([*told, *later, replace(say("only-asked"), rest=moves)])
