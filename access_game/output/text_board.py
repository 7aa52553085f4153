"""A picture in characters. Every sign tells its meaning without its colour."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from access_game.core.board import COLUMNS, Direction, Square
from access_game.core.views.letters import Letters
from access_game.core.views.picture import Picture, Shape, Thing
from access_game.output.text_colours import COLOURFUL, CONTRAST, RESET, Ink

NORTH, EAST, SOUTH, WEST = Direction
# A square is three characters, and one for a wall. Seventeen of them fit 80 columns.
PITCH = 4
# Room for a row's number.
MARGIN = 3
# Only characters that the oldest console fonts have, and what stands in for each.
SPECIAL = "·│─█▄▒║═╔╗╚╝╠╣╦╩╬"
_ASCII = str.maketrans(SPECIAL, ".|-#_%|-+++++++++")
# By the walls that meet in a corner: 1 from the north, 2 east, 4 south, 8 west.
_CORNERS = " ║═╚║║╔╠═╝═╩╗╣╦╬"


class Look(NamedTuple):
    letters: Letters
    large: bool = False
    contrast: bool = False
    colour: bool = False
    ascii_only: bool = False


class Cell(NamedTuple):
    char: str
    ink: Ink | None


def columns_needed(picture: Picture) -> int:
    return MARGIN + picture.last.column * PITCH + 1


def text_board(picture: Picture, key: Sequence[str], look: Look, columns: int) -> list[str]:
    """`key` has the words for the picture's key, in its order."""
    canvas = _Canvas(picture, look)
    entries = [
        [*canvas.sign(thing), *_cells(f" {words}", None)]
        for (thing, _), words in zip(picture.key, key, strict=True)
        if canvas.shows(thing)
    ]
    return [_written(line, look) for line in (*canvas.lines(), *_flowed(entries, columns - 1))]


def _cells(text: str, ink: Ink | None) -> list[Cell]:
    return [Cell(char, ink) for char in text]


def _flowed(entries: Iterable[list[Cell]], width: int) -> list[list[Cell]]:
    lines: list[list[Cell]] = []
    for entry in entries:
        if lines and len(lines[-1]) + 2 + len(entry) <= width:
            lines[-1] += [*_cells("  ", None), *entry]
        else:
            lines.append(entry)
    return lines


def _written(line: Sequence[Cell], look: Look) -> str:
    text = ""
    for ink, cells in groupby(line, lambda cell: cell.ink):
        run = "".join(cell.char for cell in cells)
        text += f"{ink.code}{run}{RESET}" if ink and look.colour else run
    return (text.translate(_ASCII) if look.ascii_only else text).rstrip()


