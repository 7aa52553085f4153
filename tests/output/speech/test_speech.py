"""With the real pyttsx3, eSpeak NG and aplay."""

import array
import os
import signal
import subprocess
import threading
import uuid
from contextlib import suppress
from pathlib import Path

import pytest

from access_game.output.devices import VoiceSettings
from access_game.output.speech import voice
from access_game.output.speech.voice import OwnVoice
from tests.rigs import sound
from tests.rigs.data import ROBOTS
from tests.rigs.terminal import PATIENCE_S, run, until

GAME = ("play", "robots", "--position", ROBOTS, "--speech")


def spoken(folder, monkeypatch, language, *texts, **how):
    """The samples that reach the sound card."""
    sink, failures = folder / f"{uuid.uuid4()}.raw", []
    monkeypatch.setenv(*sound.card(folder, f"|cat >> {sink}").popitem())
    speaker = OwnVoice(VoiceSettings(language), failures.append)
    for text in texts:
        speaker.say(text, VoiceSettings(language, **how))
    speaker.close(PATIENCE_S)
    assert failures == []
    return sink.read_bytes()


def test_the_game_makes_audible_sound(tmp_path):
    sink = tmp_path / "sound.raw"
    result = run(*GAME, lines=["into"], env=sound.card(tmp_path, f"|cat >> {sink}"))
    assert (result.returncode, result.stderr) == (0, "")
    assert sound.loud_seconds(sink.read_bytes()) > 3


def test_three_utterances_are_all_heard(tmp_path, monkeypatch):
    once = sound.loud_seconds(spoken(tmp_path, monkeypatch, "en", "Red to f3."))
    thrice = sound.loud_seconds(spoken(tmp_path, monkeypatch, "en", *["Red to f3."] * 3))
    assert thrice == pytest.approx(3 * once, rel=0.05)
    assert once > 0.2


@pytest.mark.parametrize(("language", "other"), [("de", "en"), ("en", "de")])
def test_the_voice_is_of_the_games_language(tmp_path, monkeypatch, language, other):
    # These numbers take much longer to say in one language than in the other.
    text = "777 555 777"

    def reference(voice):
        command = ["espeak-ng", "--stdout", "-v", voice, "-s", "200", text]
        return sound.loud_seconds(subprocess.run(command, capture_output=True).stdout[44:])

    ours = sound.loud_seconds(spoken(tmp_path, monkeypatch, language, text))
    assert abs(ours - reference(language)) < abs(ours - reference(other)) / 4


def players(mark):
    def name(pid):
        try:
            return Path(f"/proc/{pid}/comm").read_text().strip()
        except OSError:
            return ""

    return {pid for pid in sound.processes_marked(mark) if name(pid) == "aplay"}


@pytest.fixture
def talking(tmp_path, terminal):
    """A game whose sound card never finishes an utterance."""
    os.mkfifo(tmp_path / "stuck")
    mark = str(uuid.uuid4())
    game = terminal(*GAME, env=sound.card(tmp_path, tmp_path / "stuck") | {"MARK": mark})
    until(lambda: players(mark), "speech")
    return game, mark


def test_speech_never_blocks_typing_and_a_key_interrupts_it(talking):
    game, mark = talking
    first = players(mark)
    game.send("r")
    game.expect("r")
    until(lambda: not players(mark), "silence")
    assert game.types(" n") == ["Red d16, move 1."]
    assert until(lambda: players(mark), "the next utterance") != first


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_no_process_outlives_the_game(talking, how):
    game, mark = talking
    game.child.kill(how)
    until(lambda: not sound.processes_marked(mark), "all processes to end")


@pytest.mark.parametrize(
    ("broken", "advice"),
    [("card", "no sound device answers"), ("aplay", "espeak-ng and alsa-utils")],
)
def test_a_missing_part_costs_one_line(tmp_path, terminal, broken, advice):
    env = sound.card(tmp_path) | ({"PATH": str(tmp_path)} if broken == "aplay" else {})
    game = terminal(*GAME, env=env)
    game.expect(advice)
    game.expect("\n> ")
    assert game.types("r n") == ["Red d16, move 1."]
    game.send("quit yes\r")
    assert game.ends() == 0
    assert game.written.count("No speech") == 1


def test_a_piped_game_says_that_it_could_not_speak(tmp_path):
    result = run(*GAME, env=sound.card(tmp_path))
    assert (result.returncode, result.stderr, result.stdout.count("No speech")) == (0, "", 1)


