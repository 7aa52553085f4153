"""What saving and reading cost at a usual size and at ten times that. docs/tried.md has figures."""

import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from access_game.games import GAMES  # noqa: E402
from access_game.storage import save_list, saves  # noqa: E402
from access_game.storage.folders import data_folder  # noqa: E402
from access_game.storage.positions import read_positions  # noqa: E402
from access_game.table.positions import understood  # noqa: E402
from tests.rigs.data import DATA, ROBOTS  # noqa: E402
from tests.rigs.many_saves import FINISHED, fill, lengthened, sample  # noqa: E402
from tests.rigs.network import CODE, Seat  # noqa: E402
from tests.rigs.player import Player  # noqa: E402
from tests.rigs.terminal import COMMAND, environment  # noqa: E402

COUNTS, RUNS = (300, 3000), 7
# Each save is about 30 kB, as after a game of some length.
FOLDERS = {
    "finished games": lengthened(sample("robots"), 1000) + FINISHED,
    "unfinished games": lengthened(sample("robots"), 1000),
    "lessons": lengthened(sample("lesson"), 1000),
    "games as a guest elsewhere": lengthened(sample("guest"), 1000),
}


def report(what: str, work: Callable[[], object], runs: int = 11) -> None:
    times = []
    for _ in range(runs):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{what}: {statistics.median(times) * 1000:.2f} ms, {peak / 1024:.0f} kB")


def read_all(path: Path) -> None:
    for written in read_positions(str(path)):
        understood(GAMES[0], written, "en", GAMES)


def start_ms(home: Path, arguments: list[str], first: bool) -> float:
    """The processor time of a whole run that ends at its first question. It leaves no new save."""
    if first:
        (home / "saves-index.cache").unlink(missing_ok=True)
    env, there = environment(ACCESS_GAME_HOME=str(home)), set((home / "saves").iterdir())
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*COMMAND, *arguments], input=b"", capture_output=True, env=env, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    for path in set((home / "saves").iterdir()) - there:
        path.unlink()
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def report_start(what: str, homes: list[Path], arguments: list[str]) -> None:
    """The folders take turns, so that a busy spell of the machine slows all alike."""
    cases = [(home, first) for first in (True, False) for home in homes]
    runs = [[start_ms(home, arguments, first) for home, first in cases] for _ in range(RUNS)]
    best = [min(times) for times in zip(*runs, strict=True)]
    print("{}: first start {:.0f} and {:.0f} ms, later {:.0f} and {:.0f} ms".format(what, *best))


def skim_all(first: bool) -> None:
    if first:
        (data_folder() / "saves-index.cache").unlink(missing_ok=True)
    list(save_list.summaries(lambda _: False))


def skims(folder: Path) -> None:
    """The part of a start that depends on the folder, which the rest would hide in its noise."""
    for count in COUNTS:
        os.environ["ACCESS_GAME_HOME"] = str(folder / str(count))
        fill(data_folder(), [FOLDERS["finished games"]] * count)
        report(f"skim {count} saves at the first start", partial(skim_all, True))
        report(f"skim {count} saves later", partial(skim_all, False))


def starts(folder: Path) -> None:
    table = ["host", "robots", "--listen", "127.0.0.1:0", "--code", CODE]
    with closing(Seat(folder / "host", *table)) as host:
        address = re.findall(r"127.0.0.1:\d+", host.hears("127.0.0.1")[-1])[0]
        commands = {
            "menu": [],
            # No folder has a lesson of this game, so every save must be looked at.
            "lesson": ["tutorial", "hindernislauf"],
            "join": ["join", address, "--code", CODE, "--name", "ben", "--watch"],
        }
        for kind, content in FOLDERS.items():
            with tempfile.TemporaryDirectory(dir=folder) as parent:
                homes = [Path(parent, str(count)) for count in COUNTS]
                for home, count in zip(homes, COUNTS, strict=True):
                    fill(home, [content] * count)
                for name, arguments in commands.items():
                    report_start(f"{name}, {COUNTS[0]} and {COUNTS[1]} {kind}", homes, arguments)


def main(folder: Path) -> None:
    os.environ["ACCESS_GAME_HOME"] = str(folder)
    table = Player.starts("robots", "anna,ben", "en")
    table.types("bid 9")
    for length in (50, 500, 5000):
        while len(table.table.match.log) < length:
            table.types("pause")
        report(f"load {length} actions", partial(saves.load, table.save, GAMES))
        report(f"play and save action {length}", partial(table.types, "pause"), 31)
    for size in (100, 1000):
        line = ("north, " * size)[:size].rpartition(",")[0]
        report(
            f"read a line of {size} characters",
            partial(table.session.context.interpreter.read, line, table.session.context),
        )
    path, text = folder / "position", (DATA / "sample-robots.txt").read_text()
    for copies in (1, 10):
        path.write_text(text * copies)
        report(f"text position of {3 * copies} lines", partial(read_all, path))
        path.write_text(f"{ROBOTS.read_text()}\n" * 300 * copies)
        report(f"{300 * copies} JSON positions", partial(read_all, path), 3)
    table.close()
    skims(folder)
    starts(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
