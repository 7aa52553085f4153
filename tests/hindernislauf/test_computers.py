import subprocess
import sys
from random import Random

import pytest

from access_game.core.log import Level
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf import advice, computer
from access_game.games.hindernislauf.moves import free_fields, legal_moves, may_pass, moved
from access_game.games.hindernislauf.solver import search
from tests.hindernislauf.games import first_wins, position, turn_of
from tests.rigs.data import RACE, ROOT, cases, changed


def test_the_search_knows_the_same_moves_as_the_rules():
    assert computer.hard().compiled
    for case in cases("hindernislauf-moves.jsonl"):
        start, colour, roll = turn_of(case)
        moves = legal_moves(start, colour, roll)
        choices = [each.choice for each in computer.hard().glance(start, colour, roll, False)]
        assert {move for move, _ in choices} == {*moves, *[None] * may_pass(start, moves)}
        for move, field in choices:
            takes = move is not None and move.end in start.barricades
            assert field in free_fields(moved(start, colour, move)) if takes else field is None


def test_plain_python_judges_as_the_compiled_code_does():
    for case in cases("hindernislauf-moves.jsonl")[::14]:
        turn = *turn_of(case), False
        assert search.plain_search().glance(*turn) == computer.hard().glance(*turn)


def test_without_numba_hard_still_plays(monkeypatch):
    monkeypatch.setitem(sys.modules, "access_game.games.hindernislauf.solver.compiling", None)
    fallback, turn = search.best_search.__wrapped__(), (*turn_of(changed(RACE)), False)
    assert not fallback.compiled
    assert fallback.decide(*turn).choice.move in legal_moves(*turn[:3])


def test_the_game_and_the_lower_levels_do_not_load_numba():
    script = f"""
import sys
from access_game.core.text.fields import JsonValue
from access_game.core.log import Level
from access_game.games.hindernislauf import advice
assert "numpy" not in sys.modules
for level in (Level.EASY, Level.MEDIUM):
    advice.answer(JsonValue({position("e5", "h5")}), level)
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win(level):
    start, colour, roll = turn_of(position("h13 e5", "g5", roll=2, barricades="e7"))
    for seed in range(10):
        assert computer.decide(start, colour, roll, level, Random(seed), False).move.end == "i14"


def test_hard_blocks_a_rival_who_is_about_to_win():
    case = position("i10", "f13", roll=1, barricades="i9 i11")
    assert advice.answer(JsonValue(case), Level.HARD).data["barricade_to"] in {"g13", "h13", "i13"}


@pytest.mark.parametrize(
    ("levels", "games"),
    [((Level.HARD, Level.EASY), 4), ((Level.MEDIUM, Level.EASY), 10), ((Level.EASY, None), 10)],
)
def test_the_stronger_player_wins_most_games(levels, games):
    computer.hard()
    assert sum(first_wins(levels, seed) for seed in range(games)) >= 0.7 * games
