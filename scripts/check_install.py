"""Installs the game in three ways, and plays each. Run: python -m scripts.check_install [PYTHON]

It also checks that other machines could install it without a compiler. It needs git, liblouis and
the network. The installation from git takes the last commit.
"""

import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from scripts.programs import UV, BuildFailed, build_wheel, call
from scripts.trials import EVERYWHERE, Installed, braille_tables, passes, require
from tests.rigs.data import ROOT

MACHINES = ("x86_64-apple-darwin", "aarch64-apple-darwin", "aarch64-pc-windows-msvc", "windows")
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


def has_wheels(machine: str, python: str) -> bool:
    """pip takes the newest release even if it must compile that, so both must choose the same."""
    there = ("--python-platform", machine, "--python-version", python)
    wanted = (ROOT / "pyproject.toml", "--extra", "reader", "--extra", "sounds")
    resolve = (*UV, "pip", "compile", "--quiet", "--no-header", *there, *wanted)
    newest, with_wheels = (
        subprocess.run((*resolve, *only), capture_output=True, text=True).stdout
        for only in ((), ("--only-binary", ":all:"))
    )
    works = bool(newest) and newest == with_wheels
    print(f"{machine}, Python {python}, without a compiler: {'works' if works else 'FAILED'}.")
    return works


def with_pip(python: str, source: str | Path, folder: Path) -> Path:
    call("make a venv", python, "-m", "venv", folder)
    # With the checkout on its path, pip might find the game installed already.
    call("install with pip", folder / "bin/python", "-I", "-m", "pip", "install", source)
    return folder / "bin/access-game"


def with_uv(python: str, folder: Path) -> Path:
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder)}
    install = (*UV, "tool", "install", "--python", python, ROOT)
    call("install with uv", *install, env=os.environ | places)
    return folder / "access-game"


def main(python: str = sys.executable) -> bool:
    require("git", python)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        commands = {
            "wheel": with_pip(python, build_wheel(folder), folder / "from-wheel"),
            "git": with_pip(python, f"git+{ROOT.as_uri()}", folder / "from-git"),
            "uv tool": with_uv(python, folder / "from-uv"),
        }
        games = [Installed([command], folder / way) for way, command in commands.items()]
        failed = [game for game in games if not passes(game, (*EVERYWHERE, braille_tables))]
        lacking = [each for each in product(MACHINES, PYTHONS) if not has_wheels(*each)]
        return not (failed or lacking)


if __name__ == "__main__":
    try:
        sys.exit(0 if main(*sys.argv[1:2]) else 1)
    except BuildFailed as error:
        sys.exit(str(error))
