"""The settings file, as people edit it."""

import pytest

from access_game.games import GAMES
from access_game.settings.table import SETTINGS, Topic, of_game
from tests.rigs.data import ROBOTS


@pytest.fixture
def settings(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("oops", "an equals sign"),
        ("rate = 9000", "80 to 450"),
        ("verbosty = 'full'", "Did you mean verbosity?"),
        ("prompt = 'loud'", "on, off or answer"),
        ("timer = 30", "Line 3 sets the same again"),
        ("x = " + "[" * 5000, "an equals sign"),
    ],
    ids=range(6),
)
def test_a_mistake_names_its_line_and_costs_only_itself(play, settings, line, cause):
    settings.write_text(f"# Mine.\n{line}\ntimer = 90\n")
    table = play("robots", "anna,ben")
    (told,) = [line for line in table.heard if "settings" in line]
    assert told.startswith("Line 2 of the settings is ignored.")
    assert cause in told
    assert table.state.setup.sand_ms == 90_000
    table.types("volume 50")
    assert f"# Mine.\n{line}\n" in settings.read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_people_type_them(play, settings, encoding):
    text = "LANGUAGE: Deutsch\r\n\r\n[players.Jörg]\r\n  Verbosity = „knapp“\r\n"
    settings.write_bytes(text.encode(encoding))
    jörg = play("robots", "JOERG")
    assert jörg.types("r n", "zurück", "folge") == ["noch keine Züge"]
    assert not [line for line in jörg.heard if "Einstellungen" in line]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_setting_has_a_command_and_is_told_by_settings(play, game):
    anna = play(game.name, "anna,ben")
    (told,) = anna.types("settings")
    for setting in (*SETTINGS, *of_game(game)):
        if setting.topic not in (Topic.CHAT, Topic.BOARD):
            assert f" {setting.command} " in told
            assert "Example: " in anna.types(f"help {setting.command}")[-1]


def test_the_timer_is_set_for_new_games(play):
    anna = play("robots")
    assert "10 to 3,600 seconds" in anna.types("timer 5")[0]
    assert "timer 90" in anna.types("timer ninety", "settings")[0]
    assert play("robots", "anna,ben").state.setup.sand_ms == 90_000


def test_each_player_can_have_a_language_which_outlasts_a_resume(play, resume):
    table = play("robots", "anna,ben", position=ROBOTS)
    assert table.types("language german ben") == ["Ben now plays in German."]
    table.close()
    table = resume()
    assert table.types("g w") == ["Green n5, move 1."]
    assert table.types("seat ben", "g w") == ["Grün oder Gelb? Tippe gr oder ge."]


def test_a_setting_for_everybody_is_not_dropped_in_silence_under_a_player(play, settings):
    settings.write_text("[players.Anna]\ntimer = 90\n")
    assert "Line 2 of the settings is ignored. The setting timer holds" in play("robots").heard[-1]
