"""The voices of Windows, asked of SAPI itself.

pyttsx3's list fails on a single voice with an odd attribute, such as the language "409;9", and
lacks the voices that are added under Settings.
"""

import locale
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

_ADDED_UNDER_SETTINGS = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
# The low bits of a Windows language number name the language, and the others its country.
_LANGUAGE_BITS, _FIRST_COUNTRY = 0x3FF, 0x400


@contextmanager
def starting() -> Iterator[None]:
    """Surrounds the engine's start, in which comtypes may write modules that describe SAPI.

    It would write them beside its own, even where the player may not. And a second worker would
    import them half-written.
    """
    from filelock import FileLock

    folder = Path(tempfile.gettempdir(), "access-game-voice")
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        import comtypes.client

        comtypes.client.gen_dir = str(folder)
        yield


def _tokens(speaker: Any) -> Iterator[Any]:
    import comtypes.client

    yield from speaker.GetVoices()
    # Where no voice was ever added, the category may be missing.
    with suppress(Exception):
        category = comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
        category.SetId(_ADDED_UNDER_SETTINGS, False)
        yield from category.EnumerateTokens()


def _languages(token: Any) -> list[str]:
    codes = re.findall("(?i)[0-9a-f]+", token.GetAttribute("Language"))
    numbers = [_FIRST_COUNTRY | int(code, 16) & _LANGUAGE_BITS for code in codes]
    return [locale.windows_locale.get(number, "") for number in numbers]


def voices(speaker: Any) -> list[tuple[str, str, list[str]]]:
    """The id, name and languages of each voice of a SpVoice."""
    found = {}
    for token in _tokens(speaker):
        languages: list[str] = []
        # COM raises for whatever a voice's maker has left out.
        with suppress(Exception):
            languages = _languages(token)
        with suppress(Exception):
            found[token.Id] = (token.Id, token.GetDescription(), languages)
    return list(found.values())


def choose(speaker: Any, voice: str) -> None:
    speaker.Voice = next(token for token in _tokens(speaker) if token.Id == voice)
