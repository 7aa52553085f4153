"""The rules and the board, in parts for someone who meets them for the first time."""

from collections.abc import Sequence

from access_game.core.board import Direction, column_squares, row_squares
from access_game.core.message import Message, say
from access_game.games.ricochet.board import LAST, SIZE, Board, Chip
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import places, terms

HALF = SIZE // 2
# Whether each lies in the north, and whether in the east.
QUARTERS = {
    "tour-north-west": (True, False),
    "tour-north-east": (True, True),
    "tour-south-east": (False, True),
    "tour-south-west": (False, False),
}


def rules(state: State) -> list[Sequence[Message]]:
    aim, way = [say("rules-aim")], [say("rules-turn"), *terms.straight(state)]
    return [aim, way, *([say(key)] for key in ("rules-round", "rules-end", "help-barriers"))]


def _edges(board: Board) -> list[Message]:
    edges = {
        "tour-north-edge": (Direction.EAST, row_squares(SIZE, LAST)),
        "tour-east-edge": (Direction.NORTH, column_squares(SIZE, LAST)),
        "tour-south-edge": (Direction.EAST, row_squares(1, LAST)),
        "tour-west-edge": (Direction.NORTH, column_squares(1, LAST)),
    }
    return [
        say(key, walls=places.walls_along(board, line, [side]))
        for key, (side, line) in edges.items()
    ]


def _target(board: Board, chip: Chip) -> Message:
    walls = places.walls(board, chip.square)
    return say("tour-target", chip=places.symbol(chip), square=chip.square, walls=walls)


def tour(state: State) -> list[Sequence[Message]]:
    board = state.board
    parts = [[say("tour-whole")], [say("tour-walls"), *_edges(board)]]
    for key, where in QUARTERS.items():
        chips = [c for c in board.chips if (c.square.row > HALF, c.square.column > HALF) == where]
        parts += [[say(key), *(_target(board, chip) for chip in chips)]] if chips else []
    if board.barriers:
        parts.append(places.barriers(board))
    robots = say("robots", robots=places.standing(state.markers))
    return [*parts, [say("tour-now"), places.target(board, state.target), robots]]
