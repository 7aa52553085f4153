"""Settings as this run sees them."""

import locale
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from access_game.core.game import Games
from access_game.core.message import Message, Refusal, Style, Verbosity
from access_game.language.catalog import FALLBACK, LANGUAGES, catalog
from access_game.output.devices import VoiceSettings
from access_game.settings.table import OFF, SETTINGS, of_game
from access_game.storage.settings import SettingsFile


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    name = re.split("[^a-z]", next(filter(None, names), "").lower())[0]
    called = (each for each in LANGUAGES if name in catalog(each).format("locale-names").split())
    return name if name in LANGUAGES else next(called, FALLBACK)


class Settings:
    """Answers which value of a setting holds, for one player or for everybody (None).

    What this run has chosen beats the settings file, which beats the default. Nothing here raises
    because of the file: its problems wait in `take_problems`, and play goes on.
    """

    def __init__(self, path: Path | None, games: Games) -> None:
        self.table = {s.key: s for s in (*SETTINGS, *(s for game in games for s in of_game(game)))}
        self._file = SettingsFile(path)
        self._file.check(
            {key: setting.read for key, setting in self.table.items()},
            [key for key, setting in self.table.items() if not setting.per_player],
        )
        self._chosen: dict[tuple[str, str | None], Any] = {}
        # A style is asked for with every message.
        self._styles: dict[str | None, Style] = {}
        self._told = 0
        self._suggested: str | None = None
        self._system_language = system_language()

    def choose(self, key: str, value: object, player: str | None = None) -> None:
        """Sets it for this run alone."""
        self._chosen[key, player] = value
        self._styles.clear()

    def was_chosen(self, key: str) -> bool:
        """Whether a flag or a command has set it for everybody in this run."""
        return (key, None) in self._chosen

    def remember(self, key: str, value: str | int | bool, player: str | None = None) -> None:
        self.choose(key, value, player)
        try:
            self._file.set(key, str(value) if isinstance(value, str) else value, player)
        except Refusal as refusal:
            if refusal.message not in self._file.problems:
                self._file.problems.append(refusal.message)

    def given(self, key: str, player: str | None = None) -> Any:
        """The value that somebody has set, or None."""
        for owner in (player, None):
            if (key, owner) in self._chosen:
                return self._chosen[key, owner]
        return self._file.get(key, self.table[key].read, player)

    def get(self, key: str, player: str | None = None) -> Any:
        value = self.given(key, player)
        return self.table[key].default if value is None else value

    def has_own(self, key: str, player: str | None) -> bool:
        """Also if another game or an editor has set it since, as it would hide a change for all."""
        return self._file.has_own(key, player) or SettingsFile(self._file.path).has_own(key, player)

    def take_problems(self) -> list[Message]:
        """Returns each problem with the file once."""
        problems = self._file.problems[self._told :]
        self._told += len(problems)
        return problems

    def suggest_language(self, language: str) -> None:
        """Takes a saved game's language, which beats everybody's setting but no player's own."""
        if language in LANGUAGES:
            self._suggested = language
            self._styles.clear()

    def language_of(self, player: str | None) -> str:
        chosen = any(("language", owner) in self._chosen for owner in (player, None))
        own = player is not None and self._file.has_own("language", player)
        suggested = None if chosen or own else self._suggested
        return str(suggested or self.get("language", player) or self._system_language)

    @property
    def language(self) -> str:
        return self.language_of(None)

    @property
    def name(self) -> str:
        return str(self.get("player") or catalog(self.language).format("usual-name"))

    @property
    def timer_s(self) -> int | None:
        timer = self.get("timer")
        return None if timer == OFF else int(timer)

    def style(self, player: str | None) -> Style:
        if player not in self._styles:
            verbosity = Verbosity(self.get("verbosity", player))
            self._styles[player] = Style(self.language_of(player), verbosity)
        return self._styles[player]

    def voice(self, player: str | None) -> VoiceSettings:
        language = self.language_of(player)
        keys = (f"voice-{language}", "rate", "volume")
        return VoiceSettings(language, *(self.get(key, player) for key in keys))
