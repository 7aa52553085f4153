"""What the steps of the build share: the project's facts, its folders, and the progress."""

import tomllib
from pathlib import Path

from scripts.programs import ROOT

HERE = Path(__file__).resolve().parent
NAME = "access-game"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
# Windows wants four numbers.
VERSION_NUMBERS = (*(part for part in VERSION.split(".") if part.isdigit()), "0", "0", "0")[:4]
SITE_PACKAGES = Path("bin/Lib/site-packages")


def announce(step: str) -> None:
    print(step, flush=True)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
