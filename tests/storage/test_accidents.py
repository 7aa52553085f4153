"""Kills, hang-ups, closed pipes and disks that refuse, with the real program."""

import ctypes
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from bisect import bisect_left
from random import Random

import pytest

from access_game.games import GAMES
from access_game.storage import saves
from tests.rigs.data import ROBOTS, ROOT, SOLUTION
from tests.rigs.random_play import CARELESS
from tests.rigs.terminal import COMMAND, environment, run

KILLS_OF_EACH_GAME = 100
PLAY = ("play", "robots", "--players", "anna,ben", "--position", ROBOTS)
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
ROBOTS_LINES = (
    *("r n", "mark a", "r w s", "bid 9 ben", "mark b", "seat ben", "b s", "mark c", "undo"),
    *("seat anna", "recall a", "reset", SOLUTION, "bid 6 anna", "pause", "continue", "extend"),
    *("bid 8 ben", "pass ben", "prove", "r s", "b n", "bid 12", "mark d"),
)


def kept(match, notes):
    return [entry[1:] for entry in match.log], dict(notes)


@pytest.mark.parametrize("name", ["robots", "hindernislauf"])
def test_a_kill_at_any_moment_loses_nothing_that_was_announced(play, resume, tmp_path, name):
    rng = Random(3)
    options = {"position": ROBOTS} if name == "robots" else {"rules": "classic"}
    whole, typed = play(name, "anna,ben", **options), []
    told, moments = [len(whole.heard)], [kept(whole.table.match, {})]
    for step in range(len(ROBOTS_LINES)):
        typed.append(
            ROBOTS_LINES[step] if name == "robots" else CARELESS[name][1](whole.state, rng)
        )
        whole.types(typed[-1])
        told.append(len(whole.heard))
        moments.append(kept(whole.table.match, whole.context.notes))
    paths = [tmp_path / f"killed-{number}" for number in range(KILLS_OF_EACH_GAME)]
    flags = [f"--{key}={value}" for key, value in options.items()]
    job = {
        "arguments": ["play", name, "--players=anna,ben", "--seed=1", *flags],
        "typed": "".join(f"{line}\n" for line in typed),
        "kills": [[rng.randrange(1, told[-1]), rng.random() / 300, str(path)] for path in paths],
    }
    command = [sys.executable, "-m", "tests.rigs.kills"]
    heard = subprocess.check_output(
        command, input=json.dumps(job).encode(), env=environment(), cwd=ROOT
    )
    steps = [bisect_left(told, lines) for lines in json.loads(heard)]
    for path, step in zip(paths, steps, strict=True):
        saved = saves.load(path, GAMES)
        # The next step may be saved and not yet announced.
        assert kept(saved.match, saved.notes) in moments[step : step + 2]
    for path in paths[:5]:
        assert "Game resumed." in resume(path).heard
    assert len(set(steps)) > 1


def test_the_sand_is_saved_while_nobody_types(play, resume, tmp_path):
    table = play("robots", "anna,ben")
    table.types("bid 9")
    table.waits(17)
    assert (
        resume(shutil.copyfile(table.save, tmp_path / "copy")).types("time")[0]
        == "43 seconds left."
    )


@pytest.mark.parametrize("how", ["window closed", signal.SIGHUP, signal.SIGTERM])
def test_a_hang_up_loses_nothing(terminal, resume, how):
    game = terminal(*PLAY)
    game.types("r n w, mark good, bid 9")
    if how == "window closed":
        game.child.ptyproc.fileobj.close()
        game.child.wait()
    else:
        game.child.kill(how)
        assert game.ends() == 0
        assert "Traceback" not in game.written
    table = resume()
    assert table.state.bids == ((0, 9),)
    assert "Red c16" in table.types("reset", "recall good")[0]


def test_a_closed_pipe_loses_nothing(resume):
    with subprocess.Popen([*COMMAND, *PLAY], env=environment(), **PIPES) as game:
        game.stdin.write(b"r n\n")
        game.stdin.flush()
        assert b"Red d16, move 1.\n" in iter(game.stdout.readline, b"")
        game.stdout.close()
        game.stdin.write(b"where\n")
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)
    assert resume().types("line") == ["1 move: red north."]


def test_output_to_a_full_disk_is_one_sentence():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        pipes = PIPES | {"stdout": full, "stdin": subprocess.DEVNULL}
        result = subprocess.run([*COMMAND, *PLAY], env=environment(), **pipes)
    assert (result.returncode, result.stderr) == (
        2,
        b"The output cannot be written: the disk is full.\n",
    )


def test_a_disk_that_fills_in_mid_line_is_told_once_and_made_up_for(play, resume):
    anna, limits = play("robots", position=ROBOTS), resource.getrlimit(resource.RLIMIT_FSIZE)
    whole = anna.save.read_bytes()
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(whole) + 20, limits[1]))
    try:
        told = [anna.types("r n"), anna.types("r w"), anna.waits(5), anna.types("quit")]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "the disk is full" in told[0][1]
    assert told[1:3] == [["Red c16, move 2."], []]
    assert "could not be saved" in told[3][0]
    assert anna.save.read_bytes() == whole
    assert anna.waits(1) == ["The game is saved again."]
    anna.close()
    assert resume().types("line") == ["2 moves: red north west."]


def obey_permissions():
    """Root may write anywhere, until it gives up CAP_DAC_OVERRIDE."""
    drop_from_bounding_set, override = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_from_bounding_set, override, 0, 0, 0):
        raise PermissionError


def test_a_read_only_folder_is_told_once_and_made_up_for(tmp_path, resume):
    folder = tmp_path / "locked"
    folder.mkdir(0o555)
    command = [*COMMAND, *PLAY, "--save", folder / "game"]
    options = {"env": environment(), "preexec_fn": obey_permissions, "text": True, **PIPES}
    with subprocess.Popen(command, **options) as game:
        print("r n\nr w", file=game.stdin, flush=True)
        told = ""
        while "move 2" not in told:
            told += next(game.stdout)
        folder.chmod(0o755)
        told += game.communicate("r s\n")[0]
    assert told.count("access is not allowed") == told.count("The game is saved again.") == 1
    assert resume(folder / "game").types("line") == ["3 moves: red north west south."]


def test_a_save_in_a_read_only_folder_can_still_be_played(play, tmp_path):
    anna = play("robots", position=ROBOTS, save=tmp_path / "locked" / "game")
    anna.types("r n")
    anna.close()
    anna.save.chmod(0o444)
    anna.save.parent.chmod(0o555)
    before = anna.save.read_bytes()
    result = run("resume", anna.save, lines=["r w"], preexec_fn=obey_permissions)
    assert "Red c16, move 2." in result.stdout
    assert anna.save.read_bytes() == before
    assert "red north west" in run("resume", lines=["line"]).stdout


def test_a_save_that_is_deleted_in_play_is_written_anew(play, resume):
    anna = play("robots", position=ROBOTS)
    anna.types("r n")
    anna.save.unlink()
    assert "saved anew" in anna.types("r w")[1]
    anna.close()
    assert resume().types("line") == ["2 moves: red north west."]
