"""The two ways to call liblouis: through its own Python binding, or through ctypes."""

import ctypes
import importlib.util
import sys
from ctypes import POINTER, c_char_p, c_int, c_void_p
from pathlib import Path
from typing import Protocol

# The modes of liblouis: cells as dots, and those dots as Unicode braille.
_DOTS, _UNICODE = 4, 64


class Calls(Protocol):
    """Translates with a loaded table. What exceeds the room is cut off without an error."""

    library: ctypes.CDLL

    def translate(self, table: str, text: str, room: int) -> tuple[str, list[int]]:
        """Unicode braille, and for each cell its place in the text as liblouis counts it."""

    def read(self, table: str, dots: str, room: int) -> str:
        """The text for cells that are given in liblouis's own codes for dots."""


class BindingCalls:
    """Calls liblouis through the `louis` package of its makers."""

    def __init__(self, path: Path) -> None:
        spec = importlib.util.spec_from_file_location("louis", path)
        # PyPI has an unrelated package called louis, which must not even be run.
        if not (spec and spec.loader and b"lou_translateString" in path.read_bytes()):
            raise ImportError(path)
        self._louis = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self._louis)
        self.library: ctypes.CDLL = self._louis.liblouis

    def translate(self, table: str, text: str, room: int) -> tuple[str, list[int]]:
        self._make_room(text, room)
        cells, places, *_ = self._louis.translate([table], text, mode=_DOTS | _UNICODE)
        return cells, places

    def read(self, table: str, dots: str, room: int) -> str:
        self._make_room(dots, room)
        return str(self._louis.backTranslateString([table], dots, mode=_DOTS))

    def _make_room(self, text: str, room: int) -> None:
        vars(self._louis)["outlenMultiplier"] = room // len(text) + 1


class CtypesCalls:
    """Calls a liblouis that has no binding, such as any on Windows."""

    def __init__(self, path: Path) -> None:
        if sys.platform == "win32":
            self.library: ctypes.CDLL = ctypes.WinDLL(str(path))
        else:
            self.library = ctypes.CDLL(str(path))
        # Two bytes or four, as the library was built.
        self._size: int = self.library.lou_charSize()
        self._encoding = f"utf-{8 * self._size}-{sys.byteorder[0]}e"
        common = (c_char_p, c_char_p, POINTER(c_int), c_char_p, POINTER(c_int))
        self.library.lou_translate.argtypes = (*common, *[c_void_p] * 5, c_int)
        self.library.lou_backTranslateString.argtypes = (*common, c_void_p, c_void_p, c_int)

    def translate(self, table: str, text: str, room: int) -> tuple[str, list[int]]:
        places = (c_int * room)()
        further = (None, None, None, places, None, _DOTS | _UNICODE)
        cells = self._call("lou_translate", table, text, room, further)
        return cells, places[: len(cells)]

    def read(self, table: str, dots: str, room: int) -> str:
        return self._call("lou_backTranslateString", table, dots, room, (None, None, _DOTS))

    def _call(self, name: str, table: str, text: str, room: int, more: tuple[object, ...]) -> str:
        given = text.encode(self._encoding, "surrogatepass")
        made, length = ctypes.create_string_buffer(room * self._size), c_int(room)
        function = getattr(self.library, name)
        if not function(
            table.encode(), given, c_int(len(given) // self._size), made, length, *more
        ):
            raise RuntimeError(f"{name} failed with {table}")
        return made.raw[: length.value * self._size].decode(self._encoding, "surrogatepass")
