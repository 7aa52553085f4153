"""Care for text that people typed."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile

# Holds an item together where a line is broken. The presenter turns it into a space.
TIE = "\N{NO-BREAK SPACE}"
LONGEST_NAME = 30
# A colour or cursor code, a window title, or a short code such as a reset.
_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*\x07?|\x1b[ -/]*[0-~]")
# Raised, lowered and circled digits, and fractions.
_NUMBER_SIGNS = "[²³¹⁰⁴-⁹₀-₉¼-¾⅐-⅟①-⒛⓪]+"
_BESIDE_DIGIT = re.compile(rf"((?<=\d){_NUMBER_SIGNS}|{_NUMBER_SIGNS}(?=\d))")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def fold(text: str) -> str:
    """The spelling under which words are compared: Zurück and zurueck are one word."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_UMLAUTS)


def printable(text: str) -> str:
    """Control characters are commands to terminals and voices, so they become spaces."""
    return "".join(char if char.isprintable() else " " for char in text)


def plain(text: str) -> str:
    """Without escape codes, whose remains would be read out, and without invisible marks."""
    if text.isprintable():
        return text
    bare = _ESCAPE.sub("", text)
    return printable("".join(char for char in bare if unicodedata.category(char) != "Cf"))


def normal(text: str) -> str:
    """One form for an umlaut, however it was composed. But 6² must not become 62."""
    parts = _BESIDE_DIGIT.split(text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return plain("".join(parts))


def clip(text: str, length: int = 30) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def common_start(texts: Sequence[str]) -> str:
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in alike)


def is_question(line: str) -> bool:
    """Whether a question mark follows any of its words. One that stands first asks for help."""
    return "?" in normal(line).lstrip(" ?") or "¿" in line
