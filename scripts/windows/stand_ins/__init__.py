"""Stand-ins for NVDA, JAWS, Narrator, the voices of Windows and liblouis, under Wine."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.programs import ROOT, call
from scripts.trials import Failed
from scripts.windows.steps import SITE_PACKAGES
from scripts.windows.wine import Wine

_HERE = Path(__file__).resolve().parent
_JAWS_CLASS = r"HKCR\CLSID\{CCE5B1E5-B2ED-45D5-B09F-8EC54B75ABF4}\InprocServer32"
TABLES = Path("/usr/share/liblouis/tables")


def _compile(source: str, target: Path, *options: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    gcc = ("x86_64-w64-mingw32-gcc", "-O1", "-s", "-o", target)
    call("compile a stand-in", *gcc, _HERE / source, *options)


def put_liblouis(library: Path, tables: Path, version: str) -> None:
    """A DLL that tells this version, with the real tables."""
    _compile("liblouis.c", library, "-shared", f"-DVERSION={version}")
    shutil.copytree(TABLES, tables)


class Listeners:
    """The screen readers and voices of one prefix, and what they have heard."""

    def __init__(self, wine: Wine, app: Path) -> None:
        self._wine, self._log = wine, wine.drive_c / "heard.txt"
        _compile("screen_reader.c", wine.drive_c / "screen_reader.exe", "-lrpcrt4")
        _compile("jaws.c", wine.drive_c / "jaws.dll", "-shared")
        for value in (("/ve", "/d", r"C:\jaws.dll"), ("/v", "ThreadingModel", "/d", "Both")):
            wine.call("register the stand-in for JAWS", "reg", "add", _JAWS_CLASS, "/f", *value)
        for file in (_HERE / "sitecustomize.py", ROOT / "tests/rigs/sapi.py"):
            shutil.copy(file, app / SITE_PACKAGES)
        # Or their first use would look like the game being compiled again.
        wine.call("load the stand-ins", app / "bin/python.exe", "-c", "import sapi")

    def forget(self) -> None:
        self._log.write_bytes(b"")

    def heard(self, *kinds: str) -> list[str]:
        """What came as speech or braille, or to the voice of that name. With no kind, all."""
        lines = (line.partition(" ") for line in self._log.read_text("utf-8").splitlines())
        return [text for kind, _, text in lines if text and (kind in kinds or not kinds)]

    def silences(self) -> int:
        return self._log.read_text("utf-8").splitlines().count("silence ")

    @contextmanager
    def running(self, reader: str) -> Iterator[None]:
        self.forget()
        command, pipe = ("wine", r"C:\screen_reader.exe", reader), subprocess.PIPE
        with subprocess.Popen(command, env=self._wine.env, stdin=pipe, stdout=pipe) as process:
            if not (process.stdout and process.stdout.readline()):
                raise Failed(f"The stand-in for {reader} did not start.")
            yield
