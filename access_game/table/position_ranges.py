"""Ranges of squares in a position, such as "i9 to i11" or "b1-16"."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from access_game.core.board import COLUMNS, Colour, Direction, Square
from access_game.core.message import Refusal
from access_game.core.text.cleaning import fold
from access_game.core.text.words import AND, FILLER, Token

# The meanings of a dash between words, without and with a space beside it.
DASH, SPACED_DASH = "dash", "spaced-dash"
_DASHES = (DASH, SPACED_DASH)
# In one list, with each square of a range. That is room for a side of each square of a board.
MOST_WORDS = 600


class RangeWords(NamedTuple):
    """The words that join two squares, and those that may go before them, as in "up to"."""

    joining: Collection[str]
    opening: Collection[str]

    def join(self, token: Token) -> bool:
        return token.meaning in _DASHES or fold(token.text) in self.joining


def filled(tokens: Sequence[Token], words: RangeWords) -> list[Token]:
    """The tokens with every square of each range. Any other dash becomes a pause."""
    done: list[Token] = []
    # What has come since the latest square.
    between: list[Token] = []
    last: Square | None = None
    after_dash = False
    for token in tokens:
        end = token.square or _row_end(last, between, token, words)
        if end is None:
            goes_on = token.meaning in (FILLER, *Direction) or words.join(token)
            if last and token.after_pause and not goes_on and _is_range(between, words):
                raise Refusal("range-open", first=last)
            between.append(token)
            continue
        dashed = _is_range(between, words) and any(t.meaning in _DASHES for t in between)
        if dashed and after_dash:
            # As in "b1 - b3 - b5", where the dashes more likely keep the squares apart.
            raise Refusal("range-unclear", first=last, last=end)
        after_dash = bool(last) and dashed
        if last and _is_range(between, words):
            done += [Token(square, square=square) for square in _after(last, end)]
        else:
            if not token.after_pause:
                _check_no_range(last, between, end, words)
            done += _without_dashes([*between, token])
        last, between = end, []
        if len(done) > MOST_WORDS:
            raise Refusal("list-too-long", most=MOST_WORDS)
    if last and _is_range(between, words):
        raise Refusal("range-open", first=last)
    return done + _without_dashes(between)


def _is_range(between: Sequence[Token], words: RangeWords) -> bool:
    if between[1:] and fold(between[0].text) in words.opening and between[1].meaning not in _DASHES:
        between = between[1:]
    idle = all(words.join(token) or token.meaning == FILLER for token in between)
    return idle and any(map(words.join, between))


def _row_end(
    last: Square | None, between: Sequence[Token], token: Token, words: RangeWords
) -> Square | None:
    """In "i9-11" the second column is left out. After a dash with spaces, a number is a count."""
    if last is None or token.number is None or not _is_range(between, words):
        return None
    return None if between[-1].meaning == SPACED_DASH else Square.parse(f"{last[0]}{token.number}")


def _after(first: Square, last: Square) -> list[Square]:
    """The squares of a range, without its first."""
    east, north = last.column - first.column, last.row - first.row
    steps = abs(east + north)
    if east and north:
        raise Refusal("range-crooked", first=first, last=last)
    if not 0 < steps <= len(COLUMNS):
        # No board is that large, and the game says so of the end.
        return [last]
    return [
        Square.at(first.column + east // steps * step, first.row + north // steps * step)
        for step in range(1, steps + 1)
    ]


def _check_no_range(
    last: Square | None, between: Sequence[Token], end: Square, words: RangeWords
) -> None:
    """Refuses what may be meant as a range, such as "b1 east to b16 east" or "e-g3"."""
    meanings = [token.meaning for token in between]
    is_side = between[1:] and between[-2].meaning in list(Direction)
    if is_side and between[-2].column and meanings[-1] == DASH:
        raise Refusal("range-unclear", first=f"{between[-2].column}{end.row}", last=end)
    apart = any(t.after_pause or t.meaning in (AND, *Colour) for t in between)
    if last is None or apart or not set(meanings) & set(Direction):
        return
    # A dash before a word, as in north-east, joins no squares.
    joining = [t for t in between[:-1] if t.meaning != DASH] + list(between[-1:])
    if any(map(words.join, joining)) and (last.column == end.column or last.row == end.row):
        raise Refusal("range-unclear", first=last, last=end)


def _without_dashes(tokens: Sequence[Token]) -> list[Token]:
    return [
        replace(token, after_pause=True) if before and before.meaning == SPACED_DASH else token
        for before, token in zip((None, *tokens), tokens, strict=False)
        if token.meaning not in _DASHES
    ]
