"""Finds braille tables: ours by their short names, all others through liblouis."""

from difflib import get_close_matches
from pathlib import Path

from access_game.core.text.words import letters

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel has the tables inside the package, a checkout beside it.
FOLDER = _PACKAGE / "tables" if (_PACKAGE / "tables").is_dir() else _PACKAGE.parent / "tables"
_SYSTEM_FOLDERS = ("/usr/share", "/usr/local/share", "/opt/homebrew/share")
_SUFFIXES = (".ctb", ".utb", ".tbl")


def ours() -> dict[str, Path]:
    return {path.stem.removeprefix("game-"): path for path in sorted(FOLDER.glob("game-*.ctb"))}


def candidates(name: str) -> list[str]:
    """What to offer liblouis for a name. Ours go by path: LOUIS_TABLEPATH would hide its own."""
    for short, path in ours().items():
        if name.lower() in (short, path.stem, path.name) or name == f"tables/{path.name}":
            return [str(path)]
    return [name, *(name + suffix for suffix in _SUFFIXES)]


def known() -> list[str]:
    system = [
        path.name
        for folder in _SYSTEM_FOLDERS
        for path in Path(folder, "liblouis", "tables").glob("*")
        if path.suffix in _SUFFIXES
    ]
    return [*ours(), *sorted(system)]


def spelt(text: str) -> str:
    """The table that a typed name stands for, whatever became of its punctuation."""
    typed = letters(text)
    return next((n for n in known() if typed in (letters(n), letters(Path(n).stem))), text)


def near(name: str) -> list[str]:
    return get_close_matches(name, known(), cutoff=0.7) or list(ours())
