"""Plain lines in and out, with no prompt, echo or escape code."""

import asyncio
import errno
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from access_game.core.message import Refusal
from access_game.output.devices import BACKSPACE, ENTER
from access_game.session.frontend import Receiver, Signal
from access_game.storage.decoding import CHUNK, lines_of
from access_game.storage.files import cause
from access_game.terminal import screen

# Far beyond the longest line that is obeyed, so that a cut line is always refused.
KEPT_CHARACTERS = 2**14


def standard_input() -> Iterator[bytes]:
    """Reads the descriptor itself: a thread that waits inside sys.stdin would block the exit."""
    with suppress(OSError):
        while chunk := os.read(0, CHUNK):
            yield chunk


class Pipe:
    """The front end of a script. It reads a line only when it is invited to."""

    interactive = colour = False
    columns = screen.USUAL_COLUMNS
    can_write = staticmethod(screen.can_write)
    _receiver: Receiver

    def __init__(self) -> None:
        self.lines = lines_of(standard_input(), KEPT_CHARACTERS)
        # Only a braille display can type half a line here.
        self.typed = ""
        self._reading = False

    async def open(self, receiver: Receiver) -> None:
        self._receiver = receiver

    async def close(self) -> None:
        pass

    def write(self, lines: Sequence[str]) -> None:
        self._write("".join(f"{line}\n" for line in lines))

    def ring(self) -> None:
        self._write(screen.BELL)

    def _write(self, text: str) -> None:
        if sys.stdout is None:
            raise BrokenPipeError
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError as error:
            # A terminal that has hung up, and a closed pipe on Windows, are no faults either.
            if error.errno in (errno.EPIPE, errno.EIO, errno.EINVAL):
                raise BrokenPipeError from error
            raise Refusal("output-unwritable", cause=cause(error)) from error

    def strike(self, keys: str) -> None:
        for key in keys:
            line = self.typed
            self.typed = {ENTER: "", BACKSPACE: line[:-1]}.get(key, line + key)
            self._receiver.edited(self.typed)
            if key == ENTER:
                self._receiver.deliver(line)

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None:
        pass

    def invite(self) -> None:
        if not self._reading:
            self._reading = True
            # Unlike asyncio's own threads, this one never delays the exit.
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._read, args=[loop], daemon=True).start()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        line: str | Signal = Signal.END
        try:
            line = next(self.lines, Signal.END)
        finally:
            # A closed loop means that nobody waits for the line any more.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._arrived, line)

    def _arrived(self, line: str | Signal) -> None:
        self._reading = False
        self._receiver.deliver(line)
