"""Checks and unpacks the zip in which the makers of liblouis publish it for Windows."""

import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from access_game.output.braille.dll_header import PROCESSORS, processor_of
from scripts.programs import BuildFailed

FOLDER = "liblouis"
_WANTED = "give --liblouis the file liblouis-VERSION-win64.zip from the makers of liblouis"


def _fault(archive: zipfile.ZipFile) -> str | None:
    if archive.testzip():
        return "is damaged"
    paths = {name: PurePosixPath(name.lower()) for name in archive.namelist()}
    dlls = [name for name, path in paths.items() if path.name == "liblouis.dll"]
    if not dlls:
        return "holds no liblouis.dll"
    processors = {processor_of(archive.read(name)) for name in dlls}
    if PROCESSORS["win32"] in processors:
        return "holds a 32-bit liblouis.dll"
    if processors != {PROCESSORS["win-amd64"]}:
        return "holds a liblouis.dll that is no library for x86-64 Windows"
    if not any(path.match("share/liblouis/tables/*.[cu]tb") for path in paths.values()):
        return "holds no braille tables in share/liblouis/tables"
    return None


def check_liblouis(file: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            fault = _fault(archive)
    except OSError as error:
        fault = f"cannot be read ({error.strerror})"
    except zipfile.BadZipFile:
        fault = "is not a zip file"
    except (zlib.error, EOFError, RuntimeError):
        fault = "is damaged or encrypted"
    if fault:
        raise BuildFailed(f"{file} {fault}: {_WANTED}.")


def _place_of(name: str) -> str | None:
    """Where the game looks for it, however deep the zip has it."""
    if name.lower().endswith(".dll"):
        return f"bin/{PurePosixPath(name).name.lower()}"
    table = re.search(r"(?i)share/liblouis/tables/(.+)", name)
    return f"share/liblouis/tables/{table[1]}" if table else None


def add_liblouis(file: Path, app: Path) -> str:
    """Unpacks the DLLs and the tables, and returns the version if the zip tells it.

    The makers' programs stay out: the game runs none, and they are under another licence.
    """
    with zipfile.ZipFile(file) as archive:
        names = archive.namelist()
        for entry in archive.infolist():
            if place := _place_of(entry.filename):
                entry.filename = place
                archive.extract(entry, app / FOLDER)
        facts = b"".join(archive.read(name) for name in names if name.endswith("/liblouis.pc"))
    version = re.search(r"(?:Version: |liblouis-)(\d+(?:\.\d+)+)", f"{facts!r} {file.name}")
    return version[1] if version else ""
