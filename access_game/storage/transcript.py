"""The file of `--transcript`, which gets everything that is typed and told."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from access_game.core.message import Message, Refusal, say
from access_game.storage.decoding import CHUNK
from access_game.storage.files import cause
from access_game.storage.loading import header_line


class TranscriptFile:
    """Appends lines of plain text. Each is in the file at once, so a kill loses none."""

    def __init__(
        self, path: Path, in_use: Iterable[Path], on_failure: Callable[[Message], object]
    ) -> None:
        """Raises Refusal unless the file can be written, and is neither a save nor `in_use`."""
        self._path, self._on_failure, self._failing = path, on_failure, False
        try:
            if path.resolve() in map(Path.resolve, in_use) or _is_save(path):
                raise Refusal("transcript-taken", path=str(path))
            self._append([])
        except OSError as error:
            raise Refusal("transcript-unwritable", path=str(path), cause=cause(error)) from error

    def _append(self, lines: Sequence[str]) -> None:
        with self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for line in lines)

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


def _is_save(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return header_line(file.read(CHUNK)) is not None
