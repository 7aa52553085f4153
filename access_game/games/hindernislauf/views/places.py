"""Fields, rows, columns and the whole board."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from access_game.core.board import Colour, Direction, Square, column_squares, row_squares
from access_game.core.message import Message, say
from access_game.games.hindernislauf.board import EXITS, FIELDS, GOAL, LAST, START, TO_GO
from access_game.games.hindernislauf.moves import Position


def contents(position: Position, field: Square) -> list[Message | Colour]:
    found: list[Message | Colour] = []
    if colour := position.pawn_on(field):
        found.append(colour)
    if field in position.barricades:
        found.append(say("barricade"))
    if field == GOAL:
        found.append(say("goal"))
    if field in START.values():
        found.append(say("start-field"))
    return found


def square(position: Position, field: Square) -> Message:
    if field not in EXITS:
        return say("no-field", square=field)
    return say(
        "field-view",
        square=field,
        things=contents(position, field) or [say("empty")],
        exits=list(EXITS[field]),
        neighbours=[say("exit", direction=way, square=to) for way, to in EXITS[field].items()],
        steps=TO_GO[field],
    )


def _pieces(position: Position, line: Sequence[Square]) -> list[Message]:
    found = [
        say("pawns-on", colour=colour, squares=here)
        for colour, pawns in position.pawns.items()
        if (here := [field for field in line if field in pawns])
    ]
    if barricades := [field for field in line if field in position.barricades]:
        found.append(say("barricades-on", squares=barricades))
    if GOAL in line:
        found.append(say("goal-on", square=GOAL))
    return found


def _stretches(line: Sequence[Square]) -> list[Message | Square]:
    """The fields of a line, with joined ones told as first to last."""
    runs = [list(run) for is_field, run in groupby(line, EXITS.__contains__) if is_field]
    return [say("span", first=run[0], last=run[-1]) if run[1:] else run[0] for run in runs]


def _strip(position: Position, line: Sequence[Square]) -> Message:
    things = _pieces(position, line) or [say("no-pieces")]
    return say("strip", things=things, fields=_stretches(line))


def row(position: Position, number: int) -> Message:
    return _strip(position, row_squares(number, LAST))


def column(position: Position, number: int) -> Message:
    return _strip(position, column_squares(number, LAST))


def pawns(position: Position, colours: Iterable[Colour]) -> list[Message]:
    lines = []
    for colour in colours:
        home = position.at_home[colour]
        places: list[Square | Message] = [
            *position.pawns[colour],
            *([say("at-home", count=home)] if home else []),
        ]
        lines.append(say("pawns", colour=colour, places=places))
    return lines


def barricades(position: Position) -> Message:
    fields = sorted(position.barricades, key=lambda field: (field.row, field.column))
    return say("barricade-list", squares=fields) if fields else say("no-barricades")


def layout() -> list[Message]:
    """The board without its pieces, from the top."""
    lines = [say("board-intro", count=len(FIELDS), goal=GOAL, starts=list(START.values()))]
    for number in range(LAST.row, 0, -1):
        fields = [field for field in row_squares(number, LAST) if field in EXITS]
        joined = any(Direction.EAST in EXITS[field] for field in fields)
        key = "board-goal" if fields == [GOAL] else "board-path" if joined else "board-links"
        lines.append(say(key, row=number, fields=_stretches(row_squares(number, LAST))))
    return lines


def changed(before: Position, after: Position) -> list[Message]:
    """What has to be set up anew on a real board."""
    moved = [colour for colour in after.pawns if after.pawns[colour] != before.pawns[colour]]
    return pawns(after, moved) + [barricades(after)] * (after.barricades != before.barricades)
