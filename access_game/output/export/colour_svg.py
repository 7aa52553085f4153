"""A picture as a colour SVG, for a screen or a printer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist
from textwrap import wrap
from xml.etree.ElementTree import Element

from access_game.core.board import COLUMNS, Square
from access_game.core.message import Message
from access_game.core.views.letters import Letters, letters_in
from access_game.core.views.picture import Arrow, Picture, Shape
from access_game.output.export import colour_figures as figures
from access_game.output.export.colour_figures import DARK, FILLS, LIGHT, SIDE, label
from access_game.output.export.document import Section
from access_game.output.export.markup import add, serialised
from access_game.output.export.svg_geometry import Grid, Point, line, points

MARGIN, PAPER, GRID = 44, "#fbf6e6", "#c8c0a8"
TEXT, TITLE, LINE = 17, 22, 26
# Fonts differ, so lines are broken for wide letters: this part of the font's size.
LETTER_WIDTH = 0.62
# Moves along the same row or column run side by side, this far from its middle.
LANES = (0, 9, -9, 15, -15)


def colour_svg(
    picture: Picture,
    title: str,
    description: Sequence[str],
    words: Callable[[Message], str],
    language: str,
    sections: Sequence[Section] = (),
) -> bytes:
    """The `sections` are printed under the board, and the picture is as tall as they need."""
    printed = [line for part in sections for line in (part.heading, *part.paragraphs)]
    last, caption = picture.last, [words(message) for message in picture.caption]
    inner = last.column * SIDE
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", lang=language)
    add(root, "title", title)
    add(root, "desc", "\n".join([*description, *caption, *printed]))
    ground = add(root, "rect", fill=LIGHT)
    top = _paragraph(root, title, 10, inner, TITLE) + MARGIN
    grid = Grid(MARGIN, top, SIDE, last)
    add(root, "rect", x=MARGIN, y=top, width=inner, height=last.row * SIDE, fill=PAPER)
    _grid(root, grid, ruled=not picture.paths)
    _board(root, picture, grid, letters_in(words))
    y = _key(root, picture, words, top + last.row * SIDE + MARGIN, inner)
    for text in caption:
        y = _paragraph(root, text, y, inner, TEXT)
    for heading, paragraphs in sections:
        y = _paragraph(add(root, "g", font_weight="bold"), heading, y + LINE, inner, TEXT)
        for text in paragraphs:
            y = _paragraph(root, text, y + LINE // 3, inner, TEXT)
    size = {"width": f"{inner + 2 * MARGIN}", "height": f"{y + LINE // 2}"}
    ground.attrib |= size
    root.attrib |= size | {"viewBox": f"0 0 {size['width']} {size['height']}"}
    root.attrib |= {"font-family": "sans-serif", "stroke-linejoin": "round"}
    return serialised(root)


def _paragraph(parent: Element, text: str, y: int, width: int, size: int) -> int:
    """Returns where it ends."""
    for part in wrap(text, int(width / (size * LETTER_WIDTH))):
        y += LINE
        add(parent, "text", part, x=MARGIN, y=y, font_size=size, fill=DARK)
    return y


def _grid(parent: Element, grid: Grid, ruled: bool) -> None:
    lines, labels = add(parent, "g", stroke=GRID), add(parent, "g", id="labels")
    place, last = grid.centre, grid.last
    (left, bottom), (right, top), half = place(Square("a1")), place(last), SIDE / 2
    for column in range(1, last.column + 1):
        x, _ = place(Square.at(column, 1))
        for y in (top - SIDE + 2, bottom + SIDE - 2):
            label(labels, COLUMNS[column - 1], (x, y), TEXT)
        if ruled:
            line(lines, (x + half, top - half), (x + half, bottom + half))
    for row in range(1, last.row + 1):
        _, y = place(Square.at(1, row))
        for x in (left - SIDE, right + SIDE):
            label(labels, str(row), (x, y), TEXT)
        if ruled:
            line(lines, (left - half, y + half), (right + half, y + half))


def _board(parent: Element, picture: Picture, grid: Grid, letters: Letters) -> None:
    place, paths = grid.centre, add(parent, "g", id="paths", stroke=DARK, stroke_width=4)
    for at, side in picture.paths:
        line(paths, place(at), grid.towards(at, side))
    floor = add(parent, "g", id="floor")
    walls = add(parent, "g", id="walls", stroke=DARK, stroke_width=6, stroke_linecap="square")
    for at, side in picture.walls:
        line(walls, *grid.wall(at, side))
    moves, pieces = add(parent, "g", id="moves"), add(parent, "g", id="pieces")
    for at, thing in picture.things:
        layer = pieces if thing.shape is Shape.PIECE else floor
        figures.draw(layer, thing, place(at), letters).set("data-square", at)
    numbers = add(parent, "g", id="numbers")
    taken = [place(at) for at, thing in picture.things if thing.shape is not Shape.FIELD]
    ways = [_way(arrow, lane, grid) for arrow, lane in _in_lanes(picture.arrows)]
    taken += [way[-1] for way in ways]
    for number, (arrow, way) in enumerate(zip(picture.arrows, ways, strict=True), 1):
        _arrow(moves, way, FILLS[arrow.colour]).set("data-squares", " ".join(arrow.corners))
        taken.append(spot := _free_spot(way, taken))
        add(numbers, "circle", cx=spot[0], cy=spot[1], r=10, fill=FILLS[arrow.colour], stroke=DARK)
        size = 14 if number < 10 else 11
        label(numbers, str(number), spot, size, figures.lettering(arrow.colour))


def _in_lanes(arrows: Sequence[Arrow]) -> list[tuple[Arrow, int]]:
    """Each move gets the first lane in which it covers no earlier one."""
    used: dict[int, set[frozenset[Square]]] = {lane: set() for lane in LANES}
    laid = []
    for arrow in arrows:
        steps = set()
        for start, end in pairwise(arrow.corners):
            columns, rows = sorted((start.column, end.column)), sorted((start.row, end.row))
            squares = [
                Square.at(column, row)
                for column in range(columns[0], columns[1] + 1)
                for row in range(rows[0], rows[1] + 1)
            ]
            steps |= set(map(frozenset, pairwise(squares)))
        lane = min(LANES, key=lambda lane: len(used[lane] & steps))
        used[lane] |= steps
        laid.append((arrow, lane))
    return laid


def _towards(start: Point, end: Point, length: float) -> Point:
    part = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def _way(arrow: Arrow, lane: int, grid: Grid) -> list[Point]:
    """It stops short of the last square's centre, so that a target there stays readable."""
    way = [(x + lane, y + lane) for x, y in map(grid.centre, arrow.corners)]
    return [*way[:-1], _towards(way[-1], way[-2], 6)]


