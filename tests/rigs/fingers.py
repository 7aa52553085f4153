"""A player who has nothing but the braille display and its keys."""

from access_game.core.cells import coordinate
from access_game.output.braille.translator import Braille
from access_game.output.display.view import MORE, NEWS
from tests.rigs.brltty import BLANK
from tests.rigs.terminal import until


class Fingers:
    def __init__(self, brltty, table="en-comp8"):
        self.brltty, self.table = brltty, Braille(table)

    @property
    def line(self):
        """The bottom line as text, without its mark."""
        return self.table.read(self.brltty.lines[-1][:-1]).strip()

    @property
    def mark(self):
        return self.brltty.cells[-1]

    def feels(self, start):
        """Waits for a line that begins so, as far as the display is wide."""
        until(lambda: len(self.line) > 2 and start.startswith(self.line[: len(start)]), start)

    def press(self, key):
        """Every key that this player presses changes the display."""
        before = self.brltty.cells
        self.brltty.send(key)
        self.brltty.taken()
        until(lambda: self.brltty.cells != before, f"{key} to change {before}")

    def read_on(self):
        """From here to the end of the messages."""
        lines = [self.line]
        while self.mark in (MORE, NEWS):
            self.press("FWINRT")
            lines.append(self.line)
        return " ".join(lines)

    def types(self, text):
        for cell in self.table.translate(text):
            if cell == BLANK:
                self.brltty.send("PASSCHAR 256")
                self.brltty.taken()
            else:
                self.press(f"PASSDOTS {ord(cell) - ord(BLANK)}")
        self.press("PASSDOTS 128")

    def route_word(self, word):
        """Pans on until the word is under the fingers."""
        while (at := self.brltty.lines[-1].find(self.table.translate(word), 1)) < 0:
            self.press("FWINRT")
        self.route(self.brltty.rows - 1, at)

    def route(self, row, cell):
        index = row * self.brltty.columns + cell
        # The test driver cannot send more than a byte.
        assert 0 < index < 256
        self.press(f"ROUTE {index}")

    def find_row(self, number):
        """Moves the board until the row is its top line, or as near to that as it gets."""
        labels = {coordinate(f"{n:<2}"): n for n in range(1, 17)}
        if self.brltty.lines[0][:2] not in labels or self.brltty.lines[0][2] not in BLANK + NEWS:
            self.press("HOME")
        while True:
            shown = [labels.get(line[:2]) for line in self.brltty.lines[:6]]
            if number in shown:
                return shown.index(number)
            self.press("LNUP" if number > shown[0] else "LNDN")

    def touch(self, square, cursor, half):
        """On 14 cells a row comes in halves, and the board opens at the one with the cursor."""
        row = self.find_row(int(square[1:]))
        wanted, cell = divmod(ord(square[0]) - ord("a"), half if self.brltty.columns < 19 else 99)
        if self.brltty.columns < 19 and wanted != (ord(cursor[0]) - ord("a")) // half:
            self.press("FWINRT" if wanted else "FWINLT")
        self.route(row, 3 + cell)
