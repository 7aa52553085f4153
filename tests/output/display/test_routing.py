"""Routing keys on numbered lists, and on cells that hold no word."""

from contextlib import closing
from functools import partial

import pytest

from access_game.app.menu import Menu
from access_game.games import GAMES
from access_game.games.hindernislauf.state import Phase
from access_game.output.braille.translator import Braille
from access_game.output.display.worker import Press
from tests.rigs.data import RACE, ROBOTS, changed
from tests.rigs.player import Player, recording_console
from tests.rigs.touch import Touch

# A six, with every pawn at home.
AT_HOME = changed(RACE, players={"red": ["home"] * 4, "blue": ["home"] * 4}, roll=6)
OUTDATED = ["That list is out of date, so nothing was chosen."]


@pytest.fixture
def sit(monkeypatch):
    def start(make, columns=40):
        touch = Touch(monkeypatch, columns)
        touch.player = make()
        return touch, touch.player

    return start


@pytest.fixture
def race(sit, play):
    def start(position=RACE, players="anna,ben,cem", columns=40, lang="en"):
        game = partial(play, "hindernislauf", players, lang, position=position)
        return sit(game, columns)

    return start


@pytest.mark.parametrize("table", ["en-comp8", "en-g2"])
def test_every_cell_of_an_entry_makes_its_move(race, play, table):
    typist = play("hindernislauf", "anna,ben", position=AT_HOME)
    typist.types("roll", "2")
    for cell in range(len(Braille(table).translate("2: g1"))):
        touch, anna = race(AT_HOME, "anna,ben")
        anna.types(f"table {table}", "roll")
        touch.route(touch.find("2:")[cell])
        assert anna.state.position == typist.state.position


def test_a_key_between_two_entries_makes_no_move(race):
    touch, anna = race()
    anna.types("roll")
    before = anna.state
    for cells_before in (1, 2):
        assert touch.route(touch.find("2:", Press.BACK).start - cells_before)
        assert anna.state == before


@pytest.mark.parametrize(("lang", "word"), [("en", "barricade"), ("de", "Hindernis")])
def test_the_second_line_of_a_wrapped_entry_makes_its_move(race, lang, word):
    touch, anna = race(columns=14, lang=lang)
    anna.types("roll")
    touch.find("1:")
    touch.press(Press.FORWARD)
    assert touch.line == word
    touch.route(1)
    assert anna.state.phase is Phase.PLACING


def test_an_entry_that_more_has_brought_makes_its_move(race, play):
    typed = play("hindernislauf", "anna,ben,cem", position=RACE).types("roll", "4")
    touch, anna = race()
    anna.types("roll", "more")
    assert touch.route(touch.find("4:")[1]) == typed


def test_a_list_of_moves_outlasts_a_question_but_not_the_move(race):
    touch, anna = race()
    anna.types("roll", "where")
    touch.route(touch.find("2:", Press.BACK)[0])
    assert anna.types("status")[0].startswith("Ben")
    anna.types("roll")
    before = anna.state
    assert touch.route(touch.find("1: g7", Press.BACK)[0]) == OUTDATED
    assert touch.line == "old list, nothing chosen"
    assert anna.state == before


def test_an_old_entry_that_is_told_again_stays_old(race):
    touch, anna = race()
    anna.types("roll", "2", "roll")
    assert any(anna.types("older") and touch.line.startswith("1: g7") for _ in range(20))
    assert touch.route(0) == OUTDATED


def test_an_entry_opens_its_lesson(sit, learn):
    touch, learner = sit(partial(learn, "hindernislauf"))
    learner.types("lesson all")
    touch.find("3:")
    assert touch.route(2)[0].startswith("Lesson 3 of")


def test_an_entry_opens_its_save(sit, play):
    play("hindernislauf", "cem,dora").close()
    touch, anna = sit(partial(play, "robots"), columns=80)
    anna.types("saves")
    touch.find(r"\d: .*Hindernislauf")
    touch.route(1)
    assert anna.table.game.name == "hindernislauf"


def test_an_entry_of_the_menu_is_chosen_once(sit):
    def at_menu():
        return Player(recording_console()).opens(lambda asks: Menu(GAMES, asks).choose())

    touch, anna = sit(at_menu)
    with closing(anna):
        touch.find("2:")
        assert touch.route(1)[0].startswith("Hindernislauf")
        touch.find("1: Ricochet", Press.BACK)
        assert touch.route(1) == OUTDATED


def test_punctuation_and_spaces_belong_to_the_word_before_them(sit, play):
    touch, anna = sit(partial(play, "robots", position=ROBOTS))
    anna.types("where")
    assert touch.line.startswith("r d12, gr o5")
    assert touch.route(1) == [] and touch.struck == ["r"]
    assert "d12" in touch.route(len("r d12"))[0]


@pytest.mark.parametrize("game", ["robots", "hindernislauf"])
@pytest.mark.parametrize("line", ["status", "cells 3", "cells e", "cells", "cells 6 dots, cells 5"])
def test_no_routing_key_is_silent(sit, play, game, line):
    touch, anna = sit(partial(play, game, "anna,ben"))
    for cell in (0, 2, 3, 4, 9, 20, 39):
        anna.types(line)
        touch.struck.clear()
        assert touch.route(cell) or touch.struck


@pytest.mark.parametrize("strip", ["row 3", "column e"])
def test_a_key_beside_the_squares_tells_the_row_or_column(race, strip):
    touch, anna = race()
    told = anna.types(strip)
    for cell in (0, 30):
        anna.types(f"cells {strip}")
        assert touch.route(cell) == told
