"""Builds the download for Windows, and tries it in a clean Wine prefix.

It needs what the build needs, liblouis's tables and the network.
"""

import argparse
import shutil
import sys
import tempfile
from functools import partial, update_wrapper
from pathlib import Path

from scripts import build_windows, trials
from scripts.programs import BuildFailed
from scripts.windows.stand_ins import TABLES, put_liblouis
from scripts.windows.steps import NAME
from scripts.windows.trials import Download, braille, hearing, installing, playing
from scripts.windows.wine import Wine

# liblouis splits a path at its comma, and the usual code page has no such first letter.
AWKWARD_FOLDER = "Łukasz, Spiele"
OF_THE_DOWNLOAD = (
    playing.nothing_is_compiled_again,
    *trials.EVERYWHERE,
    playing.each_game_in_its_other_language,
    playing.the_doctor_finds_all_that_is_bundled,
    playing.the_console_prompt,
    playing.an_error_stays_only_after_a_double_click,
    hearing.the_first_start_finds_each_reader,
    hearing.the_first_start_is_german_on_a_german_windows,
    hearing.a_reader_that_does_not_read_the_window,
    hearing.the_first_start_speaks_without_a_reader,
    hearing.a_voice_that_fails_costs_one_line,
    hearing.readers_speak_and_braille_each_answer_once,
    hearing.a_key_silences_the_reader,
    braille.the_search_for_liblouis,
)


def stand_in_for_liblouis(folder: Path) -> Path:
    """A zip that is laid out like its makers' own."""
    put_liblouis(folder / "bin/liblouis.dll", folder / "share/liblouis/tables", "1.0.given")
    return Path(shutil.make_archive(str(folder), "zip", folder))


def check(work: Path, liblouis: Path | None) -> bool:
    build_windows.check_prerequisites()
    if not TABLES.is_dir():
        raise BuildFailed("The check needs the Debian package liblouis-data.")
    build_windows.build(work / "out", liblouis or stand_in_for_liblouis(work / "liblouis"))
    [archive], [installer] = work.glob("out/*.zip"), work.glob("out/*.exe")
    with Wine(work / "wine") as wine:
        shutil.unpack_archive(archive, wine.drive_c / AWKWARD_FOLDER)
        download = Download(wine, wine.drive_c / AWKWARD_FOLDER / NAME)
        setup = installing.installing_and_uninstalling
        own = (*OF_THE_DOWNLOAD, update_wrapper(partial(setup, installer), setup))
        works = trials.passes(download, own)
        return trials.passes(installing.installed_by_pip(wine), trials.EVERYWHERE) and works


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.check_windows", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where to work, if not in /tmp")
    parser.add_argument("--liblouis", type=Path, metavar="ZIP", help="in place of a stand-in")
    options = parser.parse_args()
    try:
        if options.folder:
            options.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=options.folder) as work:
            return 0 if check(Path(work).resolve(), options.liblouis) else 1
    except (BuildFailed, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
