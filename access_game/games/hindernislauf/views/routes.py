"""What lies ahead of a pawn: each way up to its next barricade, and beyond it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import SIX, Position, RuleSet

# From the pawn's own field to a barricade or the goal.
Way: TypeAlias = Sequence[Square]

# A longer way is told by its corners.
MOST_LISTED = 6


def _stops(position: Position, way: Way) -> bool:
    return way[-1] == GOAL or (len(way) > 1 and way[-1] in position.barricades)


def _onward(position: Position, way: Way) -> Iterator[Way]:
    if _stops(position, way):
        yield way
    else:
        for field in board.onward(way[-1]):
            yield from _onward(position, [*way, field])


def _pawns(position: Position, way: Way) -> dict[Square, Colour]:
    return {field: colour for field in way[1:-1] if (colour := position.pawn_on(field))}


def _shortest_ways(position: Position, origin: Square) -> list[Way]:
    """The longest free one first. Ways with the same end and the same pawns count as one."""
    ways: dict[tuple[Square, ...], Way] = {}
    for way in _onward(position, [origin]):
        ways.setdefault((way[-1], *_pawns(position, way)), way)
    return sorted(ways.values(), key=lambda way: board.leading_first(way[-1]))


def _detours(position: Position, origin: Square) -> list[Way]:
    """Longer ways to the goal, or to a barricade whose taking would open a way."""
    ways: list[Way] = [[origin]]
    steps = {origin: 0}
    for way in ways:
        for field in () if _stops(position, way) else board.NEIGHBOURS[way[-1]]:
            if field not in steps:
                steps[field] = len(way)
                ways.append([*way, field])

    def leads_on(way: Way) -> bool:
        beyond = (steps.get(field, len(TO_GO)) for field in board.onward(way[-1]))
        return TO_GO[way[-1]] < TO_GO[way[-2]] and max(beyond, default=len(TO_GO)) > len(way)

    found = (way for way in ways[1:] if _stops(position, way) and leads_on(way))
    return sorted(filter(_extra_steps, found), key=_extra_steps)


def _extra_steps(way: Way) -> int:
    return len(way) - 1 + TO_GO[way[-1]] - TO_GO[way[0]]


def _stop(way: Way) -> Message:
    return say("goal-on" if way[-1] == GOAL else "barricade-on", square=way[-1])


def _passed(position: Position, way: Way) -> list[Message]:
    pawns = _pawns(position, way)
    return [say("pawns-on", colour=colour, squares=[field]) for field, colour in pawns.items()]


def _stretch(position: Position, way: Way) -> Message:
    between, pawns = way[1:-1], _passed(position, way)
    if not between:
        return say("way-shut", stop=_stop(way))
    if len(between) <= MOST_LISTED and not pawns:
        return say("way-short", fields=between, stop=_stop(way))
    corners = [
        field
        for before, field, after in zip(way, between, way[2:], strict=False)
        if before.row != after.row and before.column != after.column
    ]
    return say("way-long", stop=_stop(way), steps=len(way) - 1, corners=corners, pawns=pawns)


def _rolls(position: Position, way: Way, colour: Colour, from_home: bool) -> Iterator[Message]:
    """What a single roll can do on this way. From home, the start field is its first step."""
    if from_home and position.rules is not RuleSet.CLASSIC:
        return
    for roll, field in enumerate(way[0 if from_home else 1 :][:SIX], 1):
        if field == GOAL:
            yield say("roll-wins", roll=roll)
        elif field in position.barricades:
            yield say("roll-takes", roll=roll, square=field)
        elif (victim := position.pawn_on(field)) not in (None, colour):
            yield say("roll-hits", roll=roll, colour=victim)


def _describe(position: Position, colour: Colour, from_home: bool, way: Way) -> Message:
    further = [] if way[-1] == GOAL else _shortest_ways(position, way[-1])
    beyond = [
        say("stop-in", stop=_stop(each), steps=len(each) - 1, pawns=_passed(position, each))
        for each in further
    ]
    parts = [
        *_rolls(position, way, colour, from_home),
        *([say("beyond", stops=beyond)] if beyond else []),
    ]
    return say("way", stretch=_stretch(position, way), parts=parts)


def ahead(position: Position, colour: Colour, field: Square | None, who: Message) -> list[Message]:
    """A line for each way that a pawn of this colour could take from a field, or from home."""
    if field == GOAL:
        return [say("sentence", item=say("goal-on", square=GOAL))]
    origin, describe = field or board.START[colour], partial(_describe, position, colour, not field)
    first, *others = map(describe, _shortest_ways(position, origin))
    return [
        say("ahead", who=who, steps=TO_GO[origin], way=first),
        *(say("ahead-or", way=way) for way in others),
        *(
            say("ahead-detour", steps=_extra_steps(way), way=describe(way))
            for way in _detours(position, origin)
        ),
    ]
