"""Reads braille that was typed, on a display's keys or as Unicode at the prompt."""

import re
from collections.abc import Collection
from functools import cache

from access_game.core.cells import BLANK, LETTERS, LOWERED_DIGITS
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold
from access_game.output.braille import tables
from access_game.output.braille.translator import Braille

_PLAIN = {ord(cell): char for char, cell in (LETTERS | LOWERED_DIGITS).items()}
# Contracted braille would make "rather not" of r n, and a word of a square from braille chess.
_LITERAL = re.compile(f"[{''.join(LETTERS.values())}][{''.join(LOWERED_DIGITS.values())}]{{0,2}}")
_WORD = re.compile("[\u2801-\u28ff]+")
_CELLS = re.compile("[\u2801-\u28ff]+(?: +[\u2801-\u28ff]+)*")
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


def read(line: str, table: Braille | None, prose_after: Collection[str] = ()) -> str:
    """Without a table, letters and lowered digits still work.

    If the line begins with one of `prose_after`, the rest is read as the table has it: there a
    lone c is "can", and a lowered digit is a comma or a full stop.
    """
    first, _, rest = line.replace(BLANK, " ").strip().partition(" ")
    if table and rest and fold((command := read(first, table)).strip(":,")) in prose_after:
        prose = _CELLS.sub(lambda cells: table.read(cells[0].replace(" ", BLANK)), rest)
        return f"{command} {prose}".replace(BLANK, " ")

    def word(found: re.Match[str]) -> str:
        cells = found[0]
        return (
            cells.translate(_PLAIN) if not table or _LITERAL.fullmatch(cells) else table.read(cells)
        )

    return _WORD.sub(word, line).replace(BLANK, " ")
