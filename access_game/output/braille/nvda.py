"""Finds the folders of NVDA, which has a liblouis of its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_INSTALLED = r"SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\NVDA"
_MAY_ASK_FOR_NAME = 0x1000


def folders() -> Iterator[Path]:
    """The installed copy, and then the running one, which may be portable."""
    yield from _registered()
    if programs := os.environ.get("PROGRAMFILES"):
        yield Path(programs, "NVDA")
    yield from _running()


def _registered() -> list[Path]:
    found: list[Path] = []
    if sys.platform == "win32":
        import winreg

        for view in (winreg.KEY_WOW64_64KEY, winreg.KEY_WOW64_32KEY):
            access, machine = winreg.KEY_READ | view, winreg.HKEY_LOCAL_MACHINE
            with suppress(OSError), winreg.OpenKey(machine, _INSTALLED, 0, access) as key:
                found.append(Path(str(winreg.QueryValueEx(key, "UninstallDirectory")[0])))
    return found


def _running() -> list[Path]:
    found: list[Path] = []
    if sys.platform == "win32":
        from ctypes import WinDLL, byref, create_unicode_buffer
        from ctypes.wintypes import DWORD, HANDLE

        user, kernel = WinDLL("user32"), WinDLL("kernel32")
        user.FindWindowW.restype = kernel.OpenProcess.restype = HANDLE
        # NVDA finds a running copy of itself by this window.
        window, number = HANDLE(user.FindWindowW("wxWindowClassNR", "NVDA")), DWORD()
        user.GetWindowThreadProcessId(window, byref(number))
        if process := HANDLE(kernel.OpenProcess(_MAY_ASK_FOR_NAME, False, number)):
            program = create_unicode_buffer(32768)
            if kernel.QueryFullProcessImageNameW(process, 0, program, byref(DWORD(len(program)))):
                found.append(Path(program.value).parent)
            kernel.CloseHandle(process)
    return found