def _arrow(parent: Element, way: list[Point], fill: str) -> Element:
    group, tip = add(parent, "g"), way[-1]
    x, y = base = _towards(tip, way[-2], 13)
    across = (y - tip[1]) * 0.6, (tip[0] - x) * 0.6
    for stroke, width in ((DARK, 6), (fill, 4)):
        shaft = points([*way[:-1], base])
        add(group, "polyline", points=shaft, fill="none", stroke=stroke, stroke_width=width)
    head = [tip, (x + across[0], y + across[1]), (x - across[0], y - across[1])]
    add(group, "polygon", points=points(head), fill=fill, stroke=DARK)
    return group


def _free_spot(way: list[Point], taken: Sequence[Point]) -> Point:
    """For a move's number: the first place on its first leg that is clear, else the clearest."""
    start, end = way[0], way[1]
    spots = [_towards(start, end, length) for length in range(14, int(dist(start, end)) - 14, 2)]
    if dist(start, end) <= SIDE:
        # On so short a leg it would hide the robot or the arrow, so it goes beside them.
        (x, y), (near_x, near_y) = _towards(start, end, 24), _towards(start, end, 24 - 17)
        spots = [(x + side * (y - near_y), y + side * (near_x - x)) for side in (1, -1)]
    return max(spots, key=lambda spot: min(SIDE - 6, *(dist(spot, at) for at in (start, *taken))))


def _key(
    parent: Element, picture: Picture, words: Callable[[Message], str], y: int, width: int
) -> int:
    """Returns where it ends."""
    key, x, letters = add(parent, "g", id="key"), 0.0, letters_in(words)
    for thing, message in picture.key:
        text = words(message)
        length = SIDE + 10 + len(text) * TEXT * LETTER_WIDTH
        if x and x + length > width:
            x, y = 0, y + SIDE
        figures.draw(key, thing, (MARGIN + x + SIDE / 2 - 3, y + SIDE / 2), letters)
        add(key, "text", text, x=MARGIN + x + SIDE, y=y + SIDE / 2 + 6, font_size=TEXT, fill=DARK)
        x += length
    return y + SIDE
