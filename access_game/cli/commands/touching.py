"""The board for the fingers, and the settings for braille."""

from typing import TYPE_CHECKING

from access_game.cli.commands.entry import General
from access_game.cli.commands.listening import current, remember, switched
from access_game.cli.preferences import OFF, ON, READERS
from access_game.core.board.cells import Strip
from access_game.core.board.geometry import COLUMNS, Square
from access_game.core.board.tactile import Form
from access_game.core.message import Message, say
from access_game.core.text.words import Words
from access_game.output.braille import tables
from access_game.storage.files import unused
from access_game.storage.folders import data_folder

if TYPE_CHECKING:
    from access_game.cli.session import Session
    from access_game.output.display.view import Board

FORMATS = ("text", "brf", "pef", "svg")
DOTS = {6: Form.SIX_DOTS, 8: Form.EIGHT_DOTS}


def board_file(session: "Session", words: Words) -> None:
    from access_game.cli import exporting

    kind = words.take(*FORMATS) or FORMATS[0]
    words.finish()
    table, announcer = session.table, session.announcer
    path = unused(data_folder() / f"{table.game.name}-board.{'txt' if kind == 'text' else kind}")
    names = [player.name for player in table.match.setup.players]
    exporting.write(table.game, table.context(), names, path, {}, announcer.style.language)
    session.reply([say("board-written", path=str(path))])


def _form(session: "Session") -> Form:
    return Form(current(session, "cells") or Form.EIGHT_DOTS)


def board_of(session: "Session") -> "Board":
    from access_game.output.display.view import Board

    tactile, context, form = session.table.game.tactile, session.table.context(), _form(session)
    rows = [tactile.row(context, number, form) for number in range(tactile.last.row, 0, -1)]
    return Board(rows, context.cursor.square)


def _strips(session: "Session", words: Words) -> list[Message]:
    tactile, context, form = session.table.game.tactile, session.table.context(), _form(session)
    words.point_at(context.cursor.square)
    if not words:
        ruler = Message("cells-board", strip=Strip(tactile.ruler(form)))
        return [ruler, *(Message("cells-unspoken", strip=row) for row in board_of(session).rows)]
    kind = words.take("row", "column")
    if kind == "column" or (not kind and words and words.ahead[0].column):
        column = words.take_column(tactile.last)
        strip = tactile.column(context, column, form)
        return [Message("cells-column", {"column": COLUMNS[column - 1]}, strip=strip)]
    row = words.take_row(tactile.last)
    return [Message("cells-row", {"row": row}, strip=tactile.row(context, row, form))]


def cells(session: "Session", words: Words) -> None:
    form = Form.LETTERS if words.take(Form.LETTERS) else None
    if words.take("dots") and not (form := DOTS.get(words.take_number() or 0)):
        raise words.incomplete()
    if form:
        words.finish()
        remember(session, "cells", form)
        session.reply([say("cells-form", form=str(form))])
        return
    told = _strips(session, words)
    words.finish()
    session.reply(told)


def legend(session: "Session", words: Words) -> None:
    words.finish()
    keys = [say("display-keys")] if session.announcer.presenter.display else []
    session.reply([*session.table.game.tactile.legend(_form(session)), *keys])


def display(session: "Session", words: Words) -> None:
    announcer = session.announcer
    wanted = (words.take(ON, OFF) or (OFF if announcer.presenter.display else ON)) == ON
    words.finish()
    announcer.preferences.remember("display", wanted)
    announcer.devices.set_display(wanted)
    session.reply([say("display-on" if wanted else "display-off")])


def _choose_table(session: "Session", words: Words, key: str) -> str:
    announcer = session.announcer
    if name := words.take_text():
        announcer.preferences.remember(key, READERS[key](tables.spelt(name)))
    return announcer.devices.table_name(key)


def table(session: "Session", words: Words) -> None:
    name, announcer = _choose_table(session, words, "table"), session.announcer
    if announcer.presenter.translator:
        announcer.presenter.translator = announcer.devices.table()
    session.reply([say("table-is", table=name)])


def input_(session: "Session", words: Words) -> None:
    session.reply([say("input-is", table=_choose_table(session, words, "input"))])


def chess(session: "Session", words: Words) -> None:
    wanted = switched(session, words, "chess")
    session.reply([say("chess-on" if wanted else "chess-off", square=Square("c5"))])


def _brailling(session: "Session") -> bool:
    return bool(session.announcer.presenter.display or session.announcer.presenter.translator)


COMMANDS = {
    "cells": General(cells, ("row", "column", Form.LETTERS)),
    "legend": General(legend, fits=_brailling),
    "display": General(display, (ON, OFF), setting=True),
    "table": General(table, setting=True),
    "input": General(input_, setting=True),
    "chess": General(chess, (ON, OFF), setting=True),
}
