"""The messages on a display, and the reader's place in them. Only the reader moves that place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from access_game.output.devices import Passage, Translator
from access_game.output.display.layout import Line, joined, lay_out, text_width
from access_game.output.packing import pack

KEPT_LINES = 1000


@dataclass(eq=False)
class Told:
    passage: Passage
    is_news: bool
    # It does not follow on the row of the message before it.
    starts_row: bool


class Part(NamedTuple):
    """A line of one message, which may share its row with others."""

    line: Line
    told: Told


@dataclass
class Row:
    parts: Sequence[Part]
    unread: bool

    @property
    def line(self) -> Line:
        return joined([part.line for part in self.parts])

    @property
    def has_news(self) -> bool:
        return any(part.told.is_news for part in self.parts)


class MessageList:
    """The lines that were told, laid out for the display, and which of them are unread."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._top = 0
        self._answer: Told | None = None
        self._columns = 40
        self._table: Translator | None = None
        self.height = 1

    def _packed(self, messages: Iterable[Told], after: Row | None = None) -> list[Row]:
        """With `after`, that row comes first, filled up with what may follow on it."""
        blocks = [(part.told.passage.group, [part]) for part in (after.parts if after else ())]
        runs = [blocks]
        for told in messages:
            if told.starts_row:
                runs.append([])
            lines = lay_out(told.passage, self._columns, self._table)
            runs[-1].append((told.passage.group, [Part(line, told) for line in lines]))
        width = text_width(self._columns)
        rows = (row for run in runs for row in pack(run, width, lambda part: len(part.line.cells)))
        return [Row(parts, unread=True) for parts in rows]

    def _row_of(self, told: Told | None) -> int:
        rows = enumerate(self._rows)
        return next((i for i, row in rows if any(part.told is told for part in row.parts)), 0)

    def reshape(self, columns: int, table: Translator | None) -> None:
        if (columns, table) == (self._columns, self._table):
            return
        self._columns, self._table = columns, table
        old = self._rows
        unread = {part.told for row in old if row.unread for part in row.parts}
        self._rows = self._packed(dict.fromkeys(part.told for row in old for part in row.parts))
        for row in self._rows:
            row.unread = any(part.told in unread for part in row.parts)
        self._top = self._row_of(old[self._top].parts[0].told) if old else 0

    def add(self, passages: Sequence[Passage], is_news: bool) -> None:
        """An answer is shown at once. News waits, unless it is urgent."""
        told = [Told(each, is_news, each.urgent) for each in passages if each.text or each.strip]
        if not told:
            return
        # Each player's move comes by itself. It may fill up a row that no finger has met yet.
        follows = is_news and self._rows and self._rows[-1].unread
        told[0].starts_row |= not follows
        last = self._rows.pop() if follows else None
        self._rows += self._packed(told, last)
        urgent = [each for each in told if each.passage.urgent]
        if not is_news:
            self._answer = told[0]
        if urgent or not is_news:
            self._top = self._row_of((urgent or told)[0])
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
        unread = (i for i, row in enumerate(self._rows) if row.unread and row.has_news)
        return next(unread, None)

    def move(self, lines: int) -> None:
        """Past the end comes any news that was skipped."""
        if lines < 0 or self.has_more:
            self._top = min(max(self._top + lines, 0), max(len(self._rows) - 1, 0))
        elif (skipped := self.oldest_news) is not None:
            self._top = skipped

    def to_answer(self) -> None:
        self._top = self._row_of(self._answer)

    def to_end(self) -> None:
        """The reader does without whatever lies between."""
        self._top = max(len(self._rows) - self.height, 0)
        for row in self._rows:
            row.unread = False
