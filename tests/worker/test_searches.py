"""The process that thinks, and the searches that a player waits for."""

import json
import os
import re
import time
from functools import partial
from itertools import count

import pytest

from access_game.cli import solve
from access_game.cli.main import main
from access_game.games.ricochet.solver.engine import is_compiled
from access_game.worker.searches import Abandoned, Searches
from tests.rigs.data import ROBOTS, ROOT
from tests.rigs.terminal import PATIENCE_S, run, until

# Red is alone in a room, and the others can roam for ever.
HOPELESS = {
    "walls": ["a3 n", "b3 n", "c3 n", "c3 e", "c2 e", "c1 e"],
    "robots": {"red": "a1", "blue": "p1", "green": "p16", "yellow": "a16", "silver": "k5"},
    "target": {"colour": "red", "square": "b2"},
}


@pytest.fixture
def searches(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    searches = Searches()
    yield searches
    searches.close()


def answer(searches, job):
    return searches.submit(job).result(PATIENCE_S)


def script(code, **names):
    """A job that needs nothing of this file."""
    return partial(eval, code, names)


def test_jobs_share_one_process_which_is_not_the_games(searches):
    assert answer(searches, os.getpid) == answer(searches, os.getpid) != os.getpid()


def test_what_a_job_prints_does_not_spoil_its_answer(searches):
    assert answer(searches, script("print('noise', flush=True) or 7")) == 7


def test_a_jobs_error_is_raised_in_the_game(searches):
    with pytest.raises(ValueError, match="seven"):
        answer(searches, partial(int, "seven"))


def test_a_running_job_can_be_abandoned_and_the_next_is_answered(searches, tmp_path):
    begun = tmp_path / "begun"
    endless = searches.submit(script("touch() or sleep(3600)", touch=begun.touch, sleep=time.sleep))
    waiting = searches.submit(partial(int, "7"))
    until(begun.exists)
    searches.abandon(endless)
    with pytest.raises(Abandoned):
        endless.result(PATIENCE_S)
    assert waiting.result(PATIENCE_S) == 7


def test_a_process_that_keeps_dying_is_started_without_numba(searches):
    dies_with_numba = "compiled() if 'numba' in __import__('sys').modules else exit(1)"
    assert answer(searches, script(dies_with_numba, compiled=is_compiled, exit=os._exit)) is False


def test_a_game_is_played_where_numba_is_broken(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('no LLVM here')")
    options = ("--players", "anna,computer:hard", "--position", ROBOTS)
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    done = run("play", "robots", *options, lines=["hint", "pass"], env=paths)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Hint: 5 to 7 moves." in done.stdout
    assert "Chip to Computer, 6 moves as bid." in done.stdout


def test_a_hint_does_not_wait_for_the_warm_up(terminal, tmp_path):
    begun = tmp_path / "begun"
    (tmp_path / "numba.py").write_text(f"import time; open({str(begun)!r}, 'w'); time.sleep(3600)")
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    anna = terminal("play", "robots", "--position", ROBOTS, env=paths)
    until(begun.exists)
    assert anna.types("hint")[-1] == "Hint: 5 to 7 moves."


def test_an_easy_puzzle_is_dealt_without_waiting_for_numba(tmp_path):
    loaded = tmp_path / "loaded"
    (tmp_path / "numba.py").write_text(f"open({str(loaded)!r}, 'w')")
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    done = run("puzzle", "--seed", "1", lines=["status"], env=paths)
    assert "Round 1, no bid yet." in done.stdout
    assert not loaded.exists()


@pytest.fixture
def hopeless(tmp_path, monkeypatch):
    """A position file, and a processor on which each look at the clock takes a second."""
    watch = solve.SearchProgress
    monkeypatch.setattr(solve, "SearchProgress", lambda tell, _: watch(tell, count().__next__))
    (tmp_path / "hopeless.json").write_text(json.dumps(HOPELESS))
    return str(tmp_path / "hopeless.json")


def test_a_long_solve_reports_a_few_times_and_ends_with_what_is_known(hopeless, capsys):
    assert main(["solve", hopeless]) == 0
    *progress, last = capsys.readouterr().out.splitlines()
    assert len(progress) == 4
    assert all(line.endswith("or fewer. Still searching.") for line in progress)
    bounds = [int(re.search(r"in (\d+) moves? or fewer", line)[1]) for line in (*progress, last)]
    assert bounds == sorted(bounds)
    assert bounds[-1] > 10


def test_json_answers_are_not_mixed_with_progress(hopeless, capsys):
    assert main(["solve", "--json", hopeless]) == 0
    assert json.loads(capsys.readouterr().out)["reason"] == "limit"
