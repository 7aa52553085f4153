"""Facts about the terminal on standard output."""

import os
import re
import sys
from contextlib import suppress

USUAL_COLUMNS = 80
BELL = "\a"


def columns() -> int:
    with suppress(OSError):
        return max(os.get_terminal_size().columns, 0) or USUAL_COLUMNS
    return USUAL_COLUMNS


def fits(line: str, width: int) -> bool:
    """Colour codes take no room."""
    return len(re.sub(r"\x1b\[[0-9;]*m", "", line)) <= width


def obeys_escapes() -> bool:
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from access_game.terminal import windows

        return windows.obeys_escapes()
    return True


def write(text: str) -> None:
    """The text may move the cursor and erase, by escape codes."""
    if sys.platform == "win32":
        from access_game.terminal import windows

        windows.write(text)
    else:
        sys.stdout.write(text)
        sys.stdout.flush()


def wants_colour() -> bool:
    """By convention, an empty NO_COLOR counts as none."""
    return not os.environ.get("NO_COLOR") and obeys_escapes()


def can_write(characters: str) -> bool:
    with suppress(UnicodeError, LookupError):
        return bool(characters.encode(sys.stdout.encoding or "ascii"))
    return False
