"""Runs Windows programs in a Wine prefix of their own."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from scripts.programs import BuildFailed, output_of

PATIENCE_S = 1200
_GERMAN = "de_DE.UTF-8"
_NOT_INHERITED = ("WINE", "PYTHON", "NUMBA_", "XDG_", "DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE")


class Wine:
    """A fresh Windows 10 with no display and no sound, for the length of a `with` block.

    `prefix` must not exist yet. `env` is the whole environment for `wine PROGRAM`.
    With `in_german` added to it, that program finds a German Windows.
    """

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix.resolve()
        self.drive_c = self.prefix / "drive_c"
        self._desktop_user: subprocess.Popen[bytes] | None = None
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)} | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # numpy aborts with Wine's own C library. The rest would fetch .NET and a browser,
            # and write menu entries for Linux.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            # Wine links Documents and the like to folders of the home.
            "HOME": str(self.prefix / "home"),
            "LC_ALL": "C.UTF-8",
        }
        self.in_german = {"LC_ALL": _GERMAN, "LOCPATH": str(self.prefix), "LANGUAGE": ""}

    def __enter__(self) -> Self:
        (self.prefix / "home").mkdir(parents=True)
        # Wine goes by the locale's name, and drops umlauts if the locale is not installed.
        (self.prefix / _GERMAN).symlink_to("/usr/lib/locale/C.utf8")
        try:
            drivers = ("wine", "reg", "add", r"HKCU\Software\Wine\Drivers", "/f", "/v")
            self._set_up(*drivers, "Graphics", "/d", "null")
            self._set_up(*drivers, "Audio", "/d", "")
            self._set_up("wine", "winecfg", "-v", "win10")
            # The drivers are read when Wine starts.
            self.end()
            self._set_up("wineserver", "--persistent")
            # The program that needs a desktop first would start one, which would keep that
            # program's pipes open while any other runs. So this one keeps a desktop throughout.
            self._desktop_user = self._start_without_pipes("wine", "notepad")
            self._set_up("wine", "wineboot")
        except BaseException:
            self.end()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self) -> None:
        """Ends this prefix's server, and with it every program in the prefix."""
        for order in ("--kill", "--wait"):
            self._start_without_pipes("wineserver", order).wait()
        if self._desktop_user:
            self._desktop_user.kill()
            self._desktop_user.wait()

    def run(
        self,
        *command: str | Path,
        typed: str = "",
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> subprocess.CompletedProcess[str]:
        """Runs a program with pipes, whatever its status. `env` adds to the environment."""
        return subprocess.run(
            ["wine", *command],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=cwd or self.drive_c,
            env={**self.env, **(env or {})},
            timeout=PATIENCE_S,
        )

    def call(self, job: str, *command: str | Path) -> str:
        """Runs a program that must succeed. `job` ends the sentence "Could not"."""
        try:
            return output_of(self.run(*command), job)
        except subprocess.TimeoutExpired:
            raise BuildFailed(f"Could not {job} within {PATIENCE_S} seconds.") from None

    def _set_up(self, *command: str) -> None:
        if status := self._start_without_pipes(*command).wait():
            raise BuildFailed(f"Could not start Wine: {' '.join(command)} ended with {status}.")

    def _start_without_pipes(self, *command: str) -> subprocess.Popen[bytes]:
        """Wine's services would inherit a pipe and hold it open for ever."""
        null = subprocess.DEVNULL
        return subprocess.Popen(command, env=self.env, stdin=null, stdout=null, stderr=null)


def windows_path(path: Path) -> str:
    """What a Windows program calls a path of this machine."""
    return "Z:" + str(path.absolute()).replace("/", "\\")
