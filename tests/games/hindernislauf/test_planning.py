"""The questions that a player asks while planning."""

import re
from itertools import islice

import pytest

from access_game.core.log import Level
from access_game.games.hindernislauf.board import FIELDS
from access_game.games.hindernislauf.moves import ROLLS, RuleSet, landings, legal_moves
from tests.games.hindernislauf.games import TWO, new_match, position, steps
from tests.rigs.data import RACE


@pytest.mark.parametrize("rules", RuleSet)
def test_the_rolls_onto_each_field_are_those_of_the_legal_moves(rules):
    match = new_match([Level.EASY] * 4, rules)
    for board in islice((match.state.position for _ in steps(match, 4)), 0, 900, 45):
        assert {
            (colour, origin, end, roll)
            for field in FIELDS
            for colour, origin, end, rolls in landings(board, field)
            for roll in rolls
        } == {
            (colour, move.origin, move.end, roll)
            for colour in board.pawns
            for roll in ROLLS
            for move in legal_moves(board, colour, roll)
        }


TAKES = "You can take barricade g7 with a 4, from e5."
HITS = "You can hit blue on h5 with a 3, from e5."


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("target g7", [TAKES]),
        ("which roll takes barricade g7?", [TAKES]),
        ("target h5", [HITS]),
        ("target blue h5", [HITS]),
        ("what roll hits blue", [HITS]),
        ("threats blue", [HITS, "Green can hit blue on h5 with a 6, from m6."]),
        ("target hit green", ["No roll hits green now."]),
        ("target e7", ["You can land on e7 with a 2, from e5."]),
        ("target k7 green", ["Green can take barricade k7 with a 3, from m6."]),
        ("threats e7", ["Blue can land on e7 with a 5, from h5."]),
        ("threats i13", ["No rival reaches i13 with one roll."]),
        ("target b2", ["b2 is not a field. Type row and a number for the fields of that row."]),
        (
            "target i9",
            [
                "No single roll reaches i9. The nearest pawn, on e5, is 8 steps away, with 1"
                " barricade between."
            ],
        ),
    ],
)
def test_which_roll_does_it(play, line, told):
    assert play("hindernislauf", "anna,ben,cem", position=RACE).types(line) == told


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            "welcher Wurf nimmt g7?",
            "Du kannst das Hindernis auf g7 nehmen, von e5 aus mit einer 4.",
        ),
        ("ziel schlagen", "Du kannst Blau auf h5 schlagen, von e5 aus mit einer 3."),
        ("gefahr", "Blau kann dich auf e5 schlagen, von h5 aus mit einer 3."),
    ],
)
def test_which_roll_does_it_in_german(play, line, told):
    assert play("hindernislauf", "anna,ben,cem", "de", position=RACE).types(line) == [told]


@pytest.mark.parametrize("line", ["target", "target i14", "which roll wins", "target goal"])
def test_the_roll_that_wins(play, line):
    table = play("hindernislauf", TWO, position=position("k13"))
    assert table.types(line)[-1] == "You can win with a 3, from k13."


def test_target_barricades_names_each_that_a_roll_takes_and_the_foremost_first(play):
    table = play("hindernislauf", TWO, position=position("e5 d1", barricades="a3 g7 i9"))
    assert table.types("target barricades") == [
        TAKES,
        "You can take barricade a3 with a 6, from e5.",
        "You can take barricade a3 with a 5, from d1.",
    ]


def test_threats_name_the_roll_and_a_rival_who_can_win(play):
    table = play("hindernislauf", TWO, position=position("e5 c1", "h5 h13 home"))
    assert table.types("threats") == [
        "Blue can win with a 2, from h13.",
        "Blue can hit you on e5 with a 3, from h5.",
        "Blue can hit you on c1 with a 6, from home.",
    ]


def test_target_tells_where_each_pawn_stands_in_the_race(play):
    assert play("hindernislauf", "anna,ben,cem", position=RACE).types("target")[:4] == [
        "Red in the race to the goal, i14:",
        "e5: 29 steps to go, 5 barricades ahead. Place 2 of 4 on the board, 1 step behind green.",
        "d1: 38 steps to go, 5 barricades ahead. Place 4 of 4 on the board, 10 steps behind green.",
        "2 at home: 40 steps to go.",
    ]


def test_ahead_tells_each_way_with_its_rolls_and_what_lies_beyond(play):
    table = play("hindernislauf", TWO, position=position("i11", "f11 q12", barricades="l11 i13"))
    assert table.types("ahead") == [
        "Red i11, 19 steps to go. Barricade i13 in 18 steps, via a11 and a13, past blue f11."
        " A 3 hits blue. Beyond it: goal i14 in 1 step.",
        "Or the other way. Free: j11, k11. Barricade l11. A 3 takes the barricade."
        " Beyond it: barricade i13 in 15 steps, past blue q12.",
    ]


def test_ahead_tells_each_way_beyond_a_barricade_and_a_way_round_it(play):
    table = play("hindernislauf", TWO, position=position("i10", barricades="i11 h11 q12"))
    assert table.types("ahead")[0].endswith(
        "Beyond it: barricade q12 in 9 steps; or barricade h11 in 1 step."
    )
    table = play("hindernislauf", TWO, position=position("g5", barricades="e6 i9"))
    assert table.types("ahead")[1].startswith("Or a way that is 4 steps longer. Barricade i9 in 14")


def test_ahead_names_a_barricade_that_lies_further_back_if_it_opens_a_way(play):
    table = play("hindernislauf", TWO, position=position("e6", barricades="f7 l5 l7"))
    told = table.types("ahead")
    assert re.match(r"Or a way that is \d+ steps longer. Barricade l5 in 8 steps", told[1])


@pytest.mark.parametrize(("rules", "rolls"), [("classic", ["5"]), ("hindernislauf", [])])
def test_from_home_ahead_counts_the_step_onto_the_start_field(play, rules, rolls):
    table = play("hindernislauf", TWO, position=position("home", barricades="a3 e3", rules=rules))
    assert re.findall(r"A (\d) takes", table.types("ahead")[0]) == rolls


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("which roll takes a barricade?", "target barricades"),
        ("what roll hits a pawn", "target hit"),
        ("can I hit anyone?", "target hit"),
        ("what do I need to win", "target i14"),
        ("how far to e3", "target e3"),
        ("what lies beyond the next barricade?", "ahead"),
        ("what is beyond g7", "ahead g7"),
        ("where are my pawns", "where red"),
        ("welcher Wurf nimmt eine Sperre?", "target barricades"),
        ("mit welchem Wurf schlage ich Blau", "target hit blue"),
        ("was brauche ich zum Gewinnen", "target i14"),
        ("was liegt hinter g7", "ahead g7"),
        ("wo stehen meine Figuren?", "where red"),
    ],
)
def test_a_question_in_a_players_own_words(play, line, meant):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types(line) == table.types(meant)
