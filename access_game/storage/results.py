"""The players' results: one line each, after a line with the format version."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from access_game.core.coding import UNREADABLE, encode
from access_game.core.log import Result
from access_game.core.message import Refusal
from access_game.storage.decoding import as_utf8, lines_in
from access_game.storage.files import MEGABYTE, cause, read_bytes, write_whole
from access_game.storage.folders import data_folder
from access_game.storage.locks import turn_at
from access_game.storage.records import Stamp

FORMAT, VERSION = "results of access-game", 1
MOST_MEGABYTES = 64
_RESULT = msgspec.json.Decoder(Result, strict=False)


def path() -> Path:
    return data_folder() / "results.jsonl"


def _content() -> bytes:
    data = read_bytes(path(), MOST_MEGABYTES) if os.path.lexists(path()) else b""
    version = re.search(rb'(?i)"version"\s*:\s*([0-9]{1,9})', as_utf8(data)[:MEGABYTE])
    if version and int(version[1]) > VERSION:
        raise Refusal("results-newer", path=str(path()))
    return data


def read() -> tuple[list[Result], list[int]]:
    """Also gives the numbers of the lines that could not be read. They stay in the file."""
    results, skipped = [], []
    for number, line in enumerate(lines_in(_content(), MEGABYTE), 1):
        try:
            if line.strip() and not re.search(r'(?i)"version"\s*:', line):
                results.append(_RESULT.decode(line.strip()))
        except UNREADABLE:
            skipped.append(number)
    return results, skipped


def add(results: Sequence[Result]) -> None:
    """Games take turns, since two that append at once can overwrite each other on Windows."""
    with turn_at(path()):
        _append(results)


def _append(results: Sequence[Result]) -> None:
    stored = _content()
    if (data := as_utf8(stored)) != stored:
        write_whole(path(), data)
    # After a write that was cut off, the next line must not be glued to the broken one.
    heading = b"" if data else encode(Stamp(FORMAT, VERSION))
    start = b"" if data.endswith(b"\n") else heading + b"\n"
    try:
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("ab") as file:
            file.write(start + b"".join(encode(result) + b"\n" for result in results))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise Refusal("results-unwritable", path=str(path()), cause=cause(error)) from error
