"""The puzzle rating, with simulated players at the real game."""

import re
from random import Random

import pytest

from access_game.core.log import Level, Result
from access_game.core.rating import FIRST_RATING, Learner
from access_game.games.ricochet import stock
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import engine, plain
from access_game.games.ricochet.state import Phase
from access_game.storage import results
from access_game.table.results import results_of
from tests.rigs.data import ONE_CHIP, ROBOTS, SOLUTION

# The first puzzles find the player's strength, and are left out of the share that is solved.
SETTLING, COUNTED = 25, 75


def typed(line):
    return " ".join(f"{slide.robot} {slide.direction}" for slide in line)


def solution(state):
    return engine.shortest(state.board, Trail(state.markers), state.target).moves


def solves(player):
    return player.types(f"prove {typed(solution(player.state))}")


def learner(name="anna"):
    return Learner(results_of(name, results.read()[0]))


def searcher(positions):
    """Really searches, and gives up after about so many positions. It knows no grades."""

    def attempt(state, rng):
        patience = round(positions * rng.lognormvariate(0, 0.5))
        return plain.solve(state.board, Trail(state.markers), state.target, patience).moves

    return attempt


def of_rating(rating):
    """Has the odds that Elo's system gives this rating."""

    def attempt(state, rng):
        graded = stock.look_up(state.board, state.markers, state.target.square)
        odds = 10 ** ((rating - graded.grade.difficulty) / 400)
        return solution(state) if rng.random() < odds / (1 + odds) else None

    return attempt


def trained(play, name, attempt):
    """The rating at the end, and the share of new puzzles that were solved."""
    rng, player = Random(name), None
    while not player or len(player.table.learners[name].counted) < SETTLING + COUNTED:
        if not player or player.state.phase is Phase.OVER:
            player = play("robots", name, puzzle="", chips=17, seed=rng.randrange(1000))
        line = attempt(player.state, rng)
        player.types(f"prove {typed(line)}" if line else "pass")
    stored = learner(name)
    return stored.rating, sum(result.won for result in stored.counted[SETTLING:]) / COUNTED


def test_searchers_are_ranked_by_their_patience_and_solve_two_in_three(play):
    strengths = {"Anna": 60, "Ben": 400, "Cem": 2500}
    ratings, shares = zip(
        *(trained(play, name, searcher(each)) for name, each in strengths.items()), strict=True
    )
    print(ratings, shares)  # For the manual.
    assert ratings[0] + 100 < ratings[1] < ratings[2] - 100
    assert shares == pytest.approx([2 / 3] * len(shares), abs=0.08)


@pytest.mark.parametrize("strength", [850, 1300, 1800])
def test_a_known_rating_is_found_and_two_in_three_are_solved(play, strength):
    rating, share = trained(play, "Anna", of_rating(strength))
    print(rating, share)  # For the manual.
    assert rating == pytest.approx(strength, abs=150)
    assert share == pytest.approx(2 / 3, abs=0.08)


@pytest.mark.parametrize(
    ("lang", "up", "down"),
    [
        ("en", r"Rating 9\d\d, up \d+\.", r"Rating 7\d\d, down \d+\."),
        ("de", r"Wertung 9\d\d, plus \d+\.", r"Wertung 7\d\d, minus \d+\."),
    ],
)
def test_the_rating_is_told_before_the_next_puzzle(play, lang, up, down):
    anna = play("robots", lang=lang, puzzle="")
    assert re.fullmatch(up, solves(anna)[-5])
    assert re.fullmatch(down, anna.types("pass")[-5])


def test_aids_count_against_the_rating(play):
    def after(name, *lines, **options):
        play("robots", name, position=ROBOTS, **options).types(*lines, f"prove {SOLUTION}")
        return learner(name).rating

    hints = ["hint", "hint length", "hint robots", "hint blocker", "hint move"]
    ratings = [after(name, hint) for name, hint in zip("uvwxy", hints, strict=True)]
    alone = after("anna")
    assert alone > ratings[0] > ratings[1] > ratings[2] > ratings[3] > FIRST_RATING > ratings[4]
    assert after("ben", glance=3) < alone == after("cem", glance=1)


def test_a_wide_glance_gets_harder_puzzles(play):
    def difficulty(**options):
        state = play("robots", puzzle="", **options).state
        return stock.look_up(state.board, state.markers, state.target.square).grade.difficulty

    assert difficulty(glance=3) > difficulty() + 100


