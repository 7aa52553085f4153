"""The cells of the board, read as a player would by the legend."""

from random import Random

import pytest

from access_game.core.board import Direction, Square
from access_game.core.message import Style, Verbosity
from access_game.core.views.tactile import Form
from access_game.games import GAMES
from access_game.games.hindernislauf.board import EXITS, GOAL
from access_game.games.hindernislauf.views.tactile import TACTILE as RACE_TACTILE
from access_game.games.ricochet.board import MIDDLE
from access_game.games.ricochet.views.tactile import TACTILE as ROBOTS_TACTILE
from access_game.language.catalog import LANGUAGES, catalog
from access_game.output.braille import tables
from access_game.output.braille.translator import Braille
from tests.rigs.data import RACE, ROBOTS, changed
from tests.rigs.messages import letters_of
from tests.rigs.random_play import race_line

NORTH, EAST, SOUTH, WEST = Direction
# For each kind of strip: what lies left, right, above and below.
SIDES = {"row": (WEST, EAST, NORTH, SOUTH), "column": (SOUTH, NORTH, WEST, EAST)}
ROBOTS_LETTERS = str.maketrans("⠀⠐⠉⠤⠭⠸⠗⠛⠃⠽⠎⠞⠿⠌⠡", " .^_=|rgbyst#/\\")
RACE_LETTERS = str.maketrans("⠀⠐⠘⠰⠸⠗⠛⠃⠽⠞⠿", " .^v+rgbyt#")
DOT_7, DOT_8 = 0x40, 0x80
ENGLISH = letters_of("en")


def strips(tactile, context):
    """Each row and column with its squares, in eight dots, six dots and letters."""
    columns, rows = range(1, tactile.last.column + 1), range(1, tactile.last.row + 1)
    for row in rows:
        line = [Square.at(column, row) for column in columns]
        yield "row", line, [tactile.row(context, row, form, ENGLISH) for form in Form]
    for column in columns:
        line = [Square.at(column, row) for row in rows]
        yield "column", line, [tactile.column(context, column, form, ENGLISH) for form in Form]


def under(strip, square):
    return strip.cells[strip.squares.index(square)]


def upper_six(cell):
    return chr(ord(cell) & ~(DOT_7 | DOT_8))


def told(messages, game, language="en", verbosity=Verbosity.NORMAL, spoken=False):
    words, style = catalog(language, game.catalogues), Style(language, verbosity)
    return [words.render(message, style, spoken).replace("\xa0", " ") for message in messages]


def test_the_sample_rows_and_columns(play):
    context = play("robots", position=ROBOTS).context
    assert [ROBOTS_TACTILE.row(context, 3, form, ENGLISH).cells for form in Form] == [
        "⠒⠀⠀⡐⠐⠐⠤⠐⢞⡐⠐⠐⢐⡉⠐⠐⠐⠐⢐",
        "⠒⠀⠀⠸⠐⠀⠐⠀⠐⠀⠤⠀⠐⠀⠞⠸⠐⠀⠐⠀⠐⠀⠐⠸⠉⠀⠐⠀⠐⠀⠐⠀⠐⠀⠐⠸",
        "3  |. . . _ . t|. . . .|^ . . . . .|",
    ]
    assert ROBOTS_TACTILE.column(context, 6, Form.EIGHT_DOTS, ENGLISH).cells.startswith("⠋⠀⠀⡐⠐⢞⡐")
    context = play("hindernislauf", "anna,ben,cem", position=RACE).context
    assert RACE_TACTILE.row(context, 5, Form.EIGHT_DOTS, ENGLISH).cells == "⠢⠀⠀⠀⠀⠰⠐⣗⠐⠰⠃⠐⠐⠰⠐⠘⠐⠰⠀⠀"
    assert RACE_TACTILE.row(context, 13, Form.SIX_DOTS, ENGLISH).cells.startswith("⠂⠒⠀⠰")


@pytest.mark.parametrize("seed", range(8))
def test_robots_strips_agree_with_the_board(play, seed):
    player = play("robots", seed=seed, **({"barriers": "on", "silver": "on"} if seed % 2 else {}))
    state, board = player.state, player.state.board
    things = {b.square: "/" if b.slant == "rising" else "\\" for b in board.barriers}
    things |= {state.target.square: "t"} | dict.fromkeys(MIDDLE, "#")
    things |= {at: robot[0] for robot, at in state.markers.items()}
    for kind, line, (eight, six, letters) in strips(ROBOTS_TACTILE, player.context):
        left, right, top, bottom = SIDES[kind]
        assert [len(strip.cells) for strip in (eight, six, letters)] == [19, 36, 36]
        for strip in (eight, six, letters):
            assert len(strip.squares) == len(strip.cells)
            assert [square for square in strip.squares if square] == line
        assert letters.cells[:3].strip() == (line[0][1:] if kind == "row" else line[0][0])
        assert six.cells[3:].translate(ROBOTS_LETTERS) == letters.cells[3:]
        for at in line:
            walled = board.walled_sides(at)
            empty = "._^="[2 * (top in walled) + (bottom in walled)]
            assert under(letters, at) == things.get(at, empty)
            assert upper_six(under(eight, at)) == under(six, at)
            for side, dot, offset in ((left, DOT_7, -1), (right, DOT_8, 1)):
                shut = bool(ord(under(eight, at)) & dot)
                assert shut == (letters.cells[letters.squares.index(at) + offset] == "|")
                assert at in MIDDLE or shut == bool(board.obstacle(at, side))


