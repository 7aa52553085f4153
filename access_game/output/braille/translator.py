"""Translates between text and Unicode braille through liblouis's own Python binding."""

import importlib.util
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from access_game.core.cells import LOWERED_DIGITS
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.output.braille import tables

# Where systems keep the binding. A venv does not see these folders.
_SYSTEM_BINDINGS = (
    "usr/lib/python3/dist-packages/louis/__init__.py",
    "usr/lib*/python3*/site-packages/louis/__init__.py",
    "usr/local/lib/python3*/*-packages/louis/__init__.py",
    "opt/homebrew/lib/python3*/site-packages/louis/__init__.py",
)
# liblouis keeps global state, and crashes when two threads use it.
_LOCK = threading.Lock()
_LOG_OFF = 60000
_DOTS = 0x8000
_CELLS = re.compile("([\u2800-\u28ff]+)")
_CHESS_DIGITS = {0x2080 + int(digit): cell for digit, cell in LOWERED_DIGITS.items()}


class LiblouisMissing(Exception):
    """The system has no liblouis with a Python binding."""

    @property
    def message(self) -> Message:
        return say("liblouis-missing", system=sys.platform)


def _bindings() -> Iterator[Path]:
    if (spec := importlib.util.find_spec("louis")) and spec.origin:
        yield Path(spec.origin)
    for pattern in _SYSTEM_BINDINGS:
        yield from sorted(Path("/").glob(pattern))


@cache
def liblouis() -> ModuleType:
    for path in _bindings():
        with suppress(OSError, ImportError, AttributeError):
            # PyPI has an unrelated package called louis, which must not even be run.
            if b"lou_translateString" not in path.read_bytes():
                continue
            spec = importlib.util.spec_from_file_location("louis", path)
            if spec and spec.loader:
                module = importlib.util.module_from_spec(spec)
                spec.loader.exec_module(module)
                module.setLogLevel(_LOG_OFF)
                return module
    raise LiblouisMissing


class Braille:
    """One table. Making it raises Refusal or LiblouisMissing, and any thread may use it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._louis = liblouis()
        self._mode = self._louis.dotsIO | self._louis.ucBrl
        # A full buffer cuts the result short without an error, so leave room for any escape.
        setattr(self._louis, "outlenMultiplier", 32)  # noqa: B010
        for table in tables.candidates(name):
            self._table, self._ours = table, Path(table).parent == tables.FOLDER
            with suppress(RuntimeError, ValueError):
                if self.translate("a"):
                    return
        raise Refusal("table-unknown", table=clip(name, 60), near=tables.near(name))

    def translate(self, text: str) -> str:
        return self.trace(text)[0]

    def trace(self, text: str) -> tuple[str, list[int]]:
        """The cells, and for each the place in the text that it stands for."""
        # Other tables lack our signs, and may turn finished cells into escapes.
        parts = [text] if self._ours else _CELLS.split(text.translate(_CHESS_DIGITS))
        cells, places, start = "", list[int](), 0
        for index, part in enumerate(parts):
            made, origins = part, list(range(len(part)))
            if part and index % 2 == 0:
                with _LOCK:
                    made, origins, *_ = self._louis.translate([self._table], part, mode=self._mode)
            cells += made
            places += (start + origin for origin in origins[: len(made)])
            start += len(part)
        return cells, places

    def read(self, cells: str) -> str:
        # In this direction liblouis takes only its own codes for dots, not Unicode's.
        dots = "".join(chr(_DOTS | ord(cell) & 0xFF) for cell in cells)
        with _LOCK:
            text = self._louis.backTranslateString([self._table], dots, mode=self._louis.dotsIO)
        return str(text)
