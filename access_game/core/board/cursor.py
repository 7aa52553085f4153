"""The cursor of explore mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from access_game.core.board.geometry import Square


@dataclass(frozen=True)
class Cursor:
    """Where a player's finger is, and what it has picked up."""

    square: Square
    # The piece, and in which round or turn it was picked up.
    held: str | None = None
    since: int = 0

    def holding(self, now: int) -> str | None:
        """The piece in hand. A new round or turn puts it down."""
        return self.held if self.since == now else None

    def next_of(self, stops: Sequence[Square]) -> Square:
        """The stop after this square, going round, or else the first."""
        at = self.square
        return stops[(stops.index(at) + 1) % len(stops)] if at in stops else stops[0]
