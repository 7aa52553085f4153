"""Translates between text and Unicode braille, in one table."""

import re
from contextlib import suppress

from access_game.core.cells import LOWERED_DIGITS
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.output.braille import search, tables
from access_game.output.braille.search import LiblouisMissing

__all__ = ["Braille", "LiblouisMissing"]

_CELLS = re.compile("([\u2800-\u28ff]+)")
_CHESS_DIGITS = {0x2080 + int(digit): cell for digit, cell in LOWERED_DIGITS.items()}


class Braille:
    """One table. Making it raises Refusal or LiblouisMissing, and any thread may use it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._louis = search.liblouis()
        files = tables.files(name)
        if files and (table := self._louis.load(files)):
            self._table, self._ours = table, files[0].parent == tables.FOLDER
            with suppress(RuntimeError):
                if self.translate("a"):
                    return
        raise Refusal("table-unknown", table=clip(name, 60), near=tables.near(name))

    def translate(self, text: str) -> str:
        return self.trace(text)[0]

    def trace(self, text: str) -> tuple[str, list[int]]:
        """The cells, and for each the place in the text that it stands for."""
        # Other tables lack our signs, and may turn finished cells into escapes.
        parts = [text] if self._ours else _CELLS.split(text.translate(_CHESS_DIGITS))
        cells, places, start = "", list[int](), 0
        for index, part in enumerate(parts):
            made, origins = part, list(range(len(part)))
            if index % 2 == 0:
                made, origins = self._louis.translate(self._table, part)
            cells += made
            places += (start + origin for origin in origins)
            start += len(part)
        return cells, places

    def read(self, cells: str) -> str:
        return self._louis.read(self._table, cells)
