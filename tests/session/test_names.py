"""Any name can be typed in every command, whatever else its words mean."""

import pytest

from access_game.games.ricochet.actions import Pass
from tests.rigs.data import RACE, ROBOTS

NAMES = [
    *("Player 2", "Dann", "O'Neil", "Dr. Who", "Anna-Lena", "Anna Maria", "R2D2", "Otto", "Mark"),
    *("Red", "Bid", "Pass", "Die", "Go Back", "e5", "Zoë ♥", "Ron", "Spieler", "李明"),
    *("Zug", "Moves", "Alle"),
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_works_before_and_after_every_command_that_takes_one(play, name):
    table = play("robots", f"anna,{name},cem", position=ROBOTS)
    seated = table.state.setup.name(1)
    for moves, line in ((9, "{} bid 9"), (8, "bid 8 {}"), (7, "biete {} 7"), (6, "bid 6, {}")):
        table.types(line.format(name.lower()))
        assert table.state.bids == ((1, moves),), line
    table.types(f"extend {name}")
    assert table.state.sand.extended_by == (1,)
    table.types(f"pass {name}")
    assert table.table.match.log[-1][1:] == (1, Pass())
    assert table.types(f"language {name} de") == [f"{seated} now plays in German."]
    assert table.types(f"stats {name}")[0].lower() == f"{name} has no results yet.".lower()
    assert table.types(f"seat {name}") == [f"{seated} hat die Tastatur."]
    assert table.settings.get("player") is None


@pytest.mark.parametrize("name", ["Player 2", "Dann", "O'Neil", "Ahead"])
def test_a_name_stands_for_its_colour_in_the_race(play, name):
    table = play("hindernislauf", f"anna,{name},cem", position=RACE)
    assert table.types(f"where {name}") == ["Green: m6, 3 at home."]


@pytest.mark.parametrize(
    ("lang", "name", "told"),
    [
        ("en", "Dann", "Dann is also a word of the game."),
        ("en", "Seat", "Seat is also a word of the game."),
        ("en", "Red", "Red is also a word of the game."),
        ("de", "Sieben", "Sieben ist auch ein Wort des Spiels."),
    ],
)
def test_a_name_that_is_a_word_is_told_once_with_a_way_that_works(play, lang, name, told):
    table = play("robots", f"anna,{name}", lang, position=ROBOTS)
    (notice,) = (line for line in table.heard if told in line)
    address = " ".join(notice.rstrip(".").split()[-2:])
    table.types(f"bid 7 {address}", f"{address} bid 6", "where")
    assert table.state.bids == ((1, 6),)
    assert table.heard.count(notice) == 1


@pytest.mark.parametrize("players", ["anna,O'Neil,Otto", "Player 1,Player 2", "Player,computer"])
def test_other_names_need_no_notice(play, players):
    assert not [line for line in play("robots", players).heard if "also a word" in line]


def test_a_word_of_the_game_stays_that_word_where_it_fits(play):
    table = play("robots", "anna,Red,Dann", position=ROBOTS)
    assert table.types("red north dann blue south") == ["Red d16, move 1.", "Blue g1, move 2."]


def test_a_name_that_could_also_join_two_commands_is_not_guessed(play):
    table = play("robots", "anna,Dann", "de", position=ROBOTS)
    assert table.types("r n dann biete 7")[0].startswith('"Dann" kann die Person sein oder das')
    assert not table.state.bids


@pytest.mark.parametrize("line", ["player 3 bid 7", "spieler 3 passe", "player cem bid 7"])
def test_a_command_for_somebody_who_is_not_there_is_no_new_name(play, line):
    table = play("robots", "Player 1,Player 2", position=ROBOTS)
    assert table.types(line) == [
        "Nobody at this keyboard has that name. Type Player 1 or Player 2."
    ]
    assert table.settings.get("player") is None


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((name, name) for name in ("O'Neil", "Anna-Lena", "Joe Pass", "Max (2)", "Dann")),
        ('"Dr. Who"', "Dr. Who"),
        ('"Help"', "Help"),
    ],
)
def test_a_name_is_stored_as_it_was_typed(play, typed, stored):
    assert play("robots").types(f"player {typed}") == [f"In new games you are {stored}."]


def test_a_line_that_begins_with_a_name_holds_the_clock_too(play):
    table = play("robots", "Player 1,Player 2", position=ROBOTS, timer=10)
    table.types("bid 9")
    table.waits(9, typing="player 2 bi")
    table.waits(5, typing="player 2 bid")
    assert table.types("player 2 bid 7")[0].startswith("Bid 7 for Player 2.")


@pytest.mark.parametrize("name", ["Charlie", "Otto"])
def test_a_name_before_a_number_is_no_square_where_a_name_fits(play, name):
    table = play("hindernislauf", f"anna,ben,{name}", position=RACE)
    table.types("roll", "1")
    assert table.types(f"put ahead of {name} 3?")[0].startswith(
        "That would put the barricade on e5,"
    )
    assert table.types(f"{name} 3")[0].startswith(f"{name[0].lower()}3:")


@pytest.mark.parametrize(("typed", "name"), [("Ben Green", "Ben Green"), ('"2 undo"', "2 undo")])
def test_a_new_name_may_begin_like_a_seat(play, typed, name):
    assert play("robots", "anna,ben").types(f"player {typed}") == [f"In new games you are {name}."]
