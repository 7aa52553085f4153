"""Reads which item of a numbered list an answer means. It counts whole or not at all."""

import re
from collections.abc import Sequence

from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import nth
from access_game.language.catalog import LANGUAGES
from access_game.language.vocabulary import Vocabulary, listed

# Shorter words, such as "a" or "das", are too easily typed by accident to choose an item.
SHORTEST_NAME = 4
# Anything but words, and the punctuation that lists and dictation put around them.
_SIGN = re.compile(r"[^\w\s.,:!'\u2019-]|_|(?<![^\W\d])-")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def chosen(answer: str, names: Sequence[str], vocabulary: Vocabulary) -> int:
    """The index of the item that is meant by its number, by its words, or by both.

    `names` has for each item all the words that may stand for it. Raises Refusal.
    """
    unclear = Refusal("answer-unclear", answer=clip(answer), most=len(names))
    idle = listed("answer-idle")
    read = {word: vocabulary.read(word).take_number() for word in _words(answer)}
    numbers = [read[word] for word in _words(answer) if read[word] is not None]
    said = {word for word, number in read.items() if number is None and word not in idle}
    if _SIGN.search(normal(answer)) or len(numbers) > 1:
        raise unclear
    fitting = [index for index, name in enumerate(names) if said <= set(_words(name))]
    if numbers:
        index = nth(range(len(names)), numbers[0])
        if index not in fitting:
            raise unclear
        return index
    if not fitting or not any(len(w) >= SHORTEST_NAME or w in LANGUAGES for w in said):
        raise unclear
    # "Hindernislauf" is also part of "Learn Hindernislauf", but it is all of the first.
    least = set(_words(names[fitting[0]]))
    if not all(least < set(_words(names[index])) for index in fitting[1:]):
        raise Refusal("answer-fits-many", answer=clip(answer), numbers=[n + 1 for n in fitting])
    return fitting[0]
