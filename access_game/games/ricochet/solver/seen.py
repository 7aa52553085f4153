"""A hash table of the positions met so far, each with the slide that first led to it.

A position's place is the first free one from the start of its cache line on. The table does not
wrap round, and its lines keep their order at every size, so it can grow where it is.
"""

from collections.abc import Iterator

from access_game.games.ricochet.solver.compiling import (
    CACHE_LINE,
    Array,
    aligned_zeros,
    inlined,
    kernel,
    lowest_bit,
    matches,
    peek,
    poke,
    prefetch,
)
from access_game.games.ricochet.solver.packing import POSITION_BITS

EMPTY = 0
# Two to the 64th divided by the golden ratio, as a signed number.
SCATTER = -0x61C8864680B583EB
FEWEST_LINES = 256
# Of a line's eight places, so many are filled on average when the table grows.
FILLED = 7
# The last lines may spill into so many more places. The table grows once they have filled the first
# few, which leaves room for all that one block of a sweep can add.
SPILL, USUAL_SPILL = 1536, 192
# Quick growth saves time, and slow growth memory.
SMALL_LINES, SMALL_GROWTH, LARGE_GROWTH = 1 << 16, 4, 1.5
# Room is set aside in large steps, since moving to a new array needs both for a moment.
ROOM_GROWTH = 8
PLACES_PER_PAUSE = 1 << 14
# Positions are moved to a larger table in so many turns.
STRIDE = 16


class Seen:
    def __init__(self) -> None:
        self.lines = FEWEST_LINES
        self.places = self._small = aligned_zeros(CACHE_LINE * SMALL_LINES + SPILL)

    def shrink(self) -> None:
        """Give back what a long search has taken. The table must be cleared before its next use."""
        self.lines, self.places = FEWEST_LINES, self._small

    def grow(self, most_bytes: int) -> Iterator[None]:
        """With pauses. Raise MemoryError if it may not."""
        most = (most_bytes // self.places.itemsize - SPILL) // CACHE_LINE
        if self.lines >= most:
            raise MemoryError
        end = CACHE_LINE * self.lines + SPILL
        growth = SMALL_GROWTH if self.lines < SMALL_LINES else LARGE_GROWTH
        lines = min(int(self.lines * growth), most)
        if CACHE_LINE * lines + SPILL > len(self.places):
            while most // ROOM_GROWTH >= lines:
                most //= ROOM_GROWTH
            old, self.places = self.places, aligned_zeros(CACHE_LINE * most + SPILL)
            self.places[:end] = old[:end]
            del old
        self.lines = lines
        self.places[end : CACHE_LINE * lines + SPILL] = EMPTY
        while end:
            # No position has spilt over a free place, and none moves to an earlier line.
            first = max(end - PLACES_PER_PAUSE, 0)
            while first and self.places[first - 1] != EMPTY:
                first -= 1
            arrivals = self.places[first:end].copy()
            self.places[first:end] = EMPTY
            _add_all(self.places, lines, arrivals)
            end = first
            yield


@inlined
def home(lines: int, arrival: int) -> int:
    return CACHE_LINE * (((arrival & POSITION_BITS) * SCATTER >> 32 & 0xFFFFFFFF) * lines >> 32)


@inlined
def prefetch_spill(places: Array, lines: int, arrival: int) -> None:
    """If its line is full, the next will be needed too."""
    at = home(lines, arrival)
    prefetch(places, at + CACHE_LINE * (peek(places, at + CACHE_LINE - 1) != EMPTY))


@inlined
def place_of(places: Array, lines: int, arrival: int) -> int:
    """Where its position is, or else belongs."""
    at, position = home(lines, arrival), arrival & POSITION_BITS
    while True:
        found = matches(places, at, POSITION_BITS, position) | matches(places, at, -1, EMPTY)
        if found:
            return at + lowest_bit(found)
        at += CACHE_LINE


@inlined
def add_if_new(places: Array, lines: int, arrival: int) -> bool:
    at = place_of(places, lines, arrival)
    is_new = peek(places, at) == EMPTY
    poke(places, at, peek(places, at) | arrival & -is_new)
    return is_new


@inlined
def is_crowded(places: Array, lines: int, count: int) -> bool:
    return count > FILLED * lines or peek(places, CACHE_LINE * lines + USUAL_SPILL) != EMPTY


@kernel
def _add_all(places: Array, lines: int, arrivals: Array) -> None:
    count = 0
    for index in range(len(arrivals)):
        poke(arrivals, count, peek(arrivals, index))
        count += peek(arrivals, index) != EMPTY
    # Neighbours would share a line, and reading one just after writing to it is slow.
    for first in range(STRIDE):
        for index in range(first, count, STRIDE):
            add_if_new(places, lines, peek(arrivals, index))
