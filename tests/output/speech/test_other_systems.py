"""Windows and macOS: pyttsx3's real SAPI driver on a stand-in for COM, and a stand-in reader."""

import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import pyttsx3

from access_game.core.message import Message, Style, say
from access_game.language.catalog import catalog
from access_game.output.devices import VoiceSettings
from access_game.output.speech import detection, screen_reader, screen_reader_worker, voice_worker
from access_game.output.speech.screen_reader import ScreenReader
from access_game.output.speech.screen_reader_worker import Braille, Speak
from access_game.output.speech.voice import OwnVoice
from tests.rigs import sapi
from tests.rigs.data import ROBOTS
from tests.rigs.sapi import Token

DAVID, ZIRA = Token("David", Language="409"), Token("Zira", Language="409;9")
HAZEL, HEDDA = Token("Hazel", Language="809"), Token("Hedda", Language="407")
MICHAEL, NAMELESS = Token("Michael", Language="C07"), Token("Odd")


class Stopped(Exception):
    """The worker has failed, with this key."""


class Link:
    def __init__(self, *orders):
        self._orders, self.news = list(orders), []
        self.tell = self.news.append

    def order(self):
        return self._orders.pop(0)

    def orders(self):
        return self._orders

    def fail(self, key):
        raise Stopped(key)


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Runs the voice's worker there, and returns what was heard and what the worker told."""

    def run(voices, added, settings, text="Hello.", hear=None):
        heard, link = [], Link((text, settings, None))
        stand_ins = sapi.modules(voices, added, hear or (lambda *said: heard.append(said)))
        with monkeypatch.context() as patch:
            for name, module in stand_ins.items():
                patch.setitem(sys.modules, name, module)
            patch.setattr(voice_worker, "sys", SimpleNamespace(platform="win32"))
            patch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("sapi5"))
            patch.setattr(tempfile, "tempdir", str(tmp_path))
            try:
                voice_worker.work(link, VoiceSettings("en"))
                assert Path(stand_ins["comtypes.client"].gen_dir).parent == tmp_path
            finally:
                del sys.modules["pyttsx3.drivers.sapi5"]
        return heard, link.news

    return run


@pytest.mark.parametrize(
    ("voices", "added", "settings", "speaker"),
    [
        # The player's default is the last.
        ([DAVID, HAZEL], None, VoiceSettings("en"), "Hazel"),
        ([NAMELESS, DAVID, ZIRA], [], VoiceSettings("en"), "Zira"),
        ([HEDDA, ZIRA, MICHAEL], [], VoiceSettings("de"), "Michael"),
        ([ZIRA, HAZEL, HEDDA], [], VoiceSettings("en"), "Zira"),
        ([ZIRA], [DAVID, MICHAEL], VoiceSettings("de"), "Michael"),
        ([ZIRA], [DAVID], VoiceSettings("en", DAVID.Id), "David"),
        ([DAVID, ZIRA], [], VoiceSettings("en", "one that has gone"), "Zira"),
    ],
)
def test_the_right_voice_speaks_once(windows, voices, added, settings, speaker):
    assert windows(voices, added, settings) == ([(speaker, "Hello.")], [voice_worker.SPOKEN])


def test_the_list_has_the_players_voice_first_and_those_added_under_settings(windows):
    _, [listed] = windows([NAMELESS, ZIRA, HEDDA, HAZEL], [DAVID], VoiceSettings("en"), text=None)
    assert [name for _, name in listed] == ["Hazel", "Zira", "David"]


def test_a_language_without_a_voice_is_spoken_by_the_players_own(windows):
    heard, news = windows([DAVID, ZIRA], [], VoiceSettings("de"))
    assert (heard, news) == ([("Zira", "Hello.")], [voice_worker.SPOKEN_WITH_ACCENT])


def test_the_accent_is_explained_once(monkeypatch):
    monkeypatch.setattr(OwnVoice, "_refill", lambda _: None)
    notices = []
    voice = OwnVoice(VoiceSettings("de"), pytest.fail, notices.append)
    for how in (voice_worker.SPOKEN, *[voice_worker.SPOKEN_WITH_ACCENT] * 2):
        voice._has_spoken(how)
    voice.close()
    assert [notice.key for notice in notices] == ["speech-with-accent"]


def test_sapi_without_a_sound_device_is_told_at_once(windows):
    def no_device(*_):
        raise OSError

    failures = []
    with pytest.MonkeyPatch.context() as patch:
        # The real call ends the process, which pyttsx3 cannot swallow.
        patch.setattr(Link, "fail", lambda _, key: (failures.append(key), sys.exit()))
        with pytest.raises(SystemExit):
            windows([ZIRA], [], VoiceSettings("en"), hear=no_device)
    assert failures == ["speech-no-sound"]


class PrismError(Exception):
    pass


