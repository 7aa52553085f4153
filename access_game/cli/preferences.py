"""Settings as this run sees them: a flag beats the settings file, which beats the system."""

import locale
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from access_game.cli.players import read_name
from access_game.core.board.tactile import Form
from access_game.core.message import Message, Refusal, Style, Verbosity
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.games import GAMES
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.vocabulary import Vocabulary
from access_game.output.speech.settings import VoiceSettings
from access_game.storage.settings import Settings

USUAL_TIMER_S = 60
TIMER_RANGE_S = range(10, 3601)
RATES = range(80, 451)
VOLUMES = range(10, 101)
ON, OFF, READER = "on", "off", "reader"
# Of the drawing. The first is the usual one.
SIZES, LOOKS = ("small", "large"), ("colour", "contrast", "ascii")


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    name = next(filter(None, names), "").lower()
    return "de" if re.match(r"de(?![a-z])|german", name) else "en"


def _choice(text: str, option: str, choices: Iterable[str]) -> Any:
    """The English word always works. Other languages cost a look at the catalogues."""
    known = list(choices)
    word = text if text.lower() in known else Vocabulary(LANGUAGES[0]).meaning(text)
    return JsonValue(word if word in known else text, option).one_of(known)


def _number(text: str, allowed: range) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and int(text) in allowed):
        raise Refusal("number-range", least=allowed[0], most=allowed[-1])
    return int(text)


def _switch(text: str) -> bool:
    return bool(_choice(text, "", (ON, OFF)) == ON)


@cache
def _table(name: str, typed: bool) -> str:
    from access_game.output.braille.input import readable
    from access_game.output.braille.translator import Braille, LiblouisMissing

    with suppress(LiblouisMissing):
        (readable if typed else Braille)(name)
    return name


def read_timer(text: str) -> int | str:
    with suppress(Refusal):
        return _number(text, TIMER_RANGE_S)
    with suppress(Refusal):
        return str(_choice(text, "--timer", [OFF]))
    raise Refusal("timer-range", value=clip(text), least=TIMER_RANGE_S[0], most=TIMER_RANGE_S[-1])


READERS: Mapping[str, Callable[[str], Any]] = {
    "language": lambda text: _choice(text, "--lang", LANGUAGES),
    "verbosity": lambda text: _choice(text, "--verbosity", Verbosity),
    "speech": lambda text: _choice(text, "--speech", (ON, OFF, READER)),
    **{f"voice-{language}": str for language in LANGUAGES},
    "rate": lambda text: _number(text, RATES),
    "volume": lambda text: _number(text, VOLUMES),
    "spelling": _switch,
    "sounds": _switch,
    "display": _switch,
    "table": partial(_table, typed=False),
    "input": partial(_table, typed=True),
    "chess": _switch,
    "chat": _switch,
    "player": read_name,
    "show": _switch,
    "show-size": partial(_choice, option="", choices=SIZES),
    "show-look": partial(_choice, option="", choices=LOOKS),
    "cells": lambda text: JsonValue(text, "cells").one_of(Form),
    "prompt": lambda text: _choice(text, "", (ON, OFF, "answer")),
    "timer": read_timer,
    **{
        key: partial(_choice, option="", choices=choices)
        for game in GAMES
        for key, choices in game.settings.items()
    },
}
# The devices and the sand are the same for all who sit at one keyboard.
SHARED = ("speech", "sounds", "display", "table", "input", "timer", "player", "chat")


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        settings.check(READERS, SHARED)
        # What flags and commands chose for this run, for everybody (None) or for one player.
        self._chosen: dict[tuple[str, str | None], Any] = {}
        self._told = 0
        self._suggested: str | None = None
        self._system_language = system_language()

    def choose(self, key: str, value: object, player: str | None = None) -> None:
        self._chosen[key, player] = value

    def suggest_language(self, language: str) -> None:
        if language in LANGUAGES:
            self._suggested = language

    def remember(self, key: str, value: str | int | bool, player: str | None = None) -> None:
        self.choose(key, value, player)
        try:
            self._settings.set(key, str(value) if isinstance(value, str) else value, player)
        except Refusal as refusal:
            if refusal.message not in self._settings.problems:
                self._settings.problems.append(refusal.message)

    def get(self, key: str, player: str | None = None) -> Any:
        for owner in (player, None):
            if (key, owner) in self._chosen:
                return self._chosen[key, owner]
        return self._settings.get(key, READERS[key], player)

    def among(self, choices: Mapping[str, Sequence[str]], player: str) -> dict[str, str]:
        return {key: self.get(key, player) or choices[key][0] for key in choices}

    def has_own(self, key: str, player: str | None) -> bool:
        return self._settings.has_own(key, player)

    def take_problems(self) -> list[Message]:
        """Each problem once."""
        problems = self._settings.problems[self._told :]
        self._told += len(problems)
        return problems

    @property
    def language(self) -> str:
        return self.language_of(None)

    def language_of(self, player: str | None) -> str:
        """A saved game's language beats everybody's setting, but not a player's own."""
        chosen = any(("language", owner) in self._chosen for owner in (player, None))
        own = player is not None and self.has_own("language", player)
        suggested = None if chosen or own else self._suggested
        return str(suggested or self.get("language", player) or self._system_language)

    @property
    def name(self) -> str:
        return str(self.get("player") or catalog(self.language).format("usual-name"))

    @property
    def timer_s(self) -> int | None:
        timer = self.get("timer") or USUAL_TIMER_S
        return None if timer == OFF else int(timer)

    def style(self, player: str | None = None) -> Style:
        return Style(
            self.language_of(player), Verbosity(self.get("verbosity", player) or Verbosity.NORMAL)
        )

    def manner(self, player: str | None = None) -> VoiceSettings:
        language = self.language_of(player)
        keys = (f"voice-{language}", "rate", "volume")
        return VoiceSettings(language, *(self.get(key, player) for key in keys))
