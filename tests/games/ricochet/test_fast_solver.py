"""The compiled solver, against known lengths and against the plain search."""

import json
import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path
from random import Random

import numpy as np
import pytest

import access_game
from access_game.core.board import Colour, Direction
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import faces
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.board import FLOOR, Barrier, Board, Chip, Slant, Wall, inner_walls
from access_game.games.ricochet.moves import HORIZONTAL, TURNED, VERTICAL, Slide, Trail, play
from access_game.games.ricochet.solver import fast, plain, search, seen
from access_game.games.ricochet.solver.result import Result

DATA = Path(__file__).parents[2] / "data"
PUZZLES = [json.loads(line) for line in (DATA / "puzzles.jsonl").read_text().splitlines()]
LONGEST = max(PUZZLES, key=lambda puzzle: puzzle["optimal"])
UNSOLVABLE = Result(None, None)


def read(puzzle):
    board, robots, target = read_puzzle(JsonValue(puzzle))
    return board, Trail(robots), target


def position(robots, target, walls="", barriers=""):
    """Each argument lists its things with commas, such as "red a1, blue b2"."""
    colour, square = target.split()
    return read(
        {
            "robots": dict(map(str.split, robots.split(","))),
            "target": {"colour": colour, "square": square},
            "walls": [wall for wall in walls.split(",") if wall],
            "barriers": [
                dict(zip(("colour", "square", "slant"), barrier.split(), strict=True))
                for barrier in barriers.split(",")
                if barrier
            ],
        }
    )


def length(board, trail, target, **limits):
    """The length of the solution found, which must replay by the game's own rules."""
    result = fast.solve(board, trail, target, **limits)
    assert result.moves, result
    for number, slide in enumerate(result.moves, 1):
        trail = play(board, target, trail, slide)
        assert trail.solved == (number == len(result.moves))
    assert result.at_least == len(result.moves)
    return result.at_least


@pytest.fixture
def early_doubles(monkeypatch):
    """Even the shortest search uses the bound for one blocker."""
    monkeypatch.setattr(search, "POSITIONS_BEFORE_DOUBLES", 1)


@pytest.fixture
def early_triples(monkeypatch, early_doubles):
    """It uses the bound for two blockers as well."""
    monkeypatch.setattr(search, "POSITIONS_BEFORE_TRIPLES", 1)
    monkeypatch.setattr(search, "FIRST_LEVELS", 3)


@pytest.mark.parametrize("kind", sorted({puzzle["kind"] for puzzle in PUZZLES}))
def test_known_puzzles_are_solved_in_the_fewest_moves(kind):
    puzzles = [puzzle for puzzle in PUZZLES if puzzle["kind"] == kind]
    assert {p["id"]: length(*read(p)) for p in puzzles} == {p["id"]: p["optimal"] for p in puzzles}


@pytest.mark.parametrize("bound", ["early_doubles", "early_triples"])
def test_known_puzzles_with_a_better_bound_from_the_start(bound, request):
    request.getfixturevalue(bound)
    puzzles = [puzzle for puzzle in PUZZLES if puzzle["optimal"] < 14]
    assert {p["id"]: length(*read(p)) for p in puzzles} == {p["id"]: p["optimal"] for p in puzzles}


def random_position(rng):
    """A real board, or a small room crowded with walls and barriers."""
    if rng.random() < 0.3:
        board = faces.assemble(faces.random_faces(rng, barriers=rng.random() < 0.7))
        floor = sorted(FLOOR)
    else:
        size = rng.choice([4, 5, 6, 7])
        floor = sorted(s for s in FLOOR if s.column <= size and s.row <= size)
        walls = [Wall.beside(s, Direction.EAST) for s in floor if s.column == size]
        walls += [Wall.beside(s, Direction.NORTH) for s in floor if s.row == size]
        for square in rng.sample(floor, rng.randrange(2 * size)):
            walls.append(Wall.beside(square, rng.choice([*Direction])))
        barriers = tuple(
            Barrier(square, Colour(rng.choice(faces.MARKS)), rng.choice([*Slant]))
            for square in rng.sample(floor, rng.choice([0, 0, 1, 3, size + 2]))
        )
        board = Board(inner_walls(walls), barriers)
    floor = [square for square in floor if square not in board.barrier_on]
    colours = rng.sample([*Colour], rng.choice([1, 2, 3, 3, 4, 4, 5, 5]))
    robots = dict(zip(colours, rng.sample(floor, len(colours)), strict=True))
    square = rng.choice([*robots.values()] if rng.random() < 0.25 else floor)
    target = Chip(square, None if rng.random() < 0.25 else rng.choice(colours))
    axes = {robot: rng.randrange(TURNED + 1) for robot in colours if rng.random() < 0.3}
    return board, Trail(robots, axes=axes), target


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_the_plain_search(seed, request):
    if seed:
        request.getfixturevalue("early_triples" if seed % 2 else "early_doubles")
    rng, settled = Random(seed), 0
    for _ in range(40):
        puzzle = random_position(rng)
        expected = plain.solve(*puzzle, most_positions=10_000)
        if expected.moves:
            assert length(*puzzle) == len(expected.moves), puzzle
        elif expected == UNSOLVABLE:
            assert fast.solve(*puzzle) == UNSOLVABLE, puzzle
        else:
            assert not fast.solve(*puzzle, most_moves=expected.at_least - 1).moves, puzzle
            continue
        settled += 1
    assert settled >= 25


