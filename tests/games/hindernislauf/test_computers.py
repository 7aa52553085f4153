import subprocess
import sys
from random import Random

import pytest

from access_game.core.board import Colour, Square
from access_game.core.log import Level
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf import advice, computer
from access_game.games.hindernislauf.moves import (
    Move,
    RuleSet,
    free_fields,
    legal_moves,
    may_pass,
    moved,
)
from access_game.games.hindernislauf.solver import layout, options, search
from access_game.games.hindernislauf.state import Phase
from scripts import duel_race
from scripts.race_kernels.weighing import compiled_search
from tests.games.hindernislauf.games import TWO, new_match, position, steps, turn_of, wins
from tests.rigs.data import ROOT, cases


def test_the_search_knows_the_same_moves_as_the_rules():
    for case in cases("hindernislauf-moves.jsonl"):
        start, colour, roll = turn_of(case)
        moves = legal_moves(start, colour, roll)
        choices = [each.choice for each in search.glance(start, colour, roll, False)]
        assert {move for move, _ in choices} == {*moves, *[None] * may_pass(start, moves)}
        for move, field in choices:
            takes = move is not None and move.end in start.barricades
            assert field in free_fields(moved(start, colour, move)) if takes else field is None


def seeded_turns(players, rules):
    """From all stages of a game, with and without a second roll after a six."""
    match = new_match([Level.EASY] * players, rules)
    states = (match.state for _ in steps(match, seed=players))
    turns = [(s.position, s.colour, s.roll) for s in states if s.phase is Phase.MOVING]
    return [(*turn, number % 2 == 0) for number, turn in enumerate(turns[:: -len(turns) // 15])]


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_search_and_the_compiled_kernels_agree_to_the_last_digit(players, rules):
    def verdicts():
        return [
            (search.glance(*turn), search.decide(*turn), search.place(*turn))
            for turn in seeded_turns(players, rules)
            if turn[0].pawns[turn[1]]
        ]

    with compiled_search():
        expected = verdicts()
    assert len(expected) > 5
    assert verdicts() == expected


def test_the_correction_changes_only_the_chance_of_its_side():
    start = new_match([None] * 4, RuleSet.CLASSIC).state.position
    packed = layout.pack(start, Colour.RED)[None]
    (among_equals,), (corrected,) = (options.judge(packed, side) for side in (options.NOBODY, 2))
    assert among_equals == pytest.approx([0.25] * 4, abs=0.05)
    assert list(corrected != among_equals) == [False, False, True, False]


def test_the_review_counts_on_equal_rivals():
    start = new_match([None] * 4, RuleSet.CLASSIC).state.position
    turn = start, Colour.RED, 2, False
    chance = search.chance_after(*turn, search.decide(*turn).choice)
    assert chance == pytest.approx(0.25, abs=0.05)


def test_the_game_does_not_load_numpy_and_no_level_loads_numba():
    script = f"""
import sys
from access_game.core.text.fields import JsonValue
from access_game.core.log import Level
from access_game.games.hindernislauf import advice
assert "numpy" not in sys.modules
for level in Level:
    advice.answer(JsonValue({position("e5", "h5")}), level)
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win(level):
    start, colour, roll = turn_of(position("h13 e5", "g5", roll=2, barricades="e7"))
    for seed in range(10):
        assert computer.decide(start, colour, roll, level, Random(seed), False).move.end == "i14"


@pytest.mark.parametrize("others", [{}, {"green": ["e5"]}, {"green": ["e5"], "yellow": ["m5"]}])
def test_hard_blocks_a_rival_who_is_about_to_win(others):
    case = position("i10", "f13", roll=1, barricades="i9 i11")
    case["players"] |= others
    assert advice.answer(JsonValue(case), Level.HARD).data["barricade_to"] in {"g13", "h13", "i13"}


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [(Level.HARD, Level.MEDIUM), (Level.MEDIUM, Level.EASY), (Level.EASY, None)],
    ids=["hard v medium", "medium v easy", "easy v careless"],
)
def test_each_level_beats_the_one_below(stronger, weaker):
    """Wald's sequential test, as a bet of 60% of the purse on the stronger level in each game.

    For a level that wins at most half of its games the bet is at best fair, so the chance that
    the purse ever grows 1,000-fold is at most 1 in 1,000. That takes 15 games at the least.
    Under the classic rules the die decides less, so fewer games are needed.
    """
    purse, results = 1, []
    while 1 / 1000 < purse < 1000 and len(results) < 200:
        with compiled_search():
            results.append(wins(stronger, [weaker], len(results), RuleSet.CLASSIC))
        purse *= 1.6 if results[-1] else 0.4
    assert purse >= 1000, f"won {sum(results)} of {len(results)}"


@pytest.mark.parametrize(
    ("rival", "case", "end"),
    [
        ("greedy", position("e7 c1", "e1", 2, "g7"), "g7"),
        ("greedy", position("e7 c1", "e1", 2, "e5"), "e1"),
        ("greedy", position("e7 c1", "o1", 2), "g7"),
        ("runner", position("e7 g8", "e5", 2, "f7 g7"), "h9"),
        ("greedy", position("h13 e7", "e1", 2, "g7"), "i14"),
    ],
)
def test_the_reference_rivals_move_as_the_manual_says(play, rival, case, end):
    table = play("hindernislauf", TWO, position=case)
    table.types("roll")
    assert duel_race.act(duel_race.RIVALS[rival], table.state, Random(1)).end == end


@pytest.mark.parametrize(("blue", "led"), [("e7 c1", True), ("e7 i9", False)])
def test_a_duel_counts_a_hit_on_the_pawn_that_leads_the_race(blue, led):
    before, _, _ = turn_of(position("e5", blue))
    after = moved(before, Colour.RED, Move(Square("e5"), Square("e7")))
    happened = duel_race.happenings(before, after, Colour.BLUE, own_turn=False)
    assert [name for name in happened if happened[name]] == [
        "pawns hit",
        *["of them leading the race"] * led,
    ]
