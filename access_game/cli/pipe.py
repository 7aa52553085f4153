"""Plain lines in and out, with no prompt, echo or escape code."""

import asyncio
import errno
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from access_game.cli.console import Console, Signal
from access_game.cli.threads import in_background
from access_game.core.message import Refusal
from access_game.storage.decoding import CHUNK, lines_of
from access_game.storage.files import cause

# Far beyond the longest line that is obeyed, so that a cut line is always refused.
KEPT_BYTES = 2**14


def standard_input() -> Iterator[bytes]:
    with suppress(OSError):
        while chunk := os.read(0, CHUNK):
            yield chunk


class Pipe(Console):
    def __init__(self) -> None:
        super().__init__()
        self._lines = lines_of(standard_input(), KEPT_BYTES)
        self._reading = False

    def write(self, lines: Sequence[str]) -> None:
        if sys.stdout is None:
            raise BrokenPipeError
        try:
            sys.stdout.write("".join(f"{line}\n" for line in lines))
            sys.stdout.flush()
        except OSError as error:
            # A terminal that has hung up, and a closed pipe on Windows, are no faults either.
            if error.errno in (errno.EPIPE, errno.EIO, errno.EINVAL):
                raise BrokenPipeError from error
            raise Refusal("output-unwritable", cause=cause(error)) from error

    def invite(self) -> None:
        if not self._reading:
            self._reading = True
            in_background(lambda: next(self._lines, None), self._arrived)

    def _arrived(self, result: "asyncio.Future[str | None]") -> None:
        self._reading = False
        line = result.result()
        self.deliver(Signal.END if line is None else line)
