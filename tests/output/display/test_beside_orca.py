"""The game and Orca share one real BRLTTY."""

import shlex

import pytest

from access_game.terminal.focus import CAME, LEFT, START, STOP
from tests.rigs.brltty import Brltty
from tests.rigs.data import ROBOTS, ROOT
from tests.rigs.fingers import Fingers
from tests.rigs.orca_client import OrcaClient
from tests.rigs.screen_readers import Orca
from tests.rigs.terminal import COMMAND

pytestmark = pytest.mark.desktop

GAME = ["play", "robots", "--position", str(ROBOTS), "--seed", "1", "--display"]


@pytest.fixture
def brltty():
    with Brltty() as server:
        yield server


@pytest.fixture
def sit(brltty, terminal):
    def start(*options, **env):
        orca, fingers = OrcaClient(brltty), Fingers(brltty)
        orca.writes("desktop")
        screen = terminal(*GAME, *options, env=brltty.client_env | env)
        fingers.feels("Ricochet")
        return screen, orca, fingers

    return start


def test_after_orca_has_reset_its_priority_whatever_the_game_shows_next_is_felt(sit):
    screen, orca, fingers = sit("--players", "anna,ben", "--timer", 10)
    for keys, felt in [
        ("r n\r", "r d16, move 1"),
        ("display on\r", "display on"),
        ("bid 9", ">bid 9"),
        ("\r", "bid 9 Anna"),
    ]:
        orca.loses_and_finds_the_focus("mail")
        fingers.feels("mail")
        screen.send(keys)
        fingers.feels(felt)
    orca.loses_and_finds_the_focus("mail")
    fingers.feels("5 s")
    fingers.press("FWINLT")
    fingers.feels("bid 9 Anna")


def test_news_waits_and_keys_are_orcas_while_the_player_is_in_another_window(sit, brltty):
    screen, orca, fingers = sit("--players", "anna,ben", "--timer", 10)
    screen.types("bid 9")
    fingers.feels("bid 9 Anna")
    # Orca writes first, and sets no priority when the focus goes straight to another window.
    orca.writes("mail")
    screen.send(LEFT)
    fingers.feels("mail")
    screen.expect("5 seconds left")
    brltty.send("PASSDOTS 1")
    brltty.taken()
    orca.writes("inbox")
    fingers.feels("inbox")
    screen.send(f"{CAME}where\r")
    screen.expect("Red d12, green o5, blue g11, yellow o1.")


@pytest.mark.parametrize("env", [{}, {"WINDOWID": "77"}], ids=["whole screen", "own window"])
def test_the_display_follows_the_focus(sit, env):
    screen, _, fingers = sit(**env)
    screen.send(LEFT)
    fingers.feels("desktop")
    screen.send(CAME)
    fingers.feels("Ricochet")


def test_in_the_games_window_its_keys_work_at_once_and_only_flat_review_goes_first(sit):
    screen, orca, fingers = sit()
    screen.send(LEFT)
    fingers.feels("desktop")
    screen.send(CAME)
    fingers.feels("Ricochet")
    orca.loses_and_finds_the_focus("terminal")
    assert "red to f3" in fingers.read_on()
    orca.sets_priority(70)
    orca.writes("review")
    fingers.feels("review")
    orca.sets_priority(50)
    orca.writes("terminal")
    fingers.feels("r d12")


def test_a_key_counts_as_coming_back_and_a_report_is_no_key(sit):
    screen, _, fingers = sit()
    screen.send(f"x\r{LEFT}")
    fingers.feels("desktop")
    screen.send(f"s{LEFT}{CAME}x")
    screen.expect("\n> ")
    assert "f1" in screen.written
    assert "does nothing" not in screen.written
    screen.send(LEFT)
    fingers.feels("desktop")
    screen.send("r n\r")
    fingers.feels("r d16, move 1")


def test_a_stopped_game_leaves_the_display_and_the_terminal_to_the_shell(brltty, terminal):
    OrcaClient(brltty).writes("desktop")
    fingers, env = Fingers(brltty), brltty.client_env | {"PS1": "\n$ "}
    screen = terminal(command=["dash", "-i"], env=env, ready="$ ")
    screen.send(f"{shlex.join([*COMMAND, *GAME])}\r")
    screen.expect(START)
    fingers.feels("Ricochet")
    screen.send(f"{CAME}\x1a")
    screen.expect(STOP)
    screen.expect("\n$ ")
    fingers.feels("desktop")
    screen.send("fg\r")
    screen.expect(START)
    fingers.feels("Ricochet")
    screen.send("quit yes\r")
    screen.expect(STOP)


@pytest.mark.xdist_group("screen-reader")
def test_the_real_orca_gets_the_display_in_another_window_and_the_game_in_its_own(brltty, home):
    fingers = Fingers(brltty)
    with Orca(brltty) as orca:
        env = ["env", f"PYTHONPATH={ROOT}", f"ACCESS_GAME_HOME={home}"]
        orca.open(shlex.join([*env, *COMMAND, *GAME]))
        fingers.feels("Ricochet")
        orca.add_window("other", "printf elsewhere; cat")
        fingers.feels("elsewhere")
        orca.focus("game")
        fingers.feels("Ricochet")
        assert "red to f3" in fingers.read_on()
        for key in ["r", " ", "n", "enter"]:
            orca.press(key)
        fingers.feels("r d16, move 1")
