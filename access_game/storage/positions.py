"""Position files: JSON objects one after another, or one position in plain text."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from access_game.core.message import Refusal
from access_game.core.notation import Prose, WrongLine
from access_game.core.text.fields import JsonValue
from access_game.storage.decoding import lines_in, lines_of
from access_game.storage.files import read_bytes

MOST_MEGABYTES = 64
LONGEST_POSITION = 2**16
DEEPEST = 20
TITLE_LINES = 3
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")

Numbered = tuple[int, str]


class Written(NamedTuple):
    """A position as it stands in a file, with the lines that a complaint can point to."""

    fields: JsonValue
    path: str
    lines: list[Numbered]

    def blame(self, refusal: Refusal) -> Refusal:
        line = self._line_of(refusal)
        return Refusal("position-wrong", path=self.path, line=line, reason=refusal.message)

    def _line_of(self, refusal: Refusal) -> int:
        """The last line with the value at fault: of two things on a square, the second."""
        if isinstance(refusal, WrongLine):
            return refusal.number
        args = refusal.message.args
        value = re.escape(str(args.get("value") or args.get("square") or args.get("field")))
        opening = r'(?:"\s*|: *)' if self.lines[0][1].startswith("{") else r"(?<!\w)"
        pattern = re.compile(rf"(?i){opening}{value}(?!\w)")
        found = [number for number, line in self.lines if pattern.search(line)]
        return found[-1] if found else self.lines[0][0]


def read_positions(path: str, stream: Iterable[bytes] | None = None) -> Iterator[Written]:
    """Reads a file, or a stream under that name, whose sender may wait for each answer."""
    piped, longest = stream is not None, 4 * LONGEST_POSITION
    if stream is None:
        numbered = enumerate(lines_in(read_bytes(Path(path), MOST_MEGABYTES), longest), 1)
    else:
        numbered = enumerate(lines_of(stream, longest), 1)
    lines = _within_limit(((number, line.strip()) for number, line in numbered), path)
    above: list[Numbered] = []
    for line in islice(lines, TITLE_LINES + 1):
        if line[1].startswith("{"):
            yield from _objects(chain([line], lines), path)
            return
        # A list or a lone entry is JSON gone wrong, and no title.
        if re.match(r'\[\s*(?:\{|$)|"\w+"\s*:', line[1]):
            raise Refusal("position-not-json", path=path, line=line[0])
        above.append(line)
    if above:
        yield _prose(chain(above, lines), path)
    elif not piped:
        raise Refusal("position-none", path=path)


def _within_limit(lines: Iterator[Numbered], path: str) -> Iterator[Numbered]:
    for number, line in lines:
        if len(line) > LONGEST_POSITION:
            raise _too_long(path, number)
        if line:
            yield number, line


def _too_long(path: str, line: int) -> Refusal:
    return Refusal("position-too-long", path=path, line=line, most=LONGEST_POSITION)


def _prose(lines: Iterator[Numbered], path: str) -> Written:
    kept, size = [], 0
    for line in lines:
        kept.append(line)
        size += len(line[1]) + 1
        if size > LONGEST_POSITION:
            raise _too_long(path, kept[0][0])
    return Written(Prose({}, lines=kept), path, kept)


def _objects(lines: Iterator[Numbered], path: str) -> Iterator[Written]:
    """Counts brackets to find each object's end, so that every line is parsed only once."""
    kept: list[Numbered] = []
    size = depth = 0
    for number, line in lines:
        if not kept and line.startswith(("#", "//")):
            continue
        kept.append((number, line))
        size += len(line)
        if size > LONGEST_POSITION:
            raise _too_long(path, kept[0][0])
        for bracket in _BRACKET.findall(_STRING.sub("", line)):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise Refusal("position-too-deep", path=path, line=number, most=DEEPEST)
        if depth <= 0:
            yield _object(kept, path)
            kept, size, depth = [], 0, 0
    if kept:
        yield _object(kept, path)


def _without_twins(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would silently keep the last of two red robots."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if key.strip().lower() in found:
            raise Refusal("field-twice", field=key)
        found[key.strip().lower()] = value
    return found


def _object(lines: list[Numbered], path: str) -> Written:
    try:
        value = json.loads("\n".join(line for _, line in lines), object_pairs_hook=_without_twins)
    except ValueError as error:
        number, _ = lines[getattr(error, "lineno", 1) - 1]
        raise Refusal("position-not-json", path=path, line=number) from error
    except Refusal as refusal:
        raise Written(JsonValue(None), path, lines).blame(refusal) from refusal
    if not isinstance(value, dict):
        raise Refusal("position-not-json", path=path, line=lines[0][0])
    return Written(JsonValue(value), path, lines)
