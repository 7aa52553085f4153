"""Packed rows on a real BRLTTY. The game runs in this process, so that it can be told anything."""

import pytest

from access_game.core.cells import BLANK
from access_game.core.message import chosen_by, packed, say
from access_game.output.braille.translator import Braille
from access_game.output.display.view import MORE, NEWS
from access_game.session.devices import Drivers
from tests.rigs.brltty import Brltty
from tests.rigs.data import ROBOTS
from tests.rigs.player import Recorder
from tests.rigs.terminal import until

pytestmark = pytest.mark.desktop

ENTRIES = {"1: f5": "row 1", "2: l5": "row 2", "3: h5": "row 3"}


def events(*texts):
    return packed("events", [say("as-told", text=text) for text in texts])


def turn():
    entries = [chosen_by(line, say("as-told", text=text), True) for text, line in ENTRIES.items()]
    question = packed("question", [say("as-told", text="roll 5"), *entries])
    return [*events("r c1-e2", "b e1-b1", "gr m6-l7"), *question]


class Reader:
    """Reads the bottom row, and keeps the game's loop running while it waits."""

    def __init__(self, player, brltty):
        self.player, self.brltty, self.presenter = player, brltty, player.console.presenter

    def until(self, condition, what):
        until(lambda: self.player.settle() or condition(), what)

    def connected(self, columns):
        self.until(lambda: self.presenter.display.columns == columns, f"{columns} cells")

    def feels(self, text, mark=BLANK):
        table = Braille("en-comp8")
        cells = (BLANK * 2).join(map(table.translate, text.split("  ")))
        row = cells.ljust(self.brltty.columns - 1, BLANK) + mark
        self.until(lambda: self.brltty.lines[-1] == row, text)

    def press(self, key):
        self.brltty.send(key)
        self.brltty.taken()

    def route(self, cell):
        before = len(self.player.heard)
        self.press(f"ROUTE {(self.brltty.rows - 1) * self.brltty.columns + cell}")
        self.until(lambda: self.player.heard[before:], "an answer")
        return self.player.heard[before:]

    def is_told(self, messages):
        before = len(self.player.heard)
        self.player.loop.call_soon(self.presenter.answer, messages)
        self.player.settle()
        return self.player.heard[before:]


@pytest.fixture
def reader(monkeypatch, play, size):
    with Brltty(*size) as brltty:
        for name, value in brltty.client_env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(Recorder, "display", Drivers.display)
        reader = Reader(play("robots", position=ROBOTS, verbosity="terse"), brltty)
        reader.connected(size[0])
        yield reader
        reader.player.close()


@pytest.mark.parametrize(
    ("size", "rows"),
    [
        ((20, 1), ["r c1-e2  b e1-b1", "gr m6-l7  roll 5", "1: f5  2: l5  3: h5"]),
        ((32, 4), ["r c1-e2  b e1-b1  gr m6-l7", "roll 5  1: f5  2: l5  3: h5"]),
    ],
    ids=["20x1", "32x4"],
)
def test_each_key_above_a_packed_row_means_what_lies_under_it(reader, rows):
    def answer_to_key(row, cell):
        reader.is_told(turn())
        for passed in rows[:row]:
            reader.feels(passed, MORE)
            reader.press("FWINRT")
        reader.feels(rows[row], BLANK if row == len(rows) - 1 else MORE)
        return reader.route(cell)

    types, start = reader.player.types, rows[-1].index("3: h5")
    assert answer_to_key(0, 5) == types("touch e2")
    meant = ["row 2", "help", "help", *["row 3"] * 5, "help"]
    for cell, line in enumerate(meant, start - 3):
        assert answer_to_key(len(rows) - 1, cell) == types(line)


@pytest.mark.parametrize("size", [(40, 1)], ids=["40x1"])
def test_rows_and_printed_lines_follow_a_change_of_display(reader):
    wide, brltty = "r c1-e2  b e1-b1  gr m6-l7", reader.brltty
    assert reader.is_told(turn()[:3]) == [wide]
    reader.feels(wide)
    for text in ("y k1-k2", "r e2-e3"):
        reader.player.loop.call_soon(reader.presenter.add, events(text))
        reader.feels(wide, NEWS)
    reader.press("FWINRT")
    reader.feels("y k1-k2  r e2-e3")

    brltty.unplug()
    reader.connected(None)
    assert reader.is_told(turn()[:3]) == [wide]
    brltty.columns = 20
    brltty.plug_in()
    reader.connected(20)
    reader.feels("r c1-e2  b e1-b1", NEWS)
    assert reader.is_told(turn()[:3]) == ["r c1-e2  b e1-b1", "gr m6-l7"]
