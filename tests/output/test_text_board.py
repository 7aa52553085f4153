"""The board drawn in the terminal."""

import json
import re
from random import Random

import pytest

from access_game.core.board import COLUMNS, Direction, Square
from access_game.games.hindernislauf.board import FIELDS
from access_game.games.ricochet.board import FLOOR
from access_game.output import text_colours
from access_game.output.text_board import SPECIAL
from tests.rigs.data import RACE, ROBOTS, ROOT
from tests.rigs.random_play import CARELESS
from tests.rigs.terminal import run

SHOWN = "The board is drawn on the screen."
FORMS = [
    f"{size} {look}" for size in ("small", "large") for look in ("colour", "contrast", "ascii")
]


class Reading:
    """Finds squares as a reader does: by the row numbers and the column letters."""

    def __init__(self, lines):
        self.lines = [line.ljust(80) for line in lines]
        self.ruler = next(line for line in lines if line.split()[:3] == ["a", "b", "c"])

    def around(self, square, east=0, south=0):
        y = next(y for y, line in enumerate(self.lines) if line[:3] == f"{square.row:2} ")
        return self.lines[y + south][self.ruler.index(square[0]) + east]

    def sign(self, square):
        return "".join(self.around(Square(square), east) for east in (-1, 0, 1))


def drawn(lines):
    return any(line.split()[:3] == list(COLUMNS[:3]) for line in lines)


@pytest.mark.parametrize("form", FORMS)
def test_every_wall_robot_and_barrier_can_be_read_without_colour(play, form):
    anna = play("robots", barriers="on", silver="on", seed=3)
    reading, state = Reading(anna.types(f"show {form}")), anna.state
    for at in FLOOR:
        south = reading.around(at, -1, south=int("large" in form)) in "_▄█═-#"
        east = reading.around(at, 2) in "│█║|#"
        walled = [state.board.obstacle(at, way) for way in (Direction.SOUTH, Direction.EAST)]
        assert [south, east] == list(map(bool, walled)), at
    assert len(state.markers) == 5
    for robot, at in state.markers.items():
        assert reading.sign(at)[1:] == f"{robot[0].upper()}]"
    for barrier in state.board.barriers:
        slant = "/" if barrier.slant == "rising" else "\\"
        assert reading.sign(barrier.square)[1:] == barrier.colour[0] + slant
    assert reading.sign(state.target.square)[2] == "*"
    others = [chip for chip in state.board.chips if chip.colour and chip != state.target]
    seen = [reading.around(chip.square) == chip.colour[0] for chip in others]
    assert set(seen) == {"contrast" not in form}


@pytest.mark.parametrize("form", FORMS)
def test_every_field_pawn_and_barricade_can_be_read_without_colour(play, form):
    lines = play("hindernislauf", "anna,ben,cem", position=RACE).types(f"show {form}")
    reading = Reading(lines)
    squares = [Square.at(column, row) for column in range(1, 18) for row in range(1, 15)]
    assert {at for at in squares if reading.around(at) != " "} == set(FIELDS)
    barricades = {at for at in FIELDS if reading.sign(at) == "[#]"}
    assert barricades == set(json.loads(RACE.read_text())["barricades"])
    signs = [reading.sign(at) for at in ("e5", "d1", "m6", "h5", "i14", "c1")]
    assert signs == ["[R]", "[R]", "[G]", "[B]", "***", "(o)"]
    assert "[G] green (Ben), 3 at home" in lines[-2]


@pytest.mark.parametrize("game", ["robots", "hindernislauf"])
def test_it_fits_the_window_that_the_manual_names(play, game):
    anna = play(game, "anna,ben,cem,dora", "de")
    for size, height in (("klein", 24), ("groß", 40)):
        lines = anna.types(f"bild {size}")
        assert len(lines) < height and max(map(len, lines)) < 80


def test_the_manual_has_the_real_drawing(play):
    lines = play("robots", position=ROBOTS).types("show ascii")[1:]
    assert "".join(f"    {line}\n" for line in lines) in (ROOT / "docs/board.md").read_text()


def test_it_shows_the_scratch_board_and_a_robot_on_the_target(play):
    lines = play("robots", "anna,ben", position=ROBOTS).types("b s", "r n w s e n", "show")
    assert [Reading(lines).sign(at)[1:] for at in ("f3", "g1", "d12")] == ["R*", "B]", "· "]
    assert lines[-1] == "This is your scratch board, after 6 moves."


def test_voice_and_display_get_one_line_and_never_the_drawing(play):
    anna = play("robots", position=ROBOTS)
    anna.recorder.spoken.clear()
    anna.felt.clear()
    assert drawn(anna.types("show")) and drawn(anna.types("show always", "r n"))
    assert anna.recorder.spoken[::2] == [SHOWN, "Red d16, move 1."]
    assert len(anna.recorder.spoken) == len(anna.felt) == 3
    assert anna.felt[0].text == "board drawn"
    assert anna.types("repeat") == ["Red d16, move 1."]


