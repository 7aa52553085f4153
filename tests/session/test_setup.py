"""`setup` takes a line whole or not at all, and its game keeps the table's options."""

import re
import textwrap

import pytest

from tests.rigs.data import ROBOTS, cases

PUZZLE = ("green A blue A red A yellow A", "d12", "o5", "g11", "o1", "none", "f3")
RACE = ("no", "e5", "none", "none", "h5", "usual", "red", "no")
GAME_ID = "0123+40+43BE56FE+D5"


def so_far(player):
    return player.types("where")


@pytest.mark.parametrize("line", ["black a1", "grau a1", "grey robot on a1"])
def test_black_is_the_silver_robot_at_any_question(play, line):
    assert play("robots").types("setup", line)[0] == "Silver a1."


@pytest.mark.parametrize(
    ("game", "line", "answer"),
    [
        ("robots", "blak a1", '"blak" is unknown. Did you mean black?'),
        ("robots", "bakc", '"bakc" is unknown. Did you mean back?'),
        ("robots", "scna", '"scna" does not fit here. Example: red circle e15.'),
        ("robots", "resett a1", '"resett" does not fit here. Example: red circle e15.'),
        ("robots", "start", '"start" does not fit here. Example: red circle e15.'),
        ("hindernislauf", "clasic", '"clasic" is unknown. Did you mean classic?'),
        ("hindernislauf", "red e5, silvr e6", '"silvr" does not fit here. Example: classic.'),
    ],
)
def test_a_suggestion_works_in_setup(play, game, line, answer):
    assert play(game, "anna,ben").types("setup", line)[0] == answer


def test_odd_counts_are_accepted_and_told(play):
    anna = play("hindernislauf", "anna,ben")
    assert anna.types("setup", "classic", "e5, 2 at home")[1] == "Red has 3 pawns, not the usual 5."
    assert anna.types("no", "no", "home", "a3 e3 i3 m3 q3 g7 k7 i9-i11") == [
        "Barricades a3 e3 i3 m3 q3 g7 k7 i9 i10 i11.",
        "The board has 10 barricades, not the usual 11.",
        "Whose turn? Name one colour.",
    ]
    assert anna.types("red's turn", "a 4")[0] == "Roll 4."


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_question_or_a_line_with_a_stray_part_changes_nothing(play, home, lang):
    anna = play("robots", lang=lang)
    table, draft = anna.table, home / "robots-setup.txt"
    anna.types("setup", "black a1", "undo")
    for step in (*PUZZLE, "yes"):
        before = so_far(anna), draft.read_text()
        for line in (step, "undo", "reset", "cancel", "none", GAME_ID):
            for spoilt in (f"{line}?", f"{line} xyzzy", f"{line} $5 %"):
                assert anna.types(spoilt), spoilt
                assert (so_far(anna), draft.read_text()) == before, spoilt
        assert anna.table is table
        anna.types(step)
    assert anna.state.markers == play("robots", position=ROBOTS).state.markers


def test_a_question_says_what_it_would_do(play):
    anna = play("robots")
    anna.types("setup", *PUZZLE)
    assert anna.types("blue c5?")[0] == "That would note blue c5, in place of blue g11."
    assert anna.types("undo?")[0] == "That would take back your last answer."
    assert anna.types("yes?")[0] == "That would start a new game from this position."
    assert anna.types("where?") == so_far(anna)
    assert anna.types("?") == anna.types("help")


def test_a_game_id_is_an_answer_that_can_be_corrected(play):
    anna = play("robots")
    assert anna.types("setup", GAME_ID)[0] == (
        "The code gives the whole position, with red d12, green o5, blue g11, yellow o1, "
        "target f3 red."
    )
    anna.types("black g1", "yes")
    assert anna.types("code id") == ["DriftingDroids ID: 0123+50+43BE56FEF6+D5"]
    assert "position of Ricochet Robots" in play("hindernislauf", "a,b").types("setup", GAME_ID)[0]


def test_a_dump_may_be_pasted_in_several_lines_and_survives_a_restart(play):
    dump = next(case["dump"] for case in cases("driftingdroids.jsonl") if case["id"] == "edited")
    anna, (*lines, last) = play("robots"), textwrap.wrap(dump, 70)
    assert anna.types("setup", *lines) == ["Paste the rest of the dump."]
    assert anna.types(last)[-1].startswith("Complete.")
    anna = play("robots")
    anna.types("setup", "yes")
    assert anna.state.board == play("robots", position=dump).state.board
    assert anna.types("setup", lines[0], "cancel")[0].startswith("Back in the game.")


def test_the_real_die_and_the_house_rules_stay(play):
    options = {"dice": "typed", "three_tries": "on", "six_again": "on", "pawns": 2}
    anna = play("hindernislauf", "anna,ben", **options)
    for _ in range(2):
        assert "type your roll" in anna.types("setup", *RACE, "yes")[-1]
        setup = anna.state.setup
        assert setup.three_tries and setup.six_again
        assert anna.state.position.at_home == {"red": 1, "blue": 1}


