"""Installs the game and its libraries for Windows, without what the game never loads."""

import shutil
import sys
from pathlib import Path

from scripts.programs import UV, build_wheel, call
from scripts.windows.runtime import PYTHON
from scripts.windows.steps import HERE, SITE_PACKAGES

# From 0.68 on, numba knows a cache by the content of the source, not by its date. Its version
# also bounds llvmlite and numpy, which are three quarters of the download.
NUMBA = "numba>=0.68,<0.69"
_UNUSED = (
    # Scripts and records that name paths of this machine.
    *("bin", ".lock", "*.dist-info/direct_url.json", "*.dist-info/uv_*.json"),
    # What only developers use.
    "*.dist-info/sboms",
    *("**/tests", "**/test", "**/[dD]emos", "**/*.pyi", "**/*.pxd", "**/*.lib", "**/*.[ch]"),
    *("numpy/f2py", "numpy/_core/include", "numpy/random/_examples", "numpy/_core/_*_tests.*"),
    # They import DLLs that no wheel brings, and the solvers use one thread.
    *("numba/np/ufunc/tbbpool.*", "numba/np/ufunc/omppool.*"),
    # Of pywin32, the voice needs only COM.
    *("PyWin32.chm", "adodbapi", "isapi", "pythonwin", "win32comext", "win32com/HTML"),
    *("win32/scripts", "win32/*.exe", "win32/*.dll"),
    # An empty package, which only asks for pywin32.
    "pypiwin32-*",
)
_PYWIN32_MODULES = ("_win32sysloader", "win32api", "win32event")


def add_libraries(app: Path, work: Path) -> None:
    # Given the folder instead of a wheel, uv would reuse what it built from older sources.
    wheel, site = build_wheel(work), app / SITE_PACKAGES
    call(
        "fetch the libraries",
        *(*UV, "pip", "install", "--python", sys.executable),
        *("--target", site, "--link-mode", "copy"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
        *("--only-binary", ":all:", f"{wheel}[reader,sounds]", NUMBA),
    )
    _remove_unused(site)
    for name in ("shipped_solvers.pth", "shipped_solvers.py"):
        shutil.copy(HERE / "bundled" / name, site)


def _remove_unused(site: Path) -> None:
    languages = {path.parent.name for path in site.glob("access_game/language/*/*.ftl")}
    locales = {"root", "en_US", *languages, *(f"{code}_{code.upper()}" for code in languages)}
    for path in (
        *(path for pattern in _UNUSED for path in site.glob(pattern)),
        *(path for path in site.glob("babel/locale-data/*.dat") if path.stem not in locales),
        *(path for path in site.glob("win32/*.pyd") if path.stem not in _PYWIN32_MODULES),
    ):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
