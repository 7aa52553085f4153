"""The messages on a display, and the reader's place in them. Only the reader moves that place."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from access_game.output.devices import Passage, Translator
from access_game.output.display.layout import Line, lay_out

KEPT_LINES = 1000


@dataclass(eq=False)
class Told:
    passage: Passage
    is_news: bool


@dataclass
class Row:
    line: Line
    told: Told
    unread: bool


class MessageList:
    """The lines that were told, laid out for the display, and which of them are unread."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._top = 0
        self._answer: Told | None = None
        self._columns = 40
        self._table: Translator | None = None
        self.height = 1

    def _laid(self, told: Told, unread: bool) -> list[Row]:
        lines = lay_out(told.passage, self._columns, self._table)
        return [Row(line, told, unread) for line in lines]

    def reshape(self, columns: int, table: Translator | None) -> None:
        if (columns, table) == (self._columns, self._table):
            return
        self._columns, self._table = columns, table
        old, self._rows = self._rows, []
        reading = old[self._top].told if old else None
        for told, rows in groupby(old, lambda row: row.told):
            if told is reading:
                self._top = len(self._rows)
            self._rows += self._laid(told, any(row.unread for row in rows))

    def add(self, passages: Sequence[Passage], is_news: bool) -> None:
        """An answer is shown at once. News waits, unless it is urgent."""
        starts = []
        for passage in passages:
            if rows := self._laid(Told(passage, is_news), unread=True):
                starts.append((len(self._rows), passage))
                self._rows += rows
        urgent = [start for start, passage in starts if passage.urgent]
        if starts and not is_news:
            self._answer = self._rows[starts[0][0]].told
        if starts and (urgent or not is_news):
            self._top = urgent[0] if urgent else starts[0][0]
        surplus = max(len(self._rows) - KEPT_LINES, 0)
        del self._rows[:surplus]
        self._top = max(self._top - surplus, 0)

    def read(self) -> list[Row]:
        """What is under the fingers, which counts as read from now on."""
        rows = self._rows[self._top : self._top + self.height]
        for row in rows:
            row.unread = False
        return rows

    @property
    def has_more(self) -> bool:
        return self._top + self.height < len(self._rows)

    @property
    def oldest_news(self) -> int | None:
        unread = (i for i, row in enumerate(self._rows) if row.unread and row.told.is_news)
        return next(unread, None)

    def move(self, lines: int) -> None:
        """Past the end comes any news that was skipped."""
        if lines < 0 or self.has_more:
            self._top = min(max(self._top + lines, 0), max(len(self._rows) - 1, 0))
        elif (skipped := self.oldest_news) is not None:
            self._top = skipped

    def to_answer(self) -> None:
        self._top = next((i for i, row in enumerate(self._rows) if row.told is self._answer), 0)

    def to_end(self) -> None:
        """The reader does without whatever lies between."""
        self._top = max(len(self._rows) - self.height, 0)
        for row in self._rows:
            row.unread = False
