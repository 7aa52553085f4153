"""What the cursor holds belongs to the position, and follows it."""

from random import Random

import pytest

from tests.rigs.data import ROBOTS

HELD_PAWN = {
    "players": {"red": ["e6", "d1", "home", "home"], "blue": ["h5", "home", "home", "home"]},
    "barricades": ["e5", "e7"],
    "turn": "red",
}


@pytest.fixture
def referee(play):
    return play("hindernislauf", "anna,ben", position=HELD_PAWN, dice="typed")


def test_undo_releases_the_pawn(referee):
    assert referee.types("1", "touch e6")[0].startswith("Holding e6.")
    assert referee.types("undo", "2", "jump next")[0].startswith("d1, red.")


def test_the_same_roll_again_does_not_bring_the_pawn_back_into_the_hand(referee):
    referee.types("1", "touch e6", "undo", "1")
    assert referee.types("touch e6")[0].startswith("Holding e6.")


def test_a_first_touch_for_a_barricade_does_not_outlast_an_undo(referee):
    asked = referee.types("1", "e6 e7", "touch f7")
    assert referee.types("undo", "1", "e6 e7", "touch f7") == asked
    assert "f7" not in referee.state.position.barricades


@pytest.mark.parametrize("taking_back", ["undo", "reset", "recall 1"])
def test_the_cursor_goes_back_with_the_robot_that_it_holds(play, taking_back):
    anna = play("robots", position=ROBOTS)
    anna.types("mark", "jump red", "pick", "slide north", taking_back)
    assert anna.types("square here")[0].startswith("d12: red")


def test_a_cursor_that_has_left_its_robot_stays_where_it_is(play):
    anna = play("robots", position=ROBOTS)
    anna.types("jump red", "pick", "slide north", "step east", "undo")
    assert anna.context.cursor.square == "e16"


def test_every_key_gets_an_answer_whatever_was_taken_back(referee):
    rng = Random(2)
    for _ in range(600):
        pawn = rng.choice([*referee.state.position.pawns[referee.state.colour], "e5"])
        lines = ["undo", "undo", "1", "2", "6", "jump next", "jump next", "pick", f"touch {pawn}"]
        assert referee.types(rng.choice(lines))
