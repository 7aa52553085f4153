"""The game IDs and dumps of the solver DriftingDroids. docs/positions.md describes them."""

import base64
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import product

from msgspec.structs import replace

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Refusal
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import (
    FLOOR,
    MIDDLE,
    ON_BOARD,
    SIZE,
    Board,
    Chip,
    Puzzle,
    Symbol,
    Wall,
    inner_walls,
)

# Each of these lists is in the order in which DriftingDroids numbers its items.
FACES = [f"{mark}-{letter}" for letter in "ABCD" for mark in ("green", "blue", "red", "yellow")]
ROBOTS = (Colour.RED, Colour.GREEN, Colour.BLUE, Colour.YELLOW, Colour.SILVER)
SIDES = (Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)
SYMBOLS = (Symbol.CIRCLE, Symbol.TRIANGLE, Symbol.SQUARE, Symbol.HEXAGON)
SQUARES = [Square.at(column + 1, SIZE - row) for row, column in product(range(SIZE), repeat=2)]
# The colour of the vortex, in an ID and in a dump.
ANY_DIGIT, ANY_BYTE = 0xF, 0xFF
# A board of 16 by 16 with a target on every square unpacks to 2,605 bytes.
MOST_BYTES = 4096

_ID = re.compile(r"([0-9A-F]{4})\+([1-5])([0-4F])\+((?:[0-9A-F]{2})+)\+([0-9A-F]{2})")
_DUMP = re.compile(r"!?DriftingDroids_game!([0-9A-Fa-f]{8})!([A-Za-z0-9+/=]+)!")


def _board(names: Sequence[str]) -> Board:
    """DriftingDroids has no barriers, and lets a colour mark come twice."""
    board = faces.laid(dict(enumerate(names)))
    printed = not board.barriers and faces.is_board(names)
    return board if printed else replace(board, barriers=(), faces=())


def game_id(board: Board, robots: Mapping[Colour, Square], target: Chip) -> str:
    """Raises Refusal, with the reason, if the position has none."""
    names = faces.recognise_walls(board)
    if board.barriers:
        raise Refusal("id-barriers")
    if not names:
        raise Refusal("id-own-board")
    if robots.keys() != set(ROBOTS[: len(robots)]):
        raise Refusal("id-robots", robots=ROBOTS)
    if (target.square, target.colour) not in {(c.square, c.colour) for c in _board(names).chips}:
        raise Refusal("id-own-target")
    quarters = "".join(f"{FACES.index(name):X}" for name in names)
    owner = ROBOTS.index(target.colour) if target.colour else ANY_DIGIT
    places = bytes(SQUARES.index(robots[colour]) for colour in ROBOTS[: len(robots)]).hex().upper()
    return f"{quarters}+{len(robots)}{owner:X}+{places}+{SQUARES.index(target.square):02X}"


def read_id(text: str) -> Puzzle:
    found = _ID.fullmatch("".join(text.split()).upper())
    if not found:
        raise Refusal("id-unreadable")
    quarters, count, owner, places, goal = found.groups()
    starts = [SQUARES[place] for place in bytes.fromhex(places)]
    if len(starts) != int(count):
        raise Refusal("id-robot-count", said=int(count), given=len(starts))
    board, square = _board([FACES[int(digit, 16)] for digit in quarters]), SQUARES[int(goal, 16)]
    colour = None if int(owner, 16) == ANY_DIGIT else ROBOTS[int(owner)]
    for chip in board.chips:
        if (chip.square, chip.colour) == (square, colour):
            return Puzzle(board, dict(zip(ROBOTS, starts, strict=False)), chip)
    raise Refusal("id-no-target", square=square)


def read_dump(text: str) -> Puzzle:
    # A quoted mail puts > before each line.
    found = _DUMP.fullmatch(re.sub(r"[\s>]", "", text))
    if not found or zlib.crc32(found[2].encode()) != int(found[1], 16):
        raise Refusal("dump-damaged")
    try:
        # The first four bytes claim a length, which nothing here relies on.
        packed = base64.b64decode(found[2], validate=True)[4:]
        return _unpacked(BytesIO(zlib.decompressobj().decompress(packed, MOST_BYTES)))
    except (ValueError, IndexError, struct.error, zlib.error) as error:
        raise Refusal("dump-damaged") from error


def _unpacked(data: BytesIO) -> Puzzle:
    def take(layout: str) -> tuple[int, ...]:
        return struct.unpack(f">{layout}", data.read(struct.calcsize(f">{layout}")))

    version, width, height, count = take("BIIB")
    if version:
        raise Refusal("dump-version")
    if (width, height) != (SIZE, SIZE):
        raise Refusal("dump-size", width=width, height=height, size=SIZE)
    robots = {ROBOTS[number]: SQUARES[place] for number, place in enumerate(take(f"{count}I"))}
    # The faces are named even on a board that was edited, so only its walls and targets count.
    take("4B")
    walls = _walls({side: take(f"{len(SQUARES)}B") for side in SIDES})
    chips = [_chip(*take("IBB")) for _ in range(take("I")[0])]
    place, owner, symbol, _is_edited = take("iBBB")
    if place < 0:
        raise Refusal("dump-no-target")
    target = _chip(place, owner, symbol)
    if target not in chips or data.read():
        raise Refusal("dump-damaged")
    board = Board(walls, (), tuple(chips))
    printed = _board(names) if (names := faces.recognise_walls(board)) else board
    return Puzzle(printed if set(printed.chips) == set(chips) else board, robots, target)


def _chip(place: int, owner: int, symbol: int) -> Chip:
    if owner == ANY_BYTE:
        return Chip(SQUARES[place], None, Symbol.VORTEX)
    return Chip(SQUARES[place], ROBOTS[owner], SYMBOLS[symbol] if symbol < len(SYMBOLS) else None)


def _walls(flags: Mapping[Direction, Sequence[int]]) -> tuple[Wall, ...]:
    """A dump names each wall from both sides, and the edge and the middle block too."""
    walled = {
        (at, side) for side in SIDES for at, flag in zip(SQUARES, flags[side], strict=True) if flag
    }
    for square, side in product(sorted(FLOOR), SIDES):
        beyond, has_wall = square.step(side), (square, side) in walled
        if beyond in MIDDLE and not has_wall:
            raise Refusal("dump-no-middle")
        agrees = has_wall == ((beyond, side.opposite) in walled) if beyond in ON_BOARD else has_wall
        if not agrees:
            raise Refusal("dump-one-way", square=square, side=side)
    return inner_walls(Wall.beside(square, side) for square, side in walled)
