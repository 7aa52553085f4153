"""Reads typed words. Every language is always understood."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from access_game.core.board import COLUMNS, Colour, Square
from access_game.core.text.cleaning import fold, is_question, normal
from access_game.core.text.words import (
    FILLER,
    FILLERS,
    FROM,
    NAME,
    THEN,
    TO,
    Token,
    Words,
    standing_for,
)
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.numbers import number_words
from access_game.language.signs import is_punctuation
from access_game.language.slips import near

PREFIX = "word-"
# A square, a signed number, a word, or a sign.
_TOKEN = re.compile(
    r"[^\W\d_]\d+(?=\b|[a-zA-Z]\d+\b)|(?<!\w)-\d+|\d+(?![^\W_])|[^\W_]+|[-=]+>|<-+|[^\w\s]"
)
_PAUSE = re.compile(r"(?<!\d)[,.!]|[,.!](?!\d)|\s/\s")


def spellings(language: str, game_folder: Path | None) -> dict[str, list[str]]:
    """For each meaning its words. The first is the one that the game itself uses."""
    words = catalog(language, game_folder)
    keys = [key for key in words.sources if key.startswith(PREFIX)]
    known = {key.removeprefix(PREFIX): words.format(key).split() for key in keys}
    # A language that the catalogue has no word for is known by its code.
    return {code: [code] for code in LANGUAGES if code not in known} | known


def _spelt(language: str, letter: str) -> list[str]:
    words, key = catalog(language), f"column-{letter}"
    return [words.format(key), *words.format(key, ["typed"]).split()]


@cache
def listed(key: str, game_folder: Path | None = None) -> frozenset[str]:
    """The words of one entry, in all languages that have it."""
    having = [words for each in LANGUAGES if key in (words := catalog(each, game_folder)).sources]
    return frozenset(fold(word) for words in having for word in words.format(key).split())


def pairs(key: str, game_folder: Path | None) -> Iterator[tuple[list[str], str]]:
    """Reads the entry with this key, and the game's own, whose lines are "words: meant"."""
    for words in (catalog(language, game_folder) for language in LANGUAGES):
        for each in sorted(words.sources.keys() & {key, f"{key}-of-game"}):
            for line in words.format(each).splitlines():
                typed, _, meant = line.partition(":")
                yield fold(typed).split(), meant.strip()


def _with_from_and_to(tokens: Iterable[Token]) -> Iterator[Token]:
    """These two fillers say something about the next word: "to g7 from e5"."""
    after = ""
    for token in tokens:
        if token.meaning in FILLERS:
            after = next(
                (w for w in (FROM, TO) if fold(token.text) in listed(f"filler-{w}")), after
            )
            yield token
        else:
            yield replace(token, after=after) if after else token
            after = ""


