"""Questions in everyday words, such as "where can red go", become the game's own commands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from access_game.core.text.cleaning import fold
from access_game.core.text.forms import sort_of
from access_game.core.text.words import AND, FILLER, NAME, THEN, Token
from access_game.language.vocabulary import Vocabulary, listed, pairs

# Only a game whose catalogues have this entry knows such questions. Each of its lines is
# "opening|words further|words <sort>: command", and the first that fits holds.
PATTERNS = "questions"
# The words that add nothing to a question.
IDLE = "idle-in-questions"


class _Pattern(NamedTuple):
    openers: list[str]
    # One of each list must be in the question, anywhere.
    further: list[list[str]]
    # With none, what is left of the question is tried as with a question mark.
    command: str


class PlainQuestions:
    """Puts a command in place of a question's first word, and marks its idle words as fillers."""

    def __init__(self, vocabulary: Vocabulary, game_folder: Path) -> None:
        self._vocabulary, self._idle = vocabulary, listed(IDLE, game_folder)
        self._patterns = [
            _Pattern(first.split("|"), [each.split("|") for each in further], command)
            for (first, *further), command in pairs(PATTERNS, game_folder)
        ]
        self._openers = {word for pattern in self._patterns for word in pattern.openers}

    def has_any(self, tokens: Sequence[Token]) -> bool:
        return any(map(self._pattern_of, self._sentences(tokens)))

    def as_commands(self, tokens: Sequence[Token]) -> list[Token]:
        return [token for sentence in self._sentences(tokens) for token in self._read(sentence)]

    def _opens(self, token: Token) -> bool:
        return token.meaning != NAME and fold(token.text) in self._openers

    def _sentences(self, tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
        """A question ends at a pause, "and" or "then". A "please" may go before it."""
        start = 0
        for index, token in enumerate(tokens):
            before = tokens[index - 1].meaning
            is_polite = index == 1 and before == FILLER and self._opens(token)
            if index and (token.after_pause or before in (AND, THEN) or is_polite):
                yield tokens[start:index]
                start = index
        yield tokens[start:]

    def _pattern_of(self, sentence: Sequence[Token]) -> _Pattern | None:
        if not (sentence and self._opens(sentence[0])):
            return None
        telling = [t for n, t in enumerate(sentence) if n and not self._is_idle(sentence, n)]
        said = {fold(token.text) for token in sentence[1:]}
        said |= {f"<{str(sort_of(token)).lower()}>" for token in self._vocabulary.joined(telling)}
        opened = (each for each in self._patterns if fold(sentence[0].text) in each.openers)
        return next((p for p in opened if all(said.intersection(w) for w in p.further)), None)

    def _is_idle(self, sentence: Sequence[Token], index: int) -> bool:
        """The a of "a 3" is no article."""
        token, later = sentence[index], sentence[index + 1 : index + 2]
        is_square = token.column and any(each.number is not None for each in later)
        return fold(token.text) in self._idle and token.meaning != NAME and not is_square

    def _read(self, sentence: Sequence[Token]) -> Iterator[Token]:
        if (pattern := self._pattern_of(sentence)) is None:
            yield from sentence
            return
        used = {word for words in pattern.further for word in words}
        yield replace(sentence[0], meaning=self._vocabulary.meaning(pattern.command) or FILLER)
        idle = [self._is_idle(sentence, n) or t.meaning == FILLER for n, t in enumerate(sentence)]
        for token, adds_nothing in zip(sentence[1:], idle[1:], strict=True):
            # In "what is reach", a word that is otherwise idle is all that the question is about.
            is_topic = token.meaning and all(idle[1:]) and not used
            is_idle = (adds_nothing and not is_topic) or fold(token.text) in used
            yield replace(token, meaning=FILLER, column="") if is_idle else token
