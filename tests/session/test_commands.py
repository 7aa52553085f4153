"""The interpreter, and the commands that every game has."""

import re
import unicodedata

import pytest

from access_game.games import GAMES
from tests.rigs.data import RACE, ROBOTS, ROOT, SOLUTION


@pytest.fixture
def anna(play):
    return play("robots", position=ROBOTS)


@pytest.mark.parametrize(
    "typed",
    [
        "red north",
        "R N",
        " r\tn ",
        "rot nord",
        "move red to the north.",
        "red, up!",
        "n",
        "Rot nach Norden",
    ],
)
def test_forms_of_one_move(anna, typed):
    assert anna.types(typed) == ["Red d16, move 1."]


@pytest.mark.parametrize(
    "typed", ["zurück", "ZURUECK", unicodedata.normalize("NFD", "zurück"), "u"]
)
def test_umlauts_in_any_spelling(anna, typed):
    assert anna.types("r n", typed) == ["Red d12 again, no moves made."]


@pytest.mark.parametrize("typed", ["e2", "e 2", "E2", "square e2", "feld e 2"])
def test_a_letter_and_a_number_is_a_square(anna, typed):
    assert anna.types(typed) == ["e2: empty, no walls."]


def test_a_lone_g_is_green_in_english(anna):
    assert anna.types("g w") == ["Green n5, move 1."]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("scna", '"scna" is unknown. Did you mean scan?'),
        ("red nroth", '"nroth" is unknown. Did you mean north?'),
        ("rde north", '"rde" is unknown. Did you mean red?'),
        ("xyzzy", '"xyzzy" is no command in this game. Type help for the list.'),
        ("q1", "q1 is off the board, which runs from a1 to p16."),
        ("scan a17", "a17 is off the board, which runs from a1 to p16."),
        ("row 0", "Which row? Type row and a number from 1 to 16."),
        ("column q", "Which column? Type column and a letter up to p."),
        ("red north 3", '"3" does not fit here. Example: red north west.'),
        ("if blue", "Something is missing. Example: if blue g1."),
        ("silver north", "Silver is not in this game. There are red, green, blue and yellow."),
        ("bid -3", "Refused: a bid is from 1 to 99 moves."),
        ("bid 6 7", '"7" does not fit here. Example: bid 6.'),
        ("r n " * 300, "That line is too long. The limit is 1,000 characters."),
    ],
)
def test_bad_input_gets_the_reason_and_changes_nothing(anna, typed, answer):
    before = anna.save.read_bytes()
    assert anna.types(typed) == [answer]
    assert anna.save.read_bytes() == before


def test_repeat_and_an_empty_line_give_the_whole_answer(anna):
    answer = anna.types("into")
    assert anna.types("repeat") == anna.types("") == answer


def test_more_pages_through_a_list_and_then_gives_it_in_full(anna):
    pages = [anna.types("board"), anna.types("more"), anna.types("more all")]
    assert [len(page) for page in pages] == [6, 5, 8]
    assert pages[-1][-1].startswith("Row 1:")
    assert "stopped by" in anna.types("r", "more")[0]


def test_last_gives_events_without_questions(play):
    table = play("robots", "anna,ben")
    table.types("bid 9", "where", "help", "bid 8", "row 3")
    assert [line[:14] for line in table.types("last 2")] == ["Bid 9 for Anna", "Bid 8 for Ben."]


def test_verbosity_belongs_to_a_player_and_is_remembered(play):
    table = play("robots", "anna,ben", position=ROBOTS)
    assert [table.types("v")[0] for _ in range(2)] == ["Verbosity: full.", "verbosity terse"]
    assert table.types("seat ben", "target") == ["Red to f3, walls north and east."]
    assert play("robots", "ANNA", position=ROBOTS).types("target") == ["red to f3, walls N E"]


def test_the_language_can_change_in_a_game_and_is_remembered(anna, play):
    assert anna.types("sprache deutsch", "target") == ["Rot nach f3, Mauern im Norden und Osten."]
    assert "hilfe tippen" in play("robots").heard[0]


def test_leaving_needs_a_yes(anna):
    assert anna.types("quit") == ["Leave the game? It is saved. Type yes or no."]
    assert anna.types("n") == ["The game goes on."]
    anna.types("quit", "where", "yes")
    assert not anna.has_left
    anna.types("quit", "ja")
    assert anna.has_left


def test_help_and_completion_fit_the_moment(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    for typed, offered in (("status", "roll"), ("roll", "move"), ("1", "put")):
        table.types(typed)
        assert table.types("?")[1] == f"Play: {offered}."
        assert {"roll", "move", "put"} & set(table.session.completions("")) == {offered}
    assert table.session.completions("put 2 ahead of g") == ["green"]
    assert play("robots").session.completions("red nor") == ["north"]
    assert play("robots", "anna,ben", "de").session.completions("biete 6 b") == ["Ben"]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_command_has_help_whose_example_is_that_command(play, game, lang):
    player = play(game.name, "anna,ben", lang)
    interpreter = player.session.context.interpreter
    manual = "".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))
    for name in interpreter.commands:
        word = interpreter.vocabulary.word(name)
        example = re.split("Example: |Beispiel: ", player.types(f"help {word}")[-1])[1]
        line, context = example.split(".")[0], player.session.context
        assert (
            interpreter.read_verbatim(line) or interpreter.read(line, context)[0]
        ).command == name
        assert f"`{word}" in manual


def test_a_move_typed_while_computers_play_waits_for_its_turn(play):
    anna = play("hindernislauf", "anna,computer,computer", position=RACE)
    for line in ("roll", "2", "roll", "status"):
        anna.types(line, searches=False)
    anna.settle()
    assert anna.heard[-2].startswith("Your turn: you rolled")


def test_the_board_can_be_written_to_a_file(anna, home):
    anna.types("board file", SOLUTION, "brett datei")
    first, second = sorted(home.glob("*.txt"), key=lambda path: len(path.name))[-2:]
    assert "\n".join(anna.types("board all")) in first.read_text()
    assert "Red f3" in second.read_text()
    assert anna.types("board file pef")[0].endswith("robots-board.pef")
    assert "<volume" in (home / "robots-board.pef").read_text()


def test_speech_has_whole_words_where_terse_text_has_letters(play):
    anna = play("robots", "anna", "de", "terse", position=ROBOTS)
    assert anna.types("r") == ["N d16 O p12 S d10 W a12"]
    assert anna.recorder.spoken[-1] == "Nord d16 Ost p12 Süd d10 West a12."


@pytest.mark.parametrize(
    "line",
    [
        *("table en-g1, xyzzy", "input en-g1, xyzzy", "player otto, xyzzy", "timer 30 xyzzy"),
        *("language de xyzzy", "verbosity terse xyzzy", "rate 300 xyzzy", "sounds off xyzzy"),
        *("show always xyzzy", "cells letters xyzzy", "board file xyzzy", "name one, xyzzy"),
        *("seat ben xyzzy", "quit yes xyzzy", "bid 5 xyzzy", "red north xyzzy", "bid 5; xyzzy"),
    ],
)
def test_nothing_changes_until_the_whole_line_is_understood(play, home, line):
    def stored():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    player = play("robots", "anna,ben")
    before = player.types("settings"), player.types("seat"), stored()
    player.types(line)
    assert (player.types("settings"), player.types("seat"), stored()) == before