@pytest.mark.parametrize(
    ("axes", "moves"), [(0, 3), (HORIZONTAL, 3), (VERTICAL, 1), (TURNED, 1)], ids=str
)
def test_a_turn_made_earlier_in_the_round_counts(axes, moves):
    board, trail, target = position("red a1", "red p1")
    trail = Trail(trail.robots, axes={Colour.RED: axes})
    assert length(board, trail, target) == moves
    assert plain.solve(board, trail, target, 1000).at_least == moves


def test_a_robot_on_the_target_leaves_and_comes_back():
    assert length(*position("red a1", "red a1")) == 4


def test_a_robot_that_has_turned_may_come_straight_back():
    board, trail, target = position("red a1", "red a1")
    assert length(board, Trail(trail.robots, axes={Colour.RED: TURNED}), target) == 2


def test_barriers_can_bring_a_robot_back_to_where_it_started():
    barriers = "blue c6 /, blue f6 \\, blue f3 /"
    assert length(*position("red c3", "red c3", "b3 e", barriers)) == 1


@pytest.mark.parametrize(
    "puzzle",
    [
        position("red a1, blue b5, green c7, yellow k2", "red e5", "e5 n, e5 e, e5 s, e5 w"),
        position("red a1, blue e5, green c7, yellow k2", "red c1", "a1 n, b1 n, c1 n, c1 e"),
        position("red a1", "red e5"),
        position("red a1, blue c1, green e5, yellow k2", "red a1", "a1 n, b1 n, c1 n, c1 e"),
        position("red c4", "red a1", "c4 e, c4 w", "blue c6 /, blue f6 \\, blue f3 /, blue c3 \\"),
        position("red a1, blue b1, green a2", "any e5", "a2 n, b2 n, b2 e, b1 e"),
    ],
    ids=["walled in", "no turn", "nothing stops it", "no way back", "circle", "vortex"],
)
def test_proves_that_there_is_no_solution(puzzle):
    assert fast.solve(*puzzle) == UNSOLVABLE


def test_proves_it_when_only_a_full_search_can():
    # Red is alone in a room, and nothing can stop it in the middle.
    walls = "a3 n, b3 n, c3 n, c3 e, c2 e, c1 e"
    puzzle = position("red a1, blue p1, green p16", "red b2", walls)
    assert fast.solve(*puzzle) == UNSOLVABLE


def test_the_move_limit():
    puzzle, fewest = read(LONGEST), LONGEST["optimal"]
    assert fast.solve(*puzzle, most_moves=fewest - 1) == Result(None, fewest)
    assert length(*puzzle, most_moves=fewest) == fewest
    assert 1 <= fast.solve(*puzzle, most_moves=0).at_least <= fewest


@pytest.mark.parametrize("most_bytes", [0, 300_000, 1_000_000])
def test_the_memory_limit_leaves_a_true_bound(most_bytes):
    result = fast.solve(*read(LONGEST), most_bytes=most_bytes)
    assert result.moves is None
    assert 5 <= result.at_least <= LONGEST["optimal"]


def test_a_search_stays_near_its_memory_limit():
    fast.warm_up()
    tracemalloc.start()
    try:
        fast.solve(
            *position("red a1, blue p1, green p16, yellow a16, silver h1", "red f6"),
            most_bytes=20_000_000,
        )
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 24_000_000


