"""An answer in the menu or at the first start counts whole or not at all."""

from contextlib import closing

import pytest

from access_game.app.menu import Menu
from access_game.games import GAMES
from access_game.storage import save_list
from access_game.storage.folders import settings_file
from tests.rigs.player import Player, recording_console
from tests.rigs.terminal import run


@pytest.fixture
def menu():
    def start(lang=None, interactive=False):
        player.console.frontend.interactive = interactive
        if lang:
            player.settings.choose("language", lang)
        return player.opens(lambda questions: Menu(GAMES, questions).choose())

    with closing(Player(recording_console())) as player:
        yield start


def test_nothing_but_one_plain_choice_leaves_the_menu(menu):
    player = menu()
    question = list(player.heard)
    for answer in ("1 xyzzy", "1 2", "1, 1", "1.5", "-1", "1+", "1 ←", "2 robots", "a", "robots x"):
        refusal = f'"{answer}" is not one of the choices. Type just one number from 1 to 10.'
        assert player.types(answer) == [refusal, *question]
    assert player.types("learn")[0] == '"learn" fits more than one choice. Type 3 or 4.'
    assert "1,000" in player.types("1" + " " * 1000 + "x")[0]
    assert save_list.files() == []


@pytest.mark.parametrize(
    ("lang", "answer", "game"),
    [
        ("en", "2.", "hindernislauf"),
        ("en", "number two, please", "hindernislauf"),
        ("en", "2: Hindernislauf", "hindernislauf"),
        ("en", "Malefiz", "hindernislauf"),
        ("en", "ricochet robots", "robots"),
        ("de", "Nummer eins", "robots"),
    ],
)
def test_a_choice_may_be_said_in_several_ways(menu, lang, answer, game):
    player = menu(lang)
    player.types(answer)
    assert (player.table.game.name, player.table.saved.role) == (game, None)


def test_back_is_no_name_in_the_menu(menu):
    player = menu(interactive=True)
    player.types("", "", "")
    question = player.types("repeat")
    player.types("1")
    assert player.types("Zurück") == question
    assert save_list.files() == []


def test_a_question_in_the_menu_tells_what_it_would_choose(menu):
    player = menu()
    for answer in ("2?", "malefiz ?", "two\N{FULLWIDTH QUESTION MARK}", "2?!", "?2"):
        assert player.types(answer)[0] == "Without the question mark, that chooses: Hindernislauf."
    assert player.types("quit?", "?")[-1].startswith("Which game?")
    assert save_list.files() == []


def test_only_a_plain_yes_or_no_answers_the_offer_to_go_on(play, menu):
    play("robots", lang="de").close()
    player = menu()
    (offer,) = player.heard
    for answer in ("no yes", "yes 2", "yes xyzzy", "no +"):
        assert player.types(answer) == [f'"{answer}" is not a plain yes or no.', offer]
    for answer in ("yes?", "no?"):
        assert player.types(answer)[0].startswith("That was a question, so nothing is chosen.")
    assert "For English, type language english." in player.types("yes")[0]


def test_the_first_start_stores_nothing_for_a_question_or_half_an_answer(menu):
    player = menu(interactive=True)
    for answer in ("2?", "deutsch?", "2 xyzzy", "1 2", "english deutsch"):
        assert player.types(answer)[-1] == "2: Deutsch."
    assert not settings_file().exists()
    player.types("german")
    assert player.types("Anna?")[0].startswith("Das war eine Frage")
    assert player.types("Anna")[0].startswith("Hallo, Anna.")
    assert player.types("1", "anna, ben?")[0].startswith("Das war eine Frage")
    assert save_list.files() == []


def test_a_question_deletes_nothing(play):
    play("robots").close()
    assert run("delete", "1", lines=["yes?"]).stdout.endswith("Nothing is deleted.\n")
