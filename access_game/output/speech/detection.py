"""Finds out which screen reader is running. Only Windows gives an answer that can be trusted."""

import ctypes
import sys

from access_game.core.message import Message
from access_game.output.devices import NARRATOR
from access_game.output.speech.screen_reader import ScreenReader

PATIENCE_S = 10
_SYNCHRONIZE = 0x100000


def _narrator_runs() -> bool:
    """prismatoid does not know it."""
    if sys.platform != "win32":
        return False
    kernel = ctypes.WinDLL("kernel32")
    mutex = kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
    return bool(mutex and kernel.CloseHandle(mutex))


def running_reader() -> str | None:
    """Its name, an empty one if none is running, or None if that cannot be known. It blocks."""
    if sys.platform != "win32":
        return None
    problems: list[Message] = []
    reader = ScreenReader(problems.append, readers_only=True)
    reader.close(PATIENCE_S)
    if name := reader.name or (NARRATOR if _narrator_runs() else ""):
        return name
    # If the search has failed or hung, a second voice is better than none.
    return None if any(problem.key == "reader-not-installed" for problem in problems) else ""
