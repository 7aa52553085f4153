"""What the signs in a typed line mean: nothing, a direction, or a link between two words."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from access_game.core.board import Direction
from access_game.core.text.forms import COLOUR, DIRECTION, sort_of
from access_game.core.text.words import AND, FILLER, THEN, Token

# Unicode counts these as punctuation, but whoever types one means something by it.
_MEANINGFUL = "/\\*%&#§@"
_WAYS = {
    "UP": Direction.NORTH,
    "RIGHT": Direction.EAST,
    "DOWN": Direction.SOUTH,
    "LEFT": Direction.WEST,
}
_PLAIN_ARROWS = {
    r"\^": Direction.NORTH,
    r"[-=]*>": Direction.EAST,
    r"<-*": Direction.WEST,
}


def is_punctuation(text: str, before: str, after: str) -> bool:
    """Whether a sign says nothing between this beginning and this rest of its line."""
    if len(text) > 1 or text.isalnum():
        return False
    # A copied line brings its prompt along, and chat programs begin a command with a stroke.
    if not before.strip() and re.match(r"> *\w\w|> \w \w|/\w", text + after):
        return True
    if text == "/" and before.endswith(" ") and after.startswith(" "):
        return True
    if re.match(r"# ?\d|@\w", text + after):
        return True
    return text in "=`" or (unicodedata.category(text)[0] in "PM" and text not in _MEANINGFUL)


def _arrow(text: str) -> Direction | None:
    for pattern, direction in _PLAIN_ARROWS.items():
        if re.fullmatch(pattern, text):
            return direction
    name = unicodedata.name(text, "") if len(text) == 1 else ""
    ways = [direction for word, direction in _WAYS.items() if re.search(rf"\b{word}", name)]
    return ways[0] if len(ways) == 1 and re.search("ARROW|POINTING", name) else None


def _meaning(token: Token, before: Token | None, after: Token | None) -> str | None:
    sorts = [sort_of(each) if each else None for each in (before, after)]
    if token.text in ("v", "V"):
        among_moves = sorts[0] in (COLOUR, DIRECTION) or bool(after and _arrow(after.text))
        is_apart = token.after_pause and not (before and _arrow(before.text))
        return Direction.SOUTH if among_moves and not is_apart else token.meaning
    if token.text == "&" or (token.text == "+" and after and after.number is None):
        return AND
    direction = _arrow(token.text) if token.is_sign else None
    if direction is Direction.EAST and after:
        # As in "e5 → g7" and "red -> north", where it reads "to".
        drawn = token.text.isascii() and len(token.text) > 1
        if after.square or (drawn and sorts[1] == DIRECTION):
            return FILLER
        # Between moves in letters, as in "rN -> bS" and "n > w", it may only part them.
        in_letters = (
            before and sorts[0] != COLOUR and before.text.isalpha() and after.text.isalpha()
        )
        if in_letters and token.text.isascii() and after.text not in ("v", "V"):
            return THEN if drawn else None
    return direction or token.meaning


def with_signs_read(tokens: Sequence[Token]) -> list[Token]:
    """Gives arrows and their like a meaning. Any other sign keeps none, and so is refused."""
    read: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        meaning = _meaning(token, read[-1] if read else None, after)
        read.append(token if meaning == token.meaning else replace(token, meaning=meaning))
    return read
