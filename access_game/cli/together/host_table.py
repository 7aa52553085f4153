"""The table that owns the clock and the dice, and checks what guests propose."""

from collections.abc import Callable, Sequence
from typing import Any

from access_game.cli.together.table import SharedTable
from access_game.core.coding import SPOILT
from access_game.core.log import Player, Proposal, Reseat, Seat
from access_game.core.message import Message
from access_game.network.protocol import Act
from access_game.storage.loading import is_full


class HostTable(SharedTable):
    # Sends the log on. It runs after each save, so that no guest hears what a kill could undo.
    publish: Callable[[], None]

    def advance(self) -> list[Message]:
        return super().advance() if self.begun else []

    def save(self) -> Message | None:
        trouble = super().save()
        self.publish()
        return trouble

    def reseat(self, players: Sequence[Player]) -> None:
        if not self.begun:
            self.rename(players)
        elif not self.match.is_over:
            pairs = enumerate(zip(self.match.setup.players, players, strict=True))
            changes = [
                Proposal(None, Reseat(seat, new)) for seat, (old, new) in pairs if old != new
            ]
            self._submit(changes, self.now_ms())

    def obey(self, seat: Seat | None, act: Act[Any]) -> bool:
        """Returns whether it counts. The match refuses every outcome that comes from a seat."""
        match = self.match
        if not self.begun or seat != act.seat or is_full(match, self.journal):
            return False
        # Meant for an earlier round or turn, a pass could now give up a proof.
        if not match.turned_at <= act.seen <= len(match.log):
            return False
        # A guest waits for each answer. So if its seat has acted since, this is a second copy.
        if any(entry.seat == seat for entry in match.log[act.seen :]):
            return False
        try:
            self._submit([Proposal(seat, action) for action in act.actions], self.now_ms())
        except SPOILT:
            return False
        return True
