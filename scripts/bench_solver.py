#!/usr/bin/env python3
"""Times the Ricochet Robots solver on puzzle files, one line for each kind of puzzle.

Every solution is replayed. A puzzle may name its "kind", and its shortest length as "optimal".
The last line gives the most memory that the whole process has held.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from typing import NamedTuple

from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.board import Puzzle
from access_game.games.ricochet.moves import Slide, Trail, play
from access_game.games.ricochet.solver import fast
from access_game.storage.positions import read_positions


class Timing(NamedTuple):
    cpu_ms: float
    moves: int | None
    wrong: bool


def replays(puzzle: Puzzle, moves: tuple[Slide, ...]) -> bool:
    trail = Trail(puzzle.robots)
    try:
        for slide in moves:
            trail = play(puzzle.board, puzzle.target, trail, slide)
    except Refusal:
        return False
    return trail.solved


def measure(position: JsonValue, most_bytes: int) -> Timing:
    began = time.process_time()
    puzzle = read_puzzle(position)
    moves = fast.solve(
        puzzle.board, Trail(puzzle.robots), puzzle.target, most_bytes=most_bytes
    ).moves
    cpu_ms = (time.process_time() - began) * 1000
    length, optimal = len(moves) if moves else None, position.get("optimal")
    wrong = optimal is not None and optimal.value != length
    return Timing(cpu_ms, length, wrong or (moves is not None and not replays(puzzle, moves)))


def summary(kind: str, timings: list[Timing]) -> str:
    times = [timing.cpu_ms for timing in timings]
    return (
        f"{kind}: {len(times)} puzzles, total {sum(times):.0f} ms,"
        f" median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms,"
        f" {sum(timing.moves is None for timing in timings)} unsolved,"
        f" {sum(timing.wrong for timing in timings)} wrong"
    )


def peak_memory() -> str:
    if sys.platform == "win32":
        return "peak memory: not measured on Windows"
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return f"peak memory: {peak / 10**6:.0f} MB"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE", help="positions, as `solve` reads them")
    parser.add_argument("--kinds", help="only these kinds, separated by commas")
    parser.add_argument("--each", action="store_true", help="also print a line for each puzzle")
    parser.add_argument("--megabytes", type=int, default=fast.MOST_BYTES // 10**6)
    options = parser.parse_args()
    fast.warm_up()
    by_kind: defaultdict[str, list[Timing]] = defaultdict(list)
    for path in options.files:
        try:
            for number, written in enumerate(read_positions(path), 1):
                named = written.fields.get("kind")
                kind = named.text if named else "other"
                if options.kinds and kind not in options.kinds.split(","):
                    continue
                timing = measure(written.fields, options.megabytes * 10**6)
                by_kind[kind].append(timing)
                if options.each or timing.wrong:
                    verdict = ", wrong" if timing.wrong else ""
                    found = f"{timing.moves} moves" if timing.moves else "unsolved"
                    print(f"{path}, puzzle {number}: {found}, {timing.cpu_ms:.2f} ms{verdict}")
        except Refusal:
            parser.error(f"cannot read {path}; `access-game solve` says why")
    if not by_kind:
        parser.error("there are no puzzles of that kind")
    for kind, timings in by_kind.items():
        print(summary(kind, timings))
    print(peak_memory())
    return int(any(timing.wrong for timings in by_kind.values() for timing in timings))


if __name__ == "__main__":
    sys.exit(main())
