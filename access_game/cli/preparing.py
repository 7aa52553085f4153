"""The wait before an adviser's first answer: it is explained once, and Ctrl-C ends it."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from access_game.core import compiling

# A longer silence at the start would be taken for a fault.
PATIENCE_S = 1


def prepare(work: Callable[[], object], explanation: Callable[[], str], as_json: bool) -> None:
    """A terminal is told of any long wait, a pipe of a compilation, and a program of nothing."""
    due, at_terminal = time.monotonic() + PATIENCE_S, sys.stderr.isatty()
    is_slow, is_over = threading.Event(), threading.Event()

    def explain() -> None:
        is_slow.wait()
        if not is_over.wait(due - time.monotonic()):
            print(explanation(), file=sys.stderr, flush=True)

    if at_terminal:
        is_slow.set()
    if at_terminal or not as_json:
        threading.Thread(target=explain, daemon=True).start()
    compiling.load_with(lambda build, _: _build_watched(build, is_slow.set))
    try:
        work()
    finally:
        is_over.set()
        is_slow.set()
        compiling.load_with(lambda build, _: build())


def _build_watched(build: compiling.Build, on_compiling: Callable[[], None]) -> None:
    """Ctrl-C waits for numba's next step. Inside LLVM it would print a traceback and be lost."""
    from numba.core import event

    presses: list[int] = []

    class Steps(event.Listener):
        def on_start(self, _: Any) -> None:
            if presses:
                raise KeyboardInterrupt
            on_compiling()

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
