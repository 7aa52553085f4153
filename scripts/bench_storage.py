"""What saving and reading cost at a usual size and at ten times that. docs/saves.md has figures."""

import os
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from access_game.games import GAMES  # noqa: E402
from access_game.storage import saves  # noqa: E402
from access_game.storage.positions import read_positions  # noqa: E402
from access_game.table.positions import understood  # noqa: E402
from tests.rigs.data import DATA, ROBOTS  # noqa: E402
from tests.rigs.player import Player  # noqa: E402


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
            partial(table.session.context.interpreter.split, line),
        )
    path, text = folder / "position", (DATA / "sample-robots.txt").read_text()
    for copies in (1, 10):
        path.write_text(text * copies)
        report(f"text position of {3 * copies} lines", partial(read_all, path))
        path.write_text(f"{ROBOTS.read_text()}\n" * 300 * copies)
        report(f"{300 * copies} JSON positions", partial(read_all, path), 3)
    table.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
