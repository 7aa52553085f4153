"""`solve` with nothing compiled."""

import signal
import subprocess
import sys
import threading

import pytest
from msgspec.structs import replace

from access_game.cli import preparing
from access_game.cli.main import INTERRUPTED, main
from access_game.games import GAMES
from tests.rigs.data import ROOT
from tests.rigs.terminal import COMMAND, PATIENCE_S, environment, until

SAMPLE = str(ROOT / "tests" / "data" / "sample-robots.json")


def test_a_compilation_is_explained_once_and_ctrl_c_stops_it(tmp_path):
    with subprocess.Popen(
        [*COMMAND, "solve", "--lang", "de", SAMPLE],
        env=environment(NUMBA_CACHE_DIR=str(tmp_path)),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        told = child.stderr.readline()
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=PATIENCE_S) == ("", "")
    assert told.startswith("Die Suche wird vorbereitet.")
    assert told.endswith("Strg-C bricht ab.\n")
    assert child.returncode == INTERRUPTED


@pytest.mark.parametrize("at_terminal", [True, False])
def test_with_json_only_a_terminal_is_told(at_terminal, monkeypatch, capsys):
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
