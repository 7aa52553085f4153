"""Moves without spaces, as players write them down: "bS rN", or "red NWS"."""

import re
from collections.abc import Sequence
from pathlib import Path

from access_game.core.board import Colour, Direction
from access_game.core.text.cleaning import fold
from access_game.core.text.forms import COLOUR, DIRECTION, sort_of
from access_game.core.text.words import NAME, UNCLEAR_COLOUR, Token, standing_for
from access_game.language.vocabulary import Vocabulary, listed

# Only a game whose catalogues have this entry knows shorthand. It lists the everyday words that
# could be misread, such as "news".
LOOKALIKES = "shorthand-lookalikes"
_TELLING_CASE = re.compile(r"([a-z]{1,2}[A-Z]+)+")
_VOWEL = re.compile("(?i)[aeiou]")


class Shorthand:
    """Spells out run-together moves. A real word becomes moves only where nothing else is meant."""

    def __init__(self, vocabulary: Vocabulary, game_folder: Path) -> None:
        self._vocabulary, self._lookalikes = vocabulary, listed(LOOKALIKES, game_folder)
        colours = [*Colour, UNCLEAR_COLOUR]
        own = {word for meaning in colours for word in vocabulary.own[meaning]}
        # The player's language goes first, so that gew is green in English and gelb in German.
        short = [word for word in vocabulary.all_for(colours) if not word[2:]]
        colour = "|".join(sorted(short, key=lambda word: (word not in own, -len(word))))
        letters = "".join(word for word in vocabulary.all_for(list(Direction)) if not word[1:])
        self._foreign_letters = set(letters) - {vocabulary.word(way)[0] for way in Direction}
        self._one_robot = re.compile(f"({colour})?([{letters}]+)")

    def _parts(self, text: str) -> list[str]:
        """The colours and directions in a word, or nothing if it holds anything else."""
        by_case = re.findall("[a-z]+|[A-Z]", text) if _TELLING_CASE.fullmatch(text) else []
        runs = list(self._one_robot.finditer(text.lower()))
        if "".join(run[0] for run in runs) != text.lower():
            return []
        # Too many words, such as "gegen", read as the moves of several robots.
        if runs[1:] and not by_case and _VOWEL.search(text):
            return []
        parts = [part for run in runs for part in filter(None, (run[1], *run[2]))]
        if by_case and all(map(self._vocabulary.meaning, by_case)):
            parts = by_case
        # No robot goes the same way twice, and nobody writes east in two ways.
        unlikely = re.search(r"(?i)(.)\1|e.*o|o.*e", "".join(run[2] + " " for run in runs))
        return parts if len(parts) > 1 and not unlikely else []

    def _moves(self, token: Token) -> list[Token]:
        own_colour = token.text in self._vocabulary.own.get(token.meaning or "", ())
        if token.meaning == NAME or (own_colour and sort_of(token) == COLOUR):
            return []
        parts = self._parts(token.text) if token.text.isalpha() else []
        return [Token(part, self._vocabulary.meaning(part)) for part in parts]

    def _is_slip(
        self, tokens: Sequence[Token], moves: Sequence[list[Token]], index: int, is_listed: bool
    ) -> bool:
        """Such as "yse" for yes, or "red north ow", whose o is east only in German."""
        text, own = tokens[index].text, self._vocabulary.own
        has_colour = sort_of(moves[index][0]) == COLOUR
        if len(tokens) == 1 and text[2:] and text.islower() and _VOWEL.search(text):
            return not has_colour or bool(self._vocabulary.similar(text))
        colours = [token for token in tokens[:index] if sort_of(token) == COLOUR]
        if colours and fold(colours[-1].text) not in map(fold, own[str(colours[-1].meaning)]):
            return False
        is_foreign = any(part.text in self._foreign_letters for part in moves[index])
        return is_foreign and (is_listed or not (colours and text.isupper()))

    def _is_meant(self, tokens: Sequence[Token], moves: Sequence[list[Token]], index: int) -> bool:
        token, text = tokens[index], tokens[index].text
        if _TELLING_CASE.fullmatch(text):
            return True
        is_listed = token.meaning or fold(text) in self._lookalikes
        if self._is_slip(tokens, moves, index, bool(is_listed)):
            return False
        if not is_listed:
            return True
        if sort_of(moves[index][0]) == COLOUR:
            beside = [*moves[max(index - 1, 0) : index], *moves[index + 1 : index + 2]]
            alone = not token.meaning and len(tokens) == 1
            return not text[2:] and (alone or any(m and sort_of(m[0]) == COLOUR for m in beside))
        if not index or sort_of(tokens[index - 1]) != COLOUR or token.after_pause:
            return False
        stands_out = text.isupper() and not tokens[index - 1].text[1:].isupper()
        # "Rot wo" asks where red is, and "red so north" has its direction already.
        has_way = any(sort_of(each) == DIRECTION for each in tokens[index + 1 : index + 2])
        is_word = text[2:] or token.meaning == "where" or self._foreign_letters & set(fold(text))
        return stands_out or not (is_word or has_way)

    def spelt_out(self, tokens: Sequence[Token]) -> list[Token]:
        if not self._lookalikes:
            return list(tokens)
        moves = list(map(self._moves, tokens))
        result: list[Token] = []
        for index, token in enumerate(tokens):
            meant = moves[index] and self._is_meant(tokens, moves, index)
            result += standing_for([token], moves[index]) if meant else [token]
        return result
