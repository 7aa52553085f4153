"""Lays a document out on braille pages."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from access_game.core.cells import BLANK
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.output.export.document import Diagram, Document, Section
from access_game.output.export.lettering import Lettering, spelt

CELLS, LINES = range(10, 101), range(5, 101)
# The further lines of a paragraph are set in, so that a finger finds where the next begins.
INDENT = 2

Page = list[str]


class PageSize(NamedTuple):
    cells: int = 40
    lines: int = 25

    @property
    def height(self) -> int:
        """The last line holds the page number."""
        return self.lines - 1

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"\s*([0-9]{1,3})\s*x\s*([0-9]{1,3})\s*", text.lower())
        if not (found and int(found[1]) in CELLS and int(found[2]) in LINES):
            raise Refusal(
                "export-page-unreadable",
                value=clip(text),
                cells=CELLS[0],
                lines=LINES[0],
                most=CELLS[-1],
            )
        return cls(int(found[1]), int(found[2]))


def wrapped(cells: str, width: int) -> list[str]:
    """Only a word longer than a line is broken."""
    lines = textwrap.wrap(cells.replace(BLANK, " "), width, subsequent_indent=" " * INDENT)
    return [line.replace(" ", BLANK) for line in lines]


def pages(document: Document, letter: Lettering, size: PageSize) -> list[Page]:
    needed = max(map(len, document.diagram.rows))
    if needed > size.cells:
        raise Refusal("export-page-narrow", cells=size.cells, needed=needed, lines=size.lines)
    heading = wrapped(letter(document.diagram.heading), size.cells)
    blocks = [
        *(wrapped(letter(text), size.cells) for text in (document.title, *document.opening)),
        *_diagram(document.diagram, heading, size.height),
        *_sections(document.sections, letter, size.cells),
    ]
    return _filled(blocks, size, first=1)


def text_pages(
    sections: Iterable[Section], letter: Lettering, size: PageSize, first: int
) -> list[Page]:
    """Pages with no board, numbered from `first`."""
    return _filled(_sections(sections, letter, size.cells), size, first)


def _filled(blocks: Iterable[list[str]], size: PageSize, first: int) -> list[Page]:
    """Each block is a run of lines that stays on one page if it can."""
    height = size.height
    filled: list[Page] = [[]]
    for block in blocks:
        if filled[-1] and len(filled[-1]) + len(block) > height:
            filled.append([])
        for line in block:
            if len(filled[-1]) == height:
                filled.append([])
            if line or filled[-1]:
                filled[-1].append(line.rstrip(BLANK))
    return [
        [*page, *[""] * (height - len(page)), spelt(str(number)).rjust(size.cells, BLANK)]
        for number, page in enumerate(filled, first)
    ]


def _sections(sections: Iterable[Section], letter: Lettering, width: int) -> Iterator[list[str]]:
    for section in sections:
        texts = section.heading, *section.paragraphs
        heading, first, *others = (wrapped(letter(text), width) for text in texts)
        yield ["", *heading, *first]
        yield from others


def _diagram(diagram: Diagram, heading: list[str], height: int) -> Iterator[list[str]]:
    """A board that is taller than the page has its column letters on each."""
    start, rows = ["", *heading], list(diagram.rows)
    while rows:
        # The blank line is dropped at the top of a page.
        room = max(1, height - len([line for line in start if line]) - 1)
        yield [*start, diagram.ruler, *rows[:room]]
        start, rows = [], rows[room:]
