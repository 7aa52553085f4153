"""Checks what a host's log claims and only a search can tell, such as a hint."""

from functools import partial

from access_game.core.message import Message
from access_game.online.remote_table import RemoteTable
from access_game.output.presenter import Presenter
from access_game.table.table import Search

# A host cannot keep the worker busy for long after its flood has ended.
MOST_WAITING = 8


class HostClaims:
    """Warns a guest of a false claim, once in a round. The log is told without waiting for that.

    An honest host can send one too: earlier releases pass on whatever their guests claim.
    """

    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._warned_at = presenter, -1

    def check(self, table: RemoteTable, first: int) -> None:
        """Has those entries checked, from this number on, that are about the present round."""
        match, computer = table.match, table.game.computer
        own = table.unanswered.actions if table.unanswered else ()
        for entry in match.log[max(first, match.turned_at) :]:
            if isinstance(entry.action, computer.claims) and entry.action not in own:
                job = partial(computer.dispute, match.state, entry.action)
                table.checks.append(Search(job, partial(self._checked, table, match.turned_at)))
        while len(table.checks) > MOST_WAITING:
            table.checks.popleft()

    def _checked(self, table: RemoteTable, turned_at: int, warning: Message | None) -> None:
        if warning and table.match.turned_at == turned_at != self._warned_at:
            self._warned_at = turned_at
            self._presenter.add([warning])
