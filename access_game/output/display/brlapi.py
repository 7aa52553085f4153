"""BRLTTY's client library, through ctypes: Debian's Python module only loads on its own Python."""

import ctypes
import ctypes.util
import errno
import sys
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_uint32, c_uint64, c_void_p
from typing import Any

_IS_COMMAND, _CODE, _ARGUMENT = 0x20000000, 0x1FFFFFFF, 0xFFFF
_ALL_KEYS, _COMMAND_KEYS, _SINGLE_KEYS = 0, 2, 3
_PRIORITY_PARAMETER, _SIZE_PARAMETER = 1, 6
_LOCAL, _GLOBAL = 0, 1
_OWN_TERMINAL = -1
_SYSTEM_ERROR, UNKNOWN_TERMINAL = 11, 12
KEY_ERRORS = (15, 17)
_BLANK = "\u2800"


class BrlapiError(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class _Failure(ctypes.Structure):
    _fields_ = (("code", c_int), ("errno", c_int))


class _Writing(ctypes.Structure):
    _fields_ = (
        ("display", c_int),
        ("first", c_uint),
        ("count", c_int),
        ("text", c_char_p),
        ("text_bytes", c_int),
        ("and_mask", c_char_p),
        ("or_mask", c_char_p),
        ("cursor", c_int),
        ("charset", c_char_p),
    )


def _library() -> Any:
    name = "libbrlapi.so.0.8" if sys.platform == "linux" else ctypes.util.find_library("brlapi")
    library = ctypes.CDLL(name or "brlapi-0.8")
    library.brlapi_error_location.restype = POINTER(_Failure)
    library.brlapi_getParameter.restype = ctypes.c_ssize_t
    for function in (library.brlapi_getParameter, library.brlapi_setParameter):
        function.argtypes = (c_int, c_uint64, c_uint32, c_void_p, c_size_t)
    return library


class Connection:
    """Raises OSError without the library. It reads BRLAPI_HOST and BRLAPI_AUTH itself."""

    def __init__(self) -> None:
        self._library = _library()
        self._call("openConnection", None, None)

    def _call(self, name: str, *arguments: object) -> int:
        while (result := getattr(self._library, f"brlapi_{name}")(*arguments)) < 0:
            failure = self._library.brlapi_error_location().contents
            if (failure.code, failure.errno) != (_SYSTEM_ERROR, errno.EINTR):
                raise BrlapiError(failure.code)
        return int(result)

    def size(self) -> tuple[int, int]:
        """Asks the server, since the library's own copy goes stale. Unplugged, it is 0 by 0."""
        size = (c_uint32 * 2)()
        self._call("getParameter", _SIZE_PARAMETER, 0, _GLOBAL, size, ctypes.sizeof(size))
        return size[0], size[1]

    def enter(self, commands: Sequence[int], symbols: Sequence[int]) -> None:
        """Takes the display, and these of its keys. All others stay with the screen reader."""
        try:
            self._call("enterTtyMode", _OWN_TERMINAL, None)
        except BrlapiError as error:
            if error.code != UNKNOWN_TERMINAL:
                raise
            self._call("enterTtyModeWithPath", None, 0, None)
        self._call("ignoreKeys", _ALL_KEYS, None, 0)
        codes = (c_uint64 * len(commands))(*(_IS_COMMAND | command for command in commands))
        self._call("acceptKeys", _COMMAND_KEYS, codes, len(commands))
        self._call("acceptKeys", _SINGLE_KEYS, (c_uint64 * len(symbols))(*symbols), len(symbols))

    def leave(self) -> None:
        self._call("leaveTtyMode")

    def set_priority(self, priority: int) -> None:
        """Also puts us before every other client of the same priority."""
        value = c_uint32(priority)
        self._call(
            "setParameter", _PRIORITY_PARAMETER, 0, _LOCAL, byref(value), ctypes.sizeof(value)
        )

    def write(self, cells: str, count: int) -> None:
        """Always exactly as many cells as the display has: one too many can crash BRLTTY."""
        text = cells[:count].ljust(count, _BLANK).encode()
        # With no cursor, which would cover the dots of the walls.
        self._call("write", byref(_Writing(-1, 1, count, text, len(text), None, None, 0, b"UTF-8")))

    def key(self) -> tuple[int | None, int] | None:
        """The command of a key that was pressed and its argument, or None and its symbol."""
        code = c_uint64()
        if not self._call("readKey", 0, byref(code)):
            return None
        value = code.value & _CODE
        if not code.value & _IS_COMMAND:
            return None, value
        return (value & ~_ARGUMENT, value & _ARGUMENT) if value > _ARGUMENT else (value, 0)

    def close(self) -> None:
        self._library.brlapi_closeConnection()
