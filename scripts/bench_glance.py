"""Measures what a puzzle of Ricochet Robots costs a player who only reads the printed answers.

usage: python -m scripts.bench_glance [--seed N] [--puzzles N] [--boards N] [--only play|time]

The same random puzzles are played at each glance: --puzzles for each shortest length, with four
robots and no barriers. Lines are all typed lines, with the last `prove`. Keys are their characters
and Enter. Words are whatever stands between spaces in the answers, at normal verbosity.

Before that, the questions are timed on --boards positions.
"""

import argparse
import gc
import math
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median
from typing import Any, NamedTuple

from access_game.core.board import Colour, Square
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import Puzzle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.engine import shortest
from scripts.listening_player import MOST_LINES, Listener
from tests.rigs.player import Player

LENGTHS = range(2, 8)
GLANCES = (1, 2, 3)
AIMED_GLANCE, AIMED_LENGTH, AIMED_LINES = 2, 6, 8


class Attempt(NamedTuple):
    """One puzzle as the listener played it. `moves` is None if it gave up."""

    length: int
    moves: int | None
    typed: list[str]
    words: int


def random_puzzle(rng: Random, barriers: bool = False, silver: bool = False) -> Puzzle:
    board = faces.assemble(faces.random_faces(rng, barriers))
    colours = [colour for colour in Colour if silver or colour is not Colour.SILVER]
    robots = dict(zip(colours, rng.sample(board.bare_squares, len(colours)), strict=True))
    return Puzzle(board, robots, rng.choice(board.chips))


def graded_puzzles(seed: int, count: int) -> dict[int, list[Puzzle]]:
    """So many for each shortest length."""
    rng = Random(seed)
    found: dict[int, list[Puzzle]] = {length: [] for length in LENGTHS}
    while wanted := [length for length in LENGTHS if len(found[length]) < count]:
        board, robots, target = puzzle = random_puzzle(rng)
        length = len(shortest(board, Trail(robots), target, max(wanted)).moves or ())
        if length in wanted:
            found[length].append(puzzle)
    return found


def start(puzzle: Puzzle, glance: int) -> Any:
    board, robots, target = puzzle
    position = {
        "faces": board.faces,
        "robots": {robot: str(at) for robot, at in robots.items()},
        "target": {"square": str(target.square), "colour": target.colour or "any"},
    }
    # The rigs have no annotations.
    rig: Any = Player
    return rig.starts("robots", position=position, glance=glance)


def attempt(puzzle: Puzzle, length: int, glance: int) -> Attempt:
    anna, typed = start(puzzle, glance), []
    opening = list(anna.heard)

    def types(line: str) -> list[str]:
        typed.append(line)
        return list(anna.types(line))

    moves = Listener(opening, types).solve()
    answers = anna.heard[len(opening) :]
    # What follows the chip belongs to the next puzzle.
    last = next((n for n, line in enumerate(answers) if line.startswith("Chip to")), len(answers))
    words = sum(len(line.split()) for line in answers[: last + 1])
    has_chip = any(anna.state.scores)
    anna.close()
    if has_chip != (moves is not None):
        raise RuntimeError(f"the listener and the game disagree on the chip after {typed}")
    return Attempt(length, moves, typed, words)


def summary(attempts: Sequence[Attempt]) -> str:
    solved = [each for each in attempts if each.moves]
    fewest = sum(each.moves == each.length for each in solved)
    counts = f"{len(solved)} of {len(attempts)} solved, {fewest} in the fewest moves"
    if not solved:
        return counts
    return (
        f"{counts}; {median(each.moves or 0 for each in solved):g} moves,"
        f" {median(len(each.typed) for each in solved):g} lines,"
        f" {median(sum(len(line) + 1 for line in each.typed) for each in solved):g} keys,"
        f" {median(each.words for each in solved):g} words"
    )


def aim(attempts: Sequence[Attempt]) -> str:
    lines = [len(each.typed) if each.moves else MOST_LINES for each in attempts]
    return (
        f"median {median(lines):g} lines with failures counted as {MOST_LINES},"
        f" {sum(count <= AIMED_LINES for count in lines)} of {len(lines)}"
        f" in {AIMED_LINES} lines or fewer"
    )


def play(seed: int, count: int) -> None:
    puzzles = graded_puzzles(seed, count)
    print(f"Medians are over solved puzzles. The player gives up after {MOST_LINES} lines.")
    for glance in GLANCES:
        everything = []
        for length in LENGTHS:
            attempts = [attempt(puzzle, length, glance) for puzzle in puzzles[length]]
            everything += attempts
            print(f"glance {glance}, {length} moves: {summary(attempts)}")
            if (glance, length) == (AIMED_GLANCE, AIMED_LENGTH):
                print(f"glance {glance}, {length} moves, the aim: {aim(attempts)}")
        print(f"glance {glance}, all: {summary(everything)}")


def time_board(puzzle: Puzzle, glance: int, at: Square) -> Iterator[tuple[str, float, float]]:
    """Each question, with the milliseconds for its worded answer and for its whole typed line."""
    anna = start(puzzle, glance)
    for line in ("crossings", "reach", f"who {at}", "scan all", "walls"):
        context = anna.session.context
        (clause,) = context.interpreter.read(line, context)
        began = time.thread_time()
        reply = context.interpreter.commands[clause.command].run(context, clause.words)
        for message in reply.messages:
            anna.console.presenter.words(message)
        worded = time.thread_time()
        anna.types(line)
        taken_s = worded - began, time.thread_time() - worded
        yield line.removesuffix(f" {at}"), taken_s[0] * 1000, taken_s[1] * 1000
    anna.close()


def spread(times_ms: Sequence[float]) -> str:
    ordered = sorted(times_ms)
    nearly_worst = ordered[math.ceil(0.99 * len(ordered)) - 1]
    return f"{median(ordered):.1f}, {nearly_worst:.1f}, {ordered[-1]:.1f}"


def time_questions(seed: int, count: int) -> None:
    """Half of the boards have barriers, half the silver robot, and a quarter the vortex."""
    print("Processor time in ms: median, 99th percentile, worst. The answer is found and worded.")
    print("The session asks again, reads the line, and words the answer for a voice and a display.")
    for glance in GLANCES[1:]:
        rng = Random(seed)
        times: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
        for number in range(count + 1):
            puzzle = random_puzzle(rng, barriers=bool(number & 1), silver=bool(number & 2))
            is_vortex = number % 16 < 4
            chips = [chip for chip in puzzle.board.chips if (chip.colour is None) == is_vortex]
            puzzle = puzzle._replace(target=rng.choice(chips))
            # As the game does at its start. Otherwise a question pays for the earlier boards.
            gc.freeze()
            for name, *taken in time_board(puzzle, glance, rng.choice(puzzle.board.bare_squares)):
                # The first board loads the catalogues.
                if number:
                    label = f"{name}, vortex" if is_vortex and name == "crossings" else name
                    times[label].append((taken[0], taken[1]))
        gc.unfreeze()
        for name, pairs in sorted(times.items()):
            answer, session = zip(*pairs, strict=True)
            print(f"glance {glance}, {name}: answer {spread(answer)}; session {spread(session)}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    # The routine was tuned on seed 1.
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--only", choices=("play", "time"))
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACCESS_GAME_HOME"] = home
        if asked.only != "play":
            time_questions(asked.seed, asked.boards)
        if asked.only != "time":
            play(asked.seed, asked.puzzles)


if __name__ == "__main__":
    main()
