"""Games that run at once share the settings, the results and the list of saves kept elsewhere."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from access_game.storage import files, locks, results, save_list
from access_game.storage.folders import settings_file
from tests.rigs.terminal import PATIENCE_S, environment

WRITER = """
import sys
from pathlib import Path
from access_game.core.log import Result
from access_game.storage import folders, results, save_list, settings

name, file = sys.argv[1], settings.SettingsFile(folders.settings_file())
print(flush=True)
input()
for number in range(8):
    player = f"{name}{number}"
    file.set("rate", 100 + number, player)
    results.add([Result(player, True)])
    elsewhere = folders.data_folder().parent / player
    elsewhere.write_text('{"format":"access-game"}')
    save_list.remember(elsewhere)
"""


def stored():
    return tomllib.loads(settings_file().read_text())


def test_two_games_keep_each_others_changes(play):
    anna, ben = play("robots", "anna"), play("hindernislauf", "ben,cem")
    anna.types("rate 300")
    ben.types("timer 90", "verbosity full")
    anna.types("verbosity terse")
    assert "rate 300" in play("robots", "dora").types("settings")[0]
    assert stored()["timer"] == 90
    assert {each["verbosity"] for each in stored()["players"].values()} == {"terse", "full"}


def test_processes_that_write_at_the_same_moment_lose_nothing(home):
    names, pipes = "abc", {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, name], env=environment(), **pipes)
        for name in names
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate(timeout=PATIENCE_S)
    everybody = {f"{name}{number}" for name in names for number in range(8)}
    assert stored()["players"].keys() == everybody
    assert {result.player for result in results.read()[0]} == everybody
    assert results.path().read_text().count("version") == 1
    assert {each.path.name for each in save_list.summaries()} == everybody
    assert list(home.glob(".*")) == []


def test_an_edit_that_is_saved_while_the_game_writes_is_kept(play, monkeypatch):
    anna, edits = play("robots"), ["# Mine.\nvolume = 40\n"]

    def edit_meanwhile(_):
        if edits:
            settings_file().write_text(edits.pop())

    monkeypatch.setattr(os, "fsync", edit_meanwhile)
    anna.types("rate 300")
    assert (stored()["volume"], stored()["rate"]) == (40, 300)
    assert settings_file().read_text().startswith("# Mine.\n")


def test_a_change_is_not_hidden_by_what_another_game_stored_for_that_player(play):
    alone, together = play("robots", "anna"), play("robots", "anna,ben")
    together.types("rate 200")
    alone.types("rate 300")
    assert "300" in play("robots", "anna").types("rate")[0]


def test_a_change_that_could_not_be_stored_goes_with_the_next(play):
    anna = play("robots")
    settings_file().mkdir()
    assert "that is a folder" in anna.types("rate 300")[-1]
    settings_file().rmdir()
    anna.types("volume 40")
    assert (stored()["volume"], stored()["rate"]) == (40, 300)


def test_a_game_that_was_stopped_with_the_lock_holds_up_no_other(play, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE_S", 0)
    anna = play("robots")
    with locks.lock(settings_file()):
        anna.types("rate 300")
    assert stored()["rate"] == 300


@pytest.mark.parametrize("step", ["open", "replace"])
def test_a_file_that_windows_denies_for_a_moment_is_tried_again(play, monkeypatch, step):
    anna, real, denials = play("robots"), getattr(Path, step), [PermissionError()] * 2
    anna.types("volume 40")

    def denied_at_first(*arguments):
        if denials and settings_file() in arguments:
            raise denials.pop()
        return real(*arguments)

    with monkeypatch.context() as windows:
        windows.setattr(files, "RETRIES", 2)
        windows.setattr(files, "RETRY_S", 0)
        windows.setattr(Path, step, denied_at_first)
        anna.types("rate 300")
    assert (denials, stored()["volume"], stored()["rate"]) == ([], 40, 300)
