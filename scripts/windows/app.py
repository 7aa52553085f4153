"""Builds the folder that the zip and the installer both carry."""

import tempfile
from pathlib import Path

from scripts.windows.dlls import add_imported_dlls
from scripts.windows.launcher import add_launcher
from scripts.windows.liblouis import add_liblouis
from scripts.windows.libraries import add_libraries
from scripts.windows.precompile import check_nothing_compiles, precompile
from scripts.windows.runtime import PYTHON, add_python, fetch_python
from scripts.windows.steps import NAME, announce
from scripts.windows.wine import Wine


def build_app(folder: Path, liblouis: Path | None = None) -> Path:
    """Makes the folder access-game in `folder`, and returns its path."""
    app = folder.resolve() / NAME
    app.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        conda = work / "conda"
        announce("Compiling the launcher.")
        add_launcher(app, work)
        announce(f"Fetching Python {PYTHON}.")
        fetch_python(conda)
        add_python(conda, app)
        announce("Fetching the libraries.")
        add_libraries(app, work)
        if liblouis:
            announce("Unpacking liblouis.")
            add_liblouis(liblouis, app)
        announce("Adding the DLLs that Windows lacks.")
        add_imported_dlls(app, (conda / "Library/bin", conda))
        announce("Compiling the game and its solvers under Wine, which takes a few minutes.")
        with Wine(work / "wine") as wine:
            precompile(app, wine)
            announce("Checking that a first start compiles nothing.")
            check_nothing_compiles(app, wine)
    return app
