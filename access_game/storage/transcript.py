"""The file of `--transcript`, which gets everything that is typed and told."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from access_game.core.message import Message, Refusal, say
from access_game.storage.decoding import CHUNK, takes_utf8
from access_game.storage.files import cause
from access_game.storage.folders import is_own
from access_game.storage.loading import header_line


def check(path: Path, in_use: Iterable[Path]) -> None:
    """Raises Refusal unless the file can take a transcript. It leaves nothing behind."""
    try:
        beginning = _beginning(path)
        if is_own(path) or path.resolve() in map(Path.resolve, in_use) or header_line(beginning):
            raise Refusal("transcript-taken", path=str(path))
        if not takes_utf8(beginning):
            raise Refusal("transcript-encoded", path=str(path))
        # The game would stand still whenever nobody reads it.
        if path.is_fifo():
            raise Refusal("transcript-pipe", path=str(path))
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.resolve().unlink()
    except OSError as error:
        raise Refusal("transcript-unwritable", path=str(path), cause=cause(error)) from error


def _beginning(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(CHUNK)


class TranscriptFile:
    """Appends lines of plain text. Each is in the file at once, so a kill loses none."""

    def __init__(self, path: Path, on_failure: Callable[[Message], object]) -> None:
        self._path, self._on_failure, self._failing = path, on_failure, False

    def _append(self, lines: Sequence[str]) -> None:
        ending = [""] if _ends_within_a_line(self._path) else []
        with self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for line in (*ending, *lines))

    def write(self, lines: Sequence[str]) -> None:
        """A failure is told once. Later lines are still tried."""
        was_failing = self._failing
        try:
            self._append(lines)
            self._failing = False
        except OSError as error:
            self._failing = True
            if not was_failing:
                self._on_failure(say("transcript-failed", path=str(self._path), cause=cause(error)))


def _ends_within_a_line(path: Path) -> bool:
    """As an editor or a full disk can leave a file."""
    if not (path.is_file() and path.stat().st_size):
        return False
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() not in b"\r\n"
