"""The game in a console window of its own. Wine draws that into a terminal, which we read."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pexpect
import pyte

from scripts.trials import Failed, Installed

PATIENCE_S = 60


class Window:
    def __init__(self, child: pexpect.spawn, screen: pyte.Screen) -> None:
        self._child, self._screen, self._stream = child, screen, pyte.Stream(screen)

    @property
    def text(self) -> str:
        return "\n".join(row.rstrip() for row in self._screen.display).rstrip()

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            try:
                with suppress(pexpect.TIMEOUT):
                    self._stream.feed(self._child.read_nonblocking(4096, timeout=0.1))
            except pexpect.EOF:
                deadline = 0
            if time.monotonic() > deadline and not condition():
                raise Failed(f"Waited in vain for {what}:\n{self.text}")

    def types(self, keys: str, end: str) -> str:
        """Waits until the screen ends like this, and returns all of it."""
        before = self.text if keys else None
        self._child.send(keys)
        self.until(lambda: self.text.endswith(end) and self.text != before, repr(end))
        return self.text

    def is_open_after(self, seconds: float) -> bool:
        return bool(self._child.expect([pexpect.EOF, pexpect.TIMEOUT], timeout=seconds))

    def closes(self, keys: str) -> int | None:
        """Returns the status."""
        self._child.send(keys)
        self._child.expect(pexpect.EOF)
        self._child.close()
        return self._child.exitstatus


@contextmanager
def opened(game: Installed, *arguments: str, **env: str) -> Iterator[Window]:
    screen = pyte.Screen(120, 100)
    with pexpect.spawn(
        game.command[0],
        [*game.command[1:], *arguments],
        cwd=game.folder,
        env=game.env | {"TERM": "xterm"} | env,
        encoding="utf-8",
        dimensions=(screen.lines, screen.columns),
        timeout=PATIENCE_S,
    ) as child:
        yield Window(child, screen)
