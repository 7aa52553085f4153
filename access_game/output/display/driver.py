"""A refreshable braille display, through BRLTTY."""

import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from access_game.core.message import Message, say
from access_game.output.display import worker
from access_game.output.display.worker import Order, Press
from access_game.worker.process import Worker

RESTART_S = 1.0


class Size(NamedTuple):
    columns: int
    rows: int


class Pressed(NamedTuple):
    key: Press
    # The cell of a routing key, or the dots of a braille key.
    argument: int = 0


# A size means that the display is there, and a message says why it is not.
News: TypeAlias = Size | Pressed | Message


class DisplayDriver:
    """Holds the display, which comes back by itself. `on_news` gets one cause for each absence."""

    def __init__(self, on_news: Callable[[News], object]) -> None:
        self._on_news = on_news
        self._lock = threading.Lock()
        self._away = self._closed = False
        self._start()

    def _start(self) -> None:
        with self._lock:
            if not self._closed:
                self._worker = Worker(worker.__name__, on_news=self._hear, on_end=self._end)

    def _hear(self, news: dict[str, Any]) -> None:
        if "away" in news:
            if not self._away:
                self._away = True
                self._on_news(say(news["away"], system=sys.platform))
        elif "size" in news:
            self._away = False
            self._on_news(Size(*news["size"]))
        elif news["press"]:
            self._on_news(Pressed(Press(news["press"]), news["argument"]))

    def _end(self, ended: Worker) -> None:
        otherwise = "display-frozen" if ended.hung else "display-no-brltty"
        self._hear({"away": ended.problem or otherwise})
        if ended.problem is None:
            timer = threading.Timer(RESTART_S, self._start)
            timer.daemon = True
            timer.start()

    def show(self, cells: str, in_focus: bool) -> None:
        """Takes the display. Unless the game is known to have the focus, Orca can take it back."""
        self._worker.send(Order(cells, worker.ABOVE_READER if in_focus else worker.LIKE_READER))

    def give_back(self) -> None:
        """Leaves the display and its keys to the screen reader, until the next `show`."""
        self._worker.send(Order("", worker.HIDDEN))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._worker.close()


def probe(patience_s: float) -> Size | Message:
    """Looks for a display without taking it."""
    news: queue.SimpleQueue[News] = queue.SimpleQueue()
    display = DisplayDriver(news.put)
    try:
        with suppress(queue.Empty):
            found = news.get(timeout=patience_s)
            if not isinstance(found, Pressed):
                return found
        return say("display-frozen", system=sys.platform)
    finally:
        display.close()
