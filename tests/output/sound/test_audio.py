"""With a real PulseAudio and a real speech-dispatcher, listening to what they play."""

from statistics import median

import pytest

from access_game.core.board import Square
from access_game.core.message import Cue, Sound
from access_game.output.sound.player import SoundPlayer
from tests.rigs.data import ROBOTS
from tests.rigs.pulse import Dispatcher, Pulse
from tests.rigs.terminal import PATIENCE_S, run, until

pytestmark = pytest.mark.desktop


@pytest.fixture
def pulse():
    with Pulse() as server:
        yield server


@pytest.fixture
def dispatcher():
    with Dispatcher() as server:
        yield server


def test_a_slide_sounds_from_its_column_and_at_the_pitch_of_its_row(pulse, monkeypatch):
    for name, value in pulse.client_env.items():
        monkeypatch.setenv(name, value)
    failures = []
    chimes = SoundPlayer(failures.append)

    def hear(square):
        chimes.play([Cue(Sound.SLIDE, (Square(square),) * 8)])
        pulse.sound()
        blocks = pulse.silence(0.3)
        left, right = (max(side) for side in zip(*[(b.left, b.right) for b in blocks], strict=True))
        return left / (left + right), median(block.crossings for block in blocks)

    try:
        assert chimes.settled.wait(PATIENCE_S)
        (south_west, low), (north_east, high) = hear("a1"), hear("p16")
    finally:
        chimes.close()
    assert south_west > 0.8 > 0.2 > north_east
    assert high > 1.5 * low
    assert failures == []


def test_a_sound_server_that_goes_costs_one_line(pulse, terminal):
    game = terminal("play", "robots", "--position", ROBOTS, "--sounds", env=pulse.client_env)
    game.types("r n")
    pulse.sound()
    pulse.server.kill()
    game.expect("No sounds")
    game.expect("\n> ")
    assert game.types("r w") == ["Red c16, move 2."]


def test_the_players_own_voice_says_each_answer_once_in_the_games_language(dispatcher, terminal):
    options = ["--position", ROBOTS, "--reader", "--lang", "de"]
    game = terminal("play", "robots", *options, env=dispatcher.client_env)
    dispatcher.sound()
    game.types("r n")
    until(lambda: "Rot d16" in dispatcher.diary, "the answer")
    assert dispatcher.silence()
    assert (
        sum(
            "Queueing message" in line and "Rot d16" in line
            for line in dispatcher.diary.splitlines()
        )
        == 1
    )
    assert "voice German" in dispatcher.diary or "VOICE German" in dispatcher.diary
    assert "Kein" not in game.written


def test_the_doctor_hears_what_works(dispatcher):
    told = run("doctor", env=dispatcher.client_env).stdout.splitlines()
    assert [line.split()[:3] for line in told[:3]] == [
        ["Speech", "works:", "a"],
        ["Speech", "Dispatcher", "answers."],
        ["Sounds", "work:", "a"],
    ]
    assert dispatcher.loud
