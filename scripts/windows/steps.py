"""What the steps of the build share: the project's facts, running a program, and failing."""

import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NAME = "access-game"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
# Windows wants four numbers.
VERSION_NUMBERS = (*(part for part in VERSION.split(".") if part.isdigit()), "0", "0", "0")[:4]
SITE_PACKAGES = Path("bin/Lib/site-packages")
_LAST_LINES = 15


class BuildFailed(Exception):
    """Its text tells whoever builds what is wrong."""


def announce(step: str) -> None:
    print(step, flush=True)


def output_of(done: subprocess.CompletedProcess[str], job: str) -> str:
    """What a program printed, unless it failed."""
    if done.returncode:
        last = "\n".join((done.stdout + done.stderr).strip().splitlines()[-_LAST_LINES:])
        raise BuildFailed(f"Could not {job} (status {done.returncode}):\n{last}")
    return done.stdout


def call(job: str, *command: str | Path, cwd: Path | None = None) -> str:
    """Runs a program silently. `job` ends the sentence "Could not"."""
    done = subprocess.run(
        command, cwd=cwd, input="", capture_output=True, encoding="utf-8", errors="replace"
    )
    return output_of(done, job)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
