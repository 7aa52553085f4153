from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from access_game.core.board import Colour, Direction
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import faces
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.board import Symbol
from access_game.games.ricochet.moves import Slide, Trail, play
from access_game.games.ricochet.solver.plain import solve
from tests.rigs.data import ROBOTS, cases, changed

PUZZLES = cases("puzzles.jsonl")


def every_board():
    for letters, order in product(product("ABCD", repeat=4), permutations(range(1, 4))):
        yield [f"{faces.MARKS[i]}-{letters[i]}" for i in (0, *order)]


def test_all_1536_boards_have_the_17_chips_each_in_a_corner():
    chips = {(c, s) for c in list(Colour)[:4] for s in list(Symbol)[:4]} | {(None, Symbol.VORTEX)}
    boards = [faces.assemble(names) for names in every_board()]
    assert len({(board.walls, board.barriers) for board in boards}) == 1536
    assert Counter(bool(board.barriers) for board in boards)[False] == 486
    for board in boards:
        assert Counter((chip.colour, chip.symbol) for chip in board.chips) == Counter(chips)
        for chip in board.chips:
            assert {side.vertical for side in board.walled_sides(chip.square)} == {True, False}


def quarter(board, corner):
    """The walls that lie wholly in one corner."""

    def inside(square):
        return (square.column > 8, square.row <= 8) == (corner in (1, 2), corner in (2, 3))

    walls = {w for w in board.walls if inside(w.square) and inside(w.square.step(w.side))}
    return frozenset(walls)


def test_the_faces_make_the_boards_of_the_generated_puzzles():
    """Those boards were put together elsewhere, so this checks every face in every corner."""
    known = {}
    for corner, name in product(range(4), faces.NAMES):
        names = [f"{mark}-A" for mark in faces.MARKS if not name.startswith(mark)]
        board = faces.assemble([*names[:corner], name, *names[corner:]])
        known[corner, quarter(board, corner)] = name
    seen, stripped = set(), 0
    for puzzle in PUZZLES:
        board = read_puzzle(JsonValue(puzzle)).board
        names = [known[c, quarter(board, c)] for c in range(4)]
        rebuilt = faces.assemble(names)
        assert rebuilt.walls == board.walls
        if set(board.barriers) != set(rebuilt.barriers):
            assert not board.barriers
            stripped += 1
        seen.update(names)
    assert seen == set(faces.NAMES)
    # One puzzle uses a D face without its barriers.
    assert stripped == 1


@pytest.mark.parametrize("barriers", [False, True])
def test_random_boards_have_barriers_only_on_request(barriers):
    rng = Random(1)
    boards = [faces.assemble(faces.random_faces(rng, barriers)) for _ in range(200)]
    assert {bool(board.barriers) for board in boards} == {barriers}
    assert len({name for board in boards for name in board.faces}) == (16 if barriers else 12)


def test_every_solution_is_accepted_on_its_last_move_and_not_before():
    solved = [puzzle for puzzle in PUZZLES if puzzle["solution"]]
    assert len(solved) == 287
    for puzzle in solved:
        board, robots, target = read_puzzle(JsonValue(puzzle))
        trail, verdicts = Trail(robots), []
        for robot, direction in map(str.split, puzzle["solution"]):
            trail = play(board, target, trail, Slide(Colour(robot), Direction(direction)))
            verdicts.append(trail.solved)
        assert verdicts == [False] * (puzzle["optimal"] - 1) + [True], puzzle["id"]


@pytest.mark.parametrize("kind", ["random", "turn", "barrier", "five", "vortex"])
def test_the_plain_search_finds_the_shortest_length(kind):
    for puzzle in (p for p in PUZZLES if p["kind"] == kind and p["optimal"] <= 7):
        board, robots, target = read_puzzle(JsonValue(puzzle))
        trail = Trail(robots)
        for slide in solve(board, trail, target, 10**6).moves:
            trail = play(board, target, trail, slide)
        assert (trail.solved, len(trail.runs)) == (True, puzzle["optimal"]), puzzle["id"]


def unmoved(position):
    board, robots, target = read_puzzle(JsonValue(position))
    return board, Trail(robots), target


def test_the_plain_search_says_what_it_knows_at_a_limit():
    puzzle = unmoved(changed(ROBOTS))
    assert solve(*puzzle, 10**6, most_moves=5).at_least == 6
    early, late = solve(*puzzle, 50), solve(*puzzle, 500)
    assert (early.moves, late.moves) == (None, None)
    assert 1 < early.at_least < late.at_least <= 6


def test_the_plain_search_proves_that_there_is_no_solution():
    alone = {"walls": [], "robots": {"red": "a1"}, "target": {"square": "e5", "colour": "red"}}
    assert solve(*unmoved(alone), 10**6).at_least is None


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"robots": {"red": "a1", "blue": "a1"}}, "position-shared"),
        ({"robots": {"red": "h8"}}, "position-no-floor"),
        ({"robots": {"red": "q1"}}, "field-square"),
        ({"robots": {"pink": "a1"}}, "field-choice"),
        ({"robots": {"blue": "a1"}}, "position-robot-missing"),
        ({"robots": ["a1"]}, "field-not-object"),
        ({"target": None}, "field-missing"),
        ({"target": {"square": "i9", "colour": "red"}}, "position-no-floor"),
        ({"walls": ["a1 x"]}, "wall-unreadable"),
        ({"walls": ["a1 e"]}, "faces-disagree"),
        ({"faces": ["red-A"] * 4}, "faces-invalid"),
        (
            {"faces": None, "barriers": [{"square": "d12", "colour": "red", "slant": "/"}]},
            "position-shared",
        ),
    ],
)
def test_an_impossible_position_says_what_is_wrong(changes, key):
    with pytest.raises(Refusal, match=key):
        read_puzzle(JsonValue(changed(ROBOTS, **changes)))


def test_faces_may_stand_in_place_of_walls():
    named = read_puzzle(JsonValue(changed(ROBOTS, walls=None, barriers=None)))
    assert named == read_puzzle(JsonValue(changed(ROBOTS)))
    assert len(named.board.chips) == 17
