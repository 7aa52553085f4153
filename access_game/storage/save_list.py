"""Which saved games there are. Nothing here plays one through, so a long list comes quickly."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from access_game.core.coding import UNREADABLE
from access_game.core.log import Setup
from access_game.core.message import Refusal
from access_game.core.text.words import letters
from access_game.storage.decoding import as_utf8
from access_game.storage.files import cause, read_bytes, update
from access_game.storage.folders import data_folder
from access_game.storage.loading import LONGEST_LINE, MOST_MEGABYTES, header_line, is_newer
from access_game.storage.locks import lock
from access_game.storage.records import Header, Joined, Learning, Named

T = TypeVar("T")

SUFFIX = ".jsonl"
MOST_ELSEWHERE = 200


class Condition(StrEnum):
    UNFINISHED = "listed-unfinished"
    FINISHED = "listed-finished"
    NEWER = "listed-newer"
    DAMAGED = "listed-damaged"


class SaveSummary(NamedTuple):
    """What a list tells of one save."""

    path: Path
    changed: datetime
    condition: Condition
    game: str = ""
    players: tuple[str, ...] = ()
    name: str = ""
    joined: Joined | None = None
    learning: Learning | None = None


def folder() -> Path:
    return data_folder() / "saves"


def recovered(path: Path) -> Path:
    return folder() / f"{path.stem}-recovered{SUFFIX}"


def _index() -> Path:
    return data_folder() / "saves-elsewhere.txt"


def _elsewhere() -> list[Path]:
    with suppress(Refusal):
        lines = read_bytes(_index(), 1).splitlines()
        return [Path(os.fsdecode(line)) for line in lines if line and b"\0" not in line]
    return []


def remember(path: Path) -> None:
    """So that a game that is kept outside the data folder is found too."""
    with suppress(OSError, RuntimeError, Refusal):
        path = path.resolve()
        if path.parent != folder().resolve() or path.suffix != SUFFIX:
            update(_index(), 1, partial(_with_line, os.fsencode(path)))


def _with_line(line: bytes, data: bytes) -> bytes:
    lines = [*(other for other in data.splitlines() if other != line), line]
    return b"".join(each + b"\n" for each in lines[-MOST_ELSEWHERE:])


def summaries() -> Iterator[SaveSummary]:
    """The latest first."""
    paths, dated = set(_elsewhere()), []
    with suppress(OSError, RuntimeError):
        paths.update(path.resolve() for path in folder().glob(f"*{SUFFIX}"))
    for path in paths:
        with suppress(OSError):
            if path.is_file() and path.stat().st_size:
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        with suppress(Refusal, OSError):
            yield summary(path)


def summary(path: Path) -> SaveSummary:
    """Raises Refusal for a file that is no save, unless it lies among the saves."""
    data = as_utf8(read_bytes(path, MOST_MEGABYTES))
    found = SaveSummary(path, datetime.fromtimestamp(path.stat().st_mtime), Condition.DAMAGED)
    line = header_line(data)
    if line is None and path.resolve().parent != folder().resolve():
        raise Refusal("save-foreign", path=str(path))
    if line and is_newer(line):
        return found._replace(condition=Condition.NEWER)
    if line and len(line[0]) <= LONGEST_LINE:
        with suppress(*UNREADABLE):
            header = msgspec.json.decode(line[0].decode("utf-8-sig"), type=Header[Setup])
            over = re.search(rb'"type"\s*:\s*"finished"', data)
            condition = Condition.FINISHED if over else Condition.UNFINISHED
            players = tuple(player.name for player in header.setup.players)
            name = (_latest(data, "name", Named) or Named("")).name
            roles = _latest(data, "joined", Joined), _latest(data, "lesson", Learning)
            return SaveSummary(path, found.changed, condition, header.game, players, name, *roles)
    return found


def _latest(data: bytes, tag: str, kind: type[T]) -> T | None:
    record = None
    for line in re.finditer(rb'"type"\s*:\s*"%s"[^\r\n]*' % tag.encode(), data):
        with suppress(*UNREADABLE):
            record = msgspec.json.decode(b"{" + line[0], type=kind)
    return record


def unfinished() -> Iterator[Path]:
    """The latest first. A damaged one is left out once it has been recovered."""
    for each in summaries():
        if each.condition is not Condition.FINISHED and not os.path.lexists(recovered(each.path)):
            yield each.path


def find(text: str) -> SaveSummary | None:
    """By its number in the list, or by its name."""
    for number, each in enumerate(summaries(), 1):
        if text.strip() == str(number) or letters(text) == letters(each.name) != "":
            return each
    return None


def delete(path: Path) -> None:
    try:
        with lock(path):
            path.unlink()
    except OSError as error:
        raise Refusal("save-undeletable", path=str(path), cause=cause(error)) from error
