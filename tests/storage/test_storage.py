"""Saves and settings."""

import errno
import os
import shutil

import pytest

from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.settings.settings import Settings
from access_game.storage.decoding import as_utf8, lines_in
from access_game.storage.locks import in_use
from tests.rigs.data import DATA, RACE, ROBOTS, SOLUTION
from tests.rigs.terminal import run


def test_resume_brings_back_the_sand_the_scratch_boards_and_the_language(play, resume):
    table = play("robots", "anna,ben", "de", position=ROBOTS)
    table.types("r n w s", "mark gut", "bid 9", "seat ben", "b s")
    table.waits(12)
    table.close()
    table = resume()
    assert table.types("zeit")[0] == "Noch 48 Sekunden."
    assert table.types("folge") == ["Ein Zug: Blau Süd."]
    assert "Rot c1" in table.types("platz anna", "anfang", "hole gut")[0]
    assert table.types("letzte 1")[0].startswith("Anna bietet 9.")


def test_resume_in_the_middle_of_a_turn(play, resume):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    listed = table.types("roll")[1:]
    table.close()
    assert resume().heard[-len(listed) :] == listed


def test_a_killed_game_keeps_what_it_announced(terminal):
    game = terminal("play", "robots", "--position", ROBOTS)
    game.types(SOLUTION)
    game.types("prove")
    game.child.kill(9)
    game.ends()
    assert "Chips: Player 1. 16 still to take." in run("resume").stdout


@pytest.mark.parametrize(
    ("name", "typed", "answer"),
    [
        (
            "robots",
            "time",
            ["Paused with 110 seconds left. Type continue to go on.", "Bids: Ben 12."],
        ),
        ("robots", "recall good", ["Back at good, after 2 moves."]),
        ("robots-solo", "status", ["Round 2, no bid yet.", "Chips: Anna 1. 16 still to take."]),
        ("hindernislauf", "where barricades", ["Barricades: "]),
    ],
)
def test_saves_of_format_1_still_open(resume, tmp_path, name, typed, answer):
    table = resume(shutil.copyfile(DATA / "format-1" / f"{name}.jsonl", tmp_path / "save"))
    assert all(got.startswith(start) for got, start in zip(table.types(typed), answer, strict=True))


def test_settings_of_format_1_still_open(play, home):
    home.mkdir()
    shutil.copyfile(DATA / "format-1" / "settings.toml", home / "settings.toml")
    table = play("robots", "anna,ben", position=ROBOTS)
    assert table.types("bid 9", "time")[0] == "noch 90 Sekunden"
    assert Settings(home / "settings.toml", GAMES).given("speech") == "off"


@pytest.fixture
def save(play):
    anna = play("robots", position=ROBOTS)
    anna.types("r n", "bid 9")
    anna.close()
    return anna.save


def test_a_line_cut_off_by_a_power_cut_is_dropped(save, resume):
    save.write_bytes(save.read_bytes() + b'{"type":"action","at_m')
    anna = resume(save)
    anna.types("bid 8")
    anna.close()
    assert resume(save).state.bids == ((0, 8),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_goes_on(save, resume, encoding):
    save.write_bytes(save.read_text().strip().replace("\n", "\r\n").encode(encoding))
    anna = resume(save)
    anna.types("bid 8")
    anna.close()
    assert resume(save).state.bids == ((0, 8),)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('"version":2', '"version":3', "save-newer"),
        ('"moves":9', '"moves":0', "save-damaged"),
        ('"seat":0,"action"', '"seat":7,"action"', "save-damaged"),
        ('"red":"d12"', '"red":"h8"', "save-ruined"),
        ('"robot":"red"', '"robot":"silver"', "save-damaged"),
        ('{"type":"notes"', "garbage", "save-damaged"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_untouched(save, resume, old, new, key):
    damaged = save.read_text().replace(old, new)
    save.write_text(damaged)
    with pytest.raises(Refusal, match=key):
        resume(save)
    assert save.read_text() == damaged


def test_two_games_never_share_a_file(play, resume):
    first = play("robots")
    with pytest.raises(Refusal, match="save-in-use"):
        resume()
    with pytest.raises(Refusal, match="save-in-use"):
        play("robots", save=first.save)


def test_a_new_game_overwrites_nothing(play, save, tmp_path):
    older = save.read_bytes()
    told = play("robots", save=save).heard[0]
    assert (save.parent / told.rpartition("/")[2]).read_bytes() == older
    (tmp_path / "letter").write_text("Dear Ben")
    with pytest.raises(Refusal, match="save-would-overwrite"):
        play("robots", save=tmp_path / "letter")


def test_a_failed_write_is_announced_once_and_made_up_for(play, resume, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    anna = play("robots", position=ROBOTS)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in anna.types("r n")[1]
        assert anna.types("r w") == ["Red c16, move 2."]
    assert anna.types("r s")[1] == "The game is saved again."
    anna.close()
    assert resume().types("line") == ["3 moves: red north west south."]


def test_a_game_plays_where_nothing_can_be_stored(tmp_path):
    (tmp_path / "file").touch()
    env = {"ACCESS_GAME_HOME": str(tmp_path / "file" / "home")}
    result = run("play", "robots", "--position", ROBOTS, lines=["r n", "v", "v", "r w"], env=env)
    assert (result.returncode, result.stdout.count("cannot be saved")) == (0, 1)
    assert result.stdout.count("cannot be written") == 1
    assert "r c16, move 2" in result.stdout


def test_a_wrong_setting_costs_only_itself_and_comments_survive(play, home):
    home.mkdir()
    (home / "settings.toml").write_text('# Mine.\nlanguage = "de"\ntimer = 3\n')
    anna = play("robots")
    anna.types("umfang knapp")
    assert sum("Zeile 3 der Einstellungen" in line for line in anna.heard) == 1
    assert (home / "settings.toml").read_text().startswith('# Mine.\nlanguage = "de"\n')


@pytest.mark.parametrize(
    ("text", "cause"), [("#\n" * 5001, "5,000 lines"), ("version = 2", "newer")], ids=range(2)
)
def test_unusable_settings_are_left_alone(play, home, text, cause):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    anna = play("robots")
    assert anna.types("verbosity full") == ["Verbosity: full."]
    assert cause in anna.heard[-2]
    assert (home / "settings.toml").read_text() == text


def test_a_save_that_ends_inside_a_letter_goes_on_before_that_line(play, resume):
    player = play("robots", "anna,ben")
    player.types("bid 9", "name Übung")
    player.close()
    whole = player.save.read_bytes()
    player.save.write_bytes(whole[: whole.rindex("Ü".encode()) + 1])
    assert resume(player.save).state.bids == player.state.bids != ()


def test_a_file_that_an_editor_saved_as_windows_text_and_the_game_added_to():
    mixed = "Jörg\n".encode("cp1252") + "Jürgen ⠑\n".encode()
    assert list(lines_in(mixed, 99)) == ["Jörg", "Jürgen ⠑"]
    assert as_utf8(mixed).decode() == "Jörg\nJürgen ⠑\n"


def test_a_lock_lasts_as_long_as_its_game_and_leaves_no_file(play):
    player = play("robots")
    assert in_use(player.save)
    player.close()
    assert not in_use(player.save)
    assert list(player.save.parent.iterdir()) == [player.save]
