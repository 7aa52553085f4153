from datetime import date

import pytest

from access_game.core.log import Level, Result
from access_game.core.message import Style
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.storage import results
from access_game.table.stats import stats, streak
from tests.games.ricochet.careless import shortest_line
from tests.rigs.data import DATA, ONE_CHIP, RACE, ROBOTS, SOLUTION, changed
from tests.rigs.terminal import run

SAMPLE = (DATA / "results-format-1.jsonl").read_text(encoding="utf-8")


def told(name, today=date(2030, 2, 1)):
    return [catalog("en").render(line, Style("en")) for line in stats(name, "en", GAMES, today)]


def store(data):
    results.path().parent.mkdir(parents=True, exist_ok=True)
    results.path().write_bytes(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n\r\n"])
def test_results_of_format_1_open_and_go_on(encoding, line_end):
    store(SAMPLE.replace("\n", line_end).encode(encoding))
    results.add([Result("Jörg", False, game="hindernislauf")])
    assert told("JOERG") == [
        "Results of Jörg.",
        "Puzzle rating 840, after 4 puzzles.",
        "Easy puzzles: 1 of 2 solved, no move over the shortest.",
        "Medium puzzles: 1 of 2 solved without hints, and 1 with hints. "
        "Those without took 1 move over the shortest.",
        "Daily puzzle: 2 days in a row.",
        "Hindernislauf: 1 of 2 won.",
    ]


def test_a_broken_line_costs_only_itself():
    store(SAMPLE.encode()[:-20])
    results.add([Result("Anna", True, game="robots")])
    assert told("anna")[1] == "Ricochet Robots: 1 of 1 won."
    assert told("anna")[2].startswith("Line 7 cannot be read")


def test_a_day_in_another_form_is_named_and_not_guessed():
    store(SAMPLE.replace("2030-01-30", "30.01.2030").encode())
    assert told("jörg")[-1].startswith("Line 4 cannot be read")


def test_newer_results_stay_untouched_and_play_goes_on(play):
    newer = SAMPLE.replace('"version":1', '"version":2').encode()
    store(newer)
    anna = play("robots", position=ROBOTS)
    assert "newer release" in " ".join(anna.types(f"prove {SOLUTION}"))
    assert "newer release" not in " ".join(
        anna.types(f"prove {' '.join(shortest_line(anna.state))}")
    )
    assert results.path().read_bytes() == newer


def test_puzzles_and_games_count_once_for_each_person(play, resume):
    anna = play("robots", position=ONE_CHIP)
    anna.types(f"prove y w e {SOLUTION}")
    anna.close()
    assert resume(anna.save).types("stats")[2] == (
        "Medium puzzles: 1 of 1 solved, 2 moves over the shortest in all."
    )
    near = {"red": ["j13", "home", "home", "home"], "blue": ["home"] * 4}
    race = play(
        "hindernislauf",
        "anna,ben",
        position=changed(
            RACE,
            players=near,
            roll=2,
            barricades=["a3", "e3", "i3", "m3", "q3", "g7", "k7", "i9", "i10", "i11", "a2"],
        ),
    )
    race.types("roll", "1")
    assert race.types("stats anna")[-1] == "Hindernislauf: 1 of 1 won."
    assert run("stats", "ben").stdout.splitlines()[-1] == "Hindernislauf: 0 of 1 won."
    assert (
        run("stats", "cem").stdout == "Cem has no results yet. There are some for Ben and Anna.\n"
    )


def test_a_streak_lasts_until_a_whole_day_is_missed():
    assert [streak({1, 3, 4, 5}, today) for today in (5, 6, 7)] == [3, 3, 0]


def test_the_sample_with_a_rating_opens():
    store((DATA / "results-format-1-rated.jsonl").read_bytes())
    assert told("anna")[1:4] == [
        "Puzzle rating 551, after 2 puzzles.",
        "Easy puzzles: 0 of 1 solved without hints, and 1 with hints.",
        "Medium puzzles: 0 of 1 solved.",
    ]


def test_a_daily_puzzle_that_an_earlier_release_counted_twice_counts_once():
    store((SAMPLE + SAMPLE.splitlines()[4] + "\n").encode())
    assert told("jörg")[1] == "Puzzle rating 840, after 4 puzzles."


def test_one_miss_does_not_make_a_theme_the_weakest():
    def tried(theme, *wins):
        return [Result("Anna", won, Level.EASY, themes=(theme,), game="robots") for won in wins]

    results.add(tried("blocker", True, *[False] * 6) + tried("chain", False) + tried("solo", True))
    assert told("anna")[-3:-1] == [
        "Strongest theme: no helper, with 1 of 1 solved.",
        "Weakest theme: one blocker, with 1 of 7 solved.",
    ]