def prism_with(monkeypatch, *running, has_display=True):
    """A prismatoid for Windows on which these backends start. Returns the calls to them."""
    calls, priorities = [], {"SAPI": 97, "JAWS": 100, "OneCore": 98, "NVDA": 103}

    def braille(text):
        if not has_display:
            raise PrismError
        calls.append(("braille", text))

    def create(name):
        if name not in running:
            raise PrismError
        speak = lambda text, _: calls.append(("speak", text))  # noqa: E731
        return SimpleNamespace(name=name, voices_count=0, speak=speak, braille=braille)

    context = SimpleNamespace(
        backends_count=len(priorities),
        id_of=list(priorities).__getitem__,
        priority_of=priorities.get,
        create=create,
        create_best=lambda: create(max(running, key=priorities.get)),
    )
    prism = SimpleNamespace(Context=lambda: context, PrismError=PrismError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return calls


@pytest.mark.parametrize(("name", "felt"), [("NVDA", "Ben: a\\"), ("JAWS", "Ben: a/")])
def test_a_reader_gets_speech_and_braille_once_each(monkeypatch, name, felt):
    calls = prism_with(monkeypatch, "SAPI", name)
    link = Link(Speak("Hello.", "en", False), None, Braille("Ben: a\\"))
    screen_reader_worker.work(link, True)
    assert (link.news, calls) == ([{"ready": name}], [("speak", "Hello."), ("braille", felt)])


def test_a_reader_without_a_display_goes_on_speaking(monkeypatch):
    calls = prism_with(monkeypatch, "JAWS", has_display=False)
    screen_reader_worker.work(Link(Braille("a"), Speak("b", "en", False)), False)
    assert calls == [("speak", "b")]


@pytest.mark.parametrize(("own", "speaks"), [(2, 2), (0, 1)])
def test_a_system_voice_of_the_language_is_kept(own, speaks):
    languages = ["de-DE", "en-US", "en-AU"]
    backend = SimpleNamespace(voice=own, voices_count=3, get_voice_language=languages.__getitem__)
    screen_reader_worker._adopt_language(backend, "en")
    assert backend.voice == speaks


def test_a_plain_voice_is_not_taken_for_a_running_reader(monkeypatch):
    prism_with(monkeypatch, "SAPI", "OneCore")
    with pytest.raises(Stopped, match="reader-not-found"):
        screen_reader_worker.work(Link(), True)


def test_a_mac_is_told_at_once_that_voiceover_is_out_of_reach(monkeypatch):
    prism_with(monkeypatch, "NVDA")
    monkeypatch.setattr(screen_reader_worker, "sys", SimpleNamespace(platform="darwin"))
    with pytest.raises(Stopped, match="reader-out-of-reach"):
        screen_reader_worker.work(Link(), False)


@pytest.mark.parametrize(
    ("name", "problem", "narrator", "found"),
    [
        ("JAWS", None, True, "JAWS"),
        (None, "reader-not-found", True, "Narrator"),
        (None, "reader-not-found", False, ""),
        (None, "reader-failed", False, ""),
        (None, None, False, ""),
        (None, "reader-not-installed", False, None),
    ],
)
def test_none_running_is_told_apart_from_not_known(monkeypatch, name, problem, narrator, found):
    def reader(on_failure, readers_only):
        assert readers_only
        return SimpleNamespace(name=name, close=lambda _: problem and on_failure(Message(problem)))

    monkeypatch.setattr(detection, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(detection, "ScreenReader", reader)
    monkeypatch.setattr(detection, "_narrator_runs", lambda: narrator)
    assert detection.running_reader() == found


@pytest.mark.parametrize("lang", ["en", "de"])
def test_windows_is_not_told_to_install_a_brltty_that_cannot_load(lang):
    told = catalog(lang).render(say("display-no-library", system="win32"), Style(lang))
    assert "32" in told
    assert "nstall" not in told


def test_quick_news_is_joined_to_the_braille_that_it_would_replace(monkeypatch):
    sent, clock = [], SimpleNamespace(monotonic=lambda: 100)
    worker = SimpleNamespace(send=lambda order: sent.append(order.text))
    monkeypatch.setattr(screen_reader, "Worker", lambda *_, **__: worker)
    monkeypatch.setattr(screen_reader, "time", clock)
    reader = ScreenReader(pytest.fail)
    for text, is_news in (("Red a2.", False), ("Blue b1.", True), ("Help.", False), ("\0", True)):
        reader.braille(text, is_news)
    clock.monotonic = lambda: 110
    reader.braille("Ben bids 6.", is_news=True)
    assert sent == ["Red a2.", "Red a2. Blue b1.", "Help.", "Ben bids 6."]


@pytest.mark.parametrize(
    ("lang", "line", "spoken", "felt"),
    [
        ("en", "r n", "Red delta 16, move 1.", "Red d16, move 1."),
        ("de", "r n", "Rot Dora 16, Zug 1.", "Rot d16, Zug 1."),
    ],
)
def test_braille_has_no_aids_to_pronunciation(play, lang, line, spoken, felt):
    anna = play("robots", lang=lang, position=ROBOTS)
    anna.types("spelling on", line)
    assert (anna.recorder.spoken[-1], anna.recorder.brailled[-1]) == (spoken, felt)


def test_terse_lines_stay_apart_in_braille(play):
    anna = play("robots", verbosity="terse", position=ROBOTS)
    lines = anna.types("into")
    assert len(lines) > 1
    assert anna.recorder.brailled[-1] == "  ".join(lines)
