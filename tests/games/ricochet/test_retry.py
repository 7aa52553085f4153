"""`retry` and `review`."""

import shutil

import pytest

from access_game.games.ricochet.state import Phase
from access_game.storage import results
from tests.games.ricochet.test_rating import solution, solves, typed
from tests.rigs.data import DATA, ONE_CHIP, ROBOTS, SOLUTION

TARGET, START = "Red to f3, walls north and east.", "Red d12, green o5, blue g11, yellow o1."
LONGER = f"y w e {SOLUTION}"


@pytest.fixture
def anna(play):
    anna = play("robots", position=ROBOTS)
    anna.types(f"prove {LONGER}")
    return anna


def test_a_retry_brings_the_puzzle_back_and_counts_for_nothing(anna):
    state, stored, running = anna.state, results.read(), anna.types("target", "where")
    assert anna.types("retry")[1:] == [TARGET, START]
    assert anna.types("target") == [TARGET]
    assert anna.types(SOLUTION)[0].startswith("Solved in 6 moves.")
    told = anna.types("bid, prove")
    assert told[1:3] == ["Retry done in 6 moves, the shortest way.", "Back to round 2."]
    assert told[-1:] == running
    assert (anna.state, results.read()) == (state, stored)


def test_a_retry_in_german(play):
    anna = play("robots", lang="de", position=ROBOTS)
    start = anna.heard[1:3]
    anna.types("passe")
    assert anna.types("erneut")[1:] == start
    told = anna.types(f"zeige {LONGER}")
    assert told[-4:-2] == [
        "Versuch geglückt, in 8 Zügen. Es geht auch in 6 Zügen. Mit analyse erfährst du, wo.",
        "Zurück zu Runde 2.",
    ]


def test_the_scratch_board_of_the_running_round_waits(anna):
    line = anna.types("green west, mark mine", "line")
    anna.types("retry", "red north, mark mine")
    assert anna.types("pass", "line") == line
    assert anna.types("reset", "recall mine", "line") == line


def test_a_retry_survives_a_resume(anna, resume):
    anna.types("retry", "blue south", "hint")
    anna.close()
    again = resume(anna.save)
    assert again.heard[-3:-1] == [
        "You are trying the last round again. Prove or pass ends that.",
        TARGET,
    ]
    assert again.types("hint")[0] == "Hint: 5 moves to go, 6 in all."


def test_a_retry_after_the_last_round_leaves_the_game_over(play):
    anna = play("robots", position=ONE_CHIP)
    anna.types(f"prove {LONGER}", "retry")
    assert anna.types("hint all")[0] == "Hint: the solution, in 6 moves."
    anna.types(*["next"] * 6)
    assert anna.types("prove")[-1].startswith("The retry is over, and so is the game.")
    assert anna.state.phase is Phase.OVER
    assert anna.types("bid 6")[0].startswith("The game is over.")


def test_a_prove_that_does_not_arrive_goes_on(anna):
    assert anna.types("retry", "prove red north")[-1].startswith("Your line has not taken")
    assert anna.types("line")[0].endswith("red north.")


def test_asking_about_a_retry_starts_none(anna):
    where = anna.types("where")
    assert "d16" in anna.types("retry, red north?")[1]
    assert anna.types("where") == where


def test_a_retry_needs_a_round_before_and_no_bid(play):
    anna = play("robots", "anna,ben", position=ROBOTS)
    assert anna.types("retry")[0].startswith("No round has ended yet.")
    anna.types("pass all", "bid 9")
    assert anna.types("retry")[0].startswith("There is a bid already")


def test_a_retry_is_one_seat_s_own_and_has_every_aid(play):
    anna = play("robots", "anna,ben", position=ROBOTS, hints="off", no_scratch="on")
    anna.types("pass all")
    target = anna.types("target")
    assert anna.types("retry", "red north") == ["Red d16, move 1."]
    assert "5 moves to go" in anna.types("hint length")[0]
    assert anna.types("bid 7 ben")[0].startswith("Anna is trying the last round again.")
    assert anna.types("seat ben", "target") == target
    assert anna.types("seat anna", "target") == [TARGET]
    assert not anna.state.hints


def test_a_retry_ends_with_the_round_that_it_interrupted(play, resume):
    anna = play("robots", "anna,ben", position=ROBOTS, chips=1)
    anna.types("pass all")
    target = anna.types("target", "retry", "red north", "seat ben", "target")
    anna.types(f"prove {typed(solution(anna.state))}")
    anna.waits(61)
    assert anna.state.phase is Phase.OVER
    assert anna.types("seat anna", "target") == target
    assert anna.types("review")[0].startswith("You left no moves")
    anna.close()
    assert resume(anna.save).state == anna.state


def test_a_guest_retries_and_reviews_without_the_table(near):
    host = near.host("robots", position=ROBOTS)
    ben = near.guest("ben")
    ben.hears(START)
    ben.types("red east, pass")
    host.types("pass")
    ben.hears("shuffled back")
    length = len(host.table.match.log)
    assert "You left the shortest way at move 1, red east to p12." in ben.types("review")
    assert TARGET in ben.types("retry")
    assert "Retry done in 6 moves, the shortest way." in ben.types(f"prove {SOLUTION}")
    assert ben.types("puzzle") == ["Only the host can do that."]
    assert len(host.table.match.log) == length


