"""The sand waits while the program is stopped, unless others are playing on."""

import os
import signal

from tests.rigs.data import ROBOTS
from tests.rigs.terminal import COMMAND, Terminal, until

# The real program, on a clock that leaps by 17 seconds for each character in a file.
LEAPING = """
import pathlib, sys, time
from access_game.cli.main import main
steady, leaps = time.monotonic, pathlib.Path(sys.argv.pop(1))
time.monotonic = lambda: steady() + 17 * len(leaps.read_text())
sys.exit(main())
"""


def stopped(player, seconds):
    player.loop.now_ms += seconds * 1000
    player.console.woken()
    return player.waits(0)


def test_the_real_program_notices_that_it_was_stopped(tmp_path):
    leaps = tmp_path / "leaps"
    leaps.write_text("")
    game = ["play", "robots", "--position", ROBOTS, "--players", "anna,ben", "--timer", 600]
    screen = Terminal(leaps, *game, command=[COMMAND[0], "-c", LEAPING])
    try:
        screen.types("bid 9")
        os.kill(screen.child.pid, signal.SIGSTOP)
        until(lambda: os.waitid(os.P_PID, screen.child.pid, os.WSTOPPED | os.WNOHANG))
        leaps.write_text("x" * 100)
        os.kill(screen.child.pid, signal.SIGCONT)
        assert screen.types("ben bid 8")[0].startswith("Bid 8 for Ben.")
    finally:
        screen.close()


def test_the_sand_waits(play):
    table = play("robots", "anna,ben", position=ROBOTS, timer=15)
    table.types("bid 9")
    table.waits(2)
    assert stopped(table, 17) == []
    assert table.types("time")[0] == "13 seconds left."
    assert "Time is up." in table.waits(13)


def test_racing_computers_wait_too(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS, race="on")
    assert stopped(anna, 600) == []
    assert not anna.state.bids
    anna.waits(600)
    assert anna.state.round > 1 or anna.state.bids


def test_the_sand_runs_on_for_others_at_the_table(play):
    anna = play("robots", "anna,ben", position=ROBOTS, timer=15)
    anna.table.connected = ["a guest's connection"]
    anna.types("bid 9")
    assert "Time is up." in stopped(anna, 17)