class Vocabulary:
    """Gives typed words their meanings. Where two languages differ, the player's decides."""

    def __init__(
        self, language: str, game_folder: Path | None = None, terms: Collection[str] = ()
    ) -> None:
        """`terms` are further entries, whose words mean that entry's key whatever else they are."""
        self.own = spellings(language, game_folder)
        others = [other for other in LANGUAGES if other != language]
        foreign = [spellings(other, game_folder) for other in others]
        for each, known in zip((language, *others), (self.own, *foreign), strict=True):
            known.update((key, catalog(each, game_folder).format(key).split()) for key in terms)
        # The player's language comes last, so it decides what a lone g means.
        self._meanings = {
            fold(word): meaning
            for known in (*foreign, self.own)
            for meaning, words in known.items()
            for word in words
        }
        for known in (*foreign, self.own):
            self._meanings.update((fold(word), key) for key in terms for word in known[key])
        taken = set(self.all_for(terms))
        self._nouns = listed("idle-nouns") - taken
        self._links = listed("idle-before-square") - taken
        self._alphabet = {
            fold(word): letter
            for other in LANGUAGES
            for letter in COLUMNS
            for word in _spelt(other, letter)
        }
        self._game_folder = game_folder
        self._long_words = [
            {fold(w): w for m, words in known.items() for w in words if w[2:] and m not in FILLERS}
            for known in (self.own, *foreign)
        ]

    def word(self, meaning: str) -> str:
        return self.own[meaning][0]

    def meaning(self, text: str) -> str | None:
        return self._meanings.get(fold(text.strip()))

    def all_for(self, meanings: Collection[str]) -> list[str]:
        return [word for word, meaning in self._meanings.items() if meaning in meanings]

    @cached_property
    def _phrases(self) -> dict[tuple[str, ...], str]:
        return {tuple(typed): meant for typed, meant in pairs("phrases", self._game_folder)}

    @cached_property
    def _whole_lines(self) -> dict[tuple[str, ...], str]:
        return {tuple(typed): meant for typed, meant in pairs("whole-lines", self._game_folder)}

    def rephrased(self, tokens: Sequence[Token]) -> list[Token]:
        """With the game's own words for phrases such as "go back". The longest phrase wins.

        A phrase that stands for nothing, such as "das passt", becomes one unknown word.
        """
        texts = [fold(token.text) if token.meaning != NAME else "" for token in tokens]
        if meant := self._whole_lines.get(tuple(texts)):
            return standing_for(tokens, list(map(self._token, meant.split())))
        longest, index = max(map(len, self._phrases)), 0
        result: list[Token] = []
        while index < len(tokens):
            for length in range(min(longest, len(tokens) - index), 0, -1):
                said = tokens[index : index + length]
                meant = self._phrases.get(tuple(texts[index : index + length]))
                if meant is not None and not any(token.after_pause for token in said[1:]):
                    idiom = Token(" ".join(token.text for token in said))
                    result += standing_for(said, list(map(self._token, meant.split())) or [idiom])
                    break
            else:
                result.append(tokens[index])
            index += length
        return result

    def answer(self, line: str) -> bool | None:
        """Yes, no, or neither. Only here do single letters stand for them."""
        tokens = self.tokens(normal(line))
        said = {fold(token.text) for token in tokens if token.meaning not in FILLERS}
        for language in () if is_question(line) else LANGUAGES:
            for key, agreed in (("answer-yes", True), ("answer-no", False)):
                if said and said <= set(catalog(language).format(key).split()):
                    return agreed
        return None

    def related(self, text: str) -> list[str]:
        """The player's words for commands that do what this word says, such as pause for wait."""
        lines = pairs("related", self._game_folder)
        meant = (word for typed, words in lines if fold(text) in typed for word in words.split())
        return [self.word(meaning) for word in meant if (meaning := self.meaning(word))]

    def similar(self, text: str) -> list[str]:
        """The words of which this could be a slip of the fingers, the likeliest first."""
        own, *others = self._long_words
        foreign = {word: spelt for words in others for word, spelt in words.items()}
        return [(foreign | own)[word] for word in near(fold(text), own, foreign)]

    def _column(self, text: str) -> str:
        return text.lower() if text.lower() in list(COLUMNS) else self._alphabet.get(fold(text), "")

    def _token(self, text: str) -> Token:
        if re.fullmatch(r"-?[0-9]{1,9}", text):
            return Token(text, number=int(text))
        square, meaning = Square.parse(text), self.meaning(text)
        if (glued := re.fullmatch(r"(\D\D+)([0-9]{1,4})", text)) and self._column(glued[1]):
            square = Square.parse(self._column(glued[1]) + glued[2])
        number = None if meaning or square or not text[2:] else number_words().get(fold(text))
        return Token(text, meaning, square, number, self._column(text))

    def tokens(self, line: str) -> Iterator[Token]:
        """Each word of a normal line by itself, and each sign that is more than punctuation."""
        end = 0
        for found in _TOKEN.finditer(line):
            text, (start, stop) = found[0], found.span()
            # Only as the first sign is a question mark a word.
            if is_punctuation(text, line[:start], line[stop:]) and not (
                self.meaning(text) and (text != "?" or not line[:start].strip())
            ):
                continue
            paused = bool(_PAUSE.search(line, end, start + 1))
            token = replace(self._token(text), start=start, end=stop, after_pause=paused)
            glued = re.fullmatch(r"(\D{3,})([0-9]{1,4})", text)
            if glued and not (token.square or token.meaning) and self.meaning(glued[1]):
                middle = start + len(glued[1])
                yield replace(token, text=glued[1], meaning=self.meaning(glued[1]), end=middle)
                token = Token(glued[2], number=int(glued[2]), start=middle, end=stop)
            yield token
            end = stop

    def _is_idle(self, tokens: Sequence[Token], index: int) -> bool:
        """Such as "robot" in "the red robot", or "on square" in "put it on square l7"."""
        token, later = tokens[index], tokens[index + 1 : index + 3]
        if token.meaning == NAME:
            return False
        if fold(token.text) in self._nouns:
            beside = tokens[max(index - 1, 0) : index + 2]
            return any(other.square or other.meaning in list(Colour) for other in beside)
        if fold(token.text) not in self._links or token.after_pause or not later:
            return False
        before = tokens[:index]
        opens = all(other.meaning in FILLERS for other in before) or before[-1].meaning == THEN
        return not opens and bool(
            later[0].square or (fold(later[0].text) in self._links and later[-1].square)
        )

    def joined(self, single: Iterable[Token], squares: bool = True) -> list[Token]:
        """With "e 5" and "twenty one" as one token each, and idle words marked as fillers."""
        tokens: list[Token] = []
        for token in single:
            if tokens and token.number is not None:
                last = tokens[-1]
                both = f"{last.text} {token.text}"
                square = Square.parse(f"{last.column}{token.number}") if squares else None
                number = number_words().get(fold(both)) if last.number else None
                if square or (number and not token.after_pause):
                    one = Token(both, None, square, number)
                    tokens[-1:] = standing_for([last, token], [one])
                    continue
            tokens.append(token)
        idle = {index for index in range(len(tokens)) if self._is_idle(tokens, index)}
        marked = (replace(t, meaning=FILLER) if n in idle else t for n, t in enumerate(tokens))
        return list(_with_from_and_to(marked))

    def read(self, line: str, squares: bool = True) -> Words:
        """The words, and no sign that has no meaning. Without `squares`, "otto 6" stays two."""
        line = normal(line)
        tokens = (token for token in self.tokens(line) if token.meaning or not token.is_sign)
        return Words(self.joined(tokens, squares), line)
