"""Generates the stock of graded puzzles for the two puzzle boards.

Run: python -m scripts.make_stock
It takes about a quarter of an hour. Results name a puzzle by its code, so a new stock loses
nothing.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from access_game.core.board import Colour, Square
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import Board, Puzzle
from access_game.games.ricochet.grades import Theme, grade_of, helpers_of, themes_of
from access_game.games.ricochet.moves import Line, Trail, replay
from access_game.games.ricochet.solver.alternatives import alternatives
from access_game.games.ricochet.solver.engine import is_compiled, shortest
from access_game.games.ricochet.stock import COLOURS, FILES, Graded

# How many puzzles of each length. The shortest are few, since few differ by more than bystanders.
WANTED = {2: 60, 3: 140, 4: 180, 5: 200, 6: 200, 7: 200, 8: 180, 9: 160, 10: 140, 11: 100}
WANTED |= {12: 70, 13: 25, 14: 15}
SHARE = {faces.PRACTICE: 1.0, faces.PRACTICE_WITH_BARRIERS: 0.5}
# Of these rare themes there are to be so many, on top of that if need be.
RARE = {Theme.CHAIN: 400, Theme.TWICE: 160}
# Long puzzles are rare, so a position that comes near is changed a robot at a time.
CHANGES, NEAR = 40, 4
# So that a puzzle is not another with its bystanders moved.
MOST_ALIKE = {2: 3, 3: 2}


def positions(board: Board, rng: Random, least: list[int]) -> Iterator[tuple[Puzzle, Line]]:
    """Each with a shortest solution. `least` holds the shortest length that is still wanted."""

    def solution(puzzle: Puzzle) -> Line:
        return shortest(board, Trail(puzzle.robots), puzzle.target, max(WANTED)).moves or ()

    while True:
        robots = dict(zip(COLOURS, rng.sample(board.bare_squares, len(COLOURS)), strict=True))
        puzzle = Puzzle(board, robots, rng.choice(board.chips))
        line = solution(puzzle)
        for _ in range(CHANGES if least[0] - NEAR <= len(line) else 0):
            if len(line) >= least[0]:
                break
            free = [at for at in board.bare_squares if at not in puzzle.robots.values()]
            moved: dict[Colour, Square] = {rng.choice(COLOURS): rng.choice(free)}
            changed = puzzle._replace(robots=puzzle.robots | moved)
            if len(other := solution(changed)) >= len(line):
                puzzle, line = changed, other
        yield puzzle, line


def generated(board: Board, share: float, rng: Random) -> Iterator[Graded]:
    """Only puzzles whose shortest solutions, as far as they are found, agree on the themes."""
    wanted = {length: round(share * number) for length, number in WANTED.items()}
    rare = {theme: round(share * number) for theme, number in RARE.items()}
    taken: Counter[object] = Counter()
    least = [min(wanted)]
    for puzzle, line in positions(board, rng, least):
        if (length := len(line)) not in wanted:
            continue
        start = board, Trail(puzzle.robots), puzzle.target
        runs = replay(board, puzzle.target, start[1], line).runs
        themes, way = themes_of(runs), frozenset((run.origin, run.end) for run in runs)
        is_rare = any(taken[theme] < rare.get(theme, 0) for theme in themes)
        is_full = taken[length] >= wanted[length] and not is_rare
        if is_full or not themes or taken[way] >= MOST_ALIKE.get(length, 1):
            continue
        if board.barriers and Theme.BARRIERS not in themes and rng.random() < 0.8:
            continue
        others = alternatives(*start, line).lines
        ways = [runs, *(replay(board, puzzle.target, start[1], each).runs for each in others)]
        if any(themes_of(each) != themes for each in ways):
            continue
        taken.update([length, *themes, way])
        simplest = min(ways, key=lambda each: (len(helpers_of(each)), grade_of(each).difficulty))
        yield Graded(
            tuple(puzzle.robots.values()), puzzle.target.square, length, grade_of(simplest)
        )
        missing = [each for each in wanted if taken[each] < wanted[each]]
        if not missing and all(taken[theme] >= number for theme, number in rare.items()):
            return
        least[0] = min(missing or wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="stock")
    seed = parser.parse_args().seed
    assert is_compiled(), "This needs numba."
    for names, path in FILES.items():
        puzzles = generated(faces.assemble(names), SHARE[names], Random(f"{seed} {names}"))
        lines = [str(each) for each in sorted(puzzles, key=lambda each: each.grade.difficulty)]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        print(path.name, len(lines))


if __name__ == "__main__":
    main()
