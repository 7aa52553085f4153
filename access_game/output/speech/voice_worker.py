"""Says one utterance through pyttsx3 and exits, or lists the voices."""

import math
import subprocess
import sys
import threading
import time
from contextlib import nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any

from access_game.output.devices import VoiceSettings
from access_game.output.speech import sapi
from access_game.worker.link import Link

# eSpeak has one voice for most languages, and these variants of it.
VARIANTS = ("f3", "f5", "m3", "klatt")
# The longest wait for eSpeak to take a rate or a volume.
SETTING_S = 1.0
# The news that a text was spoken, by a voice of its language or of another.
SPOKEN, SPOKEN_WITH_ACCENT = "spoken", "accent"


def _every_voice(engine: Any) -> list[tuple[str, str, list[str]]]:
    if engine.driver_name == "sapi5":
        return sapi.voices(engine.proxy._driver._tts)
    return [(str(v.id), str(v.name), v.languages) for v in engine.getProperty("voices")]


def _voices(engine: Any, language: str) -> list[tuple[str, str]]:
    """Each voice of the language as its id and its name, the usual one first."""
    found = [
        (voice, name)
        for voice, name, languages in _every_voice(engine)
        if any(str(code).lower().startswith(language) for code in languages)
        or f"_{language}-" in voice.lower()
    ]
    if engine.driver_name != "espeak" or not found:
        own = _players_voice(engine)
        return sorted(found, key=lambda voice: voice[0] != own)
    # eSpeak's list starts with Caribbean English, and has voices that need further programs.
    found = [voice for voice in found if not voice[0].startswith("mb/")]
    found.sort(key=lambda voice: not voice[0].endswith(f"/{language}"))
    return found + [(f"{language}+{name}", f"{found[0][1]} {name}") for name in VARIANTS]


@cache
def _players_voice(engine: Any) -> str:
    """The one that is set in the system. It is asked for before the game has chosen any."""
    return str(engine.getProperty("voice"))


def _choose_voice(engine: Any, settings: VoiceSettings) -> bool:
    """Returns whether there is one of the language."""
    if engine.driver_name == "espeak":
        # A voice that has gone since it was chosen gives way to the usual one.
        for name in filter(None, (settings.voice, settings.language)):
            with suppress(ValueError):
                engine.proxy._driver.setProperty("voice", name)
                return True
        return False
    known = [voice for voice, _ in _voices(engine, settings.language)]
    # For a player with no screen reader, a wrong accent is better than silence.
    voice = settings.voice if settings.voice in known else [*known, _players_voice(engine)][0]
    if engine.driver_name == "sapi5":
        sapi.choose(engine.proxy._driver._tts, voice)
    else:
        engine.setProperty("voice", voice)
    return bool(known)


def _set(engine: Any, name: str, value: float) -> None:
    if engine.driver_name != "espeak":
        engine.setProperty(name, value)
        return
    # eSpeak takes a value in a thread of its own, and runAndWait cancels what still waits there.
    engine.proxy._driver.setProperty(name, value)
    deadline = time.monotonic() + SETTING_S
    while not math.isclose(engine.getProperty(name), value) and time.monotonic() < deadline:
        time.sleep(0.001)


def _speak(engine: Any, text: str, settings: VoiceSettings, wave: Path, link: Link) -> None:
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    # pyttsx3 swallows what SAPI raises when there is no sound device.
    if sys.platform == "win32":
        engine.connect("error", lambda **_: link.fail("speech-no-sound"))
    _set(engine, "rate", settings.rate)
    _set(engine, "volume", settings.volume / 100)
    # pyttsx3 ignores whether aplay worked, so on Linux we call aplay ourselves.
    if sys.platform == "linux":
        engine.save_to_file(text, str(wave))
    else:
        engine.say(text)
    engine.runAndWait()
    # With eSpeak, runAndWait returns before the sound is made.
    finished.wait()
    if sys.platform == "linux":
        try:
            played = subprocess.run(["aplay", wave, "-q"], stdin=subprocess.DEVNULL, check=False)
        except OSError:
            link.fail("speech-no-engine")
        if played.returncode:
            link.fail("speech-no-sound")


def work(link: Link, expected: VoiceSettings) -> None:
    try:
        import pyttsx3

        with sapi.starting() if sys.platform == "win32" else nullcontext():
            engine = pyttsx3.init()
    except Exception:  # noqa: BLE001 - each driver fails in a way of its own
        link.fail("speech-no-engine")
    is_native = _choose_voice(engine, expected)
    text, settings, wave = link.order()
    if text is None:
        link.tell(_voices(engine, settings.language))
        return
    if settings[:2] != expected[:2]:
        is_native = _choose_voice(engine, settings)
    _speak(engine, text, settings, wave, link)
    link.tell(SPOKEN if is_native else SPOKEN_WITH_ACCENT)
