from datetime import date

import pytest

from access_game.core.log import Level, Result
from access_game.core.message import Style
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.storage import results
from access_game.table.results import level_after, stats, streak
from tests.games.ricochet.careless import shortest_line
from tests.rigs.data import DATA, ONE_CHIP, RACE, ROBOTS, SOLUTION, changed
from tests.rigs.terminal import run

SAMPLE = (DATA / "results-format-1.jsonl").read_text(encoding="utf-8")
EASY, MEDIUM, HARD = Level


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
        "Easy puzzles: 1 of 2 solved, no move over the shortest.",
        "Medium puzzles: 2 of 2 solved, 3 moves over the shortest.",
        "Puzzle level now: easy.",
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
    assert resume(anna.save).types("stats")[1] == (
        "Medium puzzles: 1 of 1 solved, 2 moves over the shortest."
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


def test_the_puzzle_level_follows_the_player(play):
    anna = play("robots", puzzle="")
    for _ in range(3):
        anna.types(f"prove {' '.join(shortest_line(anna.state))}")
    assert play("robots", puzzle="").heard[1] == "The shortest way has 5 to 7 moves."
    assert play("robots", "anna,ben", puzzle="").heard[1].endswith("2 to 4 moves, with one robot.")
    play("robots", puzzle="").types("pass", "pass")
    assert play("robots", puzzle="").heard[1].endswith("2 to 4 moves, with one robot.")


def test_only_puzzles_solved_alone_and_well_raise_the_level():
    def solved(level, **more):
        return [Result("Anna", True, level, **{"over": 0} | more)]

    assert level_after(solved(EASY) * 30) is MEDIUM
    assert level_after(solved(HARD) * 30) is HARD
    assert (
        level_after(solved(EASY, over=2) * 9) is level_after(solved(EASY, helped=True) * 9) is EASY
    )
    assert level_after(solved(EASY) * 3 + solved(HARD, helped=True) * 9) is MEDIUM


def test_a_streak_lasts_until_a_whole_day_is_missed():
    assert [streak({1, 3, 4, 5}, today) for today in (5, 6, 7)] == [3, 3, 0]
