"""Reads typed words. Every language is always understood."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, repeat
from pathlib import Path

from access_game.core.board import COLUMNS, Colour, Square
from access_game.core.text.cleaning import fold, normal
from access_game.core.text.words import FILLER, FILLERS, THEN, Token, Words
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.numbers import number_words

PREFIX = "word-"
# A square, a signed number, a word, a question mark on its own, or the stroke of a barrier.
# Other punctuation is noise.
_TOKEN = re.compile(
    r"[^\W\d_]\d+(?=\b|[a-zA-Z]\d+\b)|(?<!\w)-\d+|\d+(?![^\W_])|[^\W_]+|^\s*\?|[/\\]"
)
_PAUSE = re.compile(r"(?<!\d)[,.!]|[,.!](?!\d)")
_STROKES = ("/", "\\")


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


def _listed(key: str) -> frozenset[str]:
    return frozenset(fold(w) for each in LANGUAGES for w in catalog(each).format(key).split())


def _phrases(game_folder: Path | None) -> dict[tuple[str, ...], str]:
    """The longest first, so that none is cut short by its own beginning."""
    found = {}
    for words in (catalog(language, game_folder) for language in LANGUAGES):
        for key in words.sources.keys() & {"phrases", "phrases-of-game"}:
            for line in words.format(key).splitlines():
                phrase, _, meant = line.partition(":")
                found[tuple(fold(phrase).split())] = meant.strip()
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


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
        self._nouns = _listed("idle-nouns") - taken
        self._links = _listed("idle-before-square") - taken
        self._alphabet = {
            fold(word): letter
            for other in LANGUAGES
            for letter in COLUMNS
            for word in _spelt(other, letter)
        }
        self._phrases = _phrases(game_folder)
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

    def rephrased(self, line: str) -> str:
        """With the game's own words for phrases such as "go back"."""
        found, parts, done = list(re.finditer(r"\w+", line)), [], 0
        folded = tuple(fold(word[0]) for word in found)
        for index, word in enumerate(found):
            for phrase, meant in self._phrases.items():
                if word.start() >= done and folded[index : index + len(phrase)] == phrase:
                    end = found[index + len(phrase) - 1].end()
                    if not re.search("[,;]", line[word.start() : end]):
                        parts += [line[done : word.start()], meant]
                        done = end
        return "".join([*parts, line[done:]])

    def answer(self, line: str) -> bool | None:
        """Yes, no, or neither. Only here do single letters stand for them."""
        said = {fold(token.text) for token in self.read(line).ahead}
        for language in LANGUAGES:
            for key, agreed in (("answer-yes", True), ("answer-no", False)):
                if said and said <= set(catalog(language).format(key).split()):
                    return agreed
        return None

    def suggest(self, text: str) -> str | None:
        """A word of another language must be very close, or any typo would find one."""
        for words, cutoff in zip(self._long_words, chain([0.72], repeat(0.85)), strict=False):
            swapped = [word for word in words if sorted(word) == sorted(fold(text))]
            if near := swapped or get_close_matches(fold(text), words, n=1, cutoff=cutoff):
                return words[near[0]]
        return None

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

    def _tokens(self, line: str) -> Iterator[Token]:
        end, paused = 0, False
        for found in _TOKEN.finditer(line):
            text = found[0].strip()
            if text in _STROKES and not self.meaning(text):
                continue
            paused = paused or bool(_PAUSE.search(line, end, found.start() + 1))
            token = replace(self._token(text), start=found.start(), after_pause=paused)
            glued = re.fullmatch(r"(\D{3,})([0-9]{1,4})", text)
            if glued and not (token.square or token.meaning) and self.meaning(glued[1]):
                yield replace(token, text=glued[1], meaning=self.meaning(glued[1]))
                token = Token(glued[2], number=int(glued[2]), start=token.start + len(glued[1]))
            yield token
            end, paused = found.end(), token.meaning == THEN

    def _is_idle(self, tokens: Sequence[Token], index: int) -> bool:
        """Such as "robot" in "the red robot", or "on square" in "put it on square l7"."""
        token, later = tokens[index], tokens[index + 1 : index + 3]
        if fold(token.text) in self._nouns:
            beside = tokens[max(index - 1, 0) : index + 2]
            return any(other.square or other.meaning in list(Colour) for other in beside)
        if fold(token.text) not in self._links or token.after_pause or not later:
            return False
        opens = all(other.meaning in FILLERS for other in tokens[:index])
        return not opens and bool(
            later[0].square or (fold(later[0].text) in self._links and later[-1].square)
        )

    def read(self, line: str, squares: bool = True) -> Words:
        """Without `squares`, "otto 6" stays a name and a number."""
        tokens: list[Token] = []
        for token in self._tokens(normal(line)):
            if tokens and token.number is not None:
                last = tokens[-1]
                both = f"{last.text} {token.text}"
                square = Square.parse(f"{last.column}{token.number}") if squares else None
                number = number_words().get(fold(both)) if last.number else None
                if square or (number and not token.after_pause):
                    tokens[-1] = Token(both, None, square, number, "", last.start, last.after_pause)
                    continue
            tokens.append(token)
        idle = {index for index in range(len(tokens)) if self._is_idle(tokens, index)}
        marked = (replace(t, meaning=FILLER) if n in idle else t for n, t in enumerate(tokens))
        return Words(marked, self.suggest)
