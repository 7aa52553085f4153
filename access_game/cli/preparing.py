"""The wait before an adviser's first answer: it is explained once, and Ctrl-C ends it."""

import signal
import sys
import threading
from collections.abc import Callable
from typing import Any

from access_game.core import compiling

# A longer silence at the start would be taken for a fault.
PATIENCE_S = 1


def prepare(work: Callable[[], object], explanation: Callable[[], str]) -> None:
    """Only a terminal is told, so that a script gets nothing that depends on time."""
    notice = threading.Timer(PATIENCE_S, lambda: print(explanation(), file=sys.stderr, flush=True))
    if sys.stderr.isatty():
        notice.start()
    compiling.load_with(lambda build, _: _build_watched(build))
    try:
        work()
    finally:
        notice.cancel()
        compiling.load_with(lambda build, _: build())


def _build_watched(build: compiling.Build) -> None:
    """Ctrl-C waits for numba's next step. Inside LLVM it would print a traceback and be lost."""
    from numba.core import event

    presses: list[int] = []

    class Steps(event.Listener):
        def on_start(self, _: Any) -> None:
            if presses:
                raise KeyboardInterrupt

        def on_end(self, _: Any) -> None:
            pass

    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        with event.install_listener("numba:run_pass", Steps()):
            build()
    finally:
        if usual is signal.default_int_handler:
            signal.signal(signal.SIGINT, usual)
    if presses:
        raise KeyboardInterrupt
