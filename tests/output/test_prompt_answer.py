"""With `prompt answer`, the prompt shows the open question and never old news."""

from random import Random

import pytest

from access_game.games.hindernislauf.state import Phase
from access_game.output.braille.translator import Braille
from tests.games.hindernislauf.careless import race_line
from tests.rigs.data import RACE, ROBOTS, SOLUTION


def prompt(player, *lines):
    if lines:
        player.types(*lines)
    return player.console.sign()


@pytest.mark.parametrize(
    ("lang", "move", "put"),
    [
        ("en", "your turn, roll {}, choose a move > ", "your turn, put barricade > "),
        ("de", "du bist dran, Wurf {}, wähle einen Zug > ", "du bist dran, lege das Hindernis > "),
    ],
)
def test_after_automatic_rolls_and_computers_it_asks_for_what_is_due(play, lang, move, put):
    anna, asked = play("hindernislauf", "anna,computer:easy,computer:easy", lang, position=RACE), 0
    anna.types("prompt answer", "roll")
    for _ in range(15):
        if anna.state.phase is Phase.PLACING:
            assert prompt(anna) == put
            anna.types("put l7")
            while anna.state.phase is Phase.PLACING:
                anna.types(race_line(anna.state, Random(asked := asked + 1)))
        else:
            assert prompt(anna) == move.format(anna.state.roll)
            anna.types("1")


def test_a_question_or_a_refusal_gets_its_own_answer(play):
    anna = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert (
        prompt(anna, "prompt answer", "roll", "2", "prompt answer", "status") == "Ben, gr, roll > "
    )
    assert prompt(anna, "where green") == "gr m6, 3 home > "
    assert "xyzzy" in prompt(anna, "xyzzy")
    assert "Ben" not in prompt(anna, "last")


def test_it_follows_a_round_of_robots(play):
    anna = play("robots", "anna,ben", position=ROBOTS, timer=60)
    assert prompt(anna, "prompt answer", "r n") == "r d16, move 1 > "
    assert prompt(anna, "reset", "bid 6") == "bid 6 Anna, Ben next > "
    assert prompt(anna, "pause").startswith("paused at 60")
    assert prompt(anna, "continue") == "bid 6 Anna, Ben next > "
    anna.waits(45)
    assert prompt(anna) == "20 seconds left, or extend, bid 6 Anna, Ben next > "
    anna.waits(30)
    assert prompt(anna) == "Anna, prove 6 > "
    target = anna.types(f"prove {SOLUTION}") and anna.state.target.square
    assert f" to {target}" in prompt(anna)


def test_a_computers_bid_replaces_the_answer_before_it(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS)
    assert prompt(anna, "prompt answer", "bid 9") == "bid 6 Computer, Anna lower or pass > "


def test_a_hint_is_an_answer(play):
    anna = play("robots", position=ROBOTS, verbosity="terse")
    hint = anna.types("prompt answer", "hint")[0]
    assert prompt(anna) == f"{hint} > "


@pytest.mark.parametrize(
    ("game", "players", "position", "asked"),
    [
        ("hindernislauf", "anna,ben,cem", RACE, "Anna, r, roll"),
        ("robots", "anna", ROBOTS, "red to"),
    ],
)
def test_a_new_and_a_resumed_game_begin_with_their_question(
    play, resume, game, players, position, asked
):
    earlier = play("robots")
    earlier.types("prompt answer")
    anna = play(game, players, position=position)
    assert prompt(anna).startswith(asked)
    anna.close()
    assert prompt(resume(anna.save)).startswith(asked)


def test_a_lesson_asks_its_whole_task(learn):
    learner = learn("hindernislauf", lesson=4)
    assert prompt(learner, "prompt answer", "ahead") == "Type roll. > "
    assert prompt(learner, "roll") == "Type the number of the move that takes the barricade. > "


def test_the_question_is_in_braille_when_the_screen_is(play):
    anna = play("hindernislauf", "anna,ben,cem", position=RACE, braille="en-g1")
    cells = Braille("en-g1").translate("Anna, r, put barricade")
    assert prompt(anna, "prompt answer", "roll", "1") == f"{cells} > "


def test_setup_shows_its_open_question(play):
    anna = play("hindernislauf", "anna,ben")
    assert prompt(anna, "prompt answer", "setup", "classic") == "red? fields, home or none > "
