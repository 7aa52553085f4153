"""Text as any common editor or shell hands it over."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from json import detect_encoding

CHUNK = 2**16
_LINE_END = re.compile(r"\r\n?|\n")
# The policy for bytes that are no Unicode. The game appends UTF-8 to files that an editor may have
# saved as Windows-1252, so one file can hold both.
_AS_WINDOWS = "as-windows-1252"
codecs.register_error(
    _AS_WINDOWS,
    lambda e: (str(e.object[e.start : e.end], "cp1252", "replace"), e.end),  # type: ignore[arg-type]
)


def as_utf8(data: bytes) -> bytes:
    return data.decode(detect_encoding(data), _AS_WINDOWS).encode()


def takes_utf8(data: bytes) -> bool:
    """Whether UTF-8 can be appended to a file that begins so."""
    return detect_encoding(data).startswith("utf-8")


def lines_in(data: bytes, longest: int) -> Iterator[str]:
    return lines_of((data[start : start + CHUNK] for start in range(0, len(data), CHUNK)), longest)


def lines_of(chunks: Iterable[bytes], longest: int) -> Iterator[str]:
    """Each line as soon as it ends. A longer one comes at once, cut, and its rest is skipped."""
    chunks = iter(chunks)
    first = next(chunks, b"")
    begun, after_return, skipping = "", False, False
    for text in codecs.iterdecode(chain([first], chunks), detect_encoding(first), _AS_WINDOWS):
        *whole, begun = _LINE_END.split(begun + text.removeprefix("\n" if after_return else ""))
        after_return = text.endswith("\r")
        if skipping and whole:
            skipping, whole = False, whole[1:]
        yield from (line[:longest].removeprefix("\N{BYTE ORDER MARK}") for line in whole)
        if len(begun) >= longest and not skipping:
            skipping = True
            yield begun[:longest]
        begun = "" if skipping else begun
    if begun:
        yield begun
