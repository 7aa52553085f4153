"""What a braille display shows: the messages, a window on the board, or the line being typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from access_game.core.board import Square
from access_game.core.cells import BLANK, LABEL_CELLS, Strip
from access_game.core.message import Choice
from access_game.output.devices import Board, Passage, Translator
from access_game.output.display.layout import Line, strip_lines
from access_game.output.display.messages import MessageList
from access_game.output.display.worker import Press

MORE, NEWS = "⣀", "⣿"


class Touched(NamedTuple):
    """What lies under a routing key."""

    word: str | None = None
    choice: Choice | None = None
    strip: Strip | None = None
    on_typed_line: bool = False


class DisplayView:
    """Decides what the cells show, and what lies under a routing key. It touches no device."""

    def __init__(self, board: Callable[[], Board | None]) -> None:
        self._board = board
        self._messages = MessageList()
        self._columns, self._rows = 40, 1
        self._table: Translator | None = None
        self._on_board = False
        # The window's first line, and where the cursor was when the window last followed it.
        self._top = 0
        self._followed: Square | None = None
        self._typed = ""
        self._typing = False
        self._shown: list[Line] = []

    def reshape(self, columns: int, rows: int, table: Translator | None) -> None:
        if (columns, rows) != (self._columns, self._rows):
            self._on_board, self._followed = rows > 1, None
        self._columns, self._rows, self._table = columns, rows, table
        self._messages.reshape(columns, table)

    def tell(self, passages: Sequence[Passage], is_news: bool) -> None:
        self._messages.add(passages, is_news)
        if not is_news or any(passage.urgent for passage in passages):
            self._typing = False
            self._on_board &= self._rows > 1

    def type(self, before_cursor: str, has_text: bool) -> None:
        self._typed, self._typing = before_cursor, has_text

    def press(self, key: Press) -> None:
        """With several rows, the line keys move the board and the pan keys the messages."""
        was_typing, self._typing = self._typing, False
        if was_typing and key is not Press.HOME:
            return
        step = -1 if key in (Press.UP, Press.BACK, Press.TOP) else 1
        pans, leaps = key in (Press.BACK, Press.FORWARD), key in (Press.TOP, Press.BOTTOM)
        board = self._board()
        if key is Press.HOME:
            self._on_board = not self._on_board and board is not None
        elif self._on_board and board and not (pans and self._rows > 1):
            parts = len(strip_lines(board.rows[0], self._columns))
            rows = len(board.rows) if leaps else 1
            # The line keys keep to the same half of a row.
            top = self._top + step * (1 if pans else parts * rows)
            if leaps or 0 <= top < parts * len(board.rows):
                self._top = top
        elif key is Press.TOP:
            self._messages.to_answer()
        elif key is Press.BOTTOM:
            self._messages.to_end()
        else:
            self._messages.move(step * (self._messages.height if pans else 1))

    def _window(self, height: int) -> list[Line]:
        board = self._board() if self._on_board else None
        if not (board and height):
            return []
        lines = [line for row in board.rows for line in strip_lines(row, self._columns)]
        if board.cursor != self._followed:
            self._followed = board.cursor
            at = next((i for i, line in enumerate(lines) if board.cursor in line.words), 0)
            if not self._top <= at < self._top + height:
                self._top = at - height // 2
        self._top = max(min(self._top, len(lines) - height), 0)
        return lines[self._top : self._top + height]

    def _typed_line(self) -> Line:
        text = f">{self._typed}"
        cells = self._table.trace(text)[0] if self._table else text
        return Line(cells[-max(self._columns - 1, 1) :])

    def cells(self) -> str:
        """All rows, one after another."""
        messages, room = self._messages, self._rows - self._typing
        window = self._window(room if self._rows == 1 else room - 1)
        self._shown, more = list(window), False
        if room > len(window):
            messages.height = room - len(window)
            self._shown += [row.line for row in messages.read()]
            more = messages.has_more and not self._typing
        self._shown += [Line("")] * (room - len(self._shown))
        if self._typing:
            self._shown.append(self._typed_line())
        rows = [line.cells.ljust(self._columns, BLANK) for line in self._shown]
        if mark := NEWS if messages.oldest_news is not None else MORE if more else "":
            # Only a row of the board can fill the display, and that has a gap after its label.
            full = len(self._shown[-1].cells) == self._columns
            at = LABEL_CELLS - 1 if full else self._columns - 1
            rows[-1] = rows[-1][:at] + mark + rows[-1][at + 1 :]
        return "".join(rows)

    def touched(self, index: int) -> Touched:
        """Beyond the end of a line of text there is nothing."""
        row, cell = divmod(index, self._columns)
        if row >= len(self._shown):
            return Touched()
        line = self._shown[row]
        if self._typing and row == len(self._shown) - 1:
            return Touched(self._typed if cell < len(line.cells) else None, on_typed_line=True)
        return Touched(line.word(cell), line.choice(cell), line.strip)
