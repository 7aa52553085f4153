"""Finds a liblouis that loads, or says why there is none and what to do."""

import ctypes
import importlib.util
import os
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from access_game.core.message import Message, say
from access_game.output.braille import nvda
from access_game.output.braille.calls import BindingCalls, CtypesCalls
from access_game.output.braille.dll_header import PROCESSORS, processor_of
from access_game.output.braille.library import Liblouis

ROOT = Path("/")
# Where systems keep the binding. A venv does not see these folders.
_BINDINGS = (
    "usr/lib/python3/dist-packages/louis/__init__.py",
    "usr/lib*/python3*/site-packages/louis/__init__.py",
    "usr/local/lib/python3*/*-packages/louis/__init__.py",
    "opt/homebrew/lib/python3*/site-packages/louis/__init__.py",
)
# Homebrew on ARM, Homebrew on Intel, and MacPorts. python.org's Python does not search them all.
_MAC_PREFIXES = ("opt/homebrew", "usr/local", "opt/local")
_UNIX_PREFIXES = ("usr/local", "usr")
_TABLES = "share/liblouis/tables"


class LiblouisMissing(Exception):
    """No liblouis can be used."""

    def __init__(self, advice: Message, is_faulty: bool = False) -> None:
        super().__init__(advice.key)
        # What to install, or, if one is there, what is wrong with it and how to mend that.
        self.advice, self.is_faulty = advice, is_faulty

    @property
    def message(self) -> Message:
        return say("liblouis-missing", advice=self.advice)


class _Copy(NamedTuple):
    """A place where a library without a binding may be."""

    library: Path
    tables: Path
    # The folder by which the player knows it.
    home: Path
    of_nvda: bool = False


@cache
def liblouis() -> Liblouis:
    return find(sys.platform)


def find(system: str) -> Liblouis:
    if system != "win32" and (found := _through_binding()):
        return found
    faults = []
    for copy in _windows_copies() if system == "win32" else _system_copies(system):
        opened = _open(copy, system)
        if isinstance(opened, Liblouis):
            return opened
        # NVDA's is not the player's to mend. Before 2026.1 it has 32 bits.
        if not copy.of_nvda:
            faults.append(opened)
    if system == "win32" and (found := _through_binding()):
        return found
    if faults:
        raise LiblouisMissing(faults[0], is_faulty=True)
    folder = str(_windows_folder()) if system == "win32" else ""
    raise LiblouisMissing(say("liblouis-install", system=system, folder=folder))


def _windows_folder() -> Path:
    """Where the makers' zip belongs: in the download, or after pip in the player's data."""
    download = Path(sys.executable).parent.parent
    if (download / "access-game.exe").is_file():
        return download / "liblouis"
    import platformdirs

    return platformdirs.user_data_path("access-game", appauthor=False) / "liblouis"


def _newest_first(folders: Iterable[Path]) -> list[Path]:
    return sorted(folders, key=lambda f: [*map(int, re.findall("[0-9]+", f.name))], reverse=True)


def _windows_copies() -> Iterator[_Copy]:
    folder = _windows_folder()
    # Explorer unpacks a zip into a further folder of the zip's name.
    unpacked = _newest_first([*folder.glob("*"), *folder.parent.glob("liblouis?*")])
    for home in (folder, *unpacked):
        yield from (_Copy(dll, home / _TABLES, home) for dll in home.glob("bin/liblouis.dll"))
    for home in nvda.folders():
        for dll in home.glob("liblouis.dll"):
            yield _Copy(dll, home / "louis" / "tables", home, of_nvda=True)


def _system_copies(system: str) -> Iterator[_Copy]:
    mac = system == "darwin"
    names = ["lib/liblouis.dylib"] if mac else ["lib*/liblouis.so.*", "lib/*-*/liblouis.so.*"]
    for prefix in _MAC_PREFIXES if mac else _UNIX_PREFIXES:
        for library in (path for name in names for path in sorted((ROOT / prefix).glob(name))):
            yield _Copy(library, ROOT / prefix / _TABLES, library.parent)


def _open(copy: _Copy, system: str) -> Liblouis | Message:
    home, folders = str(copy.home), _table_folders([copy.tables])
    try:
        with copy.library.open("rb") as file:
            processor = processor_of(file.read(4096))
        if processor not in (None, PROCESSORS.get(sysconfig.get_platform())):
            is_32_bit = processor == PROCESSORS["win32"]
            return say("liblouis-32-bit" if is_32_bit else "liblouis-other-processor", folder=home)
        loaded = Liblouis(CtypesCalls(copy.library), folders, copy.home, copy.of_nvda)
    except (OSError, AttributeError) as error:
        # These are the words of macOS.
        if "incompatible architecture" in str(error):
            return say("liblouis-other-processor", folder=home)
        return say("liblouis-broken", folder=home, system=system)
    return loaded if folders else say("liblouis-without-tables", folder=home, system=system)


def _table_folders(own: Iterable[Path]) -> list[Path]:
    """The folders that the player has named, and liblouis's own. Empty without its tables."""
    listed = os.environ.get("LOUIS_TABLEPATH", "")
    named = [Path(name).absolute() for name in (listed, *listed.split(",")) if name]
    wanted = [*(each for path in named for each in (path, path / "liblouis" / "tables")), *own]
    folders = [path for path in dict.fromkeys(wanted) if os.path.isdir(path)]  # noqa: PTH112
    # Each of our tables includes this one.
    return folders if any(any(f.glob("braille-patterns.cti")) for f in folders) else []


def _bindings() -> Iterator[Path]:
    if (spec := importlib.util.find_spec("louis")) and spec.origin:
        yield Path(spec.origin)
    for pattern in _BINDINGS:
        yield from sorted(ROOT.glob(pattern))


def _through_binding() -> Liblouis | None:
    for path in _bindings():
        # If its library is there but does not load, the attempt without a binding says so.
        with suppress(OSError, ImportError, AttributeError):
            calls = BindingCalls(path)
            nearby = [prefix / _TABLES for prefix in path.parents]
            if folders := _table_folders([*_built_in_folders(calls.library), *nearby]):
                return Liblouis(calls, folders)
    return None


def _built_in_folders(library: ctypes.CDLL) -> list[Path]:
    """Where the library itself would look. No public function tells that."""
    if not (ask := getattr(library, "_lou_getTablePath", None)):
        return []
    ask.restype = ctypes.c_char_p
    encoding = "mbcs" if sys.platform == "win32" else sys.getfilesystemencoding()
    return [Path(name) for name in (ask() or b"").decode(encoding, "replace").split(",") if name]
