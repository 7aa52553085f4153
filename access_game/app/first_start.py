"""The three questions of the first start. Enter takes the usual answer to each."""

import asyncio
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager

from access_game.app.names import ask_name
from access_game.core.game import Games
from access_game.core.message import Message, say
from access_game.language.catalog import LANGUAGES, catalog
from access_game.output.devices import NARRATOR
from access_game.session.console import Console
from access_game.session.questions import Item, Questions
from access_game.settings.table import OFF, ON

# What each way of following the game sets. The first is the usual one. A screen reader reads the
# window by itself, so whatever the game handed to it would be heard twice.
WAYS: Mapping[str, Mapping[str, str | bool]] = {
    "way-reader": {"speech": OFF},
    "way-voice": {"speech": ON},
    "way-braille": {"speech": OFF, "verbosity": "terse", "prompt": "answer"},
    "way-display": {"speech": OFF, "display": True},
    "way-sight": {"speech": OFF, "show": True},
}
# A player who has not answered after so long may not have heard the question.
SILENCE_S = 15


async def greet(questions: Questions, games: Games) -> list[Message]:
    """Returns what to say before the menu. Whoever has a name has been here before."""
    settings, devices = questions.settings, questions.console.devices
    if not questions.interactive:
        return []
    if settings.get("player"):
        await _warn_of_two_voices(questions)
        return []
    reader = None if _way_given(questions) else await devices.running_reader()
    if reader == "":
        # Until the player has chosen, since nothing else would read the questions aloud.
        devices.switch("speech", ON)
    unheard = _HelpIfUnheard(questions.console, reader)
    with unheard.waiting():
        await _language(questions)
    with unheard.waiting():
        await _way(questions, reader)
    with unheard.waiting():
        name = await ask_name(questions, games, _remarks_on_the_voice(questions, reader))
    if _voice_is_unwanted(questions):
        devices.follow("speech")
    return [say("first-done", name=name)]


def _voice_is_unwanted(questions: Questions) -> bool:
    running = questions.console.devices.running["speech"]
    return bool(running == ON and questions.settings.get("speech") == OFF)


def _remarks_on_the_voice(questions: Questions, reader: str | None) -> list[Message]:
    if _voice_is_unwanted(questions):
        # After a slip of the finger, this may be the last that the player hears.
        return [say("voice-ends")]
    is_second = reader and questions.settings.get("speech") == ON
    return [say("two-voices", reader=reader)] if is_second else []


async def _warn_of_two_voices(questions: Questions) -> None:
    """The game's voice may have been chosen on a day when no screen reader was running."""
    settings, console = questions.settings, questions.console
    remembered = settings.get("speech") == ON and not settings.was_chosen("speech")
    if remembered and (reader := await console.devices.running_reader()):
        console.presenter.answer([say("two-voices", reader=reader)])


class _HelpIfUnheard:
    """Tells a player who is slow to answer, once, what to do if they have heard no question.

    A reader may be set not to read the window, or may have come to it too late. The help is handed
    to its voice and not printed, so it is heard in either case, and no braille reader loses a line.
    """

    def __init__(self, console: Console, reader: str | None) -> None:
        self._console, self._reader = console, reader
        self._is_due = bool(reader) and reader != NARRATOR

    @contextmanager
    def waiting(self) -> Iterator[None]:
        with ExitStack() as stack:
            timer = asyncio.get_running_loop().call_later(SILENCE_S, self._tell, stack)
            stack.callback(timer.cancel)
            yield

    def _tell(self, until_answered: ExitStack) -> None:
        console = self._console
        if self._is_due and not (console.typed or console.presenter.voice):
            self._is_due = False
            words = console.presenter.words(say("first-unheard", reader=self._reader))
            voice = until_answered.enter_context(closing(console.devices.reader_voice()))
            voice.say(words, console.settings.voice(None))


async def _language(questions: Questions) -> None:
    settings = questions.settings
    order = sorted(LANGUAGES, key=lambda language: language != settings.language)
    # Each offers itself in its own words.
    choices = [
        Item(each, catalog(each).format("first-own-language"), questions.vocabulary.all_for([each]))
        for each in order
    ]
    language = settings.get("language") or await questions.pick(say("first-language"), choices)
    settings.remember("language", language)


def _given(questions: Questions) -> dict[str, str | bool]:
    given = {key: questions.settings.given(key) for key in ("speech", "display", "show")}
    return {key: value for key, value in given.items() if value is not None}


def _way_given(questions: Questions) -> bool:
    return bool(_given(questions) or questions.console.presenter.translator)


def _ways(reader: str | None) -> list[str]:
    # BRLTTY's library for Windows is built for 32 bits, and the game for 64.
    ways = [way for way in WAYS if way != "way-display" or sys.platform != "win32"]
    return sorted(ways, key=lambda way: reader == "" and way != "way-voice")


async def _way(questions: Questions, reader: str | None) -> None:
    settings, chosen = questions.settings, _given(questions)
    if asks := not _way_given(questions):
        choices = [Item(WAYS[way], say(way, reader=reader or "none")) for way in _ways(reader)]
        found = [say("reader-running" if reader else "no-reader-running", reader=reader)]
        before = [] if reader is None else found
        way = await questions.pick(say("first-way"), choices, before)
        # A speech command that was typed meanwhile holds, unless the voice is then asked for.
        asks_for_voice = way["speech"] == ON and way is not choices[0].value
        chosen = {**way, **({} if asks_for_voice else _given(questions))}
    for key, value in chosen.items():
        settings.remember(key, value)
    if asks and not _voice_is_unwanted(questions):
        questions.console.devices.start()
