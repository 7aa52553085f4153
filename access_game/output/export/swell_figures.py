"""The marks of a drawing as SVG. All is black, since only black swells. Lengths are in mm."""

from collections.abc import Iterable
from math import cos, radians, sin
from xml.etree.ElementTree import Element

from access_game.core.board.colour import Colour
from access_game.core.views.tactile import Figure, Mark
from access_game.output.export.markup import add, number

Point = tuple[float, float]

LINE, WALL = 0.7, 1.5
EMPTY_RADIUS = 0.55
# A field on a path must stand out from the line through it.
FIELD_RADIUS = 1.3


def _round(radii: Iterable[float], step: float) -> list[Point]:
    return [(r * sin(radians(i * step)), -r * cos(radians(i * step))) for i, r in enumerate(radii)]


def _quartered(points: list[Point]) -> list[Point]:
    """A quarter of an outline, turned four times."""
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return [(x * c - y * s, x * s + y * c) for c, s in turns for x, y in points]


# Each reaches about 1 from its centre. They differ in their corners, which a fingertip counts.
SHAPES: dict[Colour | None, list[Point]] = {
    Colour.RED: _round([1] * 36, 10),
    Colour.GREEN: [(0, -1), (1.05, 0.9), (-1.05, 0.9)],
    Colour.BLUE: _quartered([(0.88, -0.88)]),
    Colour.YELLOW: _quartered([(-0.3, -1.05), (0.3, -1.05), (0.3, -0.3)]),
    Colour.SILVER: [(-0.9, -1), (0.9, -1), (0.15, 0), (0.9, 1), (-0.9, 1), (-0.15, 0)],
    None: _quartered([(0, -1.1)]),
}


def line(parent: Element, start: Point, end: Point, width: float = LINE) -> None:
    (x1, y1), (x2, y2) = start, end
    add(parent, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="black", stroke_width=width)


def _shape(
    parent: Element, colour: Colour | None, at: Point, reach: float, **style: str | float
) -> None:
    corners = (
        f"{number(at[0] + x * reach)},{number(at[1] + y * reach)}" for x, y in SHAPES[colour]
    )
    add(parent, "polygon", None, points=" ".join(corners), **style)


def draw(parent: Element, mark: Mark, at: Point, side: float, on_path: bool = False) -> Element:
    """One mark, in a square with this centre and this length of side."""
    group = add(parent, "g")
    group.set("class", f"{mark.figure.name.lower()} {mark.colour or ''}".strip())
    x, y = at
    match mark.figure:
        case Figure.EMPTY:
            add(group, "circle", cx=x, cy=y, r=FIELD_RADIUS if on_path else EMPTY_RADIUS)
        case Figure.PIECE:
            _shape(group, mark.colour, at, side * 0.27)
        case Figure.TARGET:
            outline: dict[str, str | float] = {"stroke": "black", "stroke_width": LINE}
            _shape(group, mark.colour, at, side * 0.29, fill="none", **outline)
        case Figure.BLOCK:
            reach = side * 0.27
            for offset in (-reach, 0, reach):
                line(group, (x - reach, y + offset), (x + reach, y + offset), 1)
        case Figure.RISING | Figure.FALLING:
            reach = side * 0.33
            rise = reach if mark.figure is Figure.RISING else -reach
            line(group, (x - reach, y + rise), (x + reach, y - rise))
            # Beside the line, which would blur its outline.
            _shape(group, mark.colour, (x - rise * 0.65, y - reach * 0.65), side * 0.14)
        case Figure.WALL:
            line(group, (x, y - side * 0.3), (x, y + side * 0.3), WALL)
        case Figure.ENTRANCE:
            add(group, "circle", cx=x, cy=y - side * 0.2, r=FIELD_RADIUS)
            line(group, (x - side * 0.3, y - side * 0.2), (x + side * 0.3, y - side * 0.2))
            line(group, (x, y - side * 0.2), (x, y + side * 0.3))
    return group
