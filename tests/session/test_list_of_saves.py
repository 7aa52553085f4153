"""What the list of saves tells of each game, and that no two of its lines sound the same."""

import os
import re
from datetime import datetime, timedelta

import pytest

from tests.rigs.data import RACE, ROBOTS, SOLUTION
from tests.rigs.many_saves import FINISHED, fill, sample
from tests.rigs.terminal import run

NOW = r", (today|yesterday) at \d+:\d\d.*"


def set_time(path, moment):
    os.utime(path, (moment.timestamp(),) * 2)


def first_line(player):
    return re.sub(NOW, "", player.types("saves")[0])


def test_a_match_tells_its_round(play):
    table = play("robots", "anna,ben")
    assert first_line(table) == "1: Ricochet Robots, Anna and Ben, round 1"
    table.types("pass", "pass ben")
    assert first_line(table) == "1: Ricochet Robots, Anna and Ben, round 2"


def test_a_game_alone_tells_what_is_solved(play):
    anna = play("robots", position=ROBOTS)
    anna.types(f"prove {SOLUTION}")
    assert first_line(anna).endswith(", 1 solved")


@pytest.mark.parametrize(
    ("puzzle", "told"), [("easy", "puzzle 1, none solved"), ("daily", "daily puzzle")]
)
def test_puzzles_say_so(play, puzzle, told):
    assert first_line(play("robots", puzzle=puzzle)) == f"1: Ricochet Robots, Anna, {told}"


def test_a_race_counts_the_moves_that_stand(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE, dice="typed")
    assert first_line(table).endswith("Cem, no move yet")
    table.types("roll", "e5 g7", "put l7", "6", "1")
    assert first_line(table).endswith("Cem, after 2 moves")
    table.types("undo")
    assert first_line(table).endswith("Cem, after 1 move")


def test_a_lesson_tells_its_number_and_task(learn):
    learner = learn("robots", lesson=3)
    learner.types("red north")
    assert first_line(learner) == "1: Ricochet Robots, Player, lesson 3 of 11, task 2"


def test_a_crowd_of_players_is_cut_aloud(play):
    assert "A, B, C, D and 3 others" in first_line(play("robots", "a,b,c,d,e,f,g"))


def test_network_games_and_finished_and_damaged_ones(home, play):
    reseat = b'{"do":"reseat","seat":1,"player":{"name":"Cem"}}'
    reseated = sample("host") + b'{"type":"action","at_ms":300,"seat":null,"action":%s}\n' % reseat
    fill(home, [reseated, sample("guest"), sample("hindernislauf") + FINISHED, b"oops"])
    anna = play("robots")
    lines = [re.sub(NOW, "", line) for line in anna.types("saves 2")[1:5]]
    assert lines[0] == "2: Ricochet Robots, Anna and Cem, as host, round 1"
    assert lines[1] == "3: Ricochet Robots, Anna and Ben, as guest, round 1"
    assert re.fullmatch(r"4: Hindernislauf, .*, finished, after \d moves", lines[2])
    assert lines[3] == "5: copied-3.jsonl, damaged"


def test_when_is_told_as_closely_as_it_must_be(home, play):
    days_ago = (datetime.now() - timedelta(days=3)).replace(hour=9, minute=5, second=0)
    moments = [days_ago, datetime(2020, 3, 1, 14, 5, 37), datetime(2020, 3, 1, 14, 5, 1)]
    for path, moment in zip(fill(home, [sample("guest")] * 3), moments, strict=True):
        set_time(path, moment)
    anna = play("robots")
    assert [line.partition("round 1, ")[2] for line in anna.types("saves")[1:4]] == [
        "3 days ago at 9:05.",
        "1 March 2020 at 14:05 and 37 seconds.",
        "1 March 2020 at 14:05 and 1 second.",
    ]
    assert anna.types("sprache deutsch", "partien")[2].endswith(
        "als Gast, Runde 1, am 1. März 2020 um 14:05 und 37 Sekunden."
    )


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("verbosity", ["terse", "normal", "full"])
def test_copies_of_one_save_sound_different_on_every_device(home, play, lang, verbosity):
    fill(home, [sample("guest")] * 3, apart_s=0)
    anna = play("robots", lang=lang, verbosity=verbosity)
    printed = " ".join(anna.types("saves"))
    felt = " ".join(passage.text for passage in anna.felt[-5:])
    for told in (printed, anna.recorder.spoken[-1], felt):
        games = re.findall(r"Ricochet Robots, Anna \w+ Ben.*?\d (?:of|von) 3", told)
        assert len(set(games)) == 3
    questions = {" ".join(anna.types(f"delete {number}")) for number in (2, 3, 4)}
    assert len(questions) == 3


