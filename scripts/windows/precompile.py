"""Compiles the Python files and the solver with the download's own Python, and tries them."""

import os
import shutil
import zipfile
from pathlib import Path

from scripts.programs import BuildFailed
from scripts.windows.runtime import STEM
from scripts.windows.steps import NAME, SITE_PACKAGES, files_in
from scripts.windows.wine import Wine, windows_path

_LOAD_SOLVER = """
from access_game.games.ricochet.solver.fast import warm_up
warm_up()
"""
_LIBRARIES = "comtypes.client, miniaudio, prism, pythoncom, pyttsx3, ssl, websockets.sync.client"
# The compiled files name their sources, so the app gets a path that says nothing of this machine.
_BIN = rf"C:\{NAME}\bin"


def precompile(app: Path, wine: Wine) -> None:
    link = wine.drive_c / NAME
    link.symlink_to(app.resolve())
    python = (rf"{_BIN}\python.exe", "-B")
    # Importing comtypes.client writes a package, which the player may not be allowed to.
    wine.call("import the libraries", *python, "-c", "import comtypes.client")
    # Unpacking changes a file's date, which must not make its compiled form look stale.
    compile_all = (*python, "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash")
    job = "compile the Python files"
    wine.call(job, *compile_all, "-s", _BIN, "-b", "-x", "site-packages", rf"{_BIN}\Lib")
    _zip_standard_library(app / "bin")
    wine.call(job, *compile_all, "-s", _BIN, rf"{_BIN}\Lib\site-packages")
    wine.call("compile the solver", *python, "-c", _LOAD_SOLVER)
    link.unlink()


def _zip_standard_library(folder: Path) -> None:
    """One file unpacks far quicker than a thousand. The download as a whole is compressed."""
    library = folder / "Lib"
    parts = [path for path in library.iterdir() if path.name != SITE_PACKAGES.name]
    with zipfile.ZipFile(folder / f"{STEM}.zip", "w") as archive:
        for file in files_in(library):
            name = file.relative_to(library)
            if file.suffix == ".pyc" and name.parts[0] != SITE_PACKAGES.name:
                archive.write(file, name)
    for path in parts:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def check_nothing_compiles(app: Path, wine: Wine) -> None:
    """Loads all and plays, under another path and with other dates, as after unpacking."""
    before = files_in(app)
    date = int(before[0].stat().st_mtime) - 3600
    for file in before:
        os.utime(file, (date, date))
    code = f"import {_LIBRARIES}{_LOAD_SOLVER}"
    wine.call("load the compiled game", windows_path(app / "bin/python.exe"), "-c", code)
    for game in ("robots --chips 1", "hindernislauf"):
        arguments = f"play {game} --players computer,computer --seed 1".split()
        wine.call("play a game", windows_path(app / f"{NAME}.exe"), *arguments)
    if written := [file for file in files_in(app) if file.stat().st_mtime != date]:
        raise BuildFailed(f"A player's first start would compile {written[0].name} anew.")
