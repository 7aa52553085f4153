"""The fields and how they are joined."""

from functools import cache

from access_game.core.board import Colour, Direction, Square, west_to_east

# G goal, X barricade at the start, S start field, o plain field. Fields that touch are joined.
PLAN = """
........G........
ooooooooXoooooooo
o...............o
ooooooooXoooooooo
........X........
......ooXoo......
......o...o......
....ooXoooXoo....
....o.......o....
..ooooooooooooo..
..o...o...o...o..
XoooXoooXoooXoooX
o...o...o...o...o
ooSoooSoooSoooSoo
"""

_MARKS = {
    Square.at(column, row): mark
    for row, line in enumerate(reversed(PLAN.split()), 1)
    for column, mark in enumerate(line, 1)
    if mark != "."
}


def _marked(mark: str) -> list[Square]:
    return [field for field in _MARKS if _MARKS[field] == mark]


LAST = Square("q14")
FIELDS = tuple(_MARKS)
GOAL = _marked("G")[0]
BARRICADES = tuple(_marked("X"))
COLOURS = (Colour.RED, Colour.GREEN, Colour.YELLOW, Colour.BLUE)
START = dict(zip(COLOURS, _marked("S"), strict=True))
EXITS = {
    field: {way: field.step(way) for way in Direction if field.step(way) in _MARKS}
    for field in FIELDS
}
NEIGHBOURS = {field: tuple(exits.values()) for field, exits in EXITS.items()}


@cache
def steps_from(origin: Square) -> dict[Square, int]:
    """The steps to every field on an empty board."""
    steps, queue = {origin: 0}, [origin]
    for field in queue:
        for neighbour in NEIGHBOURS[field]:
            if neighbour not in steps:
                steps[neighbour] = steps[field] + 1
                queue.append(neighbour)
    return steps


TO_GO = steps_from(GOAL)
FROM_HOME = TO_GO[START[Colour.RED]] + 1


def leading_first(field: Square) -> tuple[int, tuple[int, int]]:
    return TO_GO[field], west_to_east(field)


def onward(field: Square) -> list[Square]:
    """The neighbours that are nearer the goal."""
    return sorted((n for n in NEIGHBOURS[field] if TO_GO[n] < TO_GO[field]), key=west_to_east)


def backward(field: Square) -> list[Square]:
    """The neighbours that are farther from the goal."""
    return sorted((n for n in NEIGHBOURS[field] if TO_GO[n] > TO_GO[field]), key=west_to_east)


def steps_ahead(pawn: Square, field: Square) -> int | None:
    """How far ahead of a pawn a field lies, if it is on one of the pawn's shortest ways."""
    steps = steps_from(pawn)[field]
    return steps if steps and steps == TO_GO[pawn] - TO_GO[field] else None