def test_a_list_that_is_cut_says_so_and_how_to_go_on(home, play):
    fill(home, [sample("hindernislauf")] * 104)
    anna = play("robots")
    first = anna.types("saves")
    assert (first[0], first[-1]) == ("Games 1 to 100 of 105.", "More: 97 others.")
    assert anna.types("more all")[-2] == "Type saves 101 for the 5 older games."
    assert anna.types("saves 101")[1].startswith("101: Hindernislauf")
    assert anna.types("more")[-2].startswith("105: Hindernislauf")
    assert anna.types("saves 106") == ["Choose a number from 1 to 105."]
    assert len(run("saves").stdout.splitlines()) == 105


@pytest.mark.parametrize("typed", ["öffne 7", "lösche 7", "öffne montag"])
@pytest.mark.parametrize("verbosity", ["terse", "normal"])
def test_a_german_refusal_names_the_german_command(play, typed, verbosity):
    told = " ".join(play("robots", lang="de", verbosity=verbosity).types(typed))
    assert "partien" in told and "saves" not in told


def test_open_says_that_the_language_changes_and_how_to_get_it_back(play):
    play("robots", lang="de").close()
    play("robots", lang="en").close()
    anna = play("robots")
    assert anna.types("open 2")[0] == "Game resumed."
    assert anna.types("open 3")[0] == (
        "Jetzt auf Deutsch. That game is played in German. For English, type language english."
    )
    assert anna.types("language english") == ["English."]


@pytest.fixture
def among_six(play):
    """Anna's game is number 1, and those of Bea to Gus follow."""
    for name in ("gus", "finn", "eva", "dora", "cem", "bea"):
        (other := play("robots", name)).close()
        set_time(other.save, datetime(2020, 3, 1) - timedelta(days=ord(name[0])))
    return play("robots")


def meant(player, number):
    told = player.types(f"open {number}?")[0]
    return (
        found[1] if (found := re.match(r"That would open Ricochet Robots, (\w+)", told)) else told
    )


def test_a_number_keeps_its_game_whatever_is_deleted_saved_or_opened(among_six, play):
    anna = among_six
    anna.types("saves", "delete 2", "yes")
    assert meant(anna, 2).startswith("Game 2 of the list is no longer there.")
    assert meant(anna, 3) == "Cem"
    play("robots", "hal").close()
    anna.types("open three")
    assert anna.table.match.setup.name(0) == "Cem"
    assert [meant(anna, number) for number in (1, 4, 7)] == ["Anna", "Dora", "Gus"]
    assert anna.types("delete 5")[0].startswith("Delete Ricochet Robots, Eva")


def test_a_new_list_changes_a_number_only_once_it_is_heard(among_six):
    anna = among_six
    anna.types("saves", "more", "delete 2", "yes", "saves")
    assert meant(anna, 2) == "Cem"
    assert meant(anna, 5).startswith("The list has changed, and 5 is now another game.")
    anna.types("saves", "more", "status")
    assert [meant(anna, number) for number in (4, 5)] == ["Eva", "Finn"]


def test_the_prompt_shows_the_whole_question_before_a_deletion(among_six):
    among_six.types("prompt answer", "delete 2")
    assert re.fullmatch(r"delete .*Bea.*2019.*\? yes or no > ", among_six.console.sign())
