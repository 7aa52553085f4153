"""Where the colours and their pawns stand in the race."""

from access_game.core.board import Colour, Square
from access_game.core.message import Message, say
from access_game.games.hindernislauf import board
from access_game.games.hindernislauf.board import FROM_HOME, NEIGHBOURS, TO_GO, steps_from
from access_game.games.hindernislauf.moves import Position, RuleSet


def to_go(position: Position, colour: Colour) -> int:
    pawns = position.pawns[colour]
    return TO_GO[pawns[0]] if pawns else FROM_HOME


def starts(position: Position, colour: Colour) -> list[Square]:
    """The start fields on which a colour may enter."""
    return [board.START[colour]] if position.rules is RuleSet.CLASSIC else [*board.START.values()]


def barricades_between(position: Position, origin: Square, end: Square = board.GOAL) -> int:
    """On the clearest of the shortest ways."""
    steps = steps_from(end)
    return min(
        (
            (field in position.barricades) + barricades_between(position, field, end)
            for field in NEIGHBOURS[origin]
            if 0 < steps[field] < steps[origin]
        ),
        default=0,
    )


def _barricades_ahead(position: Position, colour: Colour) -> int:
    origins = position.pawns[colour][:1] or starts(position, colour)
    return min(barricades_between(position, origin) for origin in origins)


def of_colours(position: Position) -> Message:
    steps = {colour: to_go(position, colour) for colour in position.pawns}
    ahead = {colour: _barricades_ahead(position, colour) for colour in steps}
    first, *behind = sorted(steps, key=lambda colour: (steps[colour], ahead[colour]))
    lead = steps[behind[0]] - steps[first]
    level = [colour for colour in steps if steps[colour] == steps[first]]
    return say(
        "race-lead" if lead else "race-level",
        colours=level,
        lead=lead,
        colour=first,
        steps=steps[first],
        count=ahead[first],
        others=[say("race-side", colour=c, steps=steps[c], count=ahead[c]) for c in behind],
    )


def of_pawn(position: Position, colour: Colour, pawn: Square) -> Message:
    """Its place among all pawns on the board, and its distance from the best of the rivals."""
    everyone = [TO_GO[each] for pawns in position.pawns.values() for each in pawns]
    rival = min((c for c in position.pawns if c != colour), key=lambda c: to_go(position, c))
    lead = to_go(position, rival) - TO_GO[pawn]
    key = "gap-ahead" if lead > 0 else "gap-behind" if lead else "gap-none"
    return say(
        "race-pawn",
        square=pawn,
        steps=TO_GO[pawn],
        count=barricades_between(position, pawn),
        place=1 + sum(steps < TO_GO[pawn] for steps in everyone),
        pawns=len(everyone),
        gap=say(key, steps=abs(lead), colour=rival),
    )


def of_pawns(position: Position, colour: Colour) -> list[Message]:
    lines = [of_pawn(position, colour, pawn) for pawn in position.pawns[colour]]
    if home := position.at_home[colour]:
        lines.append(say("race-home", count=home, steps=FROM_HOME))
    return lines
