"""The things on the board in a colour picture. Whatever has a colour also has its letter."""

from math import cos, pi, sin
from xml.etree.ElementTree import Element

from access_game.core.board import Colour
from access_game.core.views.letters import Letters
from access_game.core.views.picture import Shape, Thing
from access_game.output.export.markup import add, number
from access_game.output.export.svg_geometry import Point, points

# The width of a square.
SIDE = 40
DARK, LIGHT, GREY = "#1a1a1a", "#ffffff", "#4d4d4d"
FILLS = dict(zip(Colour, ("#c81e1e", "#14782d", "#1955c8", "#ffcd00", "#bec3c8"), strict=True))
TINTS = dict(zip(Colour, ("#f5b9b4", "#aadcaf", "#b4cdf5", "#ffeb96", "#e1e3e6"), strict=True))
VORTEX, VORTEX_TINT = "#6e2da0", "#dcc3f0"
# Corners, their distance from the centre, and the part of a turn by which the first is off north.
_POLYGONS = {"triangle": (3, 17, 0), "square": (4, 16, 1 / 8), "hexagon": (6, 14, 1 / 12)}
# The class of a figure is the name of its shape, except where released files have another.
_CLASSES = {Shape.OBSTACLE: "barricade"}


def lettering(colour: Colour | None) -> str:
    return DARK if colour in (Colour.YELLOW, Colour.SILVER) else LIGHT


def label(parent: Element, text: str, at: Point, size: float, fill: str = DARK) -> None:
    # Lowered by hand, since not every viewer can centre a line upright.
    x, y = at[0], at[1] + size * 0.36
    style = {"text_anchor": "middle", "font_weight": "bold"}
    add(parent, "text", text, x=x, y=y, font_size=size, fill=fill, **style)


def _box(parent: Element, side: float, **style: str | float) -> None:
    add(parent, "rect", None, x=-side / 2, y=-side / 2, width=side, height=side, **style)


def _symbol(parent: Element, symbol: str | None, fill: str, stroke: str) -> None:
    if symbol not in _POLYGONS:
        dashes = "4 3" if symbol == "vortex" else "none"
        add(parent, "circle", r=13, fill=fill, stroke=stroke, stroke_dasharray=dashes)
        return
    count, radius, turn = _POLYGONS[symbol]
    angles = [2 * pi * (turn + corner / count) for corner in range(count)]
    # A triangle looks centred only if it is lowered.
    corners = [(radius * sin(a), 2 * (count == 3) - radius * cos(a)) for a in angles]
    add(parent, "polygon", points=points(corners), fill=fill, stroke=stroke)


def draw(parent: Element, thing: Thing, at: Point, letters: Letters) -> Element:
    group = add(parent, "g", transform=f"translate({number(at[0])} {number(at[1])})")
    group.set("class", _CLASSES.get(thing.shape) or thing.shape.name.lower().replace("_", "-"))
    colour = thing.colour
    fill, tint = (FILLS[colour], TINTS[colour]) if colour else (VORTEX, VORTEX_TINT)
    letter = letters.colours[colour] if colour else "*"
    # The asterisk of most fonts stands high.
    middle = (0, -1 if colour else 3)
    match thing.shape:
        case Shape.FIELD:
            add(group, "circle", r=10, fill=LIGHT, stroke=DARK, stroke_width=2)
        case Shape.START:
            add(group, "circle", r=16, fill=tint if colour else LIGHT, stroke=DARK, stroke_width=2)
            add(group, "circle", r=11, fill="none", stroke=DARK, stroke_width=2)
            if colour:
                label(group, letter, middle, 14)
        case Shape.BLOCK:
            _box(group, SIDE + 1, fill=GREY)
        case Shape.OBSTACLE:
            _box(group, 28, fill=DARK, rx=3)
        case Shape.RISING | Shape.FALLING:
            rise = 15 if thing.shape is Shape.RISING else -15
            for stroke, width in ((DARK, 8), (fill, 5)):
                add(group, "path", d=f"M-15 {rise}L15 {-rise}", stroke=stroke, stroke_width=width)
            label(group, letter, (-rise * 0.7, -11), 13)
        case Shape.OTHER_TARGET:
            _symbol(group, thing.symbol, tint, GREY)
            label(group, letter, middle, 13, GREY)
        case Shape.TARGET:
            _box(group, SIDE - 8, fill=LIGHT, stroke=DARK, stroke_width=2, stroke_dasharray="4 4")
            _symbol(group, thing.symbol, fill, DARK)
            label(group, letter, middle, 16, lettering(colour))
        case Shape.PIECE:
            add(group, "circle", r=17, fill=DARK)
            add(group, "circle", r=14, fill=fill, stroke=LIGHT, stroke_width=1.5)
            label(group, letter.upper(), (0, 0), 19, lettering(colour))
    return group
