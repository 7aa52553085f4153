"""What is to be put on paper, in words that no table has translated yet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[str]


class Diagram(NamedTuple):
    """Finished cells, which are neither translated nor wrapped."""

    heading: str
    ruler: str
    rows: Sequence[str]


@dataclass(frozen=True)
class Document:
    language: str
    title: str
    # What stands under the title, such as the players.
    opening: Sequence[str]
    diagram: Diagram
    sections: Sequence[Section]


def text(document: Document) -> bytes:
    """Paragraphs are not wrapped, since the reader's program does that."""
    diagram = document.diagram
    parts = [
        [document.title, *document.opening],
        [diagram.heading, diagram.ruler, *diagram.rows],
        *([section.heading, *section.paragraphs] for section in document.sections),
    ]
    return "\n".join("".join(f"{line.rstrip()}\n" for line in part) for part in parts).encode()
