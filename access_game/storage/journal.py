"""Writes a save by appending, so that a late action costs no more than an early one."""

import os
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Any

from access_game.core.log import Notes, Seat
from access_game.core.message import Message, say
from access_game.storage.files import cause, sync_folder, unused
from access_game.storage.locks import InUse, lock
from access_game.storage.records import Acted, Header, Noted, Record, Together, encode, shortened


class Journal:
    """Appends records to one save. They wait for `flush`, so a failed write is tried again."""

    def __init__(self, path: Path, size: int = 0, keeps: bool = True) -> None:
        """Unless it `keeps`, it never touches its file, and the game gives no results."""
        self.path, self.keeps = path, keeps
        # The bytes on disk that are known to be whole lines.
        self.size = size
        self.failing = False
        self._unsaved = bytearray()
        # The lines since the last flush, and how many of them change the game.
        self._step: list[bytes] = []
        self._changes = 0
        self._notes: dict[Seat, Notes] = {}
        self._file: FileIO | None = None
        self._opened = ExitStack()

    def begin(self, header: Header[Any]) -> None:
        self._unsaved += encode(header) if self.keeps else b""

    def add(self, record: Record) -> None:
        if not self.keeps:
            return
        if isinstance(record, Noted):
            before, self._notes[record.seat] = self._notes.get(record.seat), record.notes
            record = shortened(record, before)
        self._changes += isinstance(record, Acted | Noted)
        self._step.append(encode(record))

    def claim(self) -> FileIO:
        """Raises InUse if another game has the file, and OSError if it cannot be opened."""
        if self._file is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            flags = os.O_RDWR | getattr(os, "O_BINARY", 0) | (0 if self.size else os.O_CREAT)
            with lock(self.path) as opened:
                # For its owner alone, since a game with guests holds the code.
                file = opened.enter_context(FileIO(os.open(self.path, flags, 0o600), "r+"))
                # Where there are no locks, only this shows that another game has the file.
                if os.fstat(file.fileno()).st_size != self.size:
                    raise InUse(self.path)
                self._file, self._opened = file, opened.pop_all()
            sync_folder(self.path.parent)
        return self._file

    def move_to(self, path: Path, content: bytes) -> None:
        """Goes on in a new file, which begins with this content."""
        self.close()
        self.path, self.size, self._file = path, 0, None
        self._unsaved[:0] = content

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved or self._step)

    def flush(self, durable: bool = True) -> Message | None:
        """Says so when saving begins to fail, and when it works again."""
        if self._changes > 1:
            self._unsaved += encode(Together(len(self._step)))
        self._unsaved += b"".join(self._step)
        self._step, self._changes = [], 0
        if not self._unsaved:
            return None
        was_failing = self.failing
        try:
            rescued = self._rescue()
            self._write(self.claim(), durable or rescued)
        except (OSError, InUse) as error:
            self.failing = True
            reason = cause(error) if isinstance(error, OSError) else say("cause-in-use")
            return None if was_failing else say("save-failed", path=str(self.path), cause=reason)
        self.failing = False
        if rescued:
            return say("save-rescued", path=str(self.path))
        return say("save-recovered") if was_failing else None

    def _rescue(self) -> bool:
        """Writing to a file that was deleted or replaced succeeds, and loses everything."""
        file = self._file
        if file is None or not self.size or os.fstat(file.fileno()).st_nlink:
            return False
        file.seek(0)
        self.move_to(unused(self.path), file.readall()[: self.size])
        return True

    def _write(self, file: FileIO, durable: bool) -> None:
        file.seek(self.size)
        written = 0
        try:
            while written < len(self._unsaved):
                written += file.write(self._unsaved[written:])
            if durable:
                os.fsync(file.fileno())
        except OSError:
            # A full disk leaves half a line.
            with suppress(OSError):
                file.truncate(self.size)
            raise
        self.size += written
        self._unsaved.clear()

    def close(self) -> None:
        with suppress(OSError):
            self._opened.close()
