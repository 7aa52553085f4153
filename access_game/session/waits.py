"""What a keyboard is waiting for, and the line that says so."""

import os
from dataclasses import dataclass

from access_game.core.message import Message, say
from access_game.language.catalog import catalog
from access_game.session.context import SessionContext
from access_game.session.lines import PendingAnswer
from access_game.table.table import Table

USUAL_PATIENCE_MS = 900
COMPILING = say("wait-compiling")


def patience_s() -> float:
    """A longer wait is announced. It is a little under a second, so that speech begins in time."""
    chosen = os.environ.get("ACCESS_GAME_WAIT_MS", "")
    return (int(chosen) if chosen.isdecimal() else USUAL_PATIENCE_MS) / 1000


@dataclass
class Waiting:
    """One wait: for a command's answer, or for the table until it has saved more to tell."""

    # For the table, the length of the saved log.
    cause: PendingAnswer | int
    is_told: bool = False

    @property
    def is_for_table(self) -> bool:
        return isinstance(self.cause, int)


def current(before: Waiting | None, table: Table, pending: PendingAnswer | None) -> Waiting | None:
    """Searches run in turn, so of two causes the earlier is what holds things up."""
    of_table = table.saved_length if table.answers_soon else None
    if before and (before.cause == of_table if before.is_for_table else before.cause is pending):
        return before
    cause = pending if of_table is None else of_table
    return None if cause is None else Waiting(cause)


def _of_command(pending: PendingAnswer, context: SessionContext) -> Message:
    """A command may have words of its own, as waiting-NAME in the catalogues."""
    clause = pending.line.clauses[0]
    key, words = f"waiting-{clause.command}", catalog(context.language, context.game.catalogues)
    return say(key) if key in words.sources else say("wait-for-answer", line=clause.text)


def announcement(waiting: Waiting, context: SessionContext, compiling: bool) -> Message:
    table, offer = context.table, None
    if isinstance(waiting.cause, PendingAnswer):
        purpose, offer = _of_command(waiting.cause, context), say("wait-offer")
    elif wait := table.wait:
        purpose, offer = wait.purpose, wait.offer if table.can_hurry else None
    else:
        purpose = say("wait-for-host")
    reason = COMPILING if compiling else None
    return say("wait", parts=[part for part in (purpose, reason, offer) if part])
