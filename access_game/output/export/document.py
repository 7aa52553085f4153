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