def test_the_rules_stay_unless_others_are_named(play):
    anna = play("hindernislauf", "anna,ben", rules="classic")
    anna.types("setup", *RACE, "yes")
    assert (anna.state.setup.rules, anna.state.position.at_home["red"]) == ("classic", 4)
    anna = play("hindernislauf", "anna,ben", three_tries="on")
    told = anna.types("setup", "classic", *RACE[1:], "yes")
    assert "The classic rules need no six, so the three tries no longer apply." in told


def test_every_option_of_robots_stays(play):
    options = {"race": "on", "ties": "fewer-chips", "no_scratch": "on", "chips": 3, "timer": 15}
    anna = play("robots", "anna,computer", seed=7, **options)
    anna.types("setup", *PUZZLE, "yes")
    assert (
        anna.state.setup == play("robots", "anna,computer", position=ROBOTS, **options).state.setup
    )
    assert anna.table.saved.seed == 7


def test_a_resumed_game_keeps_its_timer_until_another_is_set(play, resume):
    first = play("robots", "anna,ben", timer=15)
    first.types("timer 90")
    first.close()
    anna = resume(first.save)
    anna.types("setup", *PUZZLE, "yes")
    assert "15" in anna.types("bid 9", "time")[0]
    anna.types("timer 40", "setup", *PUZZLE, "yes")
    assert "40" in anna.types("bid 9", "time")[0]


def test_a_goal_that_the_new_board_cannot_meet_is_dropped_aloud(play):
    anna = play("robots", "anna,ben", chips=3)
    told = anna.types("setup", "no walls", "a1", "no", "no", "no", "no", "p16 red", "yes")
    assert "This board has fewer than 3 chips, so you play for all that it has." in told


def test_people_keep_their_seats_before_computers_and_the_rest_is_told(play):
    anna = play("hindernislauf", "anna,computer,ben,cem")
    told = anna.types("setup", *RACE)
    assert told[-2].startswith("This position has 2 seats, so Computer and Cem will not play.")
    anna.types("yes")
    assert [player.name for player in anna.state.setup.players] == ["Anna", "Ben"]


def test_two_games_keep_their_own_answers(play, resume):
    anna, ben = play("hindernislauf", "anna,cem"), play("hindernislauf", "ben,cem")
    anna.types("setup")
    ben.types("setup", "red c1", "blue h5", "cancel")
    assert anna.types("green m6")[0].startswith("Another game has stored a setup")
    assert ben.types("setup")[0].startswith("Setup goes on with red c1, blue h5.")
    anna.close()
    anna = resume(anna.save)
    assert anna.types("setup")[0].startswith("Setup goes on with green m6.")
    anna.types("reset", *RACE, "yes")
    assert ben.types("cancel", "setup")[0].startswith("Setup goes on with red c1, blue h5.")


def test_a_finished_setup_leaves_the_answers_of_another_game(play):
    anna, ben = play("hindernislauf", "anna,cem"), play("hindernislauf", "ben,cem")
    anna.types("setup", *RACE)
    ben.types("setup", "reset", "red c1", "cancel")
    anna.types("yes")
    assert ben.types("setup")[0].startswith("Setup goes on with red c1.")


def test_each_answer_is_echoed_with_what_it_replaces(play):
    anna = play("hindernislauf", "anna,ben", rules="classic")
    assert anna.types("setup", "none")[0] == "Rules classic, as in the running game."
    assert anna.types("red e1 d1", "red e5")[0] == "Red e5. That replaces red e1, d1."
    assert anna.types("none")[0] == "Green does not play."
    anna = play("robots")
    assert anna.types("setup", *PUZZLE[:-1])[0] == "No silver robot."
    assert 'the answer is "blue robot g12"' in anna.types("blue g12")[1]
    assert anna.types("undo", "blue robot g12")[0] == "Blue g12. That replaces blue g11."
    assert anna.types("f3")[1].startswith("Complete.")


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(
    ("game", "answers"), [("robots", PUZZLE), ("hindernislauf", ("no", "m6", *RACE[2:]))]
)
def test_the_example_of_a_refusal_answers_the_open_question(play, game, answers, lang):
    anna = play(game, "anna,ben", lang)
    anna.types("setup")
    for answer in (*answers, "yes"):
        refused, _ = anna.types("i3 xyzzy")
        example = re.search(r"(?:Example|Beispiel): (.*)\.", refused)
        if example and answer == "yes":
            assert example[1] in ("yes", "ja")
        elif example:
            would, *_ = anna.types(f"{example[1]}?")
            assert re.match("That would note|Das würde eintragen", would)
        anna.types(answer)
