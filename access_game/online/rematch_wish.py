"""A guest's `rematch`."""

from collections.abc import Sequence
from functools import partial

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.forms import TEXTS
from access_game.core.text.words import Words
from access_game.online.chat import Chat
from access_game.session.context import SessionContext
from access_game.session.effects import Call
from access_game.session.part import Part
from access_game.table.table import Connection

LONGEST_WISH = 120


class RematchWish(Part):
    """Only the host starts the next game, so a guest asks for it, in a line of chat."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [Command("rematch", Kind.GENERAL, self._wish, TEXTS, self._fits)]

    def _fits(self, context: SessionContext) -> bool:
        return context.table.match.is_over and bool(context.seats.people)

    def _wish(self, context: SessionContext, words: Words) -> Reply:
        if context.table.connection is not Connection.OPEN:
            raise Refusal("rematch-offline")
        wanted = clip(words.take_texts(), LONGEST_WISH)
        text = context.presenter.words(say("wish-with" if wanted else "wish", wanted=wanted))

        told, would = say("rematch-wished"), say("would-wish")
        return Reply([told], effects=[Call(partial(self._chat.send, text))], would=[would])
