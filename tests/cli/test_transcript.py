"""--transcript FILE."""

import os
import socket

import pytest

from access_game.storage.transcript import TranscriptFile
from tests.rigs.command_line import call
from tests.rigs.data import ROBOTS
from tests.rigs.many_saves import sample
from tests.rigs.terminal import run

GAME = ["play", "robots", "--position", ROBOTS]


def test_it_appends_what_is_typed_and_told_as_plain_text(tmp_path):
    path = tmp_path / "Mitschrift ä.txt"
    first = run(*GAME, "--transcript", path, lines=["r n", "xy\x1b[2Jzzy"]).stdout.splitlines()
    *opening, moved, refused = first
    assert path.read_text().splitlines() == [*opening, "> r n", moved, "> xyzzy", refused]
    braille = ["--braille", "de-g1", "--lang", "de"]
    assert "Rot" not in run("resume", *braille, "--transcript", path, lines=["⠺⠕"]).stdout
    kept = path.read_text().splitlines()
    assert kept[: len(opening)] == opening
    assert kept[-2] == "> wo" and kept[-1].startswith("Rot d16")


def test_a_terminal_leaves_no_colour_bell_or_editing_in_it(terminal, tmp_path):
    path = tmp_path / "transcript"
    game = terminal(*GAME, "--players", "anna,ben", "--transcript", path)
    for line in ("bell on", "bix\x7fd 9", "show"):
        game.types(line)
    game.send("explore\r")
    game.expect("f3")
    game.send("\x1b[A")
    game.expect("f4")
    game.send("x")
    game.expect("\n> ")
    assert "\a" in game.written and "\x1b[" in game.written
    kept = path.read_text()
    assert all(map(str.isprintable, kept.splitlines()))
    assert "> bid 9\nBid 9 for Anna." in kept and "> [up]\n" in kept and "\n16 " in kept


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def refusal(folder, *arguments):
    """The one sentence of a start that is refused, and has changed nothing in this folder."""
    before, refused = contents(folder), call(*arguments)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert contents(folder) == before
    return refused.stderr


@pytest.fixture
def again(play, tmp_path):
    """The options of a start that would move a save aside and store a timer."""
    play("robots", save=tmp_path / "game.jsonl").close()
    return "--save", tmp_path / "game.jsonl", "--timer", 20


def test_a_file_that_cannot_take_it_is_refused_and_nothing_changes(tmp_path, home, again):
    (tmp_path / "older.jsonl").write_text('{"format":"access-game","version":2}\n')
    (tmp_path / "wide").write_text("notes\n", encoding="utf-16")
    os.mkfifo(tmp_path / "pipe")
    (home / "saves").mkdir(exist_ok=True)
    (tmp_path / "link").symlink_to(home / "saves")
    names = ["missing/file", ".", "game.jsonl", "older.jsonl", "wide", "pipe", "link/log.txt"]
    own = ["results.jsonl", "settings.toml", "saves/log.jsonl", "saves-elsewhere.txt"]
    own += ["saves-index.cache", "robots-setup.txt", "robots-setup-game.txt", ".settings.toml.lock"]
    for path in [*(tmp_path / name for name in names), *(home / name for name in own)]:
        told = refusal(tmp_path, *GAME, *again, "--transcript", path)
        assert told.startswith("The transcript cannot"), path


def test_a_start_that_is_refused_for_another_cause_changes_nothing(tmp_path, home, again):
    options = *again, "--transcript", home / "transcript.txt"
    assert "seed" in refusal(tmp_path, *GAME, *options, "--seed", "x")
    # Without its last line end, a save is rewritten when it is taken up.
    (hosted := tmp_path / "hosted.jsonl").write_bytes(sample("host").rstrip())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        listen = "--listen", f"127.0.0.1:{taken.getsockname()[1]}"
        for start in (("host", "robots", *options), ("resume", hosted)):
            assert refusal(tmp_path, *start, *listen).startswith("Another program listens")


@pytest.mark.parametrize("before", ["notes", "notes\n", "notes\r\n"])
def test_it_begins_on_a_line_of_its_own(tmp_path, before):
    (path := tmp_path / "notes").write_bytes(before.encode())
    transcript = TranscriptFile(path, pytest.fail)
    transcript.write(["one"])
    transcript.write(["two"])
    assert path.read_text() == "notes\none\ntwo\n"


def test_a_full_disk_is_told_once_and_play_goes_on():
    played = run(*GAME, "--transcript", "/dev/full", lines=["r n", "r w"])
    assert (played.returncode, played.stdout.count("the disk is full")) == (0, 1)
    assert played.stdout.endswith("Red c16, move 2.\n")
