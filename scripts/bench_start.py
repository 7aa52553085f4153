"""How soon the game is ready. Run: python -m scripts.bench_start [start|waits] [--runs N]

`start` holds the first position against importing prompt_toolkit and nothing else. It reads
processor time from /proc, so it needs Linux.

`waits` holds puzzles and the hard computers against a plain start, by the clock: cold, with an
empty cache for numba, and warm, each in a pseudo-terminal and through a pipe.

Either fails if a figure is over its limit.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pexpect
from pexpect.popen_spawn import PopenSpawn

from tests.rigs.private import nowhere
from tests.rigs.terminal import COMMAND, environment

BARE, MOST_TIMES_BARE = "import prompt_toolkit", 2.5
ROBOTS_TOLD = r"yellow [a-p]\d+\."
# Each with the words that end its first position.
STARTS = {
    BARE: ([sys.executable, "-c", f"{BARE}; print('Ready'); input()"], "Ready"),
    "play robots": ([*COMMAND, "play", "robots"], ROBOTS_TOLD),
    "play hindernislauf": ([*COMMAND, "play", "hindernislauf"], "begin"),
    "resume": ([*COMMAND, "resume"], "resumed"),
}


class Case(NamedTuple):
    arguments: str
    # It is ready when these words have come so many times.
    words: str
    times: int = 1
    # All are typed as soon as the game has begun to speak.
    lines: Sequence[str] = ()
    # The most seconds that it may take when warm, if that is less than when cold.
    most_warm_s: float | None = None
    has_limits: bool = True


PLAIN, MOST_COLD_S, MOST_TIMES_PLAIN = "plain start", 3.0, 6.0
RACE = "play hindernislauf --rules classic --players anna,computer:hard"
# The die rolls by itself after the first time, and 1 picks a move or a barricade's field.
TURNS, BLUE_MOVES = ("roll", *["1"] * 15), r"Blue (enters|moves)"
CASES = {
    PLAIN: Case("play robots", ROBOTS_TOLD),
    **{
        f"puzzle {level}": Case(f"puzzle {level}", ROBOTS_TOLD, most_warm_s=1.0)
        for level in ("easy", "medium", "hard", "daily")
    },
    "hard computer, first move": Case(RACE, BLUE_MOVES, 1, TURNS),
    "hard computer, five moves": Case(RACE, BLUE_MOVES, 5, TURNS),
    "Hindernislauf, first hint": Case(RACE, "Best is", 1, ("roll", "1", "hint", "1", "hint")),
    # These two search, for as long as the position demands. They are announced if they are slow.
    "hard puzzle, first hint": Case("puzzle hard", "Hint:", 1, ["hint"], has_limits=False),
    "robots, first bid of hard": Case(
        "play robots --players anna,computer:hard", "Chip to", 1, ["pass"], has_limits=False
    ),
}
WAYS = list(product(("cold", "warm"), ("terminal", "pipe")))
COMPILE = "from access_game.games.ricochet.solver.fast import warm_up; warm_up()"


@contextmanager
def newcomer(cache: str | None = None) -> Iterator[dict[str, str]]:
    """An environment with no saves and no devices. Unless one is given, its cache is empty."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = environment(**nowhere(home), ACCESS_GAME_HOME=home, LANGUAGE="en")
        # An installed game has its byte code.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        yield env | {"NUMBA_CACHE_DIR": cache or f"{home}/numba"}


def start_ms(command: Sequence[str], words: str, env: dict[str, str]) -> tuple[float, float]:
    """Processor time and time on the clock."""
    began = time.monotonic()
    child = pexpect.spawn(command[0], list(command[1:]), env=env)
    child.expect(words)
    elapsed_s = time.monotonic() - began
    threads = Path(f"/proc/{child.pid}/task").iterdir()
    busy_ns = sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads)
    child.close(force=True)
    return busy_ns / 1e6, elapsed_s * 1000


