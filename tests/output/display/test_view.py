"""What the display shows, without a display."""

from random import Random

import pytest

from access_game.core.cells import BLANK, is_cell
from access_game.core.message import Verbosity
from access_game.games import GAMES
from access_game.output.braille import tables
from access_game.output.braille.translator import Braille
from access_game.output.display.layout import Passage, text_lines
from access_game.output.display.view import MORE, NEWS, DisplayView
from access_game.output.display.worker import Press
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.messages import VALUES, every_rendering
from tests.rigs.random_play import CARELESS


def shown(viewer, *keys):
    for key in keys:
        viewer.cells()
        viewer.press(key)
    return " ".join(viewer.cells().replace(BLANK, " ").split())


@pytest.fixture
def viewer():
    viewer = DisplayView(lambda: None)
    viewer.reshape(20, 1, None)
    viewer.tell([Passage("one"), Passage("two")], is_news=False)
    return viewer


def test_pan_and_line_keys_move_through_an_answer_and_the_history(viewer):
    assert shown(viewer) == f"one {MORE}"
    assert shown(viewer, Press.FORWARD, Press.DOWN) == "two"
    viewer.tell([Passage("three"), Passage("four")], is_news=False)
    assert shown(viewer, Press.BACK, Press.UP, Press.UP) == f"one {MORE}"
    assert shown(viewer, Press.TOP) == f"three {MORE}"
    assert shown(viewer, Press.BOTTOM) == "four"


def test_news_waits_even_behind_a_later_answer(viewer):
    viewer.tell([Passage("bid")], is_news=True)
    assert shown(viewer) == f"one {NEWS}"
    viewer.tell([Passage("answer")], is_news=False)
    assert shown(viewer) == f"answer {NEWS}"
    assert shown(viewer, Press.FORWARD) == f"bid {MORE}"


def test_a_time_warning_covers_the_typed_line_until_the_next_key(viewer):
    viewer.type("bi", has_text=True)
    viewer.tell([Passage("bid")], is_news=True)
    assert shown(viewer) == f">bi {NEWS}"
    viewer.tell([Passage("20 seconds", urgent=True)], is_news=True)
    assert shown(viewer) == f"20 seconds {NEWS}"
    viewer.type("bid", has_text=True)
    assert shown(viewer) == f">bid {NEWS}"


@pytest.mark.parametrize("table", ["en-g2", "de-g2", "de-comp8", "fr-bfu-comp6.utb"])
def test_each_cell_of_a_square_routes_to_it_in_any_table(table):
    braille = Braille(table)
    (line,) = text_lines("and the child c₁₂, b2", 60, braille)
    assert "⠂⠆" in line.cells
    assert list(dict.fromkeys(filter(None, line.words)))[-2:] == ["c12", "b2"]
    assert line.words[-len(braille.translate("b2")) :] == ["b2"] * len(braille.translate("b2"))


@pytest.mark.parametrize("form", ["8 dots", "6 dots", "letters"])
@pytest.mark.parametrize("size", [(14, 1), (20, 1), (40, 1), (20, 5), (32, 10)])
@pytest.mark.parametrize(("game", "count"), [("robots", 256), ("hindernislauf", 112)])
def test_every_square_comes_under_a_routing_key(play, game, count, size, form):
    player = play(game, "anna,ben")
    player.types(f"cells {form}")
    board = player.session.board()
    viewer, found = DisplayView(lambda: board), set()
    viewer.reshape(*size, None)
    for key in [Press.HOME] * (size[1] == 1) + [Press.TOP]:
        shown(viewer, key)
    for _ in range(64):
        assert len(viewer.cells()) == size[0] * size[1]
        found |= {touched.word for i in range(size[0] * size[1]) if (touched := viewer.touched(i))}
        viewer.press(Press.FORWARD if size[1] == 1 else Press.DOWN)
    squares = {square for row in board.rows for square in row.squares if square}
    assert len(squares) >= count
    assert found - {None} == squares


