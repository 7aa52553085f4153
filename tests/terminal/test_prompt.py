"""The prompt, in a pseudo-terminal whose screen is emulated."""

import os
import shlex
import signal
import termios
from random import Random

import pyte
import pytest

from access_game.terminal.echo import Echo
from tests.rigs.data import ROBOTS
from tests.rigs.terminal import COMMAND, Terminal

GAME = ["play", "robots", "--position", ROBOTS]
LEFT, UP, HOME, PAGE_UP = "\x1b[D", "\x1b[A", "\x01", "\x1b[5~"


@pytest.fixture
def game(terminal):
    return terminal(*GAME)


def test_one_typed_letter_writes_one_letter_and_the_cursor_rests_on_it(game):
    for letter in "süß":
        game.send(letter)
        assert game.expect(letter) == letter
    game.send(LEFT * 2)
    game.until(lambda: game.screen.cursor.x == 3)
    assert game.rows[-1] == "> süß"


def test_between_two_announcements_nothing_is_written_and_typing_survives(terminal):
    game = terminal(*GAME, "--players", "anna,ben", "--timer", 10)
    game.types("bid 9")
    game.send("wh")
    warning = "5 seconds left. Type extend for more."
    assert game.expect(f"{warning}\r\n ") == f"wh\r\n{warning}\r\n "
    assert game.types("ere") == ["Red d12, green o5, blue g11, yellow o1."]


def test_a_line_wider_than_the_terminal_can_be_edited_and_survives_a_resize(terminal):
    game = terminal(*GAME, columns=20)
    game.send("north west south blue south")
    game.send(f"{HOME}red ")
    game.until(lambda: game.rows[-1] == "> red north west sou" and game.screen.cursor.x == 6)
    game.child.setwinsize(24, 60)
    game.screen.resize(24, 60)
    game.send("\x05 r e n")
    game.until(lambda: game.rows[-1] == "> red north west south blue south r e n")
    assert "Solved in 6 moves. Red f3 via f1." in game.types("")


@pytest.mark.parametrize("wrap", ["{}", "\x1b[200~{}\x1b[201~"], ids=["plain", "bracketed"])
def test_pasted_lines_run_one_by_one(game, wrap):
    game.send(wrap.format("r n\r\nr w\r\nzurü"))
    game.expect("zurü")
    assert game.types("ck") == ["Red d16 again, after move 1."]
    assert [game.written.count(f"move {number}.") for number in (1, 2)] == [2, 1]


def test_history_completion_and_older_messages(game):
    game.send("wher\t")
    game.expect("where ")
    first = game.types("")
    assert game.types(UP) == first
    game.types("target")
    game.send(f"r{PAGE_UP * 2}")
    game.expect(first[0])
    assert game.types(" n")[-1] == "Red d16, move 1."


def test_ctrl_c_clears_the_line_then_asks_then_leaves(game):
    game.send("bid 3\x03")
    game.until(lambda: "bid" in game.written and game.rows[-1] == ">")
    game.send("\x03")
    game.expect("Leave the game?")
    game.send("\x04")
    assert game.ends() == 0


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("red north \x1bb", "red |north"),
        ("red north\x1bb\x1bb\x1bf", "red| north"),
        ("red north\x1b[1;3D\x1bd", "red |"),
        ("rot süd\x1b\x7f", "rot |"),
        ("grün süd\x1b[1;5D\x1bb\x1bd", "| süd"),
        # Alt with other letters, and function keys that the library knows or does not know.
        ("red\x1bn\x1bW\x1b7\x1b\r", "red|"),
        ("red\x1b[1;5P\x1b[97;5u\x1b[1;11D\x1bOw\x1b[29;2~\x1b[2$\x1e", "red|"),
    ],
)
def test_alt_edits_by_words_and_no_other_key_types_anything(game, keys, line):
    game.send(f"{keys}|")
    game.until(lambda: "|" in game.rows[-1])
    assert game.rows[-1] == f"> {line}"


def test_alt_with_a_letter_is_no_key_of_explore_mode(game):
    game.send("explore\r")
    game.expect("f3")
    game.send("\x1bp")
    game.expect("That key")
    game.send("\x1b")
    game.expect("\n> ")
    assert game.types("status")[0] == "Round 1, no bid yet."


def cooked(screen):
    wanted = termios.ECHO | termios.ICANON | termios.ISIG
    return termios.tcgetattr(screen.child.child_fd)[3] & wanted == wanted


@pytest.fixture
def shell():
    """The game as a job of a shell, which leaves the terminal as it finds it."""
    screen = Terminal(command=["dash", "-i"], env={"PS1": "\n$ "}, ready="$ ")
    line = shlex.join(map(str, [*COMMAND, *GAME]))
    screen.send(f"sh -c {shlex.quote('echo pid $$.; exec ' + line)}\r")
    screen.expect("\npid ")
    screen.pid = int(screen.expect(".")[:-1])
    screen.expect("\n> ")
    yield screen
    screen.close()


def test_ctrl_z_hands_the_terminal_back_and_fg_brings_the_line(shell):
    shell.send("r n\x1a")
    shell.expect("\n$ ")
    assert cooked(shell)
    shell.send("fg\r")
    shell.expect("\n> r n")
    assert shell.types("") == ["Red d16, move 1."]


@pytest.mark.parametrize("how", ["quit", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_the_terminal_is_restored(shell, how):
    assert not cooked(shell)
    shell.send("quit yes\r") if how == "quit" else os.kill(shell.pid, how)
    shell.expect("\n$ ")
    assert cooked(shell)


@pytest.mark.parametrize(("kind", "sign"), [("off", ""), ("answer", "r d16, move 1 >")])
def test_the_prompt_can_be_empty_or_repeat_the_answer(game, kind, sign):
    game.send(f"prompt {kind}\rr n\r")
    game.expect("Red d16, move 1.")
    game.until(lambda: game.rows[-2:] == ["Red d16, move 1.", sign])


@pytest.mark.parametrize("seed", range(20))
def test_after_any_edits_the_screen_shows_the_line_and_its_cursor(seed):
    rng = Random(seed)
    width = rng.randrange(5, 30)
    screen = pyte.Screen(width, 40)
    stream = pyte.Stream(screen)
    echo, line = Echo(lambda text: stream.feed(text.replace("\n", "\r\n")), lambda: width), ""
    for _ in range(60):
        at = rng.randint(0, len(line))
        line = (
            line[:at]
            + "".join(rng.choices("aäß ⠗", k=rng.choice([0, 1, 1, 6])))
            + line[at + rng.choice([0, 1, 4]) :]
        )
        cursor = rng.randint(0, len(line))
        echo.show(line, cursor)
        assert "".join(screen.display).rstrip() == line.rstrip()
        assert (screen.cursor.y, screen.cursor.x) == divmod(cursor, width)