MISSED = ["The idea that you missed: one blocker.", "Blue goes south to g1 to stop red on f1."]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["red north west east", "pass"],
            [
                "Your line ended after move 3, off the target. The shortest way has 6 moves.",
                "You left the shortest way at move 3, red east to l16.",
                "Better there: blue south to g1.",
                *MISSED,
            ],
        ),
        (["pass"], ["You left no moves in the last round. The shortest way has 6 moves.", *MISSED]),
        (
            ["red north", "if blue g1", "red west", "pass"],
            [
                "Your line ended after move 1, off the target. The shortest way has 6 moves.",
                "So far you were on a shortest way. Next comes blue south to g1.",
                *MISSED,
            ],
        ),
        (
            ["prove red north west south, blue south, red east north"],
            ["Your line was a shortest way, with 6 moves.", "You had the idea: one blocker."],
        ),
        (
            [f"prove {LONGER}"],
            [
                "Your line had 8 moves, and 6 would do.",
                "You left the shortest way at move 1, yellow west to m1.",
                "Better there: blue south to g1.",
                "You had the idea: one blocker.",
            ],
        ),
    ],
)
def test_a_review_names_the_move_and_the_idea(play, lines, expected):
    anna = play("robots", position=ROBOTS)
    anna.types(*lines)
    assert anna.types("review")[: len(expected)] == expected


def test_a_review_in_german(play):
    anna = play("robots", lang="de", position=ROBOTS)
    assert anna.types("rot nord west ost", "passe", "analyse")[1:5] == [
        "Mit Zug 3 hast du den kürzesten Weg verlassen: Rot nach Osten bis l16.",
        "Besser war dort: Blau nach Süden bis g1.",
        "Diese Idee hat dir gefehlt: ein Blocker.",
        "Blau zieht nach Süden bis g1 und stoppt später Rot auf f1.",
    ]


def test_a_review_lasts_through_the_next_round_and_follows_a_retry(play, resume):
    anna = play("robots", position=ROBOTS)
    first = anna.types("red east", "pass", "review")
    anna.types("green west", "best")
    anna.close()
    again = resume(anna.save)
    assert again.types("review") == first
    assert "at move 2" in again.types("retry", "red north south", "review")[1]
    assert "at move 2" in again.types("pass", "review")[1]
    solves(again)
    assert again.types("review")[0].startswith("Your line was a shortest way")


def test_a_review_is_no_secret_hint(play):
    anna = play("robots", "anna,ben", position=ONE_CHIP)
    assert anna.types("review")[0].startswith("No round has ended yet.")
    assert anna.types("pass all", "review")[0].startswith("The same puzzle is back")


def test_the_sample_of_a_rated_sitting_opens_in_its_retry(resume, tmp_path):
    anna = resume(shutil.copyfile(DATA / "format-2" / "training.jsonl", tmp_path / "save"))
    assert anna.types("line") == ["1 move: green west."]
    assert anna.types("pass", "line") == ["1 move: blue south."]
    assert (anna.state.round, anna.state.setup.is_rated) == (3, True)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Try again!", "retry"),
        ("nochmal versuchen", "retry"),
        ("What did I miss?", "review"),
        ("was habe ich falsch gemacht", "review"),
        ("my rating", "stats"),
        ("show me the solution", "best"),
    ],
)
def test_everyday_words_work(anna, line, command):
    assert anna.types(line) == anna.types(command)


def test_a_name_reviews_that_player_s_line(play):
    anna = play("robots", "anna,ben", position=ROBOTS)
    anna.types("seat ben", "red east", "seat anna", "pass all")
    assert anna.types("review")[0].startswith("You left no moves")
    assert "red east to p12" in anna.types("ben review")[1]
    assert anna.types("retry ben")[0].endswith("Type seat Ben first.")


def test_a_review_of_a_puzzle_for_one_robot_tells_its_way(play):
    anna = play("robots", puzzle="solo")
    told = anna.types("pass", "review")
    assert told[1] == "It needs no helper. The idea that you missed is this way:"
    assert "to the target" in told[2]


@pytest.mark.parametrize("ending", ["pass", f"prove {LONGER}"])
def test_a_retry_that_is_typed_while_the_round_is_measured_waits_for_that(play, ending):
    anna = play("robots", position=ROBOTS)
    anna.types(ending, "retry", searches=False)
    anna.settle()
    assert anna.types("target") == [TARGET]


def test_a_review_tells_both_stops_of_a_robot_that_is_used_twice(play):
    anna = play("robots", puzzle="40 g10 a1 b3 g9 f3")
    assert anna.types("pass", "review")[1:3] == [
        "The idea that you missed: a robot used twice.",
        "Yellow goes south to g1 to stop red on g2, and then red on f1.",
    ]
