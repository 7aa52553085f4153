"""`solve` with nothing compiled."""

import signal
import sys
import threading

import pexpect
import pytest
from msgspec.structs import replace

from access_game.cli import preparing
from access_game.cli.main import INTERRUPTED, main
from access_game.games import GAMES
from tests.rigs.data import ROOT
from tests.rigs.terminal import COMMAND, PATIENCE_S, environment, until

SAMPLE = str(ROOT / "tests" / "data" / "sample-robots.json")


def test_a_compilation_is_explained_once_and_ctrl_c_stops_it(tmp_path):
    with pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], "solve", "--lang", "de", SAMPLE],
        env=environment(NUMBA_CACHE_DIR=str(tmp_path)),
        encoding="utf-8",
        echo=False,
        timeout=PATIENCE_S,
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        told = child.readline()
        until(lambda: any(tmp_path.rglob("*.nbc")), "the first compiled kernel")
        child.sendintr()
        assert child.read() == ""
    assert told.startswith("Die Suche wird vorbereitet.")
    assert told.endswith("Strg-C bricht ab.\r\n")
    assert child.exitstatus == INTERRUPTED


@pytest.mark.parametrize("at_terminal", [True, False])
def test_only_a_terminal_is_told(at_terminal, monkeypatch, capsys):
    before, heard = set(threading.enumerate()), []

    def prepare():
        """Lasts as long as anything may still be told."""
        until(lambda: set(threading.enumerate()) <= before)
        heard.append(capsys.readouterr().err)

    monkeypatch.setattr(preparing, "PATIENCE_S", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: at_terminal)
    robots = next(game for game in GAMES if game.adviser.name == "solve")
    slow = replace(robots, adviser=replace(robots.adviser, prepare=prepare))
    assert main(["solve", "--json", SAMPLE], [slow]) == 0
    assert heard[0].count("Ctrl-C stops it.\n") == at_terminal
    assert capsys.readouterr().out.startswith('{"id": "sample"')