@pytest.mark.parametrize("seed", range(4))
def test_race_strips_agree_with_the_board(play, seed):
    player, rng = play("hindernislauf", "a,b,c,d", seed=seed, rules="classic"), Random(seed)
    for _ in range(60):
        player.types(race_line(player.state, rng))
    context, position = player.context, player.state.position
    things = {GOAL: "t"} | dict.fromkeys(position.barricades, "#")
    things |= {at: colour[0] for colour, pawns in position.pawns.items() for at in pawns}
    own = position.pawns[player.state.setup.colour(context.seat)]
    assert any(position.pawns.values())
    for kind, line, (eight, six, letters) in strips(RACE_TACTILE, context):
        top, bottom = SIDES[kind][2:]
        for strip in (eight, six, letters):
            assert len(strip.squares) == len(strip.cells) <= 20
            assert list(strip.squares[3:]) == line
        assert six.cells[3:].translate(RACE_LETTERS) == letters.cells[3:]
        for at in line:
            empty = ".v^+"[2 * (top in EXITS[at]) + (bottom in EXITS[at])] if at in EXITS else " "
            assert under(letters, at) == things.get(at, empty)
            assert ord(under(eight, at)) - ord(under(six, at)) == (DOT_7 | DOT_8) * (at in own)


@pytest.mark.parametrize("form", Form)
def test_the_ruler_stands_above_the_squares(play, form):
    for player in (play("robots"), play("hindernislauf", "anna,ben")):
        tactile = player.table.game.board.tactile
        row = tactile.row(player.context, 1, form, ENGLISH)
        marked = [cell not in " ⠀" for cell in tactile.ruler(player.context, form, ENGLISH)]
        assert marked == [square is not None for square in row.squares]


def test_robots_are_shown_on_the_askers_scratch_board(play):
    player = play("robots", "anna,ben", position=ROBOTS)
    player.types("red north")
    context = player.context
    assert under(ROBOTS_TACTILE.row(context, 16, Form.LETTERS, ENGLISH), "d16") == "r"
    assert "scratch board" in told(ROBOTS_TACTILE.position(context), player.table.game)[1]
    player.types("seat ben")
    assert under(ROBOTS_TACTILE.row(player.context, 12, Form.LETTERS, ENGLISH), "d12") == "r"


def test_the_words_tell_what_a_robot_hides(play):
    robots = {"red": "d12", "blue": "f3"}
    player = play("robots", position=changed(ROBOTS, robots=robots, faces=None))
    context = player.context
    assert under(ROBOTS_TACTILE.row(context, 3, Form.LETTERS, ENGLISH), "f3") == "b"
    lines = told(ROBOTS_TACTILE.position(context), player.table.game)
    assert "f3: blue, target for red, walls north and east." in lines
    squares = [square for square, _ in ROBOTS_TACTILE.drawing(context).things]
    assert len(squares) == len(set(squares)) == 256


@pytest.mark.parametrize("form", [Form.SIX_DOTS, Form.LETTERS])
def test_the_legend_has_every_sign(play, form):
    robots = play("robots", barriers="on", silver="on")
    for player in (robots, play("hindernislauf", "anna,ben,cem", position=RACE)):
        tactile, index = player.table.game.board.tactile, list(Form).index(form)
        shown = {line[0] for line in told(tactile.legend(form, ENGLISH), player.table.game)}
        for _, _, forms in strips(tactile, player.context):
            assert set(forms[index].cells[3:]) - set(" ⠀") <= shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_signs_of_a_legend_are_alike(language):
    for game in GAMES:
        for form in Form:
            legend = game.board.tactile.legend(form, letters_of(language))
            signs = [line.args["sign"] for line in legend if "sign" in line.args]
            assert len(set(signs)) == len(signs) > 8


def test_a_german_board_has_german_letters(play):
    jana = play("robots", lang="de", position=ROBOTS)
    jana.types("tastbild 6 punkte")
    assert "⠑" in jana.types("tastbild 1")[0]
    assert "⠵" in jana.types("tastbild 3")[0]
    jana.types("tastbild buchstaben")
    assert jana.types("tastbild 3") == ["3  |. . . _ . z|. . . .|^ . . . . .|"]
    legend = jana.types("legende")
    assert {"e gelber Roboter: Buchstabe e.", "z Ziel: Buchstabe z."} <= set(legend)
    assert "[E] Gelb o1" in "".join(jana.types("bild"))
    assert " t|" in jana.types("sprache englisch", "cells 3")[-1]


def test_the_legend_works_by_ear():
    legend = ROBOTS_TACTILE.legend(Form.EIGHT_DOTS, ENGLISH)
    assert "⠗ red robot: dots 1 2 3 5." in told(legend, GAMES[0])
    assert "⡀ Mauer W, in Spalten S, Punkt 7" in told(legend, GAMES[0], "de", Verbosity.TERSE)
    spoken = told(legend, GAMES[0], spoken=True)
    assert "Red robot: dots 1 2 3 5." in spoken
    assert "".join(spoken).isascii()
    assert "# middle block: hash." in told(ROBOTS_TACTILE.legend(Form.LETTERS, ENGLISH), GAMES[0])


@pytest.mark.parametrize("table", tables.ours())
def test_each_terse_legend_line_fits_40_cells(table):
    braille = Braille(table)
    for game in GAMES:
        for form in Form:
            legend = game.board.tactile.legend(form, letters_of(table[:2]))
            lines = told(legend, game, table[:2], Verbosity.TERSE)
            assert [line for line in lines if len(braille.translate(line)) > 40] == []
