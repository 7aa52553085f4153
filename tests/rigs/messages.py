"""Every catalogue entry, rendered with made-up values."""

import re

from access_game.core.board import Colour, Square
from access_game.core.message import Message, Style, Verbosity
from access_game.core.views.letters import letters_in
from access_game.language.catalog import catalog

VALUES = (1, 12, Colour.GREEN, [Square("a16"), Square("q14")])


def letters_of(language):
    return letters_in(lambda message: catalog(language).render(message, Style(language)))


def variables(words, key):
    source = words.sources[key]
    found = set(re.findall(r"\$(\w+)", source))
    for other in re.findall(r"[{(] ?([a-z][\w-]*)[.\w]* ?[})]", source):
        found |= variables(words, other) if other != key else set()
    return found


def every_rendering(language, folder, spoken=(False, True), levels=Verbosity, values=VALUES):
    words = catalog(language, folder)
    for key in words.sources:
        for value in values if variables(words, key) else values[:1]:
            message = Message(key, dict.fromkeys(variables(words, key), value))
            styles = [(Style(language, level), voice) for level in levels for voice in spoken]
            for text in {words.render(message, *style) for style in styles}:
                yield key, text
