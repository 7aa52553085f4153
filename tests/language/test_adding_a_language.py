"""A language is a folder beside each `en` folder. The tests run a copy of the package."""

import shutil

import pytest

from access_game.games import GAMES
from tests.rigs.data import ROOT
from tests.rigs.terminal import run

LINES = ["help", "where", "settings", "table", "cells row 3", "stats"]


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "copy"
    for name in ("access_game", "tables"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.nb?"))
    return folder


def play(copy, *arguments, lines=(), **env):
    done = run(*arguments, lines=lines, cwd=copy, env={"PYTHONPATH": str(copy), **env})
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_copied_catalogue_is_a_third_language(copy, game):
    for english in list(copy.glob("access_game/**/en")):
        for path in shutil.copytree(english, english.with_name("nl")).iterdir():
            path.write_text(path.read_text().replace("Nothing is being worked out", "Er is niets"))
    start = ("play", game.name, "--players", "anna,ben", "--seed", 1)
    dutch, english = (play(copy, *start, "--lang", each, lines=LINES) for each in ("nl", "en"))
    assert "language nl" in dutch
    assert dutch.replace("language nl", "language english").splitlines() == english.splitlines()
    assert "Dutch" in play(copy, *start, "--lang", "nl", lines=["voice"])
    # By the system's language, by a command, and then by the settings file.
    assert "Er is niets" not in play(copy, *start, lines=["cancel"])
    assert "Er is niets" in play(copy, *start, lines=["cancel"], LC_ALL="nl_NL")
    assert "Er is niets" in play(copy, *start, lines=["language nl", "cancel"])
    assert "Er is niets" in play(copy, *start, lines=["cancel"])


def test_english_stands_in_for_what_a_translation_lacks(copy):
    (folder := copy / "access_game/language/nl").mkdir()
    (folder / "session.ftl").write_text("nothing-to-cancel = Er valt niets af te breken.\n")
    told = play(copy, "play", "robots", "--lang", "nl", lines=["cancel", "xyzzy"]).splitlines()
    assert told[-2] == "Er valt niets af te breken."
    assert told[-1] == play(copy, "play", "robots", lines=["xyzzy"]).splitlines()[-1]
