"""The installer, and an installation by pip."""

import time
from pathlib import Path

from scripts.programs import UV, build_wheel, call
from scripts.trials import PATIENCE_S, Failed, Installed, has, same
from scripts.windows.runtime import fetch_python
from scripts.windows.steps import NAME, files_in
from scripts.windows.trials import Download
from scripts.windows.wine import Wine, windows_path

APPS_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
OLDEST_PYTHON = "3.11"


def _menu_entries(wine: Wine) -> list[str]:
    return sorted(entry.stem for entry in wine.drive_c.glob("users/*/**/Start Menu/**/*.lnk"))


def installing_and_uninstalling(installer: Path, download: Download) -> None:
    wine = download.wine
    wine.call("install", installer, "/S")
    [app] = wine.drive_c.glob(f"users/*/AppData/Local/Programs/{NAME}")
    same(_menu_entries(wine), [NAME, f"{NAME} manual"])
    has(wine.call("find the entry under Apps", "reg", "query", APPS_KEY), "UninstallString")
    for page, words in (("Manual", 'lang="en"'), ("Handbuch", 'lang="de"'), ("Licences", "LLVM")):
        has((app / f"{page}.html").read_text("utf-8"), words)
    played = wine.run(app / f"{NAME}.exe", "play", "robots", "--players", "Łukasz", typed="hint\n")
    has(played.stdout, "Hint")
    saves = {file: file.read_bytes() for file in files_in(app.parents[1] / NAME / "saves")}
    same(wine.run(installer, "/S", env=wine.in_german).returncode, 0)
    same(_menu_entries(wine), [NAME, f"{NAME} Handbuch"])
    wine.call("uninstall", app / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself, whose last step removes the entry.
    deadline = time.monotonic() + PATIENCE_S
    while not wine.run("reg", "query", APPS_KEY).returncode:
        if time.monotonic() > deadline:
            raise Failed("The uninstaller did not finish.")
    same((app.exists(), _menu_entries(wine)), (False, []))
    same({file: file.read_bytes() for file in saves}, saves)
    has(wine.run(*download.command[1:], "resume").stdout, "Łukasz")


def installed_by_pip(wine: Wine) -> Installed:
    """Into a venv of the oldest Python. uv fetches the libraries, so that Wine needs no network."""
    python, venv = wine.drive_c / "python", wine.drive_c / "venv"
    fetch_python(python, OLDEST_PYTHON)
    wine.call("make a venv", python / "python.exe", "-m", "venv", windows_path(venv))
    wheel, uv = build_wheel(venv), (*UV, "pip", "install")
    platform = ("--python-platform", "windows", "--python-version", OLDEST_PYTHON)
    call("fetch the libraries", *uv, "--target", venv / "Lib/site-packages", *platform, wheel)
    # Once more with Windows' own pip, which writes access-game.exe.
    pip = ("-m", "pip", "--isolated", "install", "--no-index", "--no-deps", "--force-reinstall")
    wine.call("install with pip", venv / "Scripts/python.exe", *pip, windows_path(wheel))
    return Installed(["wine", venv / f"Scripts/{NAME}.exe"], wine.drive_c / "pip", wine.env)
