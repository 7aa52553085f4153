"""Which roll hits a pawn, takes a barricade or reaches the goal."""

from collections.abc import Iterable, Mapping, Sequence

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import GOAL, leading_first
from access_game.games.hindernislauf.moves import Landing, Position, landings, rivals_onto


def by_whom(key: str, rivals: Mapping[Colour, Sequence[int]], **args: Square | Message) -> Message:
    """One sentence for all who can do something. Those with the same rolls are named together."""
    alike: dict[tuple[int, ...], list[Colour]] = {}
    for rival, theirs in rivals.items():
        alike.setdefault(tuple(theirs), []).append(rival)
    (rolls, colours), *others = alike.items()
    too = [say("and-with", colours=each, rolls=theirs) for theirs, each in others]
    return say(key, colours=colours, rolls=rolls, others=too, rivals=[*rivals], **args)


def risk(position: Position, colour: Colour, pawn: Square) -> Message:
    rivals = rivals_onto(position, colour, pawn)
    return by_whom("risk", rivals) if rivals else say("no-risk")


def pawn_of(colour: Colour, field: Square, you: Colour | None) -> Message:
    return say("your-pawn-on" if colour == you else "pawn-on", colour=colour, square=field)


def told(position: Position, landing: Landing, you: Colour | None) -> Message:
    colour, origin, end, rolls = landing
    victim = position.pawn_on(end)
    if victim:
        key = "can-hit"
    else:
        key = "can-win" if end == GOAL else "can-take" if end in position.barricades else "can-land"
    return say(
        key,
        who=say("can", colour=colour, you=colour == you),
        colour=colour,
        square=end,
        pawn=victim and pawn_of(victim, end, you),
        rolls=rolls,
        origin=say("from-field", square=origin) if origin else say("from-home"),
    )


def _onto(position: Position, fields: Iterable[Square]) -> list[Landing]:
    return [
        each for field in sorted(fields, key=leading_first) for each in landings(position, field)
    ]


def of(position: Position, colour: Colour, fields: Iterable[Square], you: Colour) -> list[Message]:
    """How a colour can land on these fields."""
    return [told(position, each, you) for each in _onto(position, fields) if each.colour == colour]


def against(
    position: Position, colour: Colour, fields: Iterable[Square], you: Colour
) -> list[Message]:
    """How the other colours can land on these fields."""
    return [told(position, each, you) for each in _onto(position, fields) if each.colour != colour]
