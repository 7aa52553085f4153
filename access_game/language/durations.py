"""Reads a length of time as people type it: 90, 2 minutes, 1:30, eine Minute."""

import re

from access_game.core.text.cleaning import fold
from access_game.language.numbers import number_words
from access_game.language.vocabulary import listed

_PIECE = re.compile(r"\s*(\d{1,9}(?:[.,]\d{1,2})?|[^\W\d]+)")


def seconds_in(text: str) -> int | None:
    """A number with no unit counts seconds. Returns None if any of the text is not understood."""
    text = fold(text).strip()
    if clock := re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", text):
        return 60 * int(clock[1]) + int(clock[2])
    if _PIECE.sub("", text):
        return None
    units = dict.fromkeys(listed("unit-seconds"), 1) | dict.fromkeys(listed("unit-minutes"), 60)
    units |= dict.fromkeys(listed("unit-hours"), 3600)
    numbers = number_words() | dict.fromkeys(listed("unit-article"), 1)
    total, amount = 0.0, None
    for piece in _PIECE.findall(text):
        if total and amount is None and piece in listed("word-and"):
            continue
        number = float(piece.replace(",", ".")) if piece[0].isdecimal() else numbers.get(piece)
        if amount is None and number is not None:
            amount = number
        elif amount is not None and piece in units:
            total, amount = total + amount * units[piece], None
        else:
            return None
    total += amount or 0
    return int(total) if total.is_integer() else None