def test_printed_braille_gets_no_drawing(play):
    play("robots").types("show always")
    anna = play("robots", position=ROBOTS, braille="en-g1")
    anna.types("show", "r n", "r w")
    assert re.fullmatch("[⠀-⣿ ]*", "".join(anna.heard))
    assert sum("cells for the board" in said for said in anna.recorder.spoken) == 2


def test_it_follows_the_moves_only_when_asked_and_remembers(play):
    anna = play("robots", position=ROBOTS)
    assert not drawn(anna.heard) and not drawn(anna.types("show", "r n"))
    lines = anna.types("show always large", "r w")
    assert lines[0] == "Red c16, move 2." and Reading(lines).sign("c16") == "[R]"
    assert not drawn(anna.types("where")) and drawn(anna.types("undo"))
    again = play("robots", position=ROBOTS)
    assert len(again.types("r n")) > 33
    assert len(again.types("show large off", "r w")) < 24
    assert not drawn(again.types("show off", "r s"))


def test_at_a_shared_keyboard_only_the_player_who_asked_gets_drawings(play):
    table = play("robots", "anna,ben", position=ROBOTS)
    assert not drawn(table.types("show always", "seat ben") + table.types("r n"))
    assert Reading(table.types("seat anna")).sign("d12") == "[R]"


def test_the_computers_moves_are_told_before_they_are_drawn(play):
    anna = play("hindernislauf", "anna,computer,computer", position=RACE)
    lines = anna.types("show always", "roll", "2")
    last = max(index for index, line in enumerate(lines) if line.startswith("14 "))
    told, lines = lines[:last], lines[last:]
    assert told[-1].endswith(".") and any(line.startswith("1: ") for line in told)
    for colour, pawns in anna.state.position.pawns.items():
        assert {Reading(lines).around(at) for at in pawns} <= {colour[0].upper()}


@pytest.mark.parametrize("game", CARELESS)
def test_every_moment_of_a_careless_game_can_be_drawn(play, game):
    options, next_line, _ = CARELESS[game]
    rng = Random(2)
    table = play(game, **options(rng))
    table.types("show always")
    for _ in range(25):
        if not table.table.match.is_over:
            table.types(next_line(table.state, rng))
            assert drawn(table.types("show"))


def test_a_wrong_word_is_refused_and_changes_nothing(play):
    anna = play("robots", position=ROBOTS)
    assert anna.types("show always larg") == ['"larg" is unknown. Did you mean large?']
    assert not drawn(anna.types("r n"))


def test_a_terminal_gets_colour_and_keeps_the_shape(terminal, play):
    plain = play("robots", position=ROBOTS).types("show")
    game = terminal("play", "robots", "--position", ROBOTS, columns=80, env={"NO_COLOR": ""})
    game.types("show")
    assert game.rows[-len(plain) - 1 : -1] == plain
    y = next(y for y, row in enumerate(game.rows) if row.startswith("12 "))
    assert game.screen.buffer[y][game.rows[y].index("R")].bg == "d70000"
    assert game.screen.cursor.attrs.bg == "default"
    game.child.setwinsize(24, 60)
    assert "needs 69 columns and this window has 60" in game.types("show")[0]


def test_no_color_and_an_encoding_without_lines_are_honoured(terminal):
    env = {"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}
    game = terminal("play", "robots", "--position", ROBOTS, "--show", columns=80, env=env)
    game.types("show large contrast")
    assert drawn(game.opening)
    assert game.written.isascii() and not set(game.written) & set("\x1b?")


def test_a_pipe_gets_no_escape_codes():
    out = run("play", "malefiz", "--players", "a,b", lines=["show contrast"]).stdout
    assert drawn(out.splitlines()) and "\x1b" not in out


def test_old_console_fonts_have_every_character():
    assert SPECIAL.encode("cp437", "ignore").decode("cp437") == SPECIAL


def luminance(number):
    steps = (0, 95, 135, 175, 215, 255)
    cube = [steps[(number - 16) // place % 6] for place in (36, 6, 1)]
    parts = [part / 255 for part in (cube if number < 232 else [8 + 10 * (number - 232)] * 3)]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("palette", "least"), [(text_colours.COLOURFUL, 4.5), (text_colours.CONTRAST, 7)]
)
def test_every_ink_has_the_contrast_that_wcag_asks_for(palette, least):
    *single, filled, written = palette
    for ink in (*single, *filled.values(), *written.values()):
        dark, light = sorted(map(luminance, (ink.text, ink.ground)))
        assert (light + 0.05) / (dark + 0.05) >= least, ink
