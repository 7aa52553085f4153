"""The things of a drawing as SVG. All is black, since only black swells. Lengths are in mm."""

from collections.abc import Iterable
from math import cos, radians, sin
from xml.etree.ElementTree import Element

from access_game.core.board import Colour
from access_game.core.views.picture import Shape, Thing
from access_game.output.export.markup import add
from access_game.output.export.svg_geometry import Point, line, points

LINE, WALL = 0.7, 1.5
EMPTY_RADIUS = 0.55
# A field on a path must stand out from the line through it.
FIELD_RADIUS = 1.3
# The class of a figure is the name of its shape, except where released files have another.
_CLASSES = {Shape.FIELD: "empty", Shape.START: "entrance"}


def _round(radii: Iterable[float], step: float) -> list[Point]:
    return [(r * sin(radians(i * step)), -r * cos(radians(i * step))) for i, r in enumerate(radii)]


def _quartered(quarter: list[Point]) -> list[Point]:
    """A quarter of an outline, turned four times."""
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return [(x * c - y * s, x * s + y * c) for c, s in turns for x, y in quarter]


# Each reaches about 1 from its centre. They differ in their corners, which a fingertip counts.
SHAPES: dict[Colour | None, list[Point]] = {
    Colour.RED: _round([1] * 36, 10),
    Colour.GREEN: [(0, -1), (1.05, 0.9), (-1.05, 0.9)],
    Colour.BLUE: _quartered([(0.88, -0.88)]),
    Colour.YELLOW: _quartered([(-0.3, -1.05), (0.3, -1.05), (0.3, -0.3)]),
    Colour.SILVER: [(-0.9, -1), (0.9, -1), (0.15, 0), (0.9, 1), (-0.9, 1), (-0.15, 0)],
    None: _quartered([(0, -1.1)]),
}


def stroke(parent: Element, start: Point, end: Point, width: float = LINE) -> None:
    line(parent, start, end, stroke="black", stroke_width=width)


def _shape(
    parent: Element, colour: Colour | None, at: Point, reach: float, **style: str | float
) -> None:
    corners = ((at[0] + x * reach, at[1] + y * reach) for x, y in SHAPES[colour])
    add(parent, "polygon", None, points=points(corners), **style)


def draw(parent: Element, thing: Thing, at: Point, side: float, on_path: bool = False) -> Element:
    """One thing, in a square with this centre and this length of side."""
    group, name = add(parent, "g"), _CLASSES.get(thing.shape) or thing.shape.name.lower()
    group.set("class", f"{name} {thing.colour or ''}".strip())
    x, y = at
    match thing.shape:
        case Shape.FIELD:
            add(group, "circle", cx=x, cy=y, r=FIELD_RADIUS if on_path else EMPTY_RADIUS)
        case Shape.PIECE:
            _shape(group, thing.colour, at, side * 0.27)
        case Shape.TARGET:
            outline: dict[str, str | float] = {"stroke": "black", "stroke_width": LINE}
            _shape(group, thing.colour, at, side * 0.29, fill="none", **outline)
        case Shape.BLOCK:
            reach = side * 0.27
            for offset in (-reach, 0, reach):
                stroke(group, (x - reach, y + offset), (x + reach, y + offset), 1)
        case Shape.RISING | Shape.FALLING:
            reach = side * 0.33
            rise = reach if thing.shape is Shape.RISING else -reach
            stroke(group, (x - reach, y + rise), (x + reach, y - rise))
            # Beside the line, which would blur its outline.
            _shape(group, thing.colour, (x - rise * 0.65, y - reach * 0.65), side * 0.14)
        case Shape.WALL:
            stroke(group, (x, y - side * 0.3), (x, y + side * 0.3), WALL)
        case Shape.START:
            add(group, "circle", cx=x, cy=y - side * 0.2, r=FIELD_RADIUS)
            stroke(group, (x - side * 0.3, y - side * 0.2), (x + side * 0.3, y - side * 0.2))
            stroke(group, (x, y - side * 0.2), (x, y + side * 0.3))
    return group