@pytest.mark.parametrize("position", [ROBOTS, ONE_CHIP], ids=["faces", "walls"])
def test_a_puzzle_counts_once(play, position):
    play("robots", position=position).types(f"prove y w e {SOLUTION}")
    stats = play("robots").types("stats")
    told = play("robots", position=position).types(f"prove {SOLUTION}")
    assert "You have had this puzzle before, so your rating and results stay as they are." in told
    assert play("robots").types("stats") == stats
    assert stats[2] == "Medium puzzles: 1 of 1 solved, 2 moves over the shortest in all."


def test_a_puzzle_that_was_given_up_stays_missed(play):
    anna = play("robots", puzzle="41 c5 a12 j9 o8 k3")
    anna.types("pass")
    solves(anna)
    assert learner().rating < FIRST_RATING
    assert [result.won for result in learner().counted] == [False]


def test_leaving_after_a_hint_does_not_undo_it(play):
    anna = play("robots", position=ROBOTS)
    anna.types("hint all")
    assert anna.types("stats") == ["Anna has no results yet."]
    anna.close()
    again = play("robots", position=ROBOTS)
    again.types(f"prove {SOLUTION}")
    assert learner().rating < FIRST_RATING
    assert (
        again.types("stats")[2] == "Medium puzzles: 0 of 1 solved without hints, and 1 with hints."
    )


def test_a_look_without_a_hint_costs_nothing(play):
    play("robots", position=ROBOTS).close()
    play("robots", position=ROBOTS).types(f"prove {SOLUTION}")
    assert learner().rating > FIRST_RATING


def test_a_missed_puzzle_returns_in_a_later_sitting_until_it_is_solved(play):
    anna = play("robots", puzzle="", chips=4)
    missed = anna.types("code")
    anna.types("pass")
    for _ in range(4):
        assert anna.types("code") != missed
        solves(anna)
    rating, later = learner().rating, play("robots", puzzle="", chips=17)
    assert "Next, a puzzle that you missed before." in later.heard
    assert later.types("code") == missed
    solves(later)
    assert learner().rating == rating
    for _ in range(15):
        assert later.types("code") != missed
        solves(later)


def test_a_puzzle_that_is_missed_again_waits_longer_and_then_rests():
    def result(name, won):
        return Result("Anna", won, Level.EASY, puzzle=name)

    anna, returns = Learner([result("missed", False)]), []
    for number in range(200):
        returns += [number] if anna.due else []
        anna.add(result("missed", False) if anna.due else result(str(number), True))
    assert returns == [4, 4 + 1 + 12, 4 + 1 + 12 + 1 + 36]


def test_several_players_get_puzzles_for_the_weakest(play):
    results.add([Result("Anna", True, Level.HARD, over=0)] * 30)
    assert len(solution(play("robots", puzzle="").state)) >= 8
    assert len(solution(play("robots", "anna,ben", puzzle="").state)) <= 4


def test_the_rating_also_chooses_on_a_board_with_no_stock(play):
    results.add([Result("Anna", True, Level.MEDIUM, over=0)] * 30)
    anna = play("robots", puzzle="", silver="on")
    assert anna.heard[2] == "The shortest way has 8 to 12 moves."
    assert len(solution(anna.state)) >= 8


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        (
            "en",
            [
                "Time for a solved puzzle: usually 20 seconds, "
                "and 1 minute 5 seconds for the last.",
                "Strongest theme: one blocker, with 2 of 2 solved.",
                "Weakest theme: a blocker that needs a blocker, with 0 of 1 solved.",
                "To train that, choose puzzle chain.",
            ],
        ),
        (
            "de",
            [
                "Zeit für ein gelöstes Rätsel: meist 20 Sekunden, "
                "zuletzt eine Minute und 5 Sekunden.",
                "Stärkstes Thema: ein Blocker. Gelöst: 2 von 2.",
                "Schwächstes Thema: ein Blocker für den Blocker. Gelöst: 0 von 1.",
                "Trainieren kannst du das mit puzzle kette.",
            ],
        ),
    ],
)
def test_stats_tell_the_time_and_the_themes(play, lang, expected):
    play("robots", puzzle="chain").types("pass")
    anna = play("robots", lang=lang, puzzle="blocker")
    for seconds in (20, 65):
        anna.waits(seconds)
        solves(anna)
    told = anna.types("stats")
    assert str(learner().rating) in told[1]
    assert told[-4:] == expected


@pytest.mark.parametrize("words", ["", "twice"])
def test_the_first_miss_returns_however_far_the_rating_falls(play, words):
    anna = play("robots", puzzle=words)
    first = anna.types("code")
    assert anna.types(*["pass"] * 5, "code") == first


def test_a_miss_far_above_the_rating_waits(play):
    play("robots", puzzle="hard").types("pass")
    anna = play("robots", puzzle="")
    for _ in range(8):
        assert len(solution(anna.state)) < 8
        anna.types("pass")
