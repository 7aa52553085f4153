"""The printed answers are enough to solve puzzles."""

import ast
import re
from pathlib import Path

import pytest

from scripts import listening_memory, listening_player
from scripts.bench_glance import LENGTHS, attempt, graded_puzzles

SQUARE, COLOUR = r"[a-p]\d+", "[rgby]"
# One question or one proof, and so no hint, no board and no batch.
FAIR_LINE = re.compile(
    rf"(if {COLOUR} {SQUARE}, )?(cr all|who( {SQUARE}){{1,4}})|reach all"
    rf"|in( {SQUARE})?|reach {COLOUR}( {SQUARE})?|prove( {COLOUR}( [nesw])+)+"
)


@pytest.fixture(scope="module")
def puzzles():
    return graded_puzzles(seed=3, count=2)


@pytest.mark.parametrize(("glance", "lengths"), [(1, [2, 3]), (2, LENGTHS), (3, [6])])
def test_a_listener_wins_puzzles_of_each_length_by_fair_questions(puzzles, glance, lengths):
    for length in lengths:
        # `attempt` checks each claim of a win against the game's score.
        attempts = [attempt(puzzle, length, glance) for puzzle in puzzles[length]]
        assert any(each.moves for each in attempts), length
        typed = [line for each in attempts for line in each.typed]
        assert [line for line in typed if not FAIR_LINE.fullmatch(line)] == []


@pytest.mark.parametrize("module", [listening_player, listening_memory])
def test_the_listener_imports_nothing_of_the_game(module):
    nodes = ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8")))
    imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
    assert [line for line in imports if re.search("access_game|tests|bench", line)] == []
