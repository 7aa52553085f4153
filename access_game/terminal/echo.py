"""Shows the line being typed by writing only what changed.

A screen reader speaks whatever is written, so a repainted line would be read out again.
"""

import time
from collections.abc import Callable, Sequence

from prompt_toolkit.utils import get_cwidth

from access_game.core.text.cleaning import common_start

# Without this gap Orca takes a line break and the news for one change, and rereads the input.
GAP_S = 0.06


class Echo:
    """Knows what stands on the terminal's last line, and keeps news and typing apart there."""

    def __init__(self, write: Callable[[str], None], columns: Callable[[], int]) -> None:
        self._write, self._columns = write, columns
        self._width = columns()
        # What stands on the screen since the last line break, and where in it the cursor is.
        self._shown, self._cursor = "", 0
        # The start of the line, if news came after it. Typing goes on below the news.
        self._above = ""
        self._interrupted = False
        # After Tab, Orca speaks only the characters that are new, so none may replace a space.
        self.after_tab = False

    def _place(self, text: str) -> tuple[int, int]:
        """The row and column after some text."""
        row = column = 0
        for width in map(get_cwidth, text):
            if column + width > self._width:
                row, column = row + 1, 0
            column += width
        return (row + 1, 0) if column == self._width else (row, column)

    def _move(self, index: int) -> str:
        shown, start = self._shown, self._cursor
        (row, column), (to_row, to_column) = self._place(shown[:start]), self._place(shown[:index])
        self._cursor = index
        if row == to_row:
            return "\b" * (column - to_column) + shown[start:index]
        vertical = f"\x1b[{abs(row - to_row)}{'A' if to_row < row else 'B'}"
        return f"{vertical}\r" + (f"\x1b[{to_column}C" if to_column else "")

    def _line_break(self) -> None:
        if self._shown:
            row, column = self._place(self._shown)
            cursor_row, _ = self._place(self._shown[: self._cursor])
            below = self._move(len(self._shown)) if cursor_row < row else ""
            # A line that fills its last row exactly has left the cursor on a new one.
            self._write(below + ("\n" if column else "\r"))
        elif self._interrupted and not self.after_tab:
            self._write("\r")
        self._shown, self._cursor = "", 0
        self._interrupted = self.after_tab = False

    def fresh_line(self) -> None:
        """The next `show` writes the whole line anew, below."""
        self._line_break()
        self._above = ""

    def _follow_resize(self) -> None:
        width, self._width = self._width, self._columns()
        # Terminals differ in how they reflow a wrapped line, so the old one is left alone.
        if width != self._width and get_cwidth(self._shown) >= min(width, self._width):
            after_cursor = get_cwidth(self._shown[self._cursor :])
            self._write("\n" * (1 + -(-after_cursor // min(width, self._width))))
            self._shown, self._cursor, self._above = "", 0, ""

    def show(self, line: str, cursor: int) -> None:
        self._follow_resize()
        if not line.startswith(self._above) or cursor < len(self._above):
            self.fresh_line()
        line, cursor = line[len(self._above) :], cursor - len(self._above)
        out = "\r" if self._interrupted and line else ""
        self._interrupted = self._interrupted and not line
        if line != self._shown:
            out += self._change_to(line)
        self._write(out + self._move(cursor))

    def _change_to(self, line: str) -> str:
        old = self._shown
        same = len(common_start([line, old]))
        # An accent cannot be written or erased without its letter.
        while same and any(text[same:] and not get_cwidth(text[same]) for text in (line, old)):
            same -= 1
        out = self._move(same) + line[same:]
        end, old_end = self._place(line), self._place(old)
        if line[same:] and end[1] == 0:
            # Terminals only wrap when the next character comes.
            out += " \r"
        if end < old_end:
            out += "\x1b[K" if end[0] == old_end[0] else "\x1b[J"
        self._shown, self._cursor = line, len(line)
        return out

    def append(self, lines: Sequence[str], before_cursor: str | None) -> None:
        """Write lines below. A half-typed line, if there is one, is neither lost nor repeated."""
        self._follow_resize()
        had_line = bool(self._shown)
        self._line_break()
        if had_line:
            time.sleep(GAP_S)
        text = "".join(f"{line}\n" for line in lines)
        self._interrupted = before_cursor is not None
        self._above = before_cursor or ""
        # Without the space, Orca drops news that follows an arrow key.
        self._write(text + " " * self._interrupted)
