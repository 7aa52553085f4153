"""Which liblouis the download takes."""

import re
import shutil

from scripts.trials import braille_tables, has, same
from scripts.windows.stand_ins import put_liblouis
from scripts.windows.trials import Download

NVDA_KEY = r"HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\NVDA"
PLAY = "play robots --braille en-g2"


def _translates(game: Download) -> None:
    braille_tables(game)
    for name, cells in (("a.brf", r"\f"), ("b.pef", "[⠁-⠿]{3}")):
        game.run(f"export robots.json --out {name}")
        has((game.folder / name).read_bytes().decode(), cells)
        (game.folder / name).unlink()


def the_search_for_liblouis(game: Download) -> None:
    given, aside = game.app / "liblouis", game.app.parent / "aside"
    nvda, folder = game.app.parent / "NVDA", re.escape(rf"{game.app.name}\liblouis")
    put_liblouis(nvda / "liblouis.dll", nvda / "louis/tables", "2.0.nvda")
    where = ("/v", "UninstallDirectory", "/d", rf"C:\{game.app.parent.name}\NVDA")
    game.wine.call("install the stand-in for NVDA", "reg", "add", NVDA_KEY, "/f", *where)
    has(game.run("doctor"), f"Braille translation works.* from .*{folder}")
    _translates(game)
    given.rename(aside)
    try:
        has(game.run("doctor"), r"with liblouis 2\.0\.nvda from NVDA")
        _translates(game)
        shutil.rmtree(nvda)
        advice = rf"win64 zip from liblouis\.io and unpack it into .*{folder}"
        told = game.run(PLAY)
        has(told, advice, "Ricochet Robots for")
        same(told.count("No braille"), 1)
        has(game.run(f"{PLAY} --lang de"), rf"liblouis\.io.*{folder}")
        has(game.run("export robots.json --out a.brf", status=2), advice)
    finally:
        aside.rename(given)
