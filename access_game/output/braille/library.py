"""A loaded liblouis, made safe to use from any thread and with any text."""

import ctypes
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from access_game.output.braille.calls import Calls
from access_game.output.braille.resolver import Resolver

# liblouis keeps global state, and crashes when two threads use it.
_LOCK = threading.Lock()
_LOG_OFF = 60000
_DOTS = 0x8000
# The most that one rule of a table can write.
_LONGEST_RULE = 2048


def _rooms(text: str) -> Iterator[int]:
    """Ever larger buffers, since a full one cuts the result short without an error.

    A result that leaves half of its buffer empty is whole.
    """
    return (2 * _LONGEST_RULE + each * len(text) for each in (32, 256, _LONGEST_RULE))


class Liblouis:
    """One copy of liblouis, with the folders of its tables."""

    def __init__(
        self, calls: Calls, folders: Sequence[Path], home: Path | None = None, of_nvda: bool = False
    ) -> None:
        self.calls, self.folders = calls, folders
        # Where it was found, unless the system's binding found it.
        self.home, self.of_nvda = home, of_nvda
        library = calls.library
        library.lou_version.restype = ctypes.c_char_p
        self.version: str = library.lou_version().decode()
        self._counts_utf16 = library.lou_charSize() == 2
        self._register, self._compile = library.lou_registerTableResolver, library.lou_checkTable
        library.lou_setLogLevel(_LOG_OFF)

    def load(self, files: Sequence[Path]) -> str | None:
        """Compiles these files as one table, and gives the name by which liblouis keeps it."""
        table = ascii([str(file) for file in files])
        with _LOCK:
            # It is kept because liblouis keeps its address.
            self._resolver = resolver = Resolver(files, self.folders)
            self._register(resolver.callback)
            try:
                # In the main thread, Ctrl-C would break off the callback, and liblouis would
                # take whatever is in memory for its answer.
                with ThreadPoolExecutor(1) as thread:
                    compiled = thread.submit(self._compile, table.encode()).result()
            finally:
                resolver.remove_copies()
        if resolver.refusal:
            raise resolver.refusal
        return table if compiled else None

    def translate(self, table: str, text: str) -> tuple[str, list[int]]:
        """The cells, and for each the place in the text that it stands for."""
        if not text:
            return "", []
        # liblouis would stop at a NUL.
        text = text.replace("\0", " ")
        for room in _rooms(text):
            with _LOCK:
                cells, places = self.calls.translate(table, text, room)
            if 2 * len(cells) <= room:
                break
        if self._counts_utf16:
            units = [at for at, char in enumerate(text) for _ in range(1 + (char > "\uffff"))]
            places = [units[place] for place in places]
        return cells, places

    def read(self, table: str, cells: str) -> str:
        if not cells:
            return ""
        # In this direction liblouis takes only its own codes for dots, not Unicode's.
        dots = "".join(chr(_DOTS | ord(cell) & 0xFF) for cell in cells)
        for room in _rooms(dots):
            with _LOCK:
                text = self.calls.read(table, dots, room)
            if 2 * len(text) <= room:
                break
        return text
