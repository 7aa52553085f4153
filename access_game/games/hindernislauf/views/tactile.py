"""The board under the fingers. docs/board.md lists the signs."""

from collections.abc import Sequence

from access_game.core.board import Direction, Square
from access_game.core.cells import BLANK, with_dots
from access_game.core.command import Context
from access_game.core.message import Message, say
from access_game.core.views import signs
from access_game.core.views.letters import Letters
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.core.views.signs import BLOCK, EMPTY, GAP, Sign, lettered
from access_game.core.views.tactile import Form, Sides, Tactile
from access_game.games.hindernislauf.board import COLOURS, EXITS, FIELDS, GOAL, LAST, START
from access_game.games.hindernislauf.moves import Position
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import places

# The dot of an empty field, with a line to where the path leaves the strip.
PATH_ABOVE, PATH_BELOW, PATHS_AROUND = Sign("⠘", "^"), Sign("⠰", "v"), Sign("⠸", "+")
OWN_DOTS = (7, 8)


def _sign(position: Position, at: Square, sides: Sides, letters: Letters) -> Sign:
    if at not in EXITS:
        return GAP
    if colour := position.pawn_on(at):
        return lettered(letters.colours[colour])
    if at in position.barricades:
        return BLOCK
    if at == GOAL:
        return lettered(letters.target)
    if sides.top in EXITS[at]:
        return PATHS_AROUND if sides.bottom in EXITS[at] else PATH_ABOVE
    return PATH_BELOW if sides.bottom in EXITS[at] else EMPTY


def _cells(
    context: Context[State], line: Sequence[Square], sides: Sides, form: Form, letters: Letters
) -> list[tuple[str, Square | None]]:
    position = context.state.position
    own = position.pawns[context.state.setup.colour(context.seat)]
    cells: list[tuple[str, Square | None]] = []
    for at in line:
        cell = _sign(position, at, sides, letters).written(form)
        underlined = form is Form.EIGHT_DOTS and at in own
        cells.append((with_dots(cell, *OWN_DOTS) if underlined else cell, at))
    return cells


def legend(form: Form, letters: Letters) -> list[Message]:
    meanings = [
        (EMPTY, say("legend-empty")),
        (PATH_ABOVE, say("legend-path", side=Direction.NORTH)),
        (PATH_BELOW, say("legend-path", side=Direction.SOUTH)),
        (PATHS_AROUND, say("legend-paths")),
        (BLOCK, say("barricade")),
        (lettered(letters.target), say("goal")),
        *((lettered(letters.colours[each]), say("legend-pawn", colour=each)) for each in COLOURS),
    ]
    if form is Form.EIGHT_DOTS:
        meanings.append((Sign(with_dots(BLANK, *OWN_DOTS), ""), say("legend-own")))
    lines = [signs.explained(sign, meaning, form) for sign, meaning in meanings]
    return [*lines, say("legend-gap"), *signs.reading_order(form)]


def drawing(context: Context[State]) -> Picture:
    position = context.state.position
    marks = []
    for at in FIELDS:
        if colour := position.pawn_on(at):
            marks.append((at, Thing(Shape.PIECE, colour)))
        elif at == GOAL:
            marks.append((at, Thing(Shape.TARGET)))
        else:
            marks.append((at, Thing(Shape.BLOCK if at in position.barricades else Shape.FIELD)))
    key = [
        (Thing(Shape.PIECE, colour), say("key-pawn", colour=colour, home=home))
        for colour, home in position.at_home.items()
    ]
    key += [(Thing(Shape.BLOCK), say("barricade")), (Thing(Shape.TARGET), say("goal"))]
    key.append((Thing(Shape.START), say("start-field")))
    paths = [(at, way) for at in FIELDS for way in EXITS[at]]
    entrances = [(at, Direction.SOUTH) for at in START.values()]
    return Picture(LAST, marks, key, paths=[*paths, *entrances])


def _turn(state: State) -> Message:
    """By colour and never as "you", since a page may be read by anyone."""
    if state.phase is Phase.OPENING:
        return say("position-opening")
    if state.phase is Phase.OVER:
        return say("position-won", colour=state.colour)
    if state.phase is Phase.PLACING:
        return say("position-placing", colour=state.colour)
    fixed = None if state.turns else state.setup.first_roll
    roll = state.roll if state.phase is Phase.MOVING else fixed
    return say("position-turn", colour=state.colour, roll=roll)


def position(context: Context[State]) -> list[Message]:
    state, setup = context.state, context.state.setup
    # The players of a position file have no names.
    named = [seat for seat in setup.seats if setup.name(seat)]
    sides = [say("plays", name=setup.name(seat), colour=setup.colour(seat)) for seat in named]
    return [
        _turn(state),
        *places.pawns(state.position, state.position.pawns),
        places.barricades(state.position),
        say("position-ends", goal=GOAL, starts=list(START.values())),
        *([say("position-sides", sides=sides)] if sides else []),
        say("position-rules", rules=str(setup.rules)),
    ]


TACTILE: Tactile[State] = Tactile(
    last=LAST,
    cells=_cells,
    legend=legend,
    drawing=drawing,
    position=position,
    layout=lambda _: places.layout(),
    rules=lambda _: [say("help-rules")],
)
