"""Finds what the build needs and the machine lacks."""

import importlib.util
import shutil
from pathlib import Path

from scripts.programs import BuildFailed

# Each Debian package, by a program or a file that it brings.
DEBIAN = {
    "wine": "wine",
    "wine64": "/usr/lib/wine/wine64",
    "gcc-mingw-w64-x86-64-win32": "x86_64-w64-mingw32-gcc",
    "binutils-mingw-w64-x86-64": "x86_64-w64-mingw32-windres",
    "nsis": "makensis",
}
PYTHON = {"uv": "uv", "markdown-it-py": "markdown_it"}


def _is_there(sign: str) -> bool:
    # Wine from its makers keeps its 64-bit loader elsewhere, on the PATH.
    return bool(shutil.which(sign) or shutil.which(Path(sign).name))


def _listed(kind: str, names: list[str]) -> str:
    return f"the {kind} package{'s' * (len(names) > 1)} {' '.join(names)}"


def check_prerequisites() -> None:
    lacking = []
    if debian := [package for package, sign in DEBIAN.items() if not _is_there(sign)]:
        lacking.append(f"{_listed('Debian', debian)} (from apt-get install)")
    if not _is_there("micromamba"):
        lacking.append("the program micromamba (from conda-forge, since Debian has none)")
    if python := [name for name, module in PYTHON.items() if not importlib.util.find_spec(module)]:
        lacking.append(f"{_listed('Python', python)} (from this project's dev extra)")
    if lacking:
        raise BuildFailed(f"The build needs {', and '.join(lacking)}.")
