"""The game's own display code in the test's process, with cells in place of BRLTTY."""

import re

from access_game.core.cells import BLANK
from access_game.output.display import keys
from access_game.output.display.driver import Pressed, Size
from access_game.output.display.view import MORE, NEWS
from access_game.output.display.worker import Press
from access_game.session.devices import Drivers
from tests.rigs.player import Recorder


class Touch:
    """A display of one row. Make it before the player, and then set `player`."""

    def __init__(self, monkeypatch, columns=40):
        self.columns, self.cells, self.player = columns, "", None
        # What the display's keys have typed.
        self.struck = []
        monkeypatch.setattr(keys, "DisplayDriver", self._connect)
        monkeypatch.setattr(Recorder, "display", Drivers.display)
        monkeypatch.setattr(Recorder, "strike", self.struck.append, raising=False)

    def _connect(self, on_news):
        self._on_news = on_news
        on_news(Size(self.columns, 1))
        return self

    def show(self, cells, in_focus):
        self.cells = cells

    def close(self):
        pass

    @property
    def used(self):
        """The cells that hold text."""
        return self.cells[:-1].rstrip(BLANK)

    @property
    def line(self):
        return self.player.console.devices.table().read(self.used)

    def press(self, key, argument=0):
        """What the key brought to the screen."""
        before = len(self.player.heard)
        self._on_news(Pressed(key, argument))
        self.player.settle()
        return self.player.heard[before:]

    def route(self, cell):
        return self.press(Press.ROUTE, cell)

    def find(self, pattern, key=Press.FORWARD):
        """Pans until a message of the line begins so, and returns that message's cells."""
        read = self.player.console.devices.table().read
        for _ in range(100):
            for part in re.finditer(f"[^{BLANK}]+(?:{BLANK}[^{BLANK}]+)*", self.used):
                if re.match(pattern, read(part[0])):
                    return range(*part.span())
            self.press(key)
        raise AssertionError(pattern)

    def read_on(self):
        lines = [self.line]
        while self.cells[-1] in (MORE, NEWS):
            self.press(Press.FORWARD)
            lines.append(self.line)
        return lines
