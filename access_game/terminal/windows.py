"""The Windows console, which may or may not obey escape codes."""

# The check of the platform comes first, so that mypy skips the rest elsewhere.
# ruff: noqa: E402
import sys

assert sys.platform == "win32"

import atexit
import ctypes
import re
from ctypes import wintypes
from functools import cache

from prompt_toolkit.output.win32 import NoConsoleScreenBufferError, Win32Output

_VIRTUAL_TERMINAL_PROCESSING = 4
_UNSEEN = "\x1b[0m"


@cache
def _console() -> Win32Output:
    return Win32Output(sys.stdout)


def _write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def _column() -> int:
    return int(_console().get_win32_screen_buffer_info().dwCursorPosition.X)


@cache
def obeys_escapes() -> bool:
    """Asks the console to, and then tries it, since some agree and still print them as text."""
    kernel, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
    try:
        handle, before = _console().hconsole, _column()
    except NoConsoleScreenBufferError:
        return False
    kernel.GetConsoleMode(handle, ctypes.byref(mode))
    if not kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING):
        return False
    atexit.register(kernel.SetConsoleMode, handle, mode.value)
    _write(_UNSEEN)
    if _column() == before:
        return True
    _write("\b \b" * len(_UNSEEN))
    return False


def write(text: str) -> None:
    """Codes that move or erase become calls, which every console obeys."""
    if "\x1b" not in text:
        _write(text)
        return
    console = _console()
    moves = {"A": console.cursor_up, "B": console.cursor_down, "C": console.cursor_forward}
    erasers = {"K": console.erase_end_of_line, "J": console.erase_down}
    for plain, count, code in re.findall(r"(?s)(.*?)(?:\x1b\[(\d*)([ABCJK])|\Z)", text):
        _write(plain)
        if code in moves:
            moves[code](int(count))
        elif code:
            erasers[code]()
