"""Which saved games there are. Nothing here plays one through, so a long list comes quickly."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from access_game.core.coding import UNREADABLE
from access_game.core.log import Reseat, Setup
from access_game.core.message import Refusal
from access_game.core.text.words import letters
from access_game.storage.decoding import as_utf8
from access_game.storage.files import cause, read_bytes, update
from access_game.storage.folders import data_folder, saves_folder
from access_game.storage.loading import LONGEST_LINE, header_line, is_newer
from access_game.storage.locks import lock
from access_game.storage.records import Header, Hosted, Joined, Learning, Role
from access_game.storage.save_index import (
    END_BYTES,
    SaveFile,
    Skim,
    is_finished,
    latest,
    name_in,
    skims,
    whole_text,
)

SUFFIX = ".jsonl"
MOST_ELSEWHERE = 200
_ACTION_TAG = re.compile(rb'"action"\s*:\s*\{\s*"do"\s*:\s*"([\w-]+)"')
_RESEAT = re.compile(rb'\{"do":"reseat",.{0,500}\}(?=\})')


class Condition(StrEnum):
    UNFINISHED = "listed-unfinished"
    FINISHED = "listed-finished"
    NEWER = "listed-newer"
    DAMAGED = "listed-damaged"
    UNREADABLE = "listed-unreadable"


class SaveSummary(NamedTuple):
    """What a list tells of one save."""

    path: Path
    condition: Condition
    game: str = ""
    players: tuple[str, ...] = ()
    name: str = ""
    role: Role | None = None
    # The setup as JSON, and the tag of each action. Only their game knows what they mean.
    setup: bytes = b""
    tags: tuple[str, ...] = ()


def recovered(path: Path) -> Path:
    return saves_folder() / f"{path.stem}-recovered{SUFFIX}"


def _elsewhere_list() -> Path:
    return data_folder() / "saves-elsewhere.txt"


def _elsewhere() -> list[str]:
    with suppress(Refusal):
        lines = read_bytes(_elsewhere_list(), 1).splitlines()
        return [os.fsdecode(line) for line in lines if line and b"\0" not in line]
    return []


def remember(path: Path) -> None:
    """So that a game that is kept outside the data folder is found too."""
    with suppress(OSError, RuntimeError, Refusal):
        path = path.resolve()
        if path.parent != saves_folder().resolve() or path.suffix != SUFFIX:
            update(_elsewhere_list(), 1, partial(_with_line, os.fsencode(path)))


def _with_line(line: bytes, data: bytes) -> bytes:
    lines = [*(other for other in data.splitlines() if other != line), line]
    return b"".join(each + b"\n" for each in lines[-MOST_ELSEWHERE:])


def files() -> list[SaveFile]:
    """The latest first, as they are numbered. No file of the folder is opened."""
    found: dict[str, os.stat_result] = {}
    outside = _elsewhere()
    with suppress(OSError, RuntimeError), os.scandir(saves_folder().resolve()) as entries:
        for entry in (entry for entry in entries if entry.name.endswith(SUFFIX)):
            with suppress(OSError):
                if entry.is_symlink():
                    outside.append(os.path.realpath(entry))
                else:
                    found[entry.path] = entry.stat()
    for path in map(Path, outside):
        with suppress(OSError):
            if path.is_file() and _begins_as_save(path):
                found[str(path)] = path.stat()
    listed = [
        SaveFile(status.st_mtime_ns, path, status.st_size, status.st_ctime_ns)
        for path, status in found.items()
        if status.st_size and stat.S_ISREG(status.st_mode)
    ]
    return sorted(listed, reverse=True)


def _begins_as_save(path: Path) -> bool:
    with path.open("rb") as file:
        return header_line(as_utf8(file.read(END_BYTES))) is not None


def summaries(wanted: Callable[[Skim], object] = lambda _: True) -> Iterator[SaveSummary]:
    """The latest first. Only those whose skim is wanted are read whole."""
    for file, skim in skims(files()):
        if wanted(skim):
            with suppress(Refusal):
                yield summary(Path(file.path))


def summary(path: Path) -> SaveSummary:
    """Raises Refusal for a file that is no save, unless it lies among the saves."""
    data = whole_text(path)
    line = header_line(data)
    if line is None and path.resolve().parent != saves_folder().resolve():
        raise Refusal("save-foreign", path=str(path))
    if line and is_newer(line):
        return SaveSummary(path, Condition.NEWER)
    if line and len(line[0]) <= LONGEST_LINE:
        with suppress(*UNREADABLE):
            header = msgspec.json.decode(line[0].decode("utf-8-sig"), type=Header[msgspec.Raw])
            return SaveSummary(
                path,
                Condition.FINISHED if is_finished(data) else Condition.UNFINISHED,
                header.game,
                _players(msgspec.json.decode(header.setup, type=Setup), data),
                name_in(data),
                _role(data),
                bytes(header.setup),
                tuple(map(bytes.decode, _ACTION_TAG.findall(data))),
            )
    return SaveSummary(path, Condition.DAMAGED)


def _players(setup: Setup, data: bytes) -> tuple[str, ...]:
    """Those who sit there now, since a seat at a table with guests can change hands."""
    names = {seat: setup.name(seat) for seat in setup.seats}
    for action in _RESEAT.findall(data):
        with suppress(*UNREADABLE):
            reseat = msgspec.json.decode(action, type=Reseat)
            names[reseat.seat] = reseat.player.name
    return tuple(names[seat] for seat in setup.seats)


def _role(data: bytes) -> Role | None:
    guest, host = latest(data, "joined", Joined), latest(data, "hosted", Hosted)
    return guest or host or latest(data, "lesson", Learning)


def unfinished(lessons: bool = True) -> Iterator[Path]:
    """The latest first. A damaged one is left out once it has been recovered."""
    for each in summaries(lambda skim: not skim.finished and (lessons or not skim.teaches)):
        if each.condition is not Condition.FINISHED and not os.path.lexists(recovered(each.path)):
            yield each.path


def called(name: str) -> Iterator[Path]:
    wanted = letters(name)
    for file, skim in skims(files(), named=True) if wanted else ():
        if skim.name and letters(skim.name) == wanted:
            yield Path(file.path)


def find(text: str) -> Path | None:
    """By its number in the list, or by its name."""
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        return next(called(text), None)
    number, listed = int(text), files()
    return Path(listed[number - 1].path) if 1 <= number <= len(listed) else None


def delete(path: Path) -> None:
    try:
        with lock(path):
            path.unlink()
    except OSError as error:
        raise Refusal("save-undeletable", path=str(path), cause=cause(error)) from error
