"""--transcript FILE."""

import pytest

from tests.rigs.data import ROBOTS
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


@pytest.mark.parametrize(
    "name", ["missing/file", ".", "game.jsonl", "older.jsonl", "home/results.jsonl"]
)
def test_a_file_that_cannot_take_it_is_refused_and_left_alone(tmp_path, name):
    older = tmp_path / "older.jsonl"
    (tmp_path / "home").mkdir()
    older.write_text(saved := '{"format":"access-game","version":2}\n')
    refused = run(*GAME, "--save", tmp_path / "game.jsonl", "--transcript", tmp_path / name)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert refused.stderr.startswith("The transcript cannot")
    assert older.read_text() == saved


def test_a_full_disk_is_told_once_and_play_goes_on():
    played = run(*GAME, "--transcript", "/dev/full", lines=["r n", "r w"])
    assert (played.returncode, played.stdout.count("the disk is full")) == (0, 1)
    assert played.stdout.endswith("Red c16, move 2.\n")
