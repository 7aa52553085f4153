"""The board under the fingers. docs/board.md lists the signs."""

from collections.abc import Sequence
from functools import lru_cache

from access_game.core.board import Colour, Direction, Square
from access_game.core.cells import BLANK, with_dots
from access_game.core.command import Context
from access_game.core.message import Message, say
from access_game.core.views import signs
from access_game.core.views.letters import Letters
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.core.views.signs import BLOCK, EMPTY, GAP, Sign, lettered
from access_game.core.views.tactile import COLUMN, ROW, Form, Sides, Tactile
from access_game.games.ricochet.board import LAST, MIDDLE, SQUARES, Board, Obstacle, Slant
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.scratch import seen
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import places, terms

WALL = Sign("⠸", "|")
WALL_ABOVE, WALL_BELOW, WALLS_AROUND = Sign("⠉", "^"), Sign("⠤", "_"), Sign("⠭", "=")
BARRIERS = {Slant.RISING: Sign("⠌", "/"), Slant.FALLING: Sign("⠡", "\\")}
LEFT_DOT, RIGHT_DOT = 7, 8

SLANTS = {Slant.RISING: Shape.RISING, Slant.FALLING: Shape.FALLING}


def _target(state: State) -> Square | None:
    return state.target.square if state.shows_target else None


def _sign(state: State, trail: Trail, at: Square, sides: Sides, letters: Letters) -> Sign:
    """The other targets get none: each lies in a corner, whose wall its sign would hide."""
    if at in MIDDLE:
        return BLOCK
    if robot := trail.robot_on(at):
        return lettered(letters.colours[robot])
    if at == _target(state):
        return lettered(letters.target)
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


def _cells(
    context: Context[State], line: Sequence[Square], sides: Sides, form: Form, letters: Letters
) -> list[tuple[str, Square | None]]:
    state, trail = context.state, seen(context)
    cells: list[tuple[str, Square | None]] = []
    if form is not Form.EIGHT_DOTS:
        cells.append((WALL.written(form), None))
    for at in line:
        cell = _sign(state, trail, at, sides, letters).written(form)
        left, right = (_shut(state.board, at, side) for side in (sides.left, sides.right))
        if form is Form.EIGHT_DOTS:
            cells.append((with_dots(cell, *[LEFT_DOT] * left, *[RIGHT_DOT] * right), at))
        else:
            cells += [(cell, at), ((WALL if right else GAP).written(form), None)]
    return cells


def legend(form: Form, letters: Letters) -> list[Message]:
    walls = [(WALL, say("legend-wall"))]
    if form is Form.EIGHT_DOTS:
        walls = [
            (Sign(with_dots(BLANK, dot), ""), say("legend-wall-beside", side=side, turned=turned))
            for dot, side, turned in (
                (LEFT_DOT, ROW.left, COLUMN.left),
                (RIGHT_DOT, ROW.right, COLUMN.right),
            )
        ]
    meanings = [
        (EMPTY, say("legend-empty")),
        *walls,
        (WALL_ABOVE, say("legend-wall-across", side=Direction.NORTH)),
        (WALL_BELOW, say("legend-wall-across", side=Direction.SOUTH)),
        (WALLS_AROUND, say("legend-walls-across")),
        *((lettered(letters.colours[each]), say("legend-robot", robot=each)) for each in Colour),
        (lettered(letters.target), say("legend-target")),
        (BLOCK, say("legend-middle")),
        *((sign, say("legend-barrier", slant=slant)) for slant, sign in BARRIERS.items()),
    ]
    lines = [signs.explained(sign, meaning, form) for sign, meaning in meanings]
    return [*lines, say("legend-hidden"), *signs.reading_order(form)]


@lru_cache(maxsize=4)
def drawn_walls(board: Board) -> Sequence[tuple[Square, Direction]]:
    """A wall between two squares is drawn once, from its west or north."""
    return [
        (at, side)
        for at in SQUARES
        for side in Direction
        if _shut(board, at, side)
        and (side in (Direction.EAST, Direction.SOUTH) or board.obstacle(at, side) is Obstacle.EDGE)
    ]


def drawing(context: Context[State]) -> Picture:
    state, robots = context.state, seen(context).robots
    board = state.board
    things = [(at, Thing(Shape.PIECE, robot)) for robot, at in robots.items()]
    key = [(Thing(Shape.PIECE, robot), say("key-robot", robot=robot)) for robot in robots]
    if target := _target(state):
        thing = Thing(Shape.TARGET, state.target.colour)
        key.append((thing, say("target-on", square=target)))
        if target not in robots.values():
            things.append((target, thing))
    things += [(each.square, Thing(SLANTS[each.slant], each.colour)) for each in board.barriers]
    if board.barriers:
        key.append((things[-1][1], say("key-barrier", colour=board.barriers[-1].colour)))
    things += [(at, Thing(Shape.BLOCK)) for at in sorted(MIDDLE)]
    key += [(Thing(Shape.WALL), say("key-wall")), (Thing(Shape.BLOCK), say("key-middle"))]
    taken = {at for at, _ in things}
    empty = [(at, Thing(Shape.FIELD)) for at in SQUARES if at not in taken]
    return Picture(LAST, [*things, *empty], key, walls=drawn_walls(board))


def position(context: Context[State]) -> list[Message]:
    state, trail = context.state, seen(context)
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
    others = [places.chip_on(chip) for chip in board.chips if chip.square != target]
    return [*lines, say("position-other-targets", chips=others)] if others else lines


def rules(context: Context[State]) -> list[Message]:
    barriers = [say("help-barriers")] if context.state.board.barriers else []
    return [say("help-rules"), *terms.straight(context.state), *barriers]


TACTILE: Tactile[State] = Tactile(
    last=LAST,
    cells=_cells,
    legend=legend,
    drawing=drawing,
    position=position,
    layout=lambda context: places.layout(context.state.board),
    rules=rules,
)
