"""The board under the fingers. docs/embossing.md lists the signs."""

from collections.abc import Sequence

from access_game.core.board.cells import BLANK, LABEL_CELLS, Strip, with_dots
from access_game.core.board.geometry import COLUMNS, Direction, Square
from access_game.core.command import Context
from access_game.core.message import Message, say
from access_game.core.views import signs
from access_game.core.views.signs import BLOCK, EMPTY, GAP, PIECES, TARGET, Sides, Sign
from access_game.core.views.tactile import Drawing, Figure, Form, Mark, Tactile
from access_game.games.ricochet.board import LAST, MIDDLE, SQUARES, Board, Chip, Obstacle, Slant
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.scratch import in_view, scratch_of
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import places

WALL = Sign("⠸", "|")
WALL_ABOVE, WALL_BELOW, WALLS_AROUND = Sign("⠉", "^"), Sign("⠤", "_"), Sign("⠭", "=")
BARRIERS = {Slant.RISING: Sign("⠌", "/"), Slant.FALLING: Sign("⠡", "\\")}
LEFT_DOT, RIGHT_DOT = 7, 8

_FIGURES = {Slant.RISING: Figure.RISING, Slant.FALLING: Figure.FALLING}


def _seen(context: Context[State]) -> Trail:
    state, seat = context.state, context.seat
    return in_view(state, scratch_of(state, context.notes, seat), seat)


def _target(state: State) -> Square | None:
    return state.target.square if state.round else None


def _sign(state: State, trail: Trail, at: Square, sides: Sides) -> Sign:
    """The other targets get none: each lies in a corner, whose wall its sign would hide."""
    if at in MIDDLE:
        return BLOCK
    if robot := trail.robot_on(at):
        return PIECES[robot]
    if at == _target(state):
        return TARGET
    if barrier := state.board.barrier_on.get(at):
        return BARRIERS[barrier.slant]
    walled = state.board.walled_sides(at)
    if sides.top in walled:
        return WALLS_AROUND if sides.bottom in walled else WALL_ABOVE
    return WALL_BELOW if sides.bottom in walled else EMPTY


def _shut(board: Board, at: Square, side: Direction) -> bool:
    if at in MIDDLE:
        return at.step(side) not in MIDDLE
    return board.obstacle(at, side) is not None


def _strip(
    context: Context[State], label: str, line: Sequence[Square], sides: Sides, form: Form
) -> Strip:
    state, trail = context.state, _seen(context)
    cells: list[tuple[str, Square | None]] = []
    if form is not Form.EIGHT_DOTS:
        cells.append((WALL.written(form), None))
    for at in line:
        cell = _sign(state, trail, at, sides).written(form)
        left, right = (_shut(state.board, at, side) for side in (sides.left, sides.right))
        if form is Form.EIGHT_DOTS:
            cells.append((with_dots(cell, *[LEFT_DOT] * left, *[RIGHT_DOT] * right), at))
        else:
            cells += [(cell, at), ((WALL if right else GAP).written(form), None)]
    return signs.labelled(label, cells, form)


def row(context: Context[State], number: int, form: Form) -> Strip:
    return _strip(context, str(number), signs.row_squares(number, LAST), signs.ROW, form)


def column(context: Context[State], number: int, form: Form) -> Strip:
    line = signs.column_squares(number, LAST)
    return _strip(context, COLUMNS[number - 1], line, signs.COLUMN, form)


def ruler(form: Form) -> str:
    gap = [] if form is Form.EIGHT_DOTS else [None]
    line = [place for at in signs.row_squares(1, LAST) for place in (*gap, at)]
    return signs.ruler_over([*[None] * LABEL_CELLS, *line, *gap], form)


def legend(form: Form) -> list[Message]:
    walls = [(WALL, say("legend-wall"))]
    if form is Form.EIGHT_DOTS:
        walls = [
            (Sign(with_dots(BLANK, dot), ""), say("legend-wall-beside", side=side, turned=turned))
            for dot, side, turned in (
                (LEFT_DOT, signs.ROW.left, signs.COLUMN.left),
                (RIGHT_DOT, signs.ROW.right, signs.COLUMN.right),
            )
        ]
    meanings = [
        (EMPTY, say("legend-empty")),
        *walls,
        (WALL_ABOVE, say("legend-wall-across", side=Direction.NORTH)),
        (WALL_BELOW, say("legend-wall-across", side=Direction.SOUTH)),
        (WALLS_AROUND, say("legend-walls-across")),
        *((sign, say("legend-robot", robot=robot)) for robot, sign in PIECES.items()),
        (TARGET, say("legend-target")),
        (BLOCK, say("legend-middle")),
        *((sign, say("legend-barrier", slant=slant)) for slant, sign in BARRIERS.items()),
    ]
    lines = [signs.explained(sign, meaning, form) for sign, meaning in meanings]
    return [*lines, say("legend-hidden"), *signs.reading_order(form)]


def drawing(context: Context[State]) -> Drawing:
    state, robots = context.state, _seen(context).robots
    board = state.board
    things = [(at, Mark(Figure.PIECE, robot)) for robot, at in robots.items()]
    key = [(Mark(Figure.PIECE, robot), say("key-robot", robot=robot)) for robot in robots]
    if target := _target(state):
        mark = Mark(Figure.TARGET, state.target.colour)
        key.append((mark, say("target-on", square=target)))
        if target not in robots.values():
            things.append((target, mark))
    things += [(each.square, Mark(_FIGURES[each.slant], each.colour)) for each in board.barriers]
    if board.barriers:
        key.append((things[-1][1], say("key-barrier", colour=board.barriers[-1].colour)))
    things += [(at, Mark(Figure.BLOCK)) for at in sorted(MIDDLE)]
    key += [(Mark(Figure.WALL), say("key-wall")), (Mark(Figure.BLOCK), say("key-middle"))]
    taken = {at for at, _ in things}
    empty = [(at, Mark(Figure.EMPTY)) for at in SQUARES if at not in taken]
    # A wall between two squares is drawn once, from its west or north.
    walls = [
        (at, side)
        for at in SQUARES
        for side in Direction
        if _shut(board, at, side)
        and (side in (Direction.EAST, Direction.SOUTH) or board.obstacle(at, side) is Obstacle.EDGE)
    ]
    return Drawing(LAST, [*things, *empty], key, walls=walls)


def _chip_on(chip: Chip) -> Message:
    name = say("chip", colour=chip.colour, symbol=chip.symbol) if chip.colour else say("vortex")
    return say("chip-on", chip=name, square=chip.square)


def position(context: Context[State]) -> list[Message]:
    state, trail = context.state, _seen(context)
    board, target = state.board, _target(state)
    robots = places.standing(trail.robots)
    lines = [
        places.target(board, state.target) if target else say("position-no-target"),
        say("robots" if trail is state.trail else "robots-on-scratch", robots=robots),
    ]
    if board.barriers:
        lines += places.barriers(board)
    covered = [*trail.robots.values(), *board.barrier_on]
    lines += [places.square(state, trail, at) for at in covered if board.walled_sides(at)]
    others = [_chip_on(chip) for chip in board.chips if chip.square != target]
    return [*lines, say("position-other-targets", chips=others)] if others else lines


def rules(context: Context[State]) -> list[Message]:
    return [say("help-rules"), *([say("help-barriers")] if context.state.board.barriers else [])]


TACTILE: Tactile[State] = Tactile(
    last=LAST,
    row=row,
    column=column,
    ruler=ruler,
    legend=legend,
    drawing=drawing,
    position=position,
    layout=lambda context: places.layout(context.state.board),
    rules=rules,
)