def test_the_speech_command_switches_and_is_remembered(play, home):
    anna = play("robots")
    anna.types("speech off")
    said = len(anna.recorder.spoken)
    anna.types("where", "speech")
    assert anna.recorder.spoken[said:] == ["Speech on. Any key silences it."]
    assert 'speech = "on"' in (home / "settings.toml").read_text()


def test_rate_volume_and_voice_change_the_sound(tmp_path, monkeypatch):
    def hear(**how):
        return array.array("h", spoken(tmp_path, monkeypatch, "de", "Rot nach f3.", **how))

    usual = hear()
    assert len(hear(rate=400)) < 0.6 * len(usual)
    assert max(hear(volume=20)) < 0.4 * max(usual)
    assert hear(voice=voice.voices("de")[-1][0]) != usual


def test_voice_rate_and_volume_are_listed_set_and_remembered(play):
    anna = play("robots")
    heading, first, *_ = anna.types("voice")
    assert heading.startswith("Voice 1 of")
    assert "Great Britain" in first
    anna.types("voice 2", "rate 300", "volume 40")
    assert anna.types("rate 9000") == ["Choose a number from 80 to 450."]
    again = play("robots", "ben")
    assert again.recorder.voice_settings == VoiceSettings("en", voice.voices("en")[1][0], 300, 40)
    assert "voice of your choice, rate 300, volume 40" in again.types("settings")[0]


@pytest.fixture
def stuck(tmp_path, monkeypatch):
    """A voice that never finishes an utterance, and a list of those that it has begun."""
    os.mkfifo(tmp_path / "stuck")
    mark, begun, failures, utter = str(uuid.uuid4()), [], [], OwnVoice._utter
    for name, value in (sound.card(tmp_path, tmp_path / "stuck") | {"MARK": mark}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(OwnVoice, "_utter", lambda *how: begun.append(how[2]) or utter(*how))
    speaker = OwnVoice(VoiceSettings("en"), failures.append)
    yield speaker, begun, failures, mark
    speaker.close()
    until(lambda: not sound.processes_marked(mark), "all workers to end")


def test_urgent_news_interrupts_and_other_news_waits_without_loss(stuck):
    speaker, begun, failures, mark = stuck
    speaker.say("answer", VoiceSettings("en"))
    first = until(lambda: players(mark), "speech")
    speaker.say("bid", VoiceSettings("en"))
    assert (begun, players(mark)) == (["answer"], first)
    speaker.say("time", VoiceSettings("en"), urgent=True)
    until(lambda: begun == ["answer", "time"] and not first & players(mark), "the interruption")
    assert ([text for text, _ in speaker._waiting], failures) == (["bid"], [])


def test_a_worker_that_hangs_is_given_up(stuck, monkeypatch):
    speaker, _, failures, _ = stuck
    monkeypatch.setattr(voice, "PATIENCE_S", 0.2)
    speaker.say("a", VoiceSettings("en"))
    speaker.say("b", VoiceSettings("en"))
    until(lambda: failures, "the complaint")
    speaker.close()
    assert [failure.key for failure in failures] == ["speech-failed"]


def test_a_worker_that_dies_costs_one_line(talking):
    game, mark = talking
    for pid in sound.processes_marked(mark, "voice_worker"):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    game.expect("No speech: the voice has stopped answering.")
    game.expect("\n> ")
    assert game.types("r n") == ["Red d16, move 1."]

    def others():
        return set(sound.processes_marked(mark)) - set(
            sound.processes_marked(mark, "worker.searches")
        )

    until(lambda: others() == {game.child.pid}, "the voice to be gone")


def test_the_doctor_claims_nothing_on_a_machine_with_no_devices(tmp_path):
    told = run("doctor", env=sound.card(tmp_path)).stdout.splitlines()
    assert [line.split(":")[0].split(",")[0] for line in told] == [
        "No speech",
        "No speech through your screen reader",
        "No sounds",
        "Braille translation works",
        "No braille display",
        "Searches are compiled",
    ]


def test_chat_gives_way_to_the_game(monkeypatch):
    spoken, go_on = [], threading.Event()

    def utter(speaker, worker, text, folder):
        spoken.append(text)
        assert go_on.wait(PATIENCE_S)
        speaker._spares.append(worker)

    monkeypatch.setattr(OwnVoice, "_utter", utter)
    speaker, manner = OwnVoice(VoiceSettings("en"), pytest.fail), VoiceSettings("en")
    for text in ("first chat", "second chat"):
        speaker.say_minor(text, manner)
    until(lambda: spoken, "the chat")
    speaker.say("news", manner)
    go_on.set()
    until(lambda: len(spoken) == 4, "all of it")
    speaker.close()
    assert spoken == ["first chat", "news", "first chat", "second chat"]
