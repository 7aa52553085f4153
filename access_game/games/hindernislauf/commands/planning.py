"""Questions about the next rolls and the race. They change nothing."""

from access_game.core.board import Colour, Square
from access_game.core.command import Context, Reply
from access_game.core.message import PAGE, Message, Refusal, paged, say
from access_game.core.text.words import Words
from access_game.games.hindernislauf.board import GOAL, LAST, START, TO_GO, steps_from
from access_game.games.hindernislauf.commands.sides import named_colour, own_colour
from access_game.games.hindernislauf.moves import Position
from access_game.games.hindernislauf.state import State
from access_game.games.hindernislauf.views import chances, race, routes


def _named_field(words: Words) -> Square | None:
    field = words.take_square(LAST)
    if field and field not in TO_GO:
        raise Refusal("no-field", square=field)
    return field


def ahead(context: Context[State], words: Words) -> Reply:
    position = context.state.position
    if origin := _named_field(words):
        colour = position.pawn_on(origin) or own_colour(context)
        who = say("from-field", square=origin)
    else:
        colour = named_colour(context, words) or own_colour(context)
        origin = next(iter(position.pawns[colour]), None)
        key = "pawns-on" if origin else "from-start"
        who = say(key, colour=colour, squares=[origin or START[colour]])
    return Reply(paged(routes.ahead(position, colour, origin, who)))


def threats(context: Context[State], words: Words) -> Reply:
    position, you = context.state.position, own_colour(context)
    if field := _named_field(words):
        found = chances.against(position, position.pawn_on(field) or you, [field], you)
        return Reply(paged(found) or [say("safe-field", square=field)])
    colour = named_colour(context, words) or you
    wins = chances.against(position, colour, [GOAL], you) if colour == you else []
    hits = chances.against(position, colour, position.pawns[colour], you)
    safe = say("safe") if colour == you else say("safe-other", colour=colour)
    return Reply([*wins, *(paged(hits) or [safe])])


def target(context: Context[State], words: Words) -> Reply:
    """The race of one colour's pawns, or the rolls that reach a field, a pawn or a barricade."""
    position, you = context.state.position, own_colour(context)
    hits, takes = words.take("hit"), words.take("barricades")
    field = GOAL if words.take("target") else _named_field(words)
    named = named_colour(context, words)
    if field:
        # In "target blue h5", blue is who stands there. Otherwise it is who would move.
        mover = named if named and not hits and named != position.pawn_on(field) else you
        return Reply(_about_field(position, mover, field, you))
    if takes:
        return Reply(chances.of(position, you, position.barricades, you) or [say("no-roll-takes")])
    if hits:
        pawns = [p for c, each in position.pawns.items() if named in (None, c) for p in each]
        return Reply(chances.of(position, you, pawns, you) or [say("no-roll-hits", colour=named)])
    colour = named or you
    pawns = [pawn for each in position.pawns.values() for pawn in each]
    lines = [say("race-of", goal=GOAL, colour=colour), *race.of_pawns(position, colour)]
    found = chances.of(position, colour, [GOAL, *pawns, *position.barricades], you)
    return Reply(paged([*lines, *found], len(lines) + PAGE))


def _about_field(position: Position, colour: Colour, field: Square, you: Colour) -> list[Message]:
    pawns = position.pawns[colour]
    if field in pawns:
        return [race.of_pawn(position, colour, field)]
    if found := chances.of(position, colour, [field], you):
        return found
    steps = steps_from(field)
    origin = min(pawns or race.starts(position, colour), key=steps.__getitem__)
    nearest = say(
        "nearest-pawn" if pawns else "nearest-start",
        square=origin,
        steps=steps[origin],
        count=race.barricades_between(position, origin, field),
    )
    return [say("no-roll-reaches", square=field, nearest=nearest)]