def starts(runs: int) -> bool:
    """Returns whether all are within the limit."""
    taken: dict[str, list[tuple[float, float]]] = {name: [] for name in STARTS}
    for _ in range(runs):
        with newcomer() as env:
            for name, (command, words) in STARTS.items():
                taken[name].append(start_ms(command, words, env))
    medians = {name: list(map(median, zip(*each, strict=True))) for name, each in taken.items()}
    for name, (busy, elapsed) in medians.items():
        ratios = f"{busy / medians[BARE][0]:.2f} and {elapsed / medians[BARE][1]:.2f} times"
        print(f"{name}: processor {busy:.0f} ms, clock {elapsed:.0f} ms, {ratios}.")
    return all(busy <= MOST_TIMES_BARE * medians[BARE][0] for busy, _ in medians.values())


def ready_s(case: Case, seed: int, is_terminal: bool, env: dict[str, str]) -> float:
    arguments = case.arguments.split()
    command = [*COMMAND, *arguments, *([] if "daily" in arguments else ["--seed", str(seed)])]
    options = {"env": env, "encoding": "utf-8", "timeout": 120}
    began = time.monotonic()
    if is_terminal:
        child = pexpect.spawn(command[0], command[1:], dimensions=(24, 200), **options)
        child.delaybeforesend = None
    else:
        child = PopenSpawn(command, **options)
    if case.lines:
        child.expect("Type ")
        child.send("".join(line + ("\r" if is_terminal else "\n") for line in case.lines))
    for _ in range(case.times):
        child.expect(re.compile(case.words))
    elapsed_s = time.monotonic() - began
    if is_terminal:
        child.close(force=True)
    else:
        child.proc.kill()
        child.wait()
    return elapsed_s


def waits(runs: int) -> bool:
    """Prints a table: the median and the longest time, and the median in plain starts."""
    taken: dict[tuple[str, str, str], list[float]] = {}
    with tempfile.TemporaryDirectory() as cache:
        with newcomer(cache) as env:
            began = time.monotonic()
            subprocess.run([sys.executable, "-c", COMPILE], env=env, check=True)
            print(f"Compiling Ricochet's solver takes {time.monotonic() - began:.1f} s.\n")
        for seed, name, (warmth, way) in product(range(1, runs + 1), CASES, WAYS):
            with newcomer(cache if warmth == "warm" else None) as env:
                seconds = ready_s(CASES[name], seed, way == "terminal", env)
            taken.setdefault((name, warmth, way), []).append(seconds)
    print(f"| Until | {' | '.join(f'{warmth.title()}, {way}' for warmth, way in WAYS)} |")
    print("| --- " * (1 + len(WAYS)) + "|")
    over = []
    for name, case in CASES.items():
        cells = []
        for warmth, way in WAYS:
            each = taken[name, warmth, way]
            times = median(each) / median(taken[PLAIN, warmth, way])
            cells.append(f"{median(each):.2f} s ({max(each):.2f}), {times:.1f} times")
            most_s = (case.most_warm_s if warmth == "warm" else None) or MOST_COLD_S
            if case.has_limits and (median(each) > most_s or times > MOST_TIMES_PLAIN):
                over.append(f"{name}, {warmth}, {way}")
        print(f"| {name} | {' | '.join(cells)} |")
    if over:
        print(f"\nOver the limit: {'; '.join(over)}.")
    return not over


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition(". ")[0])
    parser.add_argument("part", nargs="?", choices=("start", "waits"), default="start")
    parser.add_argument("--runs", type=int, help="usually 21 for start, and 5 for waits")
    asked = parser.parse_args()
    measure, usual_runs = (starts, 21) if asked.part == "start" else (waits, 5)
    runs = usual_runs if asked.runs is None else asked.runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    print(f"Medians of {runs} runs on {os.cpu_count()} cores, Python {sys.version.split()[0]}.")
    return int(not measure(runs))


if __name__ == "__main__":
    sys.exit(main())
