"""From the table to the player."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from access_game.core.game import Event
from access_game.core.lessons import Attempt
from access_game.core.log import Notes
from access_game.core.message import Message, say
from access_game.session import effects
from access_game.session.context import SessionContext
from access_game.session.effects import SessionState
from access_game.session.lines import PendingLine
from access_game.session.part import Part
from access_game.storage.records import Joined, Learning
from access_game.table import evening
from access_game.table.results import ResultWriter
from access_game.table.table import Update


def _after_the_game(context: SessionContext) -> list[Message]:
    saved = context.table.saved
    if isinstance(saved.role, Learning) or not context.console.frontend.interactive:
        return evening.score(saved)
    offer = "rematch-offer"
    if isinstance(saved.role, Joined):
        offer = "rematch-offer-guest" if context.seats.people else "how-to-leave"
    return [*evening.score(saved), say(offer)]


class News:
    """Gathers a table's updates for one keyboard, and tells them in one piece with an answer."""

    def __init__(self, state: SessionState, parts: Sequence[Part]) -> None:
        self._state, self._parts = state, parts
        # Lines to tell before the events, and after all else.
        self.opening: list[Message] = []
        self.closing: list[Message] = []
        # While a host has yet to answer a follow-up, only answers are told. Otherwise the player
        # would be asked for what the game is about to do itself.
        self.withheld = False
        self._updates: list[Update] = []
        self._writer = ResultWriter()

    def __bool__(self) -> bool:
        return bool(self.opening or self.closing or self._updates)

    def add(self, update: Update) -> None:
        if update.events or update.trouble:
            self._updates.append(update)

    @property
    def oldest(self) -> Update | None:
        return self._updates[0] if self._updates else None

    @property
    def mere_events(self) -> list[Event]:
        """The untold events, unless there is something else to tell, which must not wait."""
        if self.opening or self.closing or any(update.trouble for update in self._updates):
            return []
        return [each for update in self._updates for each in update.events]

    def tell(
        self,
        context: SessionContext,
        messages: Sequence[Message],
        line: PendingLine | None,
        attempt: Attempt[Any] | None = None,
        ask_parts: bool = True,
    ) -> None:
        """Saves, and then tells the messages with the news: as the answer to a line, if given."""
        table, presenter, added = context.table, context.presenter, []
        typed = (attempt.command, attempt.said, attempt.refusal) if attempt else ()
        for part in self._parts if ask_parts and not self._state.left else ():
            reply = part.after(context, Attempt(context.play, *typed))
            added += effects.make(reply, context, self._state)
        if line or table.journal.has_unsaved:
            table.save()
        has_secrets = context.game.commands.notes_type is not Notes
        if has_secrets and presenter.listener not in (None, context.seats.player):
            presenter.history.forget_answers()
        presenter.listener = context.seats.player
        news = [] if self.withheld else self._take(context)
        if self._state.dialogues.top:
            # The next line answers the dialogue, so the prompt must not ask what the game does.
            news = [replace(each, question=None) for each in news]
        told, self.closing = [*messages, *news, *added, *self.closing], []
        if line and not line.done:
            presenter.answer(told)
        else:
            presenter.add(told, is_news=line is None)

    def _take(self, context: SessionContext) -> list[Message]:
        """Words the updates, and stores the results of this keyboard's people."""
        opening, updates, self.opening, self._updates = self.opening, self._updates, [], []
        events, people = [each for up in updates for each in up.events], context.seats.people
        told = list(context.seats.narrate(events))
        context.presenter.keep(told)
        if events and context.table.match.is_over:
            told += _after_the_game(context)
        wanted = told
        for part in self._parts:
            wanted = list(filter(part.wants, wanted))
        results = [each for update in updates for seat, each in update.results if seat in people]
        trouble = [update.trouble for update in updates if update.trouble]
        return [*opening, *wanted, *self._writer.keep(results), *trouble]
