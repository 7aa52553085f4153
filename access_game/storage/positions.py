"""Position files: JSON objects or codes one after another, or one position in plain text."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from access_game.core.message import Message, Refusal
from access_game.core.notation import Coded, Prose, WrongLine
from access_game.core.text import foreign_codes
from access_game.core.text.cleaning import normal
from access_game.core.text.fields import JsonValue
from access_game.storage.decoding import lines_in, lines_of
from access_game.storage.files import read_bytes, user_path

MOST_MEGABYTES = 64
LONGEST_POSITION = 2**16
# A dump of 16 by 16 squares with a target on each of them has about 1,500 characters.
LONGEST_CODE = 2**13
DEEPEST = 20
TITLE_LINES = 3
MOST_COMMENTS = 100
# The last is the fence that a chat or forum puts round pasted text.
COMMENT = ("#", "//", "```")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")

Numbered = tuple[int, str]


class Written(NamedTuple):
    """A position as it stands in a file, with the lines that a complaint can point to."""

    fields: JsonValue
    path: str
    lines: list[Numbered]
    # The text above a JSON object, or around a code.
    titles: tuple[Numbered, ...] = ()
    # The comments above either.
    comments: Sequence[Numbered] = ()
    # What was skipped or assumed while it was read.
    notes: tuple[Message, ...] = ()

    def blame(self, refusal: Refusal) -> Refusal:
        if not self.path:
            return refusal
        line = self._line_of(refusal)
        return Refusal("position-wrong", path=self.path, line=line, reason=refusal.message)

    def _line_of(self, refusal: Refusal) -> int:
        """The last line with the value at fault: of two things on a square, the second."""
        if isinstance(refusal, WrongLine):
            return refusal.number
        args = refusal.message.args
        value = re.escape(str(args.get("value") or args.get("square") or args.get("field")))
        opening = r'(?:"\s*|: *)' if self.lines[0][1].startswith("{") else r"(?<!\w)"
        is_key = "field" in args and not (args.get("value") or args.get("square"))
        closing = r'\s*"\s*:' if is_key else r"(?!\w)"
        pattern = re.compile(rf"(?i){opening}{value}{closing}")
        found = [number for number, line in self.lines if pattern.search(line)]
        return found[-1] if found else self.lines[0][0]


def is_code(argument: str) -> bool:
    """Whether a code stands in the place of a file's name."""
    found = foreign_codes.find_code(argument)
    if not found or foreign_codes.beside(found):
        return False
    # A dump is too long for a file's name.
    with suppress(OSError):
        return not Path(argument).exists()
    return True


def _fields(code: str) -> Coded:
    """A game ID is short enough to be its position's name."""
    whole = foreign_codes.with_plus_signs(code) if foreign_codes.BARE_ID.match(code) else code
    name = "".join(whole.split()).upper() if foreign_codes.GAME_ID.fullmatch(whole) else None
    return Coded({"id": name}, code=code)


def coded(text: str) -> Written:
    """The position of a code that comes from no file."""
    found = foreign_codes.find_code(text)
    return Written(_fields(found[0] if found else text), "", [(1, text)])


def read_positions(path: str, stream: Iterable[bytes] | None = None) -> Iterator[Written]:
    """Reads a file, or a stream under that name, whose sender may wait for each answer."""
    piped, longest = stream is not None, 4 * LONGEST_POSITION
    if is_code(path):
        yield coded(path)
        return
    if stream is None:
        numbered = enumerate(lines_in(read_bytes(user_path(path), MOST_MEGABYTES), longest), 1)
    else:
        numbered = enumerate(lines_of(stream, longest), 1)
    lines = _within_limit(((number, line.strip()) for number, line in numbered), path)
    above: list[Numbered] = []
    titles: list[Numbered] = []
    for line in lines:
        is_comment = line[1].startswith(COMMENT)
        if not is_comment and (line[1].startswith("{") or foreign_codes.find_code(normal(line[1]))):
            reader = _objects if line[1].startswith("{") else _codes
            found = reader(chain([line], lines), path)
            first = next(found)
            comments = [each for each in above if each not in titles]
            yield first._replace(titles=(*titles, *first.titles), comments=comments)
            yield from found
            return
        # A list or a lone entry is JSON gone wrong, and no title.
        if re.match(r'\[\s*(?:\{|$)|"\w+"\s*:', line[1]):
            raise Refusal("position-not-json", path=path, line=line[0])
        above.append(line)
        titles += [] if is_comment else [line]
        if len(titles) > TITLE_LINES or len(above) > MOST_COMMENTS:
            break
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


def _codes(lines: Iterator[Numbered], path: str) -> Iterator[Written]:
    """One code a line, but a dump may be wrapped."""
    for number, line in lines:
        if line.startswith(COMMENT):
            continue
        found = foreign_codes.find_code(normal(line))
        while found and foreign_codes.is_unfinished(found[0]) and (following := next(lines, None)):
            if len(found.string) > LONGEST_CODE:
                raise Refusal("position-code-endless", path=path, line=number, most=LONGEST_CODE)
            found = foreign_codes.find_code(found.string + normal(following[1]))
        if found:
            around = foreign_codes.beside(found)
            titles = ((number, around),) if around else ()
            yield Written(_fields(found[0]), path, [(number, line)], titles)
        elif any(map(str.isalnum, line)):
            raise Refusal("position-not-code", path=path, line=number)


def _objects(lines: Iterator[Numbered], path: str) -> Iterator[Written]:
    """Counts brackets to find each object's end, so that every line is parsed only once."""
    kept: list[Numbered] = []
    size = depth = 0
    for number, line in lines:
        if not kept and line.startswith(COMMENT):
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
