"""Packs the app folder as the installer."""

import tempfile
from pathlib import Path

from scripts.programs import call
from scripts.windows.steps import HERE, NAME, VERSION, VERSION_NUMBERS, files_in


def _installed(path: Path, app: Path) -> str:
    name = str(path.relative_to(app)).replace("/", "\\").replace("$", "$$")
    return f'"$INSTDIR\\{name}"'


def removals(app: Path) -> str:
    """NSIS commands that name each file, and remove a folder only if that leaves it empty."""
    folders = sorted((path for path in app.rglob("*") if path.is_dir()), reverse=True)
    return "".join(
        (
            *(f"Delete {_installed(file, app)}\n" for file in files_in(app)),
            *(f"RMDir {_installed(folder, app)}\n" for folder in folders),
        )
    )


def make_installer(app: Path, folder: Path) -> Path:
    """Writes the installer into `folder`, and returns its path."""
    target = folder / f"{NAME}-{VERSION}-setup.exe"
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".nsh") as listing:
        listing.write(removals(app))
        listing.flush()
        facts = {
            "APP": app.resolve(),
            "TARGET": target.resolve(),
            "REMOVALS": listing.name,
            "VERSION": VERSION,
            "VERSION_NUMBERS": ".".join(VERSION_NUMBERS),
            "KILOBYTES": sum(file.stat().st_size for file in files_in(app)) // 1024,
        }
        defines = (f"-D{name}={value}" for name, value in facts.items())
        # With -WX, a sentence that lacks a language fails the build.
        makensis = ("env", "LC_ALL=C.UTF-8", "makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8")
        call("make the installer", *makensis, *defines, HERE / "installer.nsi")
    return target
