"""Match time."""

from collections.abc import Callable, Hashable


class MatchClock:
    """Counts the milliseconds of a match. It stands still while no program has the match open."""

    def __init__(self, steady_ms: Callable[[], int], match_ms: int, stopped: bool = False) -> None:
        # Unlike match time, this never stops.
        self.steady_ms = steady_ms
        self.stopped = stopped
        self._reading = match_ms, steady_ms()
        self._latest_ms = match_ms
        self._holders: set[Hashable] = set()

    def now_ms(self) -> int:
        match_ms, steady_ms = self._reading
        self._latest_ms = match_ms + (0 if self.stopped else self.steady_ms() - steady_ms)
        return self._latest_ms

    def skip_gap(self) -> None:
        """Forgets the time since it was last read. A running timer is read every second."""
        self.set(self.stopped, self._latest_ms)

    def set(self, stopped: bool, match_ms: int | None = None) -> None:
        self._reading = self.now_ms() if match_ms is None else match_ms, self.steady_ms()
        self.stopped, self._latest_ms = stopped, self._reading[0]

    def hold(self, holder: Hashable, holding: bool) -> None:
        """Notes whether somebody is typing a line that counts if it was begun in time."""
        (self._holders.add if holding else self._holders.discard)(holder)

    @property
    def held(self) -> bool:
        return bool(self._holders)
