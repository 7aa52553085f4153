"""Compiles access-game.exe."""

from pathlib import Path

from scripts.programs import call
from scripts.windows.steps import HERE, NAME, VERSION, VERSION_NUMBERS


def add_launcher(app: Path, work: Path) -> None:
    resources, job = work / "launcher.o", "compile the launcher"
    (work / "version.h").write_text(
        f'#define VERSION "{VERSION}"\n#define VERSION_NUMBERS {",".join(VERSION_NUMBERS)}\n'
    )
    windres = ("x86_64-w64-mingw32-windres", "--codepage=65001", "--include-dir", work)
    call(job, *windres, "launcher.rc", resources, cwd=HERE)
    gcc = ("x86_64-w64-mingw32-gcc", "-municode", "-Os", "-s", "-Wall", "-Wextra")
    call(job, *gcc, "launcher.c", resources, "-o", app / f"{NAME}.exe", cwd=HERE)
