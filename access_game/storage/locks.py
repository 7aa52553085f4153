"""Keeps two running games out of one file. The system lets go of a lock when its game dies."""

from contextlib import ExitStack, suppress
from pathlib import Path

from access_game.core.message import Refusal

PATIENCE_S, POLL_S = 5, 0.005


class InUse(Refusal):
    """Another running game has the save."""

    def __init__(self, path: Path) -> None:
        super().__init__("save-in-use", path=str(path))


def lock(path: Path, patience_s: float = 0) -> ExitStack:
    """Takes a file's lock until the result is closed, or raises InUse.

    The lock is on a hidden file beside it, since Windows lets nobody read a locked file.
    """
    from filelock import FileLock, Timeout

    beside = path.resolve().with_name(f".{path.resolve().name}.lock")
    held = ExitStack()
    # A read-only folder and some network drives have no locks.
    with suppress(OSError):
        try:
            held.enter_context(
                FileLock(beside, patience_s, poll_interval=POLL_S, fallback_to_soft=False)
            )
        except Timeout:
            raise InUse(path) from None
        held.callback(_remove, beside)
    return held


def turn_at(path: Path) -> ExitStack:
    """Waits until no other game is changing a file that all share, and takes its lock."""
    # A change takes a moment, so a game that keeps the lock has been stopped and may stay so.
    with suppress(InUse, RuntimeError):
        return lock(path, PATIENCE_S)
    return ExitStack()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def in_use(path: Path) -> bool:
    with suppress(InUse), lock(path):
        return False
    return True
