"""What a barricade means on a field, and the numbered places for one that is in hand."""

from collections.abc import Callable, Iterator, Sequence

from access_game.core.board import Colour, Square
from access_game.core.message import PAGE, Message, offered, say
from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.board import GOAL, leading_first, steps_ahead
from access_game.games.hindernislauf.moves import SIX, Position, free_fields, placed, rivals_onto
from access_game.games.hindernislauf.views import choices, race

# A barricade farther ahead than two rolls is not worth relating to a pawn.
NEAR = 2 * SIX


def relation(
    position: Position, field: Square, mover: Colour, you: Colour | None
) -> Message | None:
    """The nearest pawn that it holds up: of a rival's barricade, only the listener's count."""
    hindered = [
        (steps, colour)
        for colour, pawns in position.pawns.items()
        for pawn in pawns
        if colour == you or (colour != mover and you in (None, mover))
        if (steps := steps_ahead(pawn, field)) and steps <= NEAR
    ]
    if not hindered:
        return None
    steps, colour = min(hindered)
    return say("ahead-of", steps=steps, who=say("you") if colour == you else colour)


def first_free(
    position: Position, field: Square, way: Callable[[Square], list[Square]] = board.onward
) -> list[Square]:
    """On each way from a field, the first that may hold a barricade. The nearest comes first."""
    free, found, heads = free_fields(position), list[Square](), [field]
    while heads := list(dict.fromkeys(each for head in heads for each in way(head))):
        found += [head for head in heads if head in free]
        heads = [head for head in heads if head not in free]
    return found


def _kept_away(position: Position, colour: Colour, field: Square, end: Square) -> list[Colour]:
    """The rivals who can land on `end` now, but not with a barricade on the field."""
    still = rivals_onto(placed(position, field), colour, end)
    return [rival for rival in rivals_onto(position, colour, end) if rival not in still]


def _fixed_start(position: Position, colour: Colour) -> list[Square]:
    """The start field, if a pawn at home has no other to enter on."""
    starts = race.starts(position, colour)
    return starts if position.at_home[colour] and len(starts) == 1 else []


def _runners(position: Position, colour: Colour) -> Sequence[Square]:
    return position.pawns[colour] or _fixed_start(position, colour)


def _ahead_of_rival(
    position: Position, colour: Colour, field: Square, most: int
) -> Iterator[Message]:
    """The nearest pawn that it holds up, though a leader counts for more if it is within a roll."""
    hindered = [
        (rank > 0 or steps > SIX, steps, rival, pawn)
        for rival in position.pawns
        for rank, pawn in enumerate(_runners(position, rival))
        if rival != colour and (steps := steps_ahead(pawn, field)) and steps <= most
    ]
    if hindered:
        _, steps, rival, pawn = min(hindered)
        pawns = position.pawns[rival]
        key = "leader-of" if pawn in pawns[:1] else "rear-pawn-of" if pawns else "start-field-of"
        yield say("ahead-of", steps=steps, who=say(key, colour=rival, square=pawn))


def merits(
    position: Position, colour: Colour, field: Square, most: int = board.FROM_HOME
) -> Iterator[Message]:
    """Facts on the board, the weightiest first. Only rivals within `most` steps are held up."""
    if rivals := _kept_away(position, colour, field, GOAL):
        yield say("because-stops-win", colours=rivals)
    for pawn in position.pawns[colour]:
        if rivals := _kept_away(position, colour, field, pawn):
            yield say("because-shields", square=pawn, colours=rivals)
    yield from _ahead_of_rival(position, colour, field, most)


def _in_own_way(position: Position, colour: Colour, field: Square) -> int | None:
    """The steps from the leader, or from another pawn or the start field within a roll."""
    origins = [*position.pawns[colour], *_fixed_start(position, colour)]
    ahead = enumerate(steps_ahead(origin, field) for origin in origins)
    return min(
        (steps for rank, steps in ahead if steps and (not rank or steps <= SIX)), default=None
    )


def _behind_leader(position: Position, colour: Colour) -> list[Square]:
    """After a correction, whoever holds the barricade may have no pawn on the board."""
    pawns = position.pawns[colour]
    return first_free(position, pawns[0], board.backward) if pawns else []


def describe(position: Position, colour: Colour, field: Square) -> Message:
    """The field, its weightiest merit, and whether it holds up the player too."""
    steps = _in_own_way(position, colour, field)
    is_behind = field in _behind_leader(position, colour)
    merit = next(merits(position, colour, field, SIX if is_behind else NEAR), None)
    if merit is None and is_behind:
        merit = say("because-behind", square=position.pawns[colour][0])
    elif merit is None:
        merit = say("ahead-of", steps=steps, who=say("you")) if steps else say("because-aside")
        steps = None
    harm = say("also-ahead-of-you", steps=steps) if steps else None
    return say("place", square=field, reason=merit, harm=harm)


def _shields(position: Position, colour: Colour, end: Square) -> Iterator[Square]:
    """The field that keeps most rivals from `end`: out of the player's way, and near, if it can."""
    if not rivals_onto(position, colour, end):
        return
    steps = board.steps_from(end)
    near = (field for field in free_fields(position) if steps[field] < SIX)
    if kept := {f: len(away) for f in near if (away := _kept_away(position, colour, f, end))}:
        yield min(kept, key=lambda f: (-kept[f], bool(_in_own_way(position, colour, f)), steps[f]))


def _aside(position: Position, colour: Colour) -> Square:
    """Out of the player's way, and as far back as can be."""
    return max(
        free_fields(position),
        key=lambda field: (not _in_own_way(position, colour, field), leading_first(field)),
    )


def in_order(position: Position, colour: Colour) -> list[Square]:
    """By kind, as a player would go through them. Nothing is searched or weighed."""
    rivals = sorted(set(position.pawns) - {colour}, key=lambda c: (race.to_go(position, c), c))
    own = position.pawns[colour]
    leaders = [first_free(position, pawn) for c in rivals for pawn in _runners(position, c)[:1]]
    rear = [first_free(position, pawn) for c in rivals for pawn in position.pawns[c][1:]]
    fields = [
        *_shields(position, colour, GOAL),
        *(field for ways in leaders[:1] for field in ways[:1]),
        *(field for pawn in own for field in _shields(position, colour, pawn)),
        *(field for ways in leaders for field in ways[:1]),
        *_behind_leader(position, colour)[:1],
        *(field for ways in leaders for field in ways[1:2]),
        *(field for ways in rear for field in ways[:1]),
        _aside(position, colour),
    ]
    return list(dict.fromkeys(fields))


def numbered(position: Position, colour: Colour) -> list[Message]:
    return [
        choices.entry(number, describe(position, colour, field))
        for number, field in enumerate(in_order(position, colour), 1)
    ]


def first_page(position: Position, colour: Colour) -> list[Message]:
    lines = numbered(position, colour)
    return [*lines[:PAGE], *offered(lines[PAGE:])]
