"""What is remembered between games, in a TOML file that people may edit."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.storage.decoding import lines_in
from access_game.storage.files import MEGABYTE, read_if_there, update
from access_game.storage.settings_text import PLAYERS, Keys, folded, scan, with_value

VERSION = 1
MOST_LINES = 5000
# Nobody wants to hear more of them before each game.
MOST_PROBLEMS = 5
_VERSION = ("version",)


class _Stored(NamedTuple):
    text: str
    line: int = 0


def _keys(key: str, player: str | None) -> Keys:
    return (key,) if player is None else (PLAYERS, player, key)


def _as_text(value: object) -> str:
    text = str(value).strip()
    return {"true": "on", "false": "off"}.get(text.lower(), text)


class SettingsFile:
    """The stored settings. A mistake costs that one alone. A newer version is never written."""

    def __init__(self, path: Path | None) -> None:
        """With no path, they last only as long as this object."""
        self.path = path
        self.problems: list[Message] = []
        self._settings: dict[Keys, _Stored] = {}
        self._unwritten: dict[Keys, str | int | bool] = {}
        try:
            self._take(self._lines(read_if_there(path, 1) if path else b""))
        except Refusal as refusal:
            self.problems.append(refusal.message)

    def _lines(self, data: bytes) -> list[str]:
        lines = list(lines_in(data, MEGABYTE))
        if len(lines) > MOST_LINES:
            raise Refusal("settings-too-long", path=str(self.path), most=MOST_LINES)
        for line in scan(lines):
            for keys, value in (line.values or {}).items():
                if line.table == () and folded(keys) == _VERSION and _is_newer(value):
                    raise Refusal("settings-newer", path=str(self.path))
        return lines

    def _complain(self, line: int, why: Message) -> None:
        # The path is long, so only the first problem names it.
        path = None if self.problems else str(self.path)
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(say("setting-wrong", line=line, why=why, path=path))

    def _take(self, texts: list[str]) -> None:
        for line in scan(texts):
            if line.values is None:
                self._complain(line.number, say("why-heading" if line.heading else "why-no-entry"))
            for own, value in (line.values or {}).items() if line.table is not None else ():
                keys = (*(line.table or ()), *folded(own))
                if not (len(keys) == 1 or (len(keys) == 3 and keys[0] == PLAYERS)):
                    self._complain(line.number, say("why-heading"))
                    continue
                if twin := self._settings.get(keys):
                    self._complain(twin.line, say("why-set-again", line=line.number))
                self._settings[keys] = _Stored(_as_text(value), line.number)

    def check(
        self, readers: Mapping[str, Callable[[str], Any]], shared: Collection[str] = ()
    ) -> None:
        """Finds all mistakes now, and not only when a setting is first needed."""
        for keys, setting in list(self._settings.items()):
            if keys[-1] in shared and keys[1:]:
                self._complain(setting.line, say("why-shared", key=keys[-1]))
            elif keys[-1] in readers:
                self._read(keys, readers[keys[-1]])
            elif keys != _VERSION:
                near = get_close_matches(keys[-1], readers, n=1)
                self._complain(setting.line, say("why-no-setting", key=clip(keys[-1]), near=near))

    def _read(self, keys: Keys, read: Callable[[str], Any]) -> Any:
        setting = self._settings.get(keys)
        try:
            return setting and read(setting.text)
        except Refusal as refusal:
            why = replace(refusal.message, args={**refusal.message.args, "field": keys[-1]})
            self._complain(self._settings.pop(keys).line, why)
            return None

    def has_own(self, key: str, player: str | None) -> bool:
        return folded(_keys(key, player)) in self._settings

    def get(self, key: str, read: Callable[[str], Any], player: str | None = None) -> Any:
        """A player's own value, else everybody's, else None. `read` may refuse it."""
        own = self._read(folded(_keys(key, player)), read)
        return self._read((key,), read) if own is None else own

    def set(self, key: str, value: str | int | bool, player: str | None = None) -> None:
        """Raises Refusal if it cannot be stored. It holds all the same, and goes with the next."""
        self._settings[folded(_keys(key, player))] = _Stored(_as_text(value))
        self._unwritten[_keys(key, player)] = value
        if self.path:
            update(self.path.resolve(), 1, self._with_changes)
        self._unwritten.clear()

    def _with_changes(self, data: bytes) -> bytes:
        lines = with_value(self._lines(data), _VERSION, VERSION)
        for keys, value in self._unwritten.items():
            lines = with_value(lines, keys, value)
        return "".join(f"{line}\n" for line in lines).encode()


def _is_newer(version: object) -> bool:
    try:
        return float(str(version)) > VERSION
    except ValueError:
        return False
