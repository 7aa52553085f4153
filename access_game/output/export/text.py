"""A document as plain text. Paragraphs are not wrapped, since the reader's program does that."""

from access_game.output.export.document import Document


def text(document: Document) -> bytes:
    diagram = document.diagram
    parts = [
        [document.title, *document.opening],
        [diagram.heading, diagram.ruler, *diagram.rows],
        *([section.heading, *section.paragraphs] for section in document.sections),
    ]
    return "\n".join("".join(f"{line.rstrip()}\n" for line in part) for part in parts).encode()
