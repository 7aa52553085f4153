"""Braille Ready Format: one ASCII character for each six-dot cell."""

from collections.abc import Sequence

from access_game.core.cells import BLANK
from access_game.output.export.paging import Page

# In the order of the Unicode cells: North American braille ASCII, and German Eurobraille.
CHARSETS = {
    "us": " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)=",
    "de": " a,b.k;l\"cif|msp!e:h*o+r>djg`ntq'1?2-u(v$3960x~&<5/8)z={_4w7#y}%",
}


def brf(pages: Sequence[Page], charset: str) -> bytes:
    text = "".join("".join(f"{line}\r\n" for line in page) + "\f" for page in pages)
    return text.translate(dict(enumerate(CHARSETS[charset], ord(BLANK)))).encode("ascii")
