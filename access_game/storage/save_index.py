"""The few facts by which a start picks its save among thousands, and a cache of them.

The facts come from the two ends of a file. The cache may be missing, stale or spoilt at any time:
an entry counts only while its file has the same size and times.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from access_game.core.coding import UNREADABLE
from access_game.core.message import Refusal
from access_game.storage.decoding import as_utf8
from access_game.storage.files import read_bytes, write_whole
from access_game.storage.folders import data_folder
from access_game.storage.loading import MOST_MEGABYTES
from access_game.storage.records import Joined, Learning, Named

T = TypeVar("T")

END_BYTES = 4096
# Skimming fewer files than this is quicker than writing the cache.
WORTH_CACHING = 100
_FINISHED = re.compile(rb'"type"\s*:\s*"finished"')
_GAME = re.compile(rb'"game"\s*:\s*"([\w-]+)"')
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)


class SaveFile(NamedTuple):
    """A save as its folder tells of it. The path is text, since Paths are slow to make."""

    changed_ns: int
    path: str
    size: int
    # The system sets this time, so it also shows a change that kept the other.
    touched_ns: int


class Skim(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What a quick look at a save shows."""

    # If this is False, the middle of the file may still say that the game is over.
    finished: bool
    # For a lesson, the name of its game.
    teaches: str
    # For a guest's copy: the address, the guest's name, and whether they only watch.
    guest: tuple[str, str, bool] | None
    # None until a name is looked for, since it can stand anywhere in the file.
    name: str | None


_Cache = dict[bytes, tuple[int, int, int, Skim]]


def latest(data: bytes, tag: str, kind: type[T]) -> T | None:
    """The last readable record with this tag."""
    word, end = b'"%s"' % tag.encode(), len(data)
    while (found := data.rfind(word, 0, end)) >= 0:
        start, line_end = data.rfind(b"\n", 0, found) + 1, data.find(b"\n", found)
        # The header has names too, and is the longest line to decode.
        if start:
            with suppress(*UNREADABLE):
                return msgspec.json.decode(data[start : line_end + 1 or None], type=kind)
        end = start
    return None


def whole_text(path: Path) -> bytes:
    """As UTF-8, with a line feed at the end of each line. Raises Refusal."""
    return _tidy(read_bytes(path, MOST_MEGABYTES))


def _tidy(data: bytes) -> bytes:
    plain = data.isascii() and b"\0" not in data[:4]
    return (data if plain else as_utf8(data)).replace(b"\r", b"\n")


def _ends(file: SaveFile) -> bytes | None:
    """The header and the role, and the last lines. None if they are not as the game writes them."""
    descriptor = os.open(file.path, _READ)
    try:
        head = os.read(descriptor, END_BYTES)
        if file.size > 2 * END_BYTES:
            os.lseek(descriptor, -END_BYTES, os.SEEK_END)
        data = head + os.read(descriptor, END_BYTES) if file.size > END_BYTES else head
    finally:
        os.close(descriptor)
    usual = head.startswith(b'{"') and head.find(b"\n", head.find(b"\n") + 1) > 0
    return _tidy(data) if usual else None


def _skim(file: SaveFile, named: bool) -> Skim:
    data = _ends(file) or whole_text(Path(file.path))
    game = _GAME.search(data) if latest(data, "lesson", Learning) else None
    joined = latest(data, "joined", Joined)
    return Skim(
        finished=is_finished(data),
        teaches=game[1].decode() if game else "",
        guest=(joined.address, joined.name, joined.watch) if joined else None,
        name=name_in(whole_text(Path(file.path))) if named else None,
    )


def is_finished(data: bytes) -> bool:
    # The word is found much faster than the pattern, which begins as every line does.
    word = data.find(b'"finished"')
    return word >= 0 and bool(_FINISHED.search(data, data.rfind(b"\n", 0, word) + 1))


def name_in(data: bytes) -> str:
    return (latest(data, "name", Named) or Named("")).name


def _cache_path() -> Path:
    return data_folder() / "saves-index.cache"


def _read_cache() -> _Cache:
    with suppress(Refusal, *UNREADABLE):
        return msgspec.msgpack.decode(read_bytes(_cache_path(), MOST_MEGABYTES), type=_Cache)
    return {}


def _write_cache(cache: _Cache, files: Sequence[SaveFile]) -> None:
    """Needs no lock: what one game overwrites of another's entries is merely skimmed again."""
    kept = {key: cache[key] for file in files if (key := _key(file)) in cache}
    with suppress(Refusal, OverflowError):
        write_whole(_cache_path(), msgspec.msgpack.encode(kept))


def _key(file: SaveFile) -> bytes:
    return file.path.encode(errors="surrogatepass")


def skims(files: Sequence[SaveFile], named: bool = False) -> Iterator[tuple[SaveFile, Skim]]:
    """Opens a file only when it is asked for and not cached. With `named`, each has its name."""
    cache, skimmed = _read_cache(), 0
    try:
        for file in files:
            key, stamp = _key(file), (file.changed_ns, file.touched_ns, file.size)
            entry = cache.get(key)
            if entry is None or entry[:3] != stamp or (named and entry[3].name is None):
                try:
                    entry = cache[key] = (*stamp, _skim(file, named))
                except (OSError, Refusal):
                    continue
                skimmed += 1
            yield file, entry[3]
    finally:
        if skimmed >= WORTH_CACHING:
            _write_cache(cache, files)
