"""Finds braille tables: ours by their short names, all others by their names or paths."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from access_game.core.text.words import letters

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel has the tables inside the package, a checkout beside it.
FOLDER = _PACKAGE / "tables" if (_PACKAGE / "tables").is_dir() else _PACKAGE.parent / "tables"
_SUFFIXES = (".ctb", ".utb", ".tbl")


def ours() -> dict[str, Path]:
    return {path.stem.removeprefix("game-"): path for path in sorted(FOLDER.glob("game-*.ctb"))}


def _folders() -> Sequence[Path]:
    """Those of the liblouis in use. It loads late, since most games never need it."""
    from access_game.output.braille import search

    try:
        return search.liblouis().folders
    except search.LiblouisMissing:
        return ()


def _file(name: str, folders: Sequence[Path]) -> Path | None:
    from access_game.output.braille.resolver import files_named

    for short, path in ours().items():
        if name.lower() in (short, path.stem, path.name) or name == f"tables/{path.name}":
            return path
    names = [name, *(name + suffix for suffix in _SUFFIXES)]
    # Whatever its ending, a table of liblouis goes before a file in the working folder.
    found = [file for each in names for file in files_named(each, folders)]
    is_bare = Path(name).name == name
    return min(found, key=lambda file: is_bare and file.parent not in folders, default=None)


def files(name: str) -> list[Path]:
    """The files that a name stands for. A comma is part of a path, or else makes a list."""
    folders = list(_folders())
    if whole := _file(name, folders):
        return [whole]
    found: list[Path] = []
    pending: list[str] = []
    for part in name.split(","):
        pending.append(part)
        # As in liblouis, the others of a list may lie beside the first.
        if file := _file(",".join(pending), [*folders, *(first.parent for first in found[:1])]):
            found.append(file)
            pending.clear()
    return [] if pending else found


def known() -> list[str]:
    paths = (path for folder in _folders() for path in folder.glob("*"))
    return [*ours(), *sorted({path.name for path in paths if path.suffix in _SUFFIXES})]


def spelt(text: str) -> str:
    """The table that a typed name stands for, whatever became of its punctuation."""
    if Path(text).name != text and files(text):
        return text
    typed = letters(text)
    return next((n for n in known() if typed in (letters(n), letters(Path(n).stem))), text)


def near(name: str) -> list[str]:
    """What to try in place of a refused table, which is never that table again."""
    refused = files(name)
    close = get_close_matches(name, known(), n=4, cutoff=0.7)
    others = [other for other in close if files(other) != refused][:3]
    return others or [short for short, path in ours().items() if [path] != refused]