def test_every_pause_reports_a_true_bound_and_can_cancel(monkeypatch):
    monkeypatch.setattr(seen, "PLACES_PER_PAUSE", 1000)
    puzzle, heard = read(LONGEST), []
    length(*puzzle, keep_going=lambda at_least: heard.append(at_least) or True)
    assert heard == sorted(heard)
    assert heard[-1] == LONGEST["optimal"]
    for pauses in (0, len(heard) // 4, len(heard) // 2):
        answers = iter([True] * pauses + [False])
        result = fast.solve(*puzzle, keep_going=lambda _, answers=answers: next(answers))
        assert result == Result(None, heard[pauses])


def test_the_solution_is_always_the_same():
    for puzzle in (puzzle for puzzle in PUZZLES if puzzle["optimal"] <= 14):
        board, trail, target = read(puzzle)
        reordered = Trail(dict(reversed(trail.robots.items())))
        solutions = [fast.solve(board, each, target).moves for each in (trail, reordered)]
        assert solutions[0] == solutions[1], puzzle["id"]


def test_a_search_leaves_nothing_behind_for_the_next(monkeypatch):
    puzzles = [read(puzzle) for puzzle in PUZZLES if puzzle["optimal"] <= 14][::8]
    fresh = []
    for puzzle in puzzles:
        monkeypatch.setattr(fast, "_idle", [])
        fresh.append(fast.solve(*puzzle))
    for puzzle, expected in zip(puzzles, fresh, strict=True):
        assert not fast.solve(*read(LONGEST), most_moves=16).moves
        assert fast.solve(*puzzle) == expected


def test_a_search_may_begin_while_another_pauses():
    def keep_going(_):
        return length(*read(PUZZLES[1])) == PUZZLES[1]["optimal"]

    assert length(*read(LONGEST), keep_going=keep_going) == LONGEST["optimal"]


def test_the_table_keeps_every_position_as_it_grows(monkeypatch):
    monkeypatch.setattr(seen, "SMALL_LINES", 2 * seen.FEWEST_LINES)
    monkeypatch.setattr(seen, "PLACES_PER_PAUSE", 100)
    table, rng, stored = seen.Seen(), Random(1), set()
    for _ in range(6):
        new = [rng.randrange(1, 1 << 50) for _ in range(seen.FILLED * table.lines - len(stored))]
        seen._add_all(table.places, table.lines, np.array(new))
        stored.update(new)
        list(table.grow(10**7))
        # Whatever could no longer be found would now be there twice.
        seen._add_all(table.places, table.lines, np.array([*stored]))
        assert sorted(table.places[table.places != seen.EMPTY]) == sorted(stored)


def test_warming_up_leaves_nothing_to_compile(tmp_path):
    code = """
import sys
from access_game.games.ricochet.solver import fast
fast.warm_up()
modules = [module for name, module in sys.modules.items() if ".solver." in name]
things = [thing for module in modules for thing in vars(module).values()]
things += [getattr(thing, "__wrapped__", None) for thing in things]
kernels = [thing for thing in things if hasattr(thing, "overloads")]
print({len(k.overloads) for k in kernels if k.targetoptions.get("nogil")})
"""
    assert run_python(code, tmp_path) == "{1}\n"


# The next four are kinds of fault that users have reported in public solvers.


def test_a_hopeless_search_ends():
    """DriftingDroids, issue 12: a search that ran for over half an hour."""
    walls = "a3 n, b3 n, c3 n, c3 e, c2 e, c1 e"
    puzzle = position("red a1, blue p1, green p16, yellow a16, silver k5", "red b2", walls)
    result = fast.solve(*puzzle, most_bytes=20_000_000)
    assert result.moves is None
    assert result.at_least > 10


def test_no_player_can_beat_a_solution_where_the_turn_rule_bites():
    """DriftingDroids, issue 20: "shortest" solutions that players beat."""

    def can_finish(board, trail, target, moves):
        for slide in (Slide(robot, way) for robot in trail.robots for way in Direction):
            try:
                after = play(board, target, trail, slide)
            except Refusal:
                continue
            if after.solved or (moves > 1 and can_finish(board, after, target, moves - 1)):
                return True
        return False

    puzzles = [read(p) for p in PUZZLES if p["kind"] == "turn" and p["optimal"] <= 4]
    assert len(puzzles) == 6
    for puzzle in puzzles:
        assert not can_finish(*puzzle, length(*puzzle) - 1)
    # The last is the shortest, and shows that trying everything does find a solution.
    assert can_finish(*puzzles[-1], 3)


def test_positions_that_differ_only_in_the_fifth_robot_are_told_apart():
    """fogleman/Ricochet, issue 8: the key of a position left out the fifth robot."""
    cells = "a16 s, a16 e, b16 s, b16 e, c16 s, c16 e"
    robots = "red a1, green a16, blue b16, yellow c16, silver p16"
    puzzle = position(robots, "red o1", cells)
    assert length(*puzzle) == plain.solve(*puzzle, 100_000).at_least
    assert Colour.SILVER in {slide.robot for slide in fast.solve(*puzzle).moves}


def test_a_solution_replays_when_blockers_pass_each_other():
    """Roboyard, issue 9: a solution that did not replay. Here, sorted slots change owners."""
    rng = Random(9)
    for puzzle in (p for p in PUZZLES if p["kind"] in ("five", "vortex")):
        board, trail, target = read(puzzle)
        blockers = [robot for robot in trail.robots if robot != target.colour]
        squares = rng.sample([trail.robots[robot] for robot in blockers], len(blockers))
        swapped = Trail({**trail.robots, **dict(zip(blockers, squares, strict=True))})
        assert length(board, swapped, target) == puzzle["optimal"]


def run_python(code, folder, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder,
        env={**os.environ, "ACCESS_GAME_HOME": str(folder), **environment},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_solve_works_without_numba(tmp_path):
    puzzle = min(PUZZLES, key=lambda puzzle: abs(puzzle["optimal"] - 4))
    (tmp_path / "puzzle.json").write_text(json.dumps(puzzle))
    code = """
import runpy, sys
sys.modules["numba"] = sys.modules["numpy"] = None
sys.argv = ["access-game", "solve", "--json", "puzzle.json"]
runpy.run_module("access_game", run_name="__main__")
"""
    assert json.loads(run_python(code, tmp_path))["length"] == puzzle["optimal"]


def test_the_game_starts_without_importing_numba(tmp_path):
    code = """
import sys, access_game.cli.main, access_game.games.ricochet.advice
print({"numba", "numpy"} & sys.modules.keys())
"""
    assert run_python(code, tmp_path) == "set()\n"


def test_works_where_no_cache_can_be_written(tmp_path):
    copy = tmp_path / "access_game"
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(access_game.__file__).parent, copy, ignore=ignored)
    # A file in a folder's place stops even the superuser.
    blocked = copy / "games" / "ricochet" / "solver" / "__pycache__"
    blocked.touch()
    code = f"""
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import fast
board, robots, target = read_puzzle(JsonValue({PUZZLES[0]!r}))
print(fast.solve(board, Trail(robots), target).at_least, fast.__file__)
"""
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    moves, module = run_python(code, tmp_path, **folders).strip().split(maxsplit=1)
    assert int(moves) == PUZZLES[0]["optimal"]
    assert Path(module).is_relative_to(copy)
    assert not list(tmp_path.rglob("*.nbi"))


def test_a_damaged_cache_is_passed_over(tmp_path):
    code = """
from access_game.games.ricochet.board import Board
from access_game.games.ricochet.solver.grid import lay_out, make_grid
grid = make_grid()
lay_out(grid, Board(()), [])
print(grid.ahead[0])
"""
    first = run_python(code, tmp_path, NUMBA_CACHE_DIR=str(tmp_path))
    indexes = list(tmp_path.rglob("*.nbi"))
    assert indexes
    for index in indexes:
        index.write_bytes(b"")
    assert run_python(code, tmp_path, NUMBA_CACHE_DIR=str(tmp_path)) == first


def test_the_benchmark_notices_a_wrong_length(tmp_path):
    puzzles = [PUZZLES[0], PUZZLES[0] | {"optimal": PUZZLES[0]["optimal"] + 1}]
    (tmp_path / "puzzles.jsonl").write_text("\n".join(map(json.dumps, puzzles)))
    script = DATA.parents[1] / "scripts" / "bench_solver.py"
    done = subprocess.run(
        [sys.executable, script, tmp_path / "puzzles.jsonl"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "0 unsolved, 1 wrong\npeak memory: " in done.stdout
