"""Sheets of swell paper: one with a drawing, and any with text. Lengths are in millimetres."""

from collections.abc import Sequence
from math import ceil
from xml.etree.ElementTree import Element

from access_game.core.board import COLUMNS, Square
from access_game.core.cells import coordinate, dots_of
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.output.export import swell_figures as figures
from access_game.output.export.document import Document
from access_game.output.export.lettering import Lettering
from access_game.output.export.markup import add, serialised
from access_game.output.export.paging import PageSize, text_pages, wrapped
from access_game.output.export.svg_geometry import Grid, Point

SHEETS = {"a4": (210, 297), "a3": (297, 420)}
MARGIN = 8
# Marburg Medium. Braille has one size, whatever the sheet.
DOT_PITCH, CELL_PITCH, LINE_PITCH = 2.5, 6, 10
# A dot swells by about a fifth, to the usual 1.5 mm across. Its centre stays where it is.
DOT_RADIUS = 0.62
# Two cells and a gap, west of the board.
ROW_LABEL = 14
# The column letters, with a gap that sets them off from the heading.
COLUMN_LABEL = 15
KEY_COLUMNS = 2

_PLACES = dict(enumerate(((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)), 1))


def _blank(sheet: str, language: str, title: str, description: Sequence[str]) -> Element:
    width, height = SHEETS[sheet]
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", lang=language)
    root.attrib |= {"width": f"{width}mm", "height": f"{height}mm"}
    root.attrib |= {"viewBox": f"0 0 {width} {height}", "stroke-linejoin": "round"}
    # Print would swell too, so the words are only there for screen readers.
    add(root, "title", title)
    if description:
        add(root, "desc", "\n".join(description))
    add(root, "rect", width=width, height=height, fill="white")
    return root


def _lines(root: Element, lines: Sequence[str]) -> None:
    """From the top of the sheet."""
    for index, line in enumerate(lines):
        if line:
            _braille(root, line, (MARGIN, MARGIN + DOT_PITCH + index * LINE_PITCH))


def text_sheets(document: Document, letter: Lettering, sheet: str) -> list[bytes]:
    """The sections in braille, on the sheets that follow the drawing."""
    width, height = (length - 2 * MARGIN for length in SHEETS[sheet])
    size, sheets = PageSize(width // CELL_PITCH, height // LINE_PITCH), []
    for number, page in enumerate(text_pages(document.sections, letter, size, first=2), 2):
        root = _blank(sheet, document.language, f"{document.title}, {number}", ())
        _lines(root, page)
        sheets.append(serialised(root))
    return sheets


def svg(
    document: Document, drawing: Picture, key: Sequence[str], letter: Lettering, sheet: str
) -> bytes:
    """`key` has the words for the drawing's key, in its order."""
    width, height = SHEETS[sheet]
    told = [line for part in document.sections for line in (part.heading, *part.paragraphs)]
    root = _blank(sheet, document.language, document.title, [*document.opening, *told])

    side = (width - 2 * MARGIN - ROW_LABEL) / drawing.last.column
    entries = [(thing, letter(words)) for (thing, _), words in zip(drawing.key, key, strict=True)]
    key_lines = _flow(entries, side, width)
    key_pitch = max(LINE_PITCH, side * 0.8)
    below = COLUMN_LABEL + side * (drawing.last.row + 0.5) + len(key_lines) * key_pitch
    # The heading gets the lines that the column letters, the board and the key leave.
    room = max(1, int((height - 2 * MARGIN - below) // LINE_PITCH))
    cells = (width - 2 * MARGIN) // CELL_PITCH
    texts = (document.title, *document.opening)
    heading = [line for text in texts for line in wrapped(letter(text), cells)][:room]
    _lines(root, heading)
    top = MARGIN + len(heading) * LINE_PITCH + COLUMN_LABEL
    grid = Grid(MARGIN + ROW_LABEL, top, side, drawing.last)
    _labels(root, grid)
    _board(root, drawing, grid)
    for index, placed in enumerate(key_lines):
        y = top + (drawing.last.row + 1) * side + index * key_pitch
        for x, thing, words in placed:
            figures.draw(root, thing, (x + side * 0.35, y), side)
            _braille(root, words, (x + side, y))
    return serialised(root)


def _flow(
    entries: Sequence[tuple[Thing, str]], side: float, width: float
) -> list[list[tuple[float, Thing, str]]]:
    """The key in lines. Entries begin at fixed places, where a finger can look for them."""
    lines: list[list[tuple[float, Thing, str]]] = []
    x: float = width
    stop = (width - 2 * MARGIN) / KEY_COLUMNS
    for thing, words in entries:
        length = side + len(words) * CELL_PITCH
        if x + length > width - MARGIN:
            lines.append([])
            x = MARGIN
        lines[-1].append((x, thing, words))
        x += ceil((length + CELL_PITCH / 2) / stop) * stop
    return lines


def _braille(parent: Element, cells: str, start: Point) -> None:
    """Dots are drawn, since a font has its own spacing. `start` is dot 2 of the first cell."""
    group = add(parent, "g", aria_label=cells)
    group.set("class", "braille")
    for index, cell in enumerate(cells):
        for column, row in (_PLACES[dot] for dot in dots_of(cell)):
            x = start[0] + index * CELL_PITCH + column * DOT_PITCH
            add(group, "circle", cx=x, cy=start[1] + (row - 1) * DOT_PITCH, r=DOT_RADIUS)


def _labels(parent: Element, grid: Grid) -> None:
    for column in range(1, grid.last.column + 1):
        x, _ = grid.centre(Square.at(column, 1))
        _braille(parent, coordinate(COLUMNS[column - 1]), (x - DOT_PITCH / 2, grid.top - 7))
    for row in range(1, grid.last.row + 1):
        _, y = grid.centre(Square.at(1, row))
        _braille(parent, coordinate(f"{row:2}"), (MARGIN, y - DOT_PITCH / 2))


def _board(parent: Element, drawing: Picture, grid: Grid) -> None:
    walls = add(parent, "g", id="walls", stroke_linecap="square")
    for square, side in drawing.walls:
        figures.stroke(walls, *grid.wall(square, side), figures.WALL)
    taken = {square for square, thing in drawing.things if thing.shape is not Shape.FIELD}
    paths = add(parent, "g", id="paths", stroke_linecap="round")
    for square, side in drawing.paths:
        # A path stops short of a piece, whose outline it would blur.
        start = grid.towards(square, side, 0.85 if square in taken else 0)
        figures.stroke(paths, start, grid.towards(square, side))
    marks = add(parent, "g", id="marks")
    for square, thing in drawing.things:
        drawn = figures.draw(marks, thing, grid.centre(square), grid.side, bool(drawing.paths))
        drawn.set("data-square", square)
