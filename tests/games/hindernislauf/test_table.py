"""House rules, and play with a real die."""

import pytest

from access_game.core.log import Entry
from access_game.core.message import Refusal
from access_game.games.hindernislauf.actions import Die, TakeBack, TypedDie
from tests.games.hindernislauf.games import TWO, new_match, position


@pytest.fixture
def typed(play):
    def start(red, blue="home", players=TWO, barricades="", **options):
        case = position(red, blue, None, barricades)
        return play("hindernislauf", players, position=case, dice="typed", **options)

    return start


def test_the_opening_rolls_are_typed_too(play):
    table = play("hindernislauf", TWO, dice="getippt")
    assert table.heard[-1] == "Anna, red: throw for the start, and type your roll."
    assert table.types("4") == ["Ben, blue: throw for the start, and type your roll."]
    assert (
        table.types("roll 4")[0]
        == "For the start, Anna rolls 4, Ben rolls 4. Anna and Ben roll again."
    )
    assert table.types("2", "5") == [
        "For the start, Anna rolls 2, Ben rolls 5. Ben begins.",
        "Ben, blue: type your roll.",
    ]


@pytest.mark.parametrize("line", ["roll", "7", "roll 0", "e5 g7", "put l7", "hint"])
def test_only_a_number_from_1_to_6_is_a_roll(typed, line):
    table = typed("e5")
    assert table.types(line) == ["Throw your die, and type its number, from 1 to 6."]
    assert table.table.match.log == []


def test_at_a_real_board_every_move_of_a_computer_is_told(typed):
    table = typed("a11", "e1", "anna,computer")
    told = table.types("2", "1")
    move = table.table.match.log[-1].action
    assert told[1] == f"Blue moves from e1 to {move.end}."
    assert told[-1] == "Your turn: type your roll."


def test_undo_takes_back_a_roll_with_the_answer_to_it(typed, resume):
    table = typed("a11", "e1", "anna,computer")
    before = table.state
    assert table.types("2", "1", "undo") == [
        "The roll is taken back.",
        "Red: a11.",
        "Blue: e1.",
        "Your turn: type your roll.",
    ]
    assert table.types("undo")[0].startswith("There is no roll to take back")
    table.close()
    assert resume().state == before


def test_the_die_of_the_game_cannot_be_typed_or_taken_back(play):
    table = play("hindernislauf", TWO, position=position("e5"))
    assert table.types("roll 6")[0].startswith("The game throws the die here")
    assert table.types("roll", "undo")[0].startswith("A move stands")


@pytest.mark.parametrize("entry", [(None, Die(3)), (1, TypedDie(3)), (0, TakeBack())])
def test_nobody_rolls_for_a_person_with_a_real_die(entry):
    with pytest.raises(Refusal):
        new_match([None, None], typed_dice=True).submit([Entry(0, *entry)])


def test_three_tries_only_with_no_pawn_on_the_board(typed):
    table = typed("home", "i10 home", barricades="i9 i11", three_tries="on")
    seats = [table.types(pips) and table.state.seat for pips in "1232126"]
    assert seats == [0, 0, 1, 0, 0, 0, 0]
    assert table.types("enter c1")[-1] == "Ben, blue: type your roll."


@pytest.mark.parametrize(("options", "seat"), [({}, 1), ({"six_again": "on"}, 0)])
def test_another_roll_after_a_six(typed, options, seat):
    table = typed("e5", **options)
    table.types("6", "1")
    assert table.state.seat == seat


def test_house_rules_are_announced_and_saved(play, resume):
    table = play("hindernislauf", TWO, three_tries="on", six_again="on", pawns=2)
    told = "House rules: three tries for a six, another roll after a six and 2 pawns each."
    assert table.heard[2] == told
    table.close()
    again = resume()
    assert again.heard[1] == told
    assert again.state == table.state
    assert set(again.state.position.at_home.values()) == {2}


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"pawns": 5}, "field-choice"),
        ({"pawns": "few"}, "field-choice"),
        ({"dice": "loaded"}, "field-choice"),
        ({"rules": "classic", "three_tries": "on"}, "tries-need-six"),
        ({"pawns": 2, "position": position("e5")}, "option-with-position"),
    ],
)
def test_options_that_cannot_work_are_refused(play, options, key):
    with pytest.raises(Refusal, match=key):
        play("hindernislauf", TWO, **options)


def test_at_a_real_board_each_listed_move_names_its_pawn(typed):
    assert typed("e6 o1").types("verbosity terse", "1") == [
        "Anna, r, roll 1, 1: e6-e7, 2: o1-n1",
        "3: o1-p1  more: 1",
    ]
