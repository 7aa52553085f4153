"""What neither side may exceed. docs/protocol.md states these."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import Any

GUEST_MESSAGE_BYTES = 16 * 1024
HOST_MESSAGE_BYTES = 256 * 1024
MOST_CONNECTIONS = 256
MOST_WATCHERS = 32
# Those who have not yet shown the code, from one address.
MOST_STRANGERS = 80
# A guest who is this many messages behind is dropped, and catches up on coming back.
MOST_WAITING = 2000
HELLO_S = 10
WRONG_CODE_S = 1.0
# Messages a second, and how many may come at once.
GUEST_RATE, HOST_RATE, CHAT_RATE = (50, 100), (1000, 2000), (0.5, 5)
# All spectators share one allowance, since anybody with the code can be many of them.
WATCHERS_CHAT_RATE = (0.5, 10)
# How much chat one listener is told, whoever sends it, and how often that there is more.
HEARD_CHAT_RATE, MORE_CHAT_RATE = (0.5, 20), (1 / 30, 1)
# How many lines of chat are kept for a guest who is away.
MISSED_CHAT = 10
# How often one player's updates are told, such as lower and lower bids.
UPDATE_RATE = (0.25, 12)
# How fast a guest's allowance of lines fills again. Each game says how large it is.
LINES_PER_S = 0.2
# When guests leave more often than this, comings and goings are told together after a while.
DEPARTURE_RATE, GATHERING_S = (0.1, 5), 5
# How many lines one listener is told of spectators, and of the seats. Each seat adds to the latter.
WATCHER_NEWS_RATE, SEAT_NEWS_RATE, NEWS_PER_SEAT = (0.2, 10), (0.4, 16), 3
# How often a guest comes back to a host that keeps hanging up, which is told each time.
RETURN_RATE = (0.2, 10)
# How often a guest follows a host to another game, each of which is told and gets a save.
NEW_GAME_RATE = (1 / 30, 20)
# How long a guest who must connect again to follow is not counted as away.
FOLLOW_S = 10
# How long the host waits for a further act, before it saves and sends those that it has.
TOGETHER_S = 0.002
# A browser's requests for the page's files, from one address.
REQUEST_RATE = (100, 1000)
# The milliseconds of the table's own thread that one page's lines may take.
PAGE_WORK_MS = (100, 3000)
# How many commands of one page may wait for the table or for a search.
PAGE_WAITING = 40
# The seconds of searching that a guest in a browser may cause, and the most for one search.
SEARCH_RATE, LONGEST_SEARCH_S = (0.25, 60), 20

_silent = logging.Logger("access_game.network", logging.CRITICAL + 1)
# The library would print tracebacks into the game, and a compressed message can be a bomb.
CONNECTION: dict[str, Any] = {
    "logger": _silent,
    "compression": None,
    "open_timeout": HELLO_S,
    "ping_interval": 5,
    "ping_timeout": 15,
    "close_timeout": 1,
}


class RateLimit:
    """A bucket that fills at a steady rate."""

    def __init__(self, rate: float, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._most, self._clock = rate, most, clock
        self._left, self._at = float(most), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, count: float) -> None:
        """Takes so many even if they are not there, which makes the next wait longer."""
        self._left -= count

    @property
    def wait_s(self) -> int:
        """After a `take` that failed: in how many seconds the next will not."""
        return max(1, math.ceil((1 - self._left) / self._rate))

    async def wait(self) -> None:
        """Reading more slowly loses nothing, and holds up only the sender."""
        while not self.take():
            await asyncio.sleep(1 / self._rate)
