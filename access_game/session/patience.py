"""How long news may wait for more, since only what is told at once can share a line."""

from collections.abc import Sequence

from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.session.console import Console
from access_game.table.table import Table

MERGE_S, ANSWER_S = 2.0, 0.5
# A script gets the same lines, however long the computers think.
SCRIPT_S = 60.0


def for_answer(table: Table, console: Console) -> float | None:
    """A line of its own for the player's move would cost a braille reader one more pan."""
    if table.game.narration.shares_lines and console.presenter.packs and table.answers_soon:
        return ANSWER_S if console.frontend.interactive else SCRIPT_S
    return None


def for_news(table: Table, events: Sequence[Event], people: Sequence[Seat]) -> float | None:
    """Guests' rolls come as updates of their own, and so do those of computers alone."""
    merges = table.game.narration.may_merge(events, table.match.state, people)
    return MERGE_S if merges and (table.has_distant_players or table.busy) else None
