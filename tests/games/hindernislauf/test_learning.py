"""Hints, advice and the review."""

import re

import pytest

from access_game.core.board import Square
from access_game.core.message import Style
from access_game.games.hindernislauf import GAME
from access_game.games.hindernislauf.moves import Choice, Move
from access_game.games.hindernislauf.views import reasons
from access_game.language.catalog import catalog
from tests.games.hindernislauf.games import TWO, position, turn_of
from tests.rigs.data import RACE
from tests.rigs.player import position_file
from tests.rigs.terminal import run


def test_a_hint_can_be_typed_back_and_changes_nothing(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("hint") == ["Roll first: type roll."]
    table.types("roll")
    before = table.state
    move, barricade = table.types("hint")
    assert table.state is before
    assert move.startswith("Best is 1: e5 to g7. Takes the barricade; ")
    field = re.match(r"Put it on (\w+): ", table.types("1", "hint")[0])[1]
    assert barricade.startswith(f"Put it on {field}: ")
    table.types(f"put {field}")
    assert field in table.state.position.barricades


def test_advise_speaks_as_a_hint_does(play):
    case = position("e7", "h5", roll=2, barricades="g7 k7")
    hint = play("hindernislauf", TWO, position=case).types("roll", "hint")
    spoken = run("advise", "--level", "hard", position_file(case)).stdout.splitlines()
    assert [line[:10] for line in hint] == ["Best is 1:", "Put it on "]
    assert spoken[:2] == hint


@pytest.mark.parametrize(
    ("case", "turn", "told"),
    [
        (
            position("e7", "e6", 2, "g7"),
            "e7 g7 g8",
            "Takes the barricade; a 1 then takes barricade g8; blue can then hit it only with a 3.",
        ),
        (
            position("e7", "e6", 2, "g7"),
            "e7 g7 f7",
            "f7: shields your pawn on g7 from blue; 2 steps ahead of blue's leader.",
        ),
        (
            position("e5", "h5", 3),
            "e5 h5",
            "Sends blue home, 8 steps back; nobody can hit it there.",
        ),
        (position("e7", "e5", 5), "e7 h9", "Gets out of danger."),
        (
            position("i10 b1", "home", 1),
            "b1 a1",
            "A rear pawn gains 1 step; nobody can hit it there.",
        ),
        (
            position("i10 a3", "home", 1),
            "a3 a2",
            "Lets your leader stay on i10; nobody can hit it there.",
        ),
        (position("a13", "home", 4), "a13 e13", "a 5 then wins; nobody can hit it there."),
        (
            position("i10", "f13", 1, "i11"),
            "i10 i11 h13",
            "keeps blue from the goal; 2 steps ahead of blue's leader.",
        ),
    ],
)
def test_reasons_are_facts_on_the_board(case, turn, told):
    origin, end, *field = map(Square, turn.split())
    lines = reasons.advice(*turn_of(case), Choice(Move(origin, end), *field))
    words = catalog("en", GAME.catalogues)
    assert any(words.render(line, Style("en")).endswith(told) for line in lines)


def test_the_review_names_the_three_worst_turns_and_the_better_moves(play):
    case = position("h13", "a11", roll=None)
    table = play("hindernislauf", TWO, position=case, dice="typed")
    # Anna walks past a win four times. The one that she takes back does not count.
    table.types("2", "h13 f13", "undo", "2", "h13 j13", "2", "a11 a13", "2", "j13 h13", "2", "1")
    table.types("2", "h13 j13", "1", "1", "2", "j13 i14")
    assert table.table.match.is_over
    heading, *lines = table.types("review anna")
    assert heading == "3 turns mattered most for Anna."
    assert sorted(line.split(".")[0] for line in lines[::2]) == [
        "Turn 1, with a 2: h13 to j13",
        "Turn 2, with a 2: j13 to h13",
        "Turn 3, with a 2: h13 to j13",
    ]
    assert all(line.endswith("to i14. Wins the game.") for line in lines[1::2])


def test_a_game_without_a_mistake_has_a_short_review(play):
    table = play("hindernislauf", TWO, position=position("h13", roll=2))
    assert table.types("roll", "1", "review") == [
        "No turn of Anna was clearly worse than the best."
    ]


def test_the_hint_has_an_explore_key(play):
    table = play("hindernislauf", TWO, position=position("h13", roll=2))
    assert table.presses("r", "k") == ["Best is 1: h13 to i14. Wins the game."]