class _Canvas:
    def __init__(self, picture: Picture, look: Look) -> None:
        self._picture, self._look = picture, look
        self._palette = CONTRAST if look.contrast else COLOURFUL
        # Only the large form has lines between the rows.
        self._height = 2 if look.large else 1
        self._cells: dict[tuple[int, int], Cell] = {}
        self._draw_things()
        self._draw_paths()
        if look.large:
            self._draw_walls_between()
        else:
            self._draw_walls_within()

    def shows(self, thing: Thing) -> bool:
        """High contrast leaves out what does not matter in this round."""
        return not (self._look.contrast and thing.shape is Shape.OTHER_TARGET)

    def sign(self, thing: Thing, on_target: bool = False) -> list[Cell]:
        palette, colour = self._palette, thing.colour
        letter = self._look.letters.colours[colour] if colour else "*"
        filled = palette.filled[colour] if colour else palette.solid
        written = palette.written[colour] if colour else palette.board
        piece = f"*{letter.upper()}*" if on_target else f"[{letter.upper()}]"
        text, ink = {
            Shape.FIELD: (" o ", palette.board),
            Shape.START: (f"({letter if colour else 'o'})", written),
            Shape.BLOCK: ("▒▒▒", palette.board),
            Shape.OBSTACLE: ("[#]", palette.solid),
            Shape.RISING: (f"/{letter}/", written),
            Shape.FALLING: (f"\\{letter}\\", written),
            Shape.OTHER_TARGET: (f" {letter} ", written),
            Shape.TARGET: (f"*{letter}*", palette.target),
            Shape.PIECE: (piece, filled),
        }[thing.shape]
        return _cells(text, ink)

    def _centre(self, square: Square) -> tuple[int, int]:
        rows_above = self._picture.last.row - square.row
        return square.column * PITCH - PITCH // 2, rows_above * self._height + 1

    def _put(self, x: int, y: int, char: str) -> None:
        self._cells[x, y] = Cell(char, self._palette.board)

    def _draw_things(self) -> None:
        picture = self._picture
        if not picture.paths:
            for column in range(1, picture.last.column + 1):
                for row in range(1, picture.last.row + 1):
                    dot = Cell("·", self._palette.faint)
                    self._cells[self._centre(Square.at(column, row))] = dot
        targets = {at for at, thing in picture.things if thing.shape is Shape.TARGET}
        for at, thing in picture.things:
            x, y = self._centre(at)
            if thing.shape is Shape.BLOCK:
                # Over the gaps too, so that neighbours make one block.
                for place in range(x - 2, x + 3):
                    for line in range(y - self._height + 1, y + self._height):
                        self._put(place, line, "▒")
            elif self.shows(thing):
                for offset, cell in enumerate(self.sign(thing, at in targets), -1):
                    self._cells[x + offset, y] = cell

    def _draw_paths(self) -> None:
        for at, way in self._picture.paths:
            x, y = self._centre(at)
            if not way.vertical:
                step = 1 if way is EAST else -1
                for place in (x + step, x + 2 * step):
                    if self._cells.get((place, y), Cell(" ", None)).char == " ":
                        self._put(place, y, "─")
            elif self._look.large:
                self._put(x, y + (1 if way is SOUTH else -1), "│")

    def _draw_walls_within(self) -> None:
        """With one line a row, a wall to the south lies at the foot of its square."""
        upright, flat = "█▄" if self._look.contrast else "│_"
        # Upright walls come last, since they share their place with the ends of flat ones.
        for at, side in sorted(self._picture.walls, key=lambda wall: not wall[1].vertical):
            x, y = self._centre(at)
            if not side.vertical:
                self._put(x + (2 if side is EAST else -2), y, upright)
                continue
            y -= side is NORTH
            for place in range(x - 2, x + 3):
                char, ink = self._cells.get((place, y), Cell(" ", None))
                # A sign gives up its first character, so that the wall shows without underlining.
                if char in " ·" or (place == x - 1 and char != "▒"):
                    self._put(place, y, flat)
                elif ink and char != flat:
                    self._cells[place, y] = Cell(char, ink._replace(underlined=True))

    def _draw_walls_between(self) -> None:
        heavy = "█" if self._look.contrast else ""
        corners: dict[tuple[int, int], int] = {}
        for at, side in self._picture.walls:
            x, y = self._centre(at)
            if side.vertical:
                y += 1 if side is SOUTH else -1
                for place in (x - 1, x, x + 1):
                    self._put(place, y, heavy or "═")
                ends = {(x - 2, y): 2, (x + 2, y): 8}
            else:
                x += 2 if side is EAST else -2
                self._put(x, y, heavy or "║")
                ends = {(x, y - 1): 4, (x, y + 1): 1}
            for end, bit in ends.items():
                corners[end] = corners.get(end, 0) | bit
        for (x, y), meeting in corners.items():
            self._put(x, y, heavy or _CORNERS[meeting])

    def lines(self) -> list[list[Cell]]:
        last, board = self._picture.last, self._palette.board
        numbers = {self._centre(Square.at(1, row))[1]: row for row in range(1, last.row + 1)}
        width, heights = last.column * PITCH + 1, [y for _, y in self._cells]
        lines = [
            _cells(f"{numbers.get(y, ''):>2} ", board)
            + [self._cells.get((x, y), Cell(" ", board)) for x in range(width)]
            for y in range(min(heights), max(heights) + 1)
        ]
        letters = "".join(f"  {letter} " for letter in COLUMNS[: last.column])
        ruler = _cells(f"{' ' * MARGIN}{letters} ", board)
        return [ruler, *lines, ruler] if self._look.large else [*lines, ruler]
