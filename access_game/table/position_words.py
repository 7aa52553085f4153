"""From a line of a position to its facts. Every word and sign is used, or the line is refused."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from access_game.core.board import Colour
from access_game.core.game import Game
from access_game.core.message import Refusal, say
from access_game.core.notation import Notation
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import FILLER, FILLERS, LONGEST_LINE, Token, Words, check_length
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.slips import near
from access_game.language.vocabulary import Vocabulary, listed, spellings
from access_game.table.position_ranges import DASH, SPACED_DASH, RangeWords, filled

# They steer `setup`, also in a game that has no such commands.
STEERING = ("term-undo", "term-anew")
ALSO = "term-also-"

DASHES = "-\u2010-\u2015\u2212"
# The number or bullet of a list, as in "2. blue h5".
_LIST_MARK = re.compile(
    rf"^\s*(?:\(?[0-9]{{1,3}}(?:[.):]+|\s[{DASHES}])(?![0-9])|\(?[A-Za-z]\)|[*•·◦▪>]+"
    rf"|[{DASHES}]+(?![0-9]))(?=.*\w)"
)
_POSSESSIVE = re.compile(r"(?i)(?<=[^\W\d])['\u2019`]s\b")
_HYPHENED_SQUARE = re.compile(r"(?i)\b([a-z])-(?=[0-9])")
# A dash, a row of dots, or a colon or underscore before a square. A minus before a number is none.
_DASH = re.compile(
    rf"(\s*(?:(?!(?<!\w)-[0-9])[{DASHES}]+|\.(?: ?\.)+)\s*"
    r"|(?<=[0-9]) ?[:_] ?(?=[A-Za-z][0-9]))"
)
# After a word, as in "red -> d12". After a square it might be a range or a move.
_POINTER = re.compile(r"([^\W\d_])[\s:]*(?:[-=]+>|[→@])\s*(?=\w)")
_PAUSE = re.compile(r"[;&+.]|!(?!=)")
_SPACE = re.compile(r"""[:=|_()\[\]"'`\u2018-\u201f«»]|\*\*""")
_BRACKETED = re.compile(r"[(\[]([^\W\d_]{2,})[)\]]")
_STROKE = re.compile(r"[/\\]")
_SIGN = re.compile(r"(?!-[0-9])[^\w\s,]")


def notation_of(game: Game[Any]) -> Notation[Any]:
    if game.positions is None:
        raise Refusal("position-unsupported", game=game.name)
    return game.positions()


@cache
def _vocabulary(language: str, folder: Path, terms: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(language, folder, terms)


@cache
def _spelt(meanings: tuple[str, ...], language: str, folder: Path) -> dict[str, str]:
    """The words for these meanings that are worth suggesting, by their folded spelling."""
    words, spelt = catalog(language, folder), spellings(language, folder)
    lists = (spelt.get(m) or words.format(m).split() for m in meanings if m != ALSO + FILLER)
    return {fold(word): word for each in lists for word in each if word[2:]}


@lru_cache(maxsize=256)
def _near(text: str, meanings: tuple[str, ...], language: str, folder: Path) -> Sequence[str]:
    spelt = {k: word for each in LANGUAGES for k, word in _spelt(meanings, each, folder).items()}
    own = _spelt(meanings, language, folder)
    return [own.get(word, spelt[word]) for word in near(fold(text), own, spelt)]


class PositionWords:
    """Reads the lines of one game's positions, for a player of one language."""

    def __init__(self, game: Game[Any], language: str, commands: Sequence[str] = ()) -> None:
        """`commands` are the meanings that may be suggested for a word that stands alone."""
        self.notation, self._folder = notation_of(game), game.catalogues
        self._vocabulary = _vocabulary(language, self._folder, (*self.notation.terms, *STEERING))
        self._own = (*self.notation.terms, *self.notation.borrowed, *Colour)
        self._language, self._commands = language, tuple(commands)

    def tokens(self, line: str) -> list[Token]:
        """The words and dashes of a line. Raises Refusal for a sign that positions do not use."""
        check_length(line)
        text = _POSSESSIVE.sub("", _LIST_MARK.sub("", normal(line)))
        text = _POINTER.sub(r"\1 ", _HYPHENED_SQUARE.sub(r"\1", text))
        for word in _BRACKETED.findall(text):
            if not any(token.is_known for token in self._words(word)) and not self.near(word):
                raise Refusal("position-aside", word=clip(word))
        tokens: list[Token] = []
        for index, piece in enumerate(_DASH.split(text)):
            if index % 2:
                tokens.append(Token("-", DASH if piece == piece.strip() else SPACED_DASH))
            else:
                tokens += self._words(piece)
        return tokens

    def _words(self, text: str) -> list[Token]:
        text = _SPACE.sub(" ", _PAUSE.sub(",", text))
        if not self._vocabulary.meaning("/"):
            text = _STROKE.sub(",", text)
        for sign in _SIGN.findall(text):
            if sign == "?" or not self._vocabulary.meaning(sign):
                raise Refusal("position-sign", sign=sign, example=say("example-position"))
        tokens = self._vocabulary.read(text).tokens
        return [replace(t, meaning=t.meaning and t.meaning.removeprefix(ALSO)) for t in tokens]

    def bare_words(self, line: str) -> list[Token]:
        """The words of a line that may hold any sign, without the filler words."""
        tokens = self._words(re.sub(r"[\W_]+", " ", normal(line))[:LONGEST_LINE])
        return [token for token in tokens if token.meaning not in FILLERS]

    def facts(self, tokens: Sequence[Token], asked: Hashable = None) -> Sequence[Any]:
        return self._read(tokens, asked, partial(self._suggest, tokens, asked))

    def _read(
        self, tokens: Sequence[Token], asked: Hashable, suggest: Callable[[str], str | None]
    ) -> Sequence[Any]:
        ranges = RangeWords(listed("range-words"), listed("range-openers"))
        return self.notation.read(Words(filled(tokens, ranges), suggest=suggest), asked)

    def reads(self, tokens: Sequence[Token], asked: Hashable = None) -> bool:
        """Whether these words give a fact."""
        try:
            return bool(self._read(tokens, asked, lambda _: None))
        except Refusal:
            return False

    def is_own(self, token: Token) -> bool:
        """Whether positions use this word for a piece or a fact."""
        return token.meaning != FILLER and (
            token.meaning in self._own or f"{ALSO}{token.meaning}" in self._own
        )

    def is_own_word(self, text: str) -> bool:
        meaning = self._vocabulary.meaning(text)
        return meaning in self._own and meaning != ALSO + FILLER

    def near(self, text: str) -> Sequence[str]:
        """The words of positions that this is, or may be a slip for."""
        return _near(text, self._own, self._language, self._folder)

    def _suggest(self, tokens: Sequence[Token], asked: Hashable, text: str) -> str | None:
        """Only a word with which the line would be read, but for further slips in it."""
        index = next((n for n, token in enumerate(tokens) if token.text == text), 0)
        before, after = tokens[:index], tokens[index + 1 :]
        further = any(not token.is_known for token in after)
        for word in self.near(text):
            if further or self.reads([*before, *self._words(word), *after], asked):
                return word
        commands = () if tokens[1:] else self._commands
        return next(iter(_near(text, commands, self._language, self._folder)), None)
