"""Runs the programs that builds and checks need."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UV = (sys.executable, "-m", "uv")
_LAST_LINES = 15


class BuildFailed(Exception):
    """Its text tells whoever builds what is wrong."""


def output_of(done: subprocess.CompletedProcess[str], job: str) -> str:
    """What a program printed, unless it failed."""
    if done.returncode:
        last = "\n".join((done.stdout + done.stderr).strip().splitlines()[-_LAST_LINES:])
        raise BuildFailed(f"Could not {job} (status {done.returncode}):\n{last}")
    return done.stdout


def call(
    job: str, *command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> str:
    """Runs a program silently. `job` ends the sentence "Could not"."""
    done = subprocess.run(
        command, cwd=cwd, env=env, input="", capture_output=True, encoding="utf-8", errors="replace"
    )
    return output_of(done, job)


def build_wheel(folder: Path) -> Path:
    where = ("--python", sys.executable, "--out-dir", folder)
    call("build the game's wheel", *UV, "build", "--wheel", *where, ROOT)
    return next(folder.glob("*.whl"))
