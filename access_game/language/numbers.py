"""The numbers from 0 to 99 as words, in every language."""

from functools import cache

from access_game.core.text.cleaning import fold
from access_game.language.catalog import LANGUAGES, catalog


@cache
def number_words() -> dict[str, int]:
    found: dict[str, int] = {}
    for words in map(catalog, LANGUAGES):
        small, tens = words.format("numbers-small").split(), words.format("numbers-tens").split()
        found |= {word: number for number, word in enumerate(small)}
        found |= dict.fromkeys(words.format("numbers-one").split(), 1)
        units = [words.format("numbers-one-in-compound"), *small[2:10]]
        for ten, ten_word in enumerate(tens, 2):
            found[ten_word] = 10 * ten
            for unit, unit_word in enumerate(units, 1):
                whole = words.format("numbers-compound", ten=ten_word, unit=unit_word)
                found[whole] = found[whole.replace(" ", "")] = 10 * ten + unit
    return {fold(word): number for word, number in found.items()}
