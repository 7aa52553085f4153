"""The first start on a system that tells which screen reader is running, as Windows does."""

from types import SimpleNamespace

import pytest

from access_game.app import first_start
from access_game.app.menu import Menu
from access_game.games import GAMES
from access_game.session.console import Console
from access_game.session.frontend import Key
from access_game.settings.settings import Settings
from access_game.storage.folders import settings_file
from tests.rigs.player import Player, recording_console


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(first_start, "sys", SimpleNamespace(platform="win32"))
    players = []

    def opened(reader, **flags):
        presenter, settings = recording_console().presenter, Settings(settings_file(), GAMES)
        recorder, presenter._preferences = presenter.screen, settings
        recorder.interactive, recorder.reader_found = True, reader
        for key, value in flags.items():
            settings.choose(key, value)
        players.append(Player(Console(recorder, presenter, settings, recorder)))
        return players[-1].opens(lambda questions: Menu(GAMES, questions).choose())

    yield opened
    for player in players:
        player.close()


def stored(key):
    return Settings(settings_file(), GAMES).given(key)


@pytest.mark.parametrize("reader", ["NVDA", "JAWS", "Narrator"])
def test_a_running_reader_is_named_and_left_to_read_the_window(start, reader):
    anna = start(reader)
    assert anna.types("") == [
        f"{reader} is running, and reads this window to you.",
        "How do you want to follow the game? Enter alone takes the first.",
        f"1: With {reader}.",
        "2: With the game's own voice.",
        f"3: In braille alone, through {reader}.",
        "4: By sight, with a drawn board.",
    ]
    assert "1: Ricochet Robots." in anna.types("", "anna")
    anna.waits(60)
    assert (anna.recorder.spoken, stored("speech")) == ([], "off")


def test_a_running_reader_in_german(start):
    told = start("JAWS").types("2")
    assert (told[0], told[2]) == ("JAWS läuft und liest dir dieses Fenster vor.", "1: Mit JAWS.")


@pytest.mark.parametrize(
    ("language", "offer"), [("1", "1: With the game's own voice."), ("2", "1: Mit der eigenen")]
)
def test_without_a_reader_every_line_is_spoken_once_from_the_start(start, language, offer):
    anna = start("")
    assert anna.recorder.spoken[0].startswith("Welcome to access-game. Which language?")
    assert anna.types(language)[2].startswith(offer)
    anna.types("", "anna")
    assert (" ".join(anna.recorder.spoken), stored("speech")) == (" ".join(anna.heard), "on")


def test_the_voice_that_offered_itself_ends_when_it_is_not_wanted(start):
    anna = start("")
    assert anna.types("")[3] == "2: With my screen reader."
    anna.types("2", "anna")
    assert anna.recorder.spoken[-1].startswith("The game's voice stops after the next question.")
    assert stored("speech") == "off"


@pytest.mark.parametrize(("language", "typed"), [("1", "speech on"), ("2", "sprachausgabe an")])
def test_the_voice_says_how_to_keep_it_after_a_slip(start, language, typed):
    anna = start("")
    anna.types(language, "2")
    assert typed in anna.recorder.spoken[-1]
    menu = anna.types(typed, "anna")
    assert (anna.recorder.spoken[-1].split()[:2], stored("speech")) == (menu[0].split()[:2], "on")


def test_leaving_before_the_choice_stores_no_voice(start):
    start("").types("", "quit")
    assert stored("speech") is None


@pytest.mark.parametrize(("reader", "flags"), [(None, {}), ("", {"show": True})])
def test_nothing_speaks_unasked_where_it_may_not_be_needed(start, reader, flags):
    anna = start(reader, **flags)
    anna.types("")
    assert anna.recorder.spoken == []


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "speech reader"), ("de", "sprachausgabe screenreader")]
)
def test_a_player_who_hears_nothing_is_helped_through_the_reader(
    start, monkeypatch, language, typed
):
    monkeypatch.setenv("LANGUAGE", language)
    anna = start("JAWS")
    question = list(anna.heard)
    assert anna.waits(first_start.SILENCE_S) == []
    [advice] = anna.recorder.spoken
    assert "JAWS" in advice
    assert typed in advice
    assert anna.recorder.brailled == []
    assert anna.types(Key("pageup")) == question
    assert anna.types(typed)[1:] == question
    assert anna.recorder.spoken[-1].endswith(" ".join(question))
    anna.types("", "anna")
    assert (stored("speech"), stored("player")) == ("reader", "Anna")


@pytest.mark.parametrize("enters", [1, 2])
def test_that_help_comes_once_even_after_enter_was_pressed_blindly(start, enters):
    anna = start("NVDA")
    anna.types(*[""] * enters)
    for _ in range(2):
        anna.waits(first_start.SILENCE_S)
        anna.types("")
    assert len(anna.recorder.spoken) == 1


def test_no_other_voice_speaks_beside_narrator(start):
    anna = start("Narrator")
    anna.waits(first_start.SILENCE_S)
    assert anna.recorder.spoken == []


@pytest.mark.parametrize(
    ("reader", "typed", "number", "speech"),
    [
        ("JAWS", "reader", "", "reader"),
        ("JAWS", "reader", "3", "reader"),
        ("JAWS", "reader", "2", "on"),
        ("", "off", "", "off"),
    ],
)
def test_a_speech_command_at_the_second_question_holds(start, reader, typed, number, speech):
    anna = start(reader)
    anna.types("", f"speech {typed}", number)
    assert (stored("speech"), anna.console.devices.running["speech"]) == (speech, speech)


def test_a_player_who_is_typing_has_heard_the_question(start):
    anna = start("NVDA")
    anna.waits(first_start.SILENCE_S, typing="deu")
    assert anna.recorder.spoken == []


def test_two_voices_are_pointed_out_and_one_can_be_ended_at_the_menu(start):
    warning = "NVDA is running too. If you hear everything twice, type speech off."
    assert start("NVDA").types("", "2")[0] == warning
    start("NVDA").types("anna")
    assert warning not in start("").heard + start("NVDA", speech="on").heard
    anna = start("NVDA")
    assert anna.heard[0] == warning
    assert anna.types("nonsense", "Speech off.")[:2] == ["Speech off.", anna.heard[1]]
    assert warning not in start("NVDA").heard
