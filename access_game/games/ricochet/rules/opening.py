"""Which setups can be played."""

from collections.abc import Mapping

from access_game.core.board import Colour, Square
from access_game.core.bounds import MOST_SEATS
from access_game.core.message import Message, Refusal, say
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import FLOOR, Board, inner_walls
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.state import Phase, RobotsSetup, State


def check_position(board: Board, robots: Mapping[Colour, Square]) -> None:
    if not robots or not board.chips:
        raise Refusal("position-empty")
    barriers = [(barrier.square, say("a-barrier")) for barrier in board.barriers]
    # A robot may stand on a target, but neither may share a square with a barrier.
    _check_squares([*barriers, *((at, say("a-robot", robot=r)) for r, at in robots.items())])
    _check_squares([*barriers, *((chip.square, say("a-target")) for chip in board.chips)])
    if any(barrier.colour is Colour.SILVER for barrier in board.barriers):
        raise Refusal("position-silver-barrier")
    for chip in board.chips:
        if chip.colour and chip.colour not in robots:
            raise Refusal("position-robot-missing", robot=chip.colour, square=chip.square)


def _check_squares(things: list[tuple[Square, Message]]) -> None:
    seen: dict[Square, Message] = {}
    for square, thing in things:
        if square not in FLOOR:
            raise Refusal("position-no-floor", thing=thing, square=square)
        if square in seen:
            raise Refusal("position-shared", first=seen[square], second=thing, square=square)
        seen[square] = thing


def _check_board(board: Board) -> None:
    if len(inner_walls(board.walls)) < len(set(board.walls)):
        raise Refusal("action-not-allowed")
    if board.faces:
        faces.assemble(board.faces)


def start(setup: RobotsSetup) -> State:
    if not 1 <= len(setup.players) <= MOST_SEATS:
        raise Refusal("player-count", least=1, most=MOST_SEATS, count=len(setup.players))
    check_position(setup.board, setup.robots)
    _check_board(setup.board)
    if setup.wanted and setup.wanted.least > setup.wanted.most:
        raise Refusal("action-not-allowed")
    if any(isinstance(s.who, int) and s.who not in setup.seats for s in setup.terms.shares):
        raise Refusal("action-not-allowed")
    chips = setup.board.chips
    if setup.first_target not in (None, *(chip.square for chip in chips)):
        raise Refusal("position-empty")
    scores = (0,) * len(setup.players)
    return State(setup, Phase.DRAWING, chips, scores, chips[0], setup.robots, Trail(setup.robots))
