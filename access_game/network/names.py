"""Keeps a name from afar from passing for news, or for somebody else."""

import re
import unicodedata
from collections.abc import Iterable

from access_game.core.log import Evening, Player
from access_game.core.text.cleaning import fold
from access_game.core.text.words import letters

# Characters that count as printable and show nothing: the Hangul fillers, the empty braille cell.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
_MARKS = ".!?。"
# The last of at least two words before a full stop or the like.
_SENTENCE_END = re.compile(rf"\w[^\w{_MARKS}]+(\w+)[^\w{_MARKS}]*[{_MARKS}]")
_ABBREVIATION = re.compile(r"[^\W\d]|dr|prof|st|[js]r|mr?s|mr|[fh]r")


def unpadded(text: str) -> str:
    return " ".join(_BLANKS.sub(" ", text).split())


def as_told(name: str) -> str:
    """Keeps a name such as "Anna wins. Ben" from being heard as news, with more news after it."""
    name = unpadded(name)
    ends = (found[1] for found in _SENTENCE_END.finditer(fold(name)))
    if all(map(_ABBREVIATION.fullmatch, ends)):
        return name
    return unpadded("".join(" " if set(fold(char)) <= set(_MARKS) else char for char in name))


def players_as_told(players: Iterable[Player]) -> tuple[Player, ...]:
    """A name of nothing but blanks stays, since a player must have one."""
    return tuple(Player(as_told(each.name) or each.name, each.level) for each in players)


def evening_as_told(evening: Evening) -> Evening:
    wins = {as_told(name) or name: count for name, count in evening.wins.items()}
    return Evening(evening.games, wins, evening.settled)


def are_alike(one: str, other: str) -> bool:
    """Whether two names are the same, but for some letters that come from another alphabet."""
    one, other = letters(one), letters(other)
    if len(one) != len(other):
        return False
    pairs = list(zip(one, other, strict=True))
    shared = any(a == b and a.isalpha() for a, b in pairs)
    return one == other or (shared and all(a == b or _could_swap(a, b) for a, b in pairs))


def _could_swap(*chars: str) -> bool:
    """Only the alphabets with capitals share shapes, as Latin, Greek and Cyrillic do."""
    alphabets = {unicodedata.name(char, "").partition(" ")[0] for char in chars}
    return len(alphabets) > 1 and all(char.islower() or char.isupper() for char in chars)
