"""`access-game doctor`: tries each device and the searches, and says in one line how it went."""

import time
from contextlib import closing

from access_game.cli.arguments import Invocation
from access_game.core.message import Cue, Message, Refusal, Sound, say
from access_game.language.catalog import catalog
from access_game.output.devices import VoiceSettings

PATIENCE_S = 30
SOUND_S = 0.4


def _speech(settings: VoiceSettings) -> Message:
    from access_game.output.speech.voice import OwnVoice

    problems: list[Message] = []
    voice = OwnVoice(settings, problems.append, problems.append)
    voice.say(catalog(settings.language).format("doctor-sample"), settings)
    voice.close(PATIENCE_S)
    return problems[0] if problems else say("doctor-speech")


def _reader(settings: VoiceSettings) -> Message:
    from access_game.output.speech.screen_reader import ScreenReader

    problems: list[Message] = []
    reader = ScreenReader(problems.append)
    reader.close(PATIENCE_S)
    return problems[0] if problems else say("doctor-reader", name=reader.name)


def _sounds(settings: VoiceSettings) -> Message:
    from access_game.output.sound.player import SoundPlayer

    problems: list[Message] = []
    player = SoundPlayer(problems.append)
    player.settled.wait(PATIENCE_S)
    if not problems:
        player.play([Cue(Sound.TURN)])
        time.sleep(SOUND_S)
    player.close()
    return problems[0] if problems else say("doctor-sounds")


def _liblouis(settings: VoiceSettings) -> Message:
    from access_game.output.braille import search, tables, translator

    try:
        for name in tables.ours():
            translator.Braille(name)
    except (translator.LiblouisMissing, Refusal) as error:
        return error.message
    used = search.liblouis()
    if used.home is None:
        return say("doctor-liblouis", version=used.version)
    source = "NVDA" if used.of_nvda else str(used.home)
    return say("doctor-liblouis-from", version=used.version, source=source)


def _display(settings: VoiceSettings) -> Message:
    from access_game.output.display.driver import probe

    found = probe(PATIENCE_S)
    if isinstance(found, Message):
        return found
    return say("doctor-display", columns=found.columns, rows=found.rows)


def _searches(settings: VoiceSettings) -> Message:
    from access_game.worker.searches import Searches, numba_version

    with closing(Searches()) as searches:
        version = searches.submit(numba_version).result()
    return say("doctor-numba", version=version) if version else say("doctor-no-numba")


def examine(given: Invocation) -> None:
    for check in (_speech, _reader, _sounds, _liblouis, _display, _searches):
        given.presenter.answer([check(given.settings.voice(None))])
