import re

import pytest

from access_game.storage.folders import settings_file
from tests.rigs.terminal import run


def test_three_questions_each_with_a_default_and_never_again(terminal):
    game = terminal()
    assert game.opening[1:] == ["1: English.", "2: Deutsch."]
    assert game.types("")[1] == "1: With my screen reader."
    assert game.types("") == ["What is your name? Enter alone takes Player."]
    menu = game.types("")
    assert menu[2:5] == ["1: Ricochet Robots.", "2: Hindernislauf.", "3: Learn Ricochet Robots."]
    assert "from 1 to 10" in game.types("11")[0]
    assert game.types("8")[0] == "Player has no results yet."
    game.send("quit\r")
    assert game.ends() == 0
    assert terminal().opening == menu[1:]


def test_the_answers_hold_at_once_and_in_later_games(terminal):
    game = terminal()
    assert game.types("deutsch")[0].startswith("Wie möchtest du")
    game.types("fünf")
    assert "nicht als dein Name" in game.types("jo, ben")[0]
    assert game.types("Ich heiße Jörg.")[0].startswith("Hallo, Jörg")
    game.types("1")
    game.types("")
    assert len(game.types("")) > 16
    assert "\nJörg spielt Rot" in run("play", "hindernislauf").stdout


def test_what_the_command_line_has_answered_is_not_asked(terminal):
    assert terminal("--lang", "de", "--show").opening[0].startswith("Wie heißt du?")


@pytest.mark.parametrize("command", [["play", "robots"], ["tutorial", "robots"]])
def test_a_named_game_starts_at_once(terminal, command):
    assert not any("?" in line for line in terminal(*command).opening)
    assert not settings_file().exists()


def test_a_pipe_is_asked_nothing_but_the_game():
    assert "Lesson 1 of 9" in run(lines=["4"]).stdout
    assert not settings_file().exists()


@pytest.mark.parametrize(
    ("lang", "typed"), [("en", "Learn Hindernislauf"), ("de", "hindernislauf lernen")]
)
def test_an_entry_of_the_menu_can_be_typed_as_it_is_heard(lang, typed):
    assert re.search("(Lesson|Lektion) 1 (of|von) 9", run("--lang", lang, lines=[typed]).stdout)
