"""Reads braille that was typed, on a display's keys or as Unicode at the prompt."""

import re
from functools import cache

from access_game.core.cells import BLANK, LETTERS, LOWERED_DIGITS
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.output.braille import tables
from access_game.output.braille.translator import Braille

_PLAIN = {ord(cell): char for char, cell in (LETTERS | LOWERED_DIGITS).items()}
# Contracted braille would make "rather not" of r n, and a word of a square from braille chess.
_LITERAL = re.compile(f"[{''.join(LETTERS.values())}][{''.join(LOWERED_DIGITS.values())}]{{0,2}}")
_WORD = re.compile("[\u2801-\u28ff]+")
_SAMPLE = ("hilfe", "help", "nord", "c5", "b2", "10")


@cache
def readable(name: str) -> Braille:
    """Refuses a table that cannot read its own braille back, such as German grade 2."""
    table = Braille(name)
    if any(table.read(table.translate(word)) != word for word in _SAMPLE):
        ours = {table.partition("-")[0] for table in tables.ours()}
        language = min(ours & set(re.findall(r"\w+", name.lower())), default="en")
        others = [f"{language}-g1", f"{language}-comp8"]
        raise Refusal("table-one-way", table=clip(name, 60), others=others)
    return table


def read(line: str, table: Braille | None) -> str:
    """Without a table, letters and lowered digits still work."""

    def word(found: re.Match[str]) -> str:
        cells = found[0]
        return (
            cells.translate(_PLAIN) if not table or _LITERAL.fullmatch(cells) else table.read(cells)
        )

    return _WORD.sub(word, line).replace(BLANK, " ")
