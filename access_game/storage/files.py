"""Reading and writing files, with a plain reason when it fails."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from access_game.core.message import Message, Refusal, say
from access_game.storage.locks import turn_at

T = TypeVar("T")

MEGABYTE = 2**20
# Windows denies replacing a file while another game reads it, and reading it while it is replaced.
RETRIES, RETRY_S = 25 if sys.platform == "win32" else 0, 0.02
MOST_ATTEMPTS = 20
_PART = 2**16
_CAUSES = {
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), "cause-missing"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "cause-forbidden"),
    **dict.fromkeys((errno.ENOSPC, errno.EFBIG, errno.EDQUOT), "cause-full"),
    errno.EISDIR: "cause-folder",
}


def cause(error: OSError) -> Message:
    return say(_CAUSES.get(error.errno or 0, "cause-other"), detail=error.strerror or "")


def unreadable(path: Path, error: OSError) -> Refusal:
    return Refusal("file-unreadable", path=str(path), cause=cause(error))


def _retried(work: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return work()
        time.sleep(RETRY_S)
    return work()


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    most = most_megabytes * MEGABYTE
    try:
        with _retried(lambda: path.open("rb")) as file:
            # A device or a pipe tells no size, and may never end.
            too_large = os.fstat(file.fileno()).st_size > most
            # In parts, since one read would reserve memory for the whole limit.
            parts = iter(partial(file.read, _PART), b"")
            data = b"" if too_large else b"".join(islice(parts, most // _PART + 1))
    except OSError as error:
        raise unreadable(path, error) from error
    if too_large or len(data) > most:
        raise Refusal("file-too-large", path=str(path), most=most_megabytes)
    return data


def read_if_there(path: Path, most_megabytes: int) -> bytes:
    # Path.exists would raise in a folder that may not be read.
    return read_bytes(path, most_megabytes) if os.path.exists(path) else b""  # noqa: PTH110


def user_path(text: str) -> Path:
    """A tilde that names nobody is part of the name."""
    with suppress(RuntimeError):
        return Path(text).expanduser()
    return Path(text)


def lasting_path(text: str | None) -> str | None:
    """In full, since a game may be resumed from another folder."""
    return None if text is None else str(user_path(text).absolute())


def sync_folder(folder: Path) -> None:
    """Otherwise a power cut could lose a new file's name. Windows has no need and no way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unused(path: Path) -> Path:
    """The path, or else the first free one with a number added."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path


def write_whole(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, never half of one."""
    _write_if(lambda: True, path, data)


def update(path: Path, most_megabytes: int, change: Callable[[bytes], bytes]) -> None:
    """Changes a file that games share, so that no other game's or editor's change is lost."""
    read = partial(read_if_there, path, most_megabytes)

    def attempt() -> bool:
        before = read()
        # An editor takes no lock, and may have saved while the draft was being written.
        return _write_if(lambda: read() == before, path, change(before))

    with turn_at(path):
        if not any(attempt() for _ in range(MOST_ATTEMPTS)):
            raise Refusal("file-unwritable", path=str(path), cause=say("cause-changing"))


def _write_if(still_wanted: Callable[[], bool], path: Path, data: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
            if not still_wanted():
                return False
            _retried(partial(draft.replace, path))
        sync_folder(path.parent)
    except OSError as error:
        raise Refusal("file-unwritable", path=str(path), cause=cause(error)) from error
    return True
