"""Recognises the codes in which other programs write a whole position.

The patterns are loose, so that a damaged code is refused as a code and not as a stray word.
"""

import re

GAME_ID = re.compile(r"(?i)(?<![\w+])[0-9a-z]{4} *\+ *[0-9]\w(?: *\+ *\w*)+")
# An ID that has lost its plus signs, as in a web address. Only a whole line is taken for one,
# since the title of an exported page names its ID in this way. A shorter one could be a date.
BARE_ID = re.compile(
    r"(?i)^ *(?=\w+ *$|(?:\w+[ -]+){3}\w)"
    r"([0-9a-f]{4})[ -]*([3-5][0-4f])[ -]*((?:[0-9a-f]{2}){3,5})[ -]*([0-9a-f]{2}) *$"
)
# A dump ends at its fourth exclamation mark, which may be some lines further down.
DUMP = re.compile(r"(?i)!?DriftingDroids_game[^!]*(?:![^!]*){0,2}!?")
ROBOYARD = re.compile(r"(?i)\bboard: *[0-9]+ *, *[0-9]+ *;.*|^m?[hv][0-9]+,[0-9]+;.*")
# What people write before a code.
_LABEL = re.compile(r"(?i)\b(?:drifting ?droids|game|spiel|id|dump|code)\b")


def find_code(text: str) -> re.Match[str] | None:
    return DUMP.search(text) or ROBOYARD.search(text) or GAME_ID.search(text) or BARE_ID.match(text)


def with_plus_signs(code: str) -> str:
    found = BARE_ID.match(code)
    return "+".join(found.groups()) if found else re.sub("[ -]+", "+", code.strip())


def is_unfinished(code: str) -> bool:
    """Whether this is the beginning of a dump, which the next line may go on with."""
    return bool(DUMP.match(code)) and code.lstrip("!").count("!") < 3


def beside(found: re.Match[str]) -> str:
    """The text around a code, or nothing if that is only a label and punctuation."""
    text = f"{found.string[: found.start()].strip()} {found.string[found.end() :].strip()}".strip()
    return text if any(map(str.isalnum, _LABEL.sub("", text))) else ""
