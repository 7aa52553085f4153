"""Breaks a line so that each part fills a braille display."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from access_game.core.text.cleaning import TIE

# An item of this many cells, or of a third of the line, is not broken: "gr o5", "3 moves".
SHORT_ITEM = 8
# Of a word that has to be cut, each line gets at least this many characters.
FEWEST_LETTERS = 3

# In chess notation no comma follows a square, so the square itself ends its item.
_ITEM = re.compile(r"[^ ].*?(?:[,;.:?₀-₉](?= )|$)")
_TIED_WORDS, _WORD = re.compile("[^ ]+"), re.compile(f"[^ {TIE}]+")
_ENTRY_NUMBER = re.compile("[0-9]+:")
_SENTENCE_ENDS = (".", "!", "?")


class Span(NamedTuple):
    """A part of a line, by its places in the text."""

    start: int
    end: int


def fit(line: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """A single word that is too long, such as a path, stays whole."""
    return [line[start:end] for start, end in spans(line, width, measure, cut_words=False)]


def spans(line: str, width: int, measure: Callable[[str], int], cut_words: bool) -> list[Span]:
    """Each part takes as much as fits, and the number of an entry never stands alone."""
    if measure(line) <= width:
        return [Span(0, len(line))]
    # To measure is to translate, which is the slow part.
    breaker = _Breaker(line, width, cache(measure))
    parts: list[Span] = []
    for piece in breaker.pieces():
        joined = Span(parts[-1].start, piece.end) if parts else piece
        if breaker.fits(joined) or (parts and breaker.is_number(parts[-1])):
            parts[-1:] = [joined]
        elif parts and cut_words and breaker.begins_on(parts[-1], piece):
            parts[-1] = joined
        else:
            parts.append(piece)
        if cut_words:
            parts[-1:] = breaker.cut(parts[-1])
    return parts


class _Breaker(NamedTuple):
    """Knows where one line may be broken, and what fits."""

    line: str
    width: int
    measure: Callable[[str], int]

    def _cells(self, span: Span) -> int:
        return self.measure(self.line[span.start : span.end])

    def _split(self, pattern: re.Pattern[str], span: Span) -> Iterator[Span]:
        return (Span(*found.span()) for found in pattern.finditer(self.line, *span))

    def fits(self, span: Span) -> bool:
        return self._cells(span) <= self.width

    def _fits_whole(self, span: Span) -> bool:
        """What follows the number of an entry has to fit beside that."""
        return self.fits(Span(0, span.end) if self.is_number(Span(0, span.start - 1)) else span)

    def is_number(self, span: Span) -> bool:
        return bool(_ENTRY_NUMBER.fullmatch(self.line, *span))

    def pieces(self) -> Iterator[Span]:
        """What stays together: a short item of a list, tied words that fit, or else a word."""
        is_prose = self.line.endswith(_SENTENCE_ENDS)
        short = min(max(SHORT_ITEM, self.width // 3), self.width)
        for item in self._split(_ITEM, Span(0, len(self.line))):
            if not is_prose and self._cells(item) <= short and self._fits_whole(item):
                yield item
                continue
            for tied in self._split(_TIED_WORDS, item):
                words = list(self._split(_WORD, tied))
                yield from [tied] if len(words) > 1 and self._fits_whole(tied) else words

    def begins_on(self, part: Span, word: Span) -> bool:
        """Whether a word is too long for any line, and can as well begin after this part."""
        return not self.fits(word) and self.fits(Span(part.start, word.start + FEWEST_LETTERS))

    def cut(self, span: Span) -> Iterator[Span]:
        """Cuts what is too long between two characters."""
        start, end = span
        while end - start > 1 and not self.fits(Span(start, end)):
            stop = start + 1
            while self.fits(Span(start, stop + 1)):
                stop += 1
            stop = max(min(stop, end - FEWEST_LETTERS), start + 1)
            yield Span(start, stop)
            start = stop
        yield Span(start, end)
