"""Learns from the terminal when the player leaves its window, and when they come back."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPressEvent
from prompt_toolkit.keys import Keys

# xterm's focus reports, which VTE and most other terminals have too. The others ignore the request.
START, STOP = "\x1b[?1004h", "\x1b[?1004l"
CAME, LEFT = "\x1b[I", "\x1b[O"
# The time for the order to reach the display's process, before ours is stopped.
HAND_OVER_S = 0.05

ANSI_SEQUENCES.update({CAME: Keys.Ignore, LEFT: Keys.Ignore})


class Focus:
    """Asks the terminal for focus reports while somebody wants them, and passes them on."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._listener: Callable[[bool | None], None] | None = None
        self._has_left = False

    def watch(self, listener: Callable[[bool | None], None] | None) -> None:
        """With None, the reports end."""
        # On Windows the keys come as events, and BRLTTY follows the window itself.
        if sys.platform == "win32":
            return
        if listener or self._listener:
            # After the answer that is being told, so that its lines stay plain text.
            asyncio.get_running_loop().call_soon(self._write, START if listener else STOP)
        self._listener, self._has_left = listener, False

    def _tell(self, focused: bool | None) -> None:
        self._has_left = focused is False
        if self._listener:
            self._listener(focused)

    def report(self, event: KeyPressEvent) -> None:
        """Handles the key that stands for codes from the terminal."""
        if event.data in (CAME, LEFT):
            self._tell(event.data == CAME)

    def key_pressed(self) -> None:
        """Whoever types here is back, even if no report has said so."""
        if self._has_left:
            self._tell(None)

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """While the game is stopped, the window is the shell's, which must get no reports."""
        if self._listener:
            self._tell(False)
            self._write(STOP)
            time.sleep(HAND_OVER_S)
        yield
        if self._listener:
            self._write(START)
            self._tell(None)
