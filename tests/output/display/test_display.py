"""With a real BRLTTY. The terminal is only watched; every key is the display's."""

import uuid

import pytest

from access_game.output.display.view import MORE, NEWS
from tests.rigs import sound
from tests.rigs.brltty import BLANK, Brltty
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.fingers import Fingers
from tests.rigs.terminal import run, until

pytestmark = pytest.mark.desktop

SIZES = [(14, 1), (20, 1), (40, 1), (80, 1), (40, 9)]
sizes = pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))
ROW_3 = "⠒⠀⠀⡐⠐⠐⠤⠐⢞⡐⠐⠐⢐⡉⠐⠐⠐⠐⢐"


@pytest.fixture
def brltty(request):
    size = request.getfixturevalue("size") if "size" in request.fixturenames else (40, 1)
    with Brltty(*size) as server:
        yield server


@pytest.fixture
def sit(brltty, terminal):
    def start(game, players, position, *options, env=None):
        options = ["--players", players, "--position", position, "--seed", 1, *options]
        screen = terminal("play", game, *options, "--display", env=brltty.client_env | (env or {}))
        return screen, Fingers(brltty)

    return start


@sizes
def test_a_round_of_robots_by_the_displays_keys_alone(size, sit, brltty):
    screen, fingers = sit("robots", "anna", ROBOTS)
    fingers.feels("Ricochet Robots, Anna")
    assert "red to f3, walls N E r d12, gr o5, b g11, y o1" in fingers.read_on()
    at = fingers.find_row(3)
    assert brltty.lines[at] == (ROW_3 if size[0] > 14 else ROW_3[:11]).ljust(size[0], BLANK)

    for cursor, square, answer in [
        ("f3", "d12", "holding r d12"),
        ("d12", "d13", "r d16, move 1"),
        ("d16", "c16", "r c16, move 2"),
        ("c16", "c15", "r c1, move 3"),
    ]:
        fingers.touch(square, cursor, half=8)
        fingers.feels(answer)
    fingers.types("b s r e n")
    fingers.feels("solved in 6")
    fingers.types("prove")
    screen.expect("Chip to Anna, 6 moves as bid.")
    assert "chip Anna" in fingers.read_on()


@sizes
def test_a_turn_with_a_barricade_by_routing_alone(size, sit, brltty):
    screen, fingers = sit("hindernislauf", "anna,ben,cem", RACE)
    fingers.feels("Hindernislauf")
    if size[1] == 1:
        fingers.route_word("roll")
        fingers.feels(">roll")
        fingers.route(0, 1)
    else:
        fingers.types("roll")
    screen.expect("you roll 4")

    for cursor, square, told in [
        ("e5", "e5", "Holding e5"),
        ("e5", "g7", "to g7 and takes the barricade"),
        ("g7", "h7", "Touch again"),
        ("h7", "h7", "puts the barricade on h7."),
    ]:
        fingers.touch(square, cursor, half=9)
        screen.expect(told)
    at = fingers.find_row(7)
    if size[0] == 14:
        # The board has opened at Ben's cursor, in the eastern half.
        fingers.press("FWINLT")
    assert brltty.lines[at].startswith("⠶⠀⠀⠀⠀⠀⠀⠰⠐⠗⠿")


def test_a_german_round_by_the_displays_keys_alone(sit, brltty):
    screen, _ = sit("robots", "anna", ROBOTS, "--lang", "de")
    fingers = Fingers(brltty, "de-comp8")
    fingers.feels("Ricochet Robots, Anna")
    fingers.types("rot nord west s b s r o n")
    fingers.feels("gelöst in 6")
    fingers.types("zeige")
    screen.expect("Chip")
    fingers.feels("Chip für Anna")


def test_a_numbered_move_is_made_by_routing_but_not_from_an_old_list(sit, brltty):
    screen, fingers = sit("hindernislauf", "anna,ben,cem", RACE)
    fingers.feels("Hindernislauf")
    fingers.types("roll")
    fingers.feels("Anna, r, roll 4")
    listed = fingers.line
    word = brltty.cells.index(fingers.table.translate("barricade"))
    fingers.route(0, word)
    screen.expect("takes the barricade.")
    while fingers.line != listed:
        fingers.press("LNUP")
    fingers.route(0, word)
    fingers.feels("old list, nothing chosen")


def test_news_is_marked_and_only_a_time_warning_takes_the_display(sit):
    screen, fingers = sit("robots", "anna,computer:hard", ROBOTS, "--timer", 10)
    fingers.feels("Ricochet")
    assert fingers.mark == MORE
    screen.send("bid 9\r")
    until(lambda: fingers.mark == NEWS, "the computer's bid")
    assert "9" in fingers.line
    fingers.feels("5 s")


def test_typing_at_the_keyboard_is_felt_and_one_command_gives_the_display_back(sit, brltty):
    mark = str(uuid.uuid4())
    screen, fingers = sit("robots", "anna", ROBOTS, env={"MARK": mark})
    fingers.feels("Ricochet")
    screen.send("display of")
    until(lambda: fingers.line == ">display of")
    assert screen.types("f")[-1] == "The braille display is given back."
    assert not sound.processes_marked(mark, "displaying")
    screen.types("display on")
    fingers.feels("display on")


def test_explore_mode_takes_braille_keys(sit):
    _, fingers = sit("robots", "anna", ROBOTS)
    fingers.feels("Ricochet")
    fingers.types("x")
    fingers.press("PASSDOTS 14")
    fingers.feels("f1")


def swap(brltty):
    brltty.columns = 20
    brltty.plug_in()


@pytest.mark.parametrize(
    ("fault", "cause", "mend"),
    [
        (Brltty.kill, "BRLTTY does not answer", Brltty.run),
        (Brltty.freeze, "BRLTTY has stopped answering", lambda brltty: brltty.freeze(False)),
        (Brltty.unplug, "finds no display", swap),
    ],
    ids=["killed", "frozen", "swapped"],
)
def test_a_fault_costs_one_line_and_the_display_comes_back(sit, brltty, fault, cause, mend):
    screen, fingers = sit("robots", "anna", ROBOTS)
    fingers.feels("Ricochet")
    fault(brltty)
    screen.expect(cause)
    screen.expect("\n> ")
    assert screen.types("r n") == ["Red d16, move 1."]
    mend(brltty)
    screen.expect(f"The braille display is here, with {brltty.columns} by 1 cells.")
    fingers.feels("r d16, move 1")
    fingers.types("w")
    fingers.feels("r c16, move 2")
    assert screen.written.count("No braille display") == 1
    assert brltty.process.poll() is None


@pytest.mark.parametrize("key", ["wrong", ""])
def test_a_refused_key_is_named_and_play_goes_on(sit, tmp_path, key):
    (tmp_path / "key").write_text(key)
    screen, _ = sit("robots", "anna", ROBOTS, env={"BRLAPI_AUTH": f"keyfile:{tmp_path}/key"})
    screen.expect("BRLTTY refuses the key")
    screen.expect("\n> ")
    assert screen.types("r n") == ["Red d16, move 1."]


def test_without_brltty_one_line_says_so(terminal):
    screen = terminal("play", "robots", "--position", ROBOTS, "--display")
    screen.expect("BRLTTY does not answer")
    screen.expect("\n> ")
    assert screen.types("r n") == ["Red d16, move 1."]


def test_the_doctor_finds_the_display(brltty):
    told = run("doctor", env=brltty.client_env).stdout.splitlines()
    assert "The braille display works, with 40 by 1 cells." in told
