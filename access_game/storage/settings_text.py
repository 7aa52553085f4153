"""The lines of the settings file. Each is read as TOML by itself, so a mistake spoils no other."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from access_game.core.text.cleaning import fold

PLAYERS = "players"
LONGEST_LINE = 1000
_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u201a"
# What people write who do not know TOML: no quotes, curly quotes, a colon, a bare umlaut.
_LOOSE_ENTRY = re.compile(r"([\w-]+)\s*[=:]\s*([^#=\[{\s][^#=]*)(#.*)?")
_LOOSE_HEADING = re.compile(r"\[([^\].]+)\.([^\]]+)\]\s*(?:#.*)?")

Keys = tuple[str, ...]


class Line(NamedTuple):
    number: int
    # The table that it stands in. None after a heading that cannot be read.
    table: Keys | None
    # What it sets, by the keys within that table. None if it cannot be read.
    values: dict[Keys, object] | None
    heading: bool = False


def folded(keys: Keys) -> Keys:
    return tuple(fold(key).strip() for key in keys)


def _flat(table: dict[str, Any], keys: Keys = ()) -> Iterator[tuple[Keys, object]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _flat(value, (*keys, key))
        else:
            yield (*keys, key), value


def _strictly(text: str) -> dict[Keys, object] | None:
    with suppress(ValueError, RecursionError):
        return dict(_flat(tomllib.loads(text)))
    return None


def _heading(text: str) -> Keys | None:
    if strict := _strictly(text):
        return folded(next(iter(strict)))
    loose = _LOOSE_HEADING.fullmatch(text)
    return folded((loose[1], loose[2].strip().strip(_QUOTES))) if loose else None


def _values(text: str) -> dict[Keys, object] | None:
    strict, loose = _strictly(text), _LOOSE_ENTRY.fullmatch(text)
    if strict is None and loose:
        return {(loose[1],): loose[2].strip().strip(_QUOTES)}
    return strict


def scan(texts: Sequence[str]) -> Iterator[Line]:
    """Without blank lines and comments."""
    table: Keys | None = ()
    for number, text in enumerate(map(str.strip, texts), 1):
        fits = len(text) <= LONGEST_LINE
        if text.startswith("["):
            table = _heading(text) if fits else None
            yield Line(number, table, None if table is None else {}, heading=True)
        elif text and not text.startswith("#"):
            yield Line(number, table, _values(text) if fits else None)


def with_value(texts: Sequence[str], keys: Keys, value: object) -> list[str]:
    """The lines with one setting changed or added. Comments and mistakes stay as they are."""
    import tomlkit

    wanted, result, lines = folded(keys), list(texts), list(scan(texts))
    for line in reversed(lines):
        for own in line.values or ():
            if line.table is not None and (*line.table, *folded(own)) == wanted:
                result[line.number - 1] = _changed(texts[line.number - 1], own, value)
                return result
    entry = tomlkit.dumps({keys[-1]: value}).strip()
    siblings = [line.number for line in lines if line.table == wanted[:-1]]
    if siblings or len(keys) == 1:
        result.insert(siblings[-1] if siblings else _below_title(texts), entry)
        return result
    return [*result, "", f"[{PLAYERS}.{tomlkit.key(keys[1]).as_string()}]", entry]


def _below_title(texts: Sequence[str]) -> int:
    return next((n for n, text in enumerate(texts) if not text.startswith("#")), len(texts))


def _changed(text: str, keys: Keys, value: object) -> str:
    import tomlkit

    if _strictly(text) is None:
        comment = "".join(text.partition("#")[1:])
        return f"{tomlkit.dumps({keys[0]: value}).strip()} {comment}".strip()
    document = tomlkit.parse(text)
    table: Any = document
    for key in keys[:-1]:
        table = table[key]
    table[keys[-1]] = value
    return tomlkit.dumps(document).rstrip("\n")
