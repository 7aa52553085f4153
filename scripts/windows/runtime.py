"""Puts conda-forge's Python for Windows into bin."""

import shutil
from pathlib import Path

from scripts.programs import call

PYTHON = "3.13"
STEM = f"python{PYTHON.replace('.', '')}"
_UNUSED = (
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "xxlimited*", "*.ico"),
    *("tkinter", "_tkinter.pyd", "turtle*", "idlelib", "ensurepip", "venv", "pydoc_data"),
    *("sqlite3", "_sqlite3.pyd"),
    # Wine 8 aborts in it. Only `platform` uses it, and has other ways to the same answers.
    "_wmi.pyd",
)
# With these in a ._pth file, Python ignores PYTHONHOME, PYTHONPATH and the registry. It would
# still add the player's own site-packages, so the launcher forbids that.
_SEARCH_PATH = (f"{STEM}.zip", "DLLs", "Lib", r"Lib\site-packages", "import site")


def fetch_python(conda: Path, version: str = PYTHON) -> None:
    where = ("--prefix", conda, "--platform", "win-64")
    channel = ("--override-channels", "--channel", "conda-forge")
    wanted = (f"python={version}", f"python_abi={version}=*_cp{version.replace('.', '')}")
    call("fetch Python", "micromamba", "create", "--yes", "--quiet", *where, *channel, *wanted)


def add_python(conda: Path, app: Path) -> None:
    """The DLLs that these files import are added later, with those of the libraries."""
    unused = shutil.ignore_patterns(*_UNUSED)
    for folder in ("DLLs", "Lib"):
        shutil.copytree(conda / folder, app / "bin" / folder, ignore=unused)
    # ucrtbase.dll is for Wine. Windows 10 and 11 always load their own.
    for file in ("python.exe", "ucrtbase.dll"):
        shutil.copy(conda / file, app / "bin")
    (app / "bin" / f"{STEM}._pth").write_text("".join(f"{line}\n" for line in _SEARCH_PATH))
