"""Reads a position by looking its parts up, if it is spelt as programs write it.

The careful reading in `arrange.py` would take longer than solving most positions. It gets every
position that has another spelling or a fault, and so it alone complains.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from access_game.core.board import Colour, Direction
from access_game.games.ricochet.board import (
    FLOOR,
    SLANTS,
    SQUARES,
    Barrier,
    Board,
    Chip,
    Puzzle,
    Wall,
    inner_walls,
)

_SQUARES = {str(square): square for square in FLOOR}
_COLOURS = {colour.value: colour for colour in Colour}
_BARRIER_COLOURS = {name: c for name, c in _COLOURS.items() if c is not Colour.SILVER}


@cache
def _walls() -> tuple[tuple[Wall, ...], dict[str, int]]:
    """All inner walls in order, and each spelling's place among them, or -1 if it is implied."""
    sides = (Direction.EAST, Direction.SOUTH)
    named = {f"{square} {side[0]}": Wall(square, side) for side in sides for square in SQUARES}
    inner = inner_walls(named.values())
    ranks = {wall: rank for rank, wall in enumerate(inner)}
    return inner, {name: ranks.get(wall, -1) for name, wall in named.items()}


def read_usual(entries: Mapping[str, Any]) -> Puzzle | None:
    if "faces" in entries or "straight" in entries:
        return None
    try:
        return _read(
            entries["walls"], entries.get("barriers", []), entries["robots"], entries["target"]
        )
    except (KeyError, TypeError):
        return None


def _read(walls: Any, barriers: Any, placed: Any, named: Any) -> Puzzle | None:
    if not (type(walls) is type(barriers) is list and type(placed) is type(named) is dict):
        return None
    inner, rank_of = _walls()
    ranks = set(map(rank_of.__getitem__, walls))
    ranks.discard(-1)
    robots = {colour: _SQUARES[placed[name]] for name, colour in _COLOURS.items() if name in placed}
    owner = None if named["colour"] == "any" else _COLOURS[named["colour"]]
    target = Chip(_SQUARES[named["square"]], owner)
    bars = tuple(map(_barrier, barriers))
    taken = {*robots.values()}
    for barrier in bars:
        taken.add(barrier.square)
        if barrier.square == target.square:
            return None
    is_whole = len(taken) == len(placed) + len(bars) and len(named) == 2
    if not (is_whole and robots and (owner is None or owner in robots)):
        return None
    board = Board(tuple([inner[rank] for rank in sorted(ranks)]), bars, (target,))
    return Puzzle(board, robots, target)


def _barrier(entries: Any) -> Barrier:
    # A further entry might be another spelling of one of these.
    if len(entries) != 3:
        raise KeyError
    square, colour = _SQUARES[entries["square"]], _BARRIER_COLOURS[entries["colour"]]
    return Barrier(square, colour, SLANTS[entries["slant"]])
