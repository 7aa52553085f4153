"""Finds the files of a table for liblouis, in place of its own search.

That search splits every path at commas, and prefers the working folder to liblouis's tables.
"""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip

if sys.platform == "win32":
    _Callback = ctypes.WINFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p)
else:
    _Callback = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p)
# There liblouis opens files by their names in the ANSI code page, which lacks most letters.
NEEDS_PLAIN_PATHS = sys.platform == "win32"
_LONGEST_PATH = 259


def files_named(name: str, folders: Sequence[Path]) -> Iterator[Path]:
    """The best match first. A bare name means the working folder last, and a path first."""
    places = [*folders, Path()] if Path(name).name == name else [Path(), *folders]
    # Unlike Path.is_file, this takes any name without raising.
    return (p.absolute() for place in places if os.path.isfile(p := place / name))  # noqa: PTH113


def _is_plain(path: Path) -> bool:
    return str(path).isascii() and len(str(path)) <= _LONGEST_PATH


def _folders_for_copies() -> Iterator[Path]:
    """The temporary folder has the player's name in its path, and the others have not."""
    for variable in ("TEMP", "PROGRAMDATA", "PUBLIC"):
        if folder := os.environ.get(variable):
            yield Path(folder, f"access-game-{os.urandom(8).hex()}")


class Resolver:
    """Answers liblouis's questions for files while it compiles one table."""

    def __init__(self, files: Sequence[Path], folders: Sequence[Path]) -> None:
        self._files, self._folders = files, folders
        # For each path that liblouis was given: the real file, after those that include it.
        self._chains: dict[bytes, tuple[Path, ...]] = {}
        self._copies: Path | None = None
        self._answer = (ctypes.c_char_p * 0)()
        self.callback = _Callback(self._resolve)
        # Why it failed, since an exception cannot pass through liblouis.
        self.refusal: Refusal | None = None

    def remove_copies(self) -> None:
        if self._copies:
            shutil.rmtree(self._copies, ignore_errors=True)

    def _resolve(self, name: bytes, includer: bytes | None) -> int | None:
        try:
            if includer is None:
                chains: list[tuple[Path, ...]] = [(file,) for file in self._files]
            else:
                chains = [self._included(name.decode(errors="replace"), self._chains[includer])]
            paths = [os.fsencode(self._openable(chain[-1])) for chain in chains]
        except Refusal as refusal:
            self.refusal = refusal
            return None
        except OSError:
            return None
        self._chains.update(zip(paths, chains, strict=True))
        # liblouis copies the list once we have returned, so it must outlive this call.
        self._answer = (ctypes.c_char_p * (len(paths) + 1))(*paths)
        return ctypes.addressof(self._answer)

    def _included(self, name: str, chain: tuple[Path, ...]) -> tuple[Path, ...]:
        beside = files_named(str(chain[-1].parent / name), ())
        for file in (*beside, *files_named(name, self._folders)):
            # A table that includes itself would crash liblouis.
            if not any(map(file.samefile, chain)):
                return (*chain, file)
        raise Refusal("table-incomplete", table=chain[-1].name, part=clip(name, 60))

    def _openable(self, file: Path) -> Path:
        if not NEEDS_PLAIN_PATHS or _is_plain(file):
            return file
        for folder in [self._copies] if self._copies else _folders_for_copies():
            copy = folder / os.urandom(8).hex()
            if _is_plain(copy):
                with suppress(OSError):
                    folder.mkdir(0o700, exist_ok=folder == self._copies)
                    self._copies = folder
                    return shutil.copyfile(file, copy)
        raise Refusal("table-path-unusable", path=str(file))
