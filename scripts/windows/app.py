"""Builds the folder that the zip and the installer both carry."""

import tempfile
from pathlib import Path

from scripts.windows.dlls import add_imported_dlls
from scripts.windows.launcher import add_launcher
from scripts.windows.liblouis import add_liblouis
from scripts.windows.libraries import add_libraries
from scripts.windows.manual import add_manual
from scripts.windows.notices import add_notices
from scripts.windows.parts import conda_parts, liblouis_part, tool_parts, wheel_parts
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
        announce("Writing the manual.")
        add_manual(app)
        announce("Compiling the launcher.")
        add_launcher(app, work)
        announce(f"Fetching Python {PYTHON}.")
        fetch_python(conda)
        add_python(conda, app)
        announce("Fetching the libraries.")
        add_libraries(app, work)
        parts = [*tool_parts(), *wheel_parts(app)]
        if liblouis:
            announce("Unpacking liblouis.")
            parts.append(liblouis_part(add_liblouis(liblouis, app)))
        announce("Adding the DLLs that Windows lacks.")
        add_imported_dlls(app, (conda / "Library/bin", conda))
        announce("Collecting the licences.")
        add_notices(app, (*parts, *conda_parts(conda, app)))
        announce("Compiling the game and its solver under Wine, which takes a few minutes.")
        with Wine(work / "wine") as wine:
            precompile(app, wine)
            announce("Checking that a first start compiles nothing.")
            check_nothing_compiles(app, wine)
    return app
