"""`rematch`: the next game with the same seats."""

from dataclasses import replace

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Refusal, asking, say
from access_game.core.text.words import Words
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.effects import Ask, Leave, calling
from access_game.storage.records import Learning
from access_game.table.rematch import begin, planned


def rematch(context: SessionContext, words: Words) -> Reply:
    table = context.table

    def go() -> Reply:
        table.journal.flush()
        if table.journal.failing:
            raise Refusal("save-first")
        return Reply(effects=[Leave(begin(table.saved, planned(table.saved, context.settings)))])

    if isinstance(table.saved.role, Learning):
        raise Refusal("rematch-in-lesson")
    if words.take("yes") or table.match.is_over or not table.match.log:
        return calling(go)
    return replace(Reply([asking(say("rematch-unfinished"))]), effects=[Ask(Question(calling(go)))])


def _fits(context: SessionContext) -> bool:
    return context.table.match.is_over and not isinstance(context.table.saved.role, Learning)


REMATCH = Command("rematch", Kind.GENERAL, rematch, "[yes]", _fits, asks_back=True)
