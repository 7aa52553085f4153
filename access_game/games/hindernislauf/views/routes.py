"""What lies ahead of a pawn, and who can hit it."""

from collections.abc import Iterator, Sequence

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.moves import SIX, Position, RuleSet, hitting_rolls

# A longer way is told by its corners.
MOST_LISTED = 6
# A barricade farther ahead than two rolls is not worth relating to a pawn.
NEAR = 2 * SIX


def _ways(position: Position, way: Sequence[Square]) -> Iterator[Sequence[Square]]:
    if way[-1] == board.GOAL or (way[1:] and way[-1] in position.barricades):
        yield way
    else:
        for field in board.onward(way[-1]):
            yield from _ways(position, [*way, field])


def _describe(position: Position, way: Sequence[Square]) -> Message:
    between, end = way[1:-1], way[-1]
    stop = say("goal-on" if end == board.GOAL else "barricade-on", square=end)
    pawns = [
        say("pawns-on", colour=colour, squares=[field])
        for field in between
        if (colour := position.pawn_on(field))
    ]
    if not between:
        return say("way-shut", stop=stop)
    if len(between) <= MOST_LISTED and not pawns:
        return say("way-short", fields=between, stop=stop)
    corners = [
        field
        for before, field, after in zip(way, between, way[2:], strict=False)
        if before.row != after.row and before.column != after.column
    ]
    return say("way-long", stop=stop, steps=len(way) - 1, corners=corners, pawns=pawns)


def ahead(position: Position, origin: Square, who: Message) -> list[Message]:
    """The shortest ways up to their next barricade, the longest free one first."""
    by_end = {way[-1]: way for way in reversed(list(_ways(position, [origin])))}
    if origin == board.GOAL:
        return [say("sentence", item=say("goal-on", square=board.GOAL))]
    first, *others = (
        _describe(position, by_end[end]) for end in sorted(by_end, key=board.leading_first)
    )
    lines = [say("ahead", who=who, steps=board.TO_GO[origin], way=first)]
    return lines + [say("ahead-or", way=way) for way in others]


def threats(position: Position, colour: Colour) -> list[Message]:
    found = [
        (pawn, rival, origin, rolls)
        for rival in position.pawns
        if rival != colour
        for pawn, origins in hitting_rolls(position, rival).items()
        if pawn in position.pawns[colour]
        for origin, rolls in origins.items()
    ]
    return [
        say("threat", colour=rival, square=pawn, origin=origin or say("home"), rolls=rolls)
        for pawn, rival, origin, rolls in sorted(found, key=lambda hit: board.leading_first(hit[0]))
    ]


def _fewest_barricades(position: Position, field: Square) -> int:
    ahead = (_fewest_barricades(position, following) for following in board.onward(field))
    return (field in position.barricades) + min(ahead, default=0)


def barricades_ahead(position: Position, colour: Colour) -> int:
    """On the clearest of the leading pawn's shortest ways."""
    starts = [board.START[colour]] if position.rules is RuleSet.CLASSIC else board.START.values()
    return min(_fewest_barricades(position, f) for f in position.pawns[colour][:1] or starts)


def steps_before(position: Position, field: Square, colour: Colour | None) -> int | None:
    """How far ahead of a colour's leading pawn a field lies, if within one roll."""
    pawns = position.pawns[colour] if colour else ()
    steps = board.steps_ahead(pawns[0], field) if pawns else None
    return steps if steps and steps <= SIX else None


def to_go(position: Position, colour: Colour) -> int:
    pawns = position.pawns[colour]
    return board.TO_GO[pawns[0]] if pawns else board.FROM_HOME


def relation(
    position: Position, field: Square, you: Colour | None, short: bool = False
) -> Message | None:
    """What a barricade means: to the listener if it is within a roll, else to the nearest pawn."""
    hindered = [
        (steps, colour)
        for colour, pawns in position.pawns.items()
        for pawn in pawns
        if (steps := board.steps_ahead(pawn, field)) and steps <= NEAR
    ]
    if not hindered:
        return None
    steps, colour = min(hindered, key=lambda h: (not (h[1] == you and h[0] <= SIX), h[0]))
    who = say("you") if colour == you else colour
    return say("before" if short else "ahead-of", steps=steps, who=who)