def test_whatever_happens_the_cells_fill_the_display_exactly(play):
    board, rng = play("hindernislauf", "anna,ben").session.board(), Random(4)
    viewer, size = DisplayView(lambda: board), (40, 1)
    for _ in range(3000):
        text = " ".join("x" * rng.choice([1, 3, 90]) for _ in range(rng.randrange(4)))
        match rng.randrange(8):
            case 0:
                size = rng.choice([14, 20, 32, 80]), rng.choice([1, 1, 2, 9])
                viewer.reshape(*size, None)
            case 1:
                viewer.type(text, bool(text))
            case 2 | 3:
                viewer.tell([Passage(text, urgent=rng.random() < 0.1)], rng.random() < 0.5)
            case _:
                viewer.press(rng.choice(list(Press)[:-2]))
        assert len(viewer.cells()) == size[0] * size[1]
        viewer.touched(rng.randrange(800))


@pytest.mark.parametrize("table", tables.ours())
def test_every_message_keeps_to_the_width_and_loses_nothing(table):
    braille = Braille(table)
    texts = {
        text
        for game in GAMES
        for lang in ("en", "de")
        for _, text in every_rendering(
            lang, game.catalogues, [False], [Verbosity.TERSE], VALUES[-1:]
        )
    }
    for text in texts:
        lines = text_lines(text, 39, braille)
        assert all(len(line.cells) <= 39 and all(map(is_cell, line.cells)) for line in lines)
        felt = {word for line in lines for word in line.words}
        assert {word for word in text.split() if word.isalpha() and len(word) > 3} <= felt, text


@pytest.mark.parametrize("game", CARELESS)
def test_over_a_whole_game_the_same_events_reach_text_speech_and_display(play, game):
    rng, (_, line, _) = Random(2), CARELESS[game]
    options = {"chips": 2} if game == "robots" else {}
    player = play(game, "anna,computer:easy", verbosity="full", **options)
    while not player.table.match.is_over:
        player.types(line(player.state, rng))
    felt = [row.replace("\xa0", " ") for each in player.felt for row in each.text.splitlines()]
    assert felt == player.heard
    spoken = iter(" ".join(player.recorder.spoken).lower().split())
    squares = [word for word in " ".join(felt).split() if word[0].isalpha() and word[1:2].isdigit()]
    assert len(squares) > 20
    assert all(any(said.startswith(square.rstrip(".,:;")) for said in spoken) for square in squares)


def test_rows_and_columns_are_printed_as_they_are(play):
    row = "⠒⠀⠀⡐⠐⠐⠤⠐⢞⡐⠐⠐⢐⡉⠐⠐⠐⠐⢐"
    for braille in (None, "de-g2", "fr-bfu-comp6.utb"):
        anna = play("robots", position=ROBOTS, braille=braille, verbosity="terse")
        assert anna.types("cells 3") == anna.types("tastbild reihe hier") == [row]
    assert anna.recorder.spoken[-1] == "Row 3 is shown in cells."
    assert anna.types("cells f")[0].startswith("⠋")
    assert len(anna.types("cells")) == 17
    assert anna.types("cells letters", "cells 3") == ["3  |. . . _ . t|. . . .|^ . . . . .|"]
    assert len(anna.types("cells 6 dots", "cells 3")[0]) == 36


def test_squares_can_be_shown_as_in_braille_chess(play):
    anna = play("hindernislauf", "anna,ben,cem", position=RACE, braille="en-g1")
    assert "⠑⠼⠑" in anna.types("e5")[0]
    assert "⠑⠢" in anna.types("chess on", "e5")[0]
    assert "E5" in anna.recorder.spoken[-1]


@pytest.mark.parametrize("table", ["en-g1", "en-g2", "en-comp8", "de-g0", "de-g1", "de-comp8"])
def test_typed_braille_is_read_with_the_input_table(play, table):
    anna, braille = play("robots", position=ROBOTS), Braille(table)
    anna.types("table de-g2", f"input {table}")
    for line in ("scan c12", "row 10", "hilfe", "blau süd", "zurück"):
        assert anna.console.devices.read(braille.translate(line)) == line
    assert anna.types("⠗⠀⠝") == ["Red d16, move 1."]
    assert anna.types("⠑⠆") == ["e2: empty, no walls."]


def test_german_grade_2_is_refused_for_input_with_an_offer(play):
    anna = play("robots", lang="de")
    assert anna.types("eingabe de-g2")[0].endswith("tippe deshalb in de-g1 oder de-comp8.")
    assert anna.types("tabelle de-g2", "eingabe") == ["Getipptes Braille wird als de-g1 gelesen."]
    assert "de-g2" in anna.types("tabelle de-g3")[0]
    assert anna.types("tabelle fr-bfu-comp8") == ["Brailletabelle: fr-bfu-comp8.utb."]
