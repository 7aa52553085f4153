"""The board for the fingers."""

from access_game.core.board import COLUMNS
from access_game.core.cells import Strip
from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Message, say
from access_game.core.text.words import Words
from access_game.core.views.letters import letters_in
from access_game.core.views.tactile import Form
from access_game.session.commands.settings import remember
from access_game.session.context import SessionContext

DOTS = {6: Form.SIX_DOTS, 8: Form.EIGHT_DOTS}


def _strips(context: SessionContext, words: Words) -> list[Message]:
    tactile, play, form = context.game.board.tactile, context.play, Form(context.setting("cells"))
    letters = letters_in(context.presenter.words)
    words.point_at(play.cursor.square)
    if not words:
        ruler = Message("cells-board", strip=Strip(tactile.ruler(play, form, letters)))
        rows = tactile.rows(play, form, letters)
        return [ruler, *(Message("cells-unspoken", strip=row) for row in rows)]
    kind = words.take("row", "column")
    if kind == "column" or (not kind and words and words.ahead[0].column):
        column = words.take_column(tactile.last)
        strip = tactile.column(play, column, form, letters)
        return [Message("cells-column", {"column": COLUMNS[column - 1]}, strip=strip)]
    row = words.take_row(tactile.last)
    return [Message("cells-row", {"row": row}, strip=tactile.row(play, row, form, letters))]


def _form(context: SessionContext, words: Words) -> Form | None:
    if words.take("dots"):
        return words.need(DOTS.get(words.take_number() or 0))
    return Form.LETTERS if words.take(Form.LETTERS) else None


def cells(context: SessionContext, words: Words) -> Reply:
    if (form := _form(context, words)) is None:
        return Reply(_strips(context, words))
    return Reply([say("cells-form", form=str(form))], effects=[remember(context, "cells", form)])


def legend(context: SessionContext, words: Words) -> Reply:
    keys = [say("display-keys")] if context.presenter.display else []
    form, letters = Form(context.setting("cells")), letters_in(context.presenter.words)
    # Not part of the game's legend, since paper has only rows.
    columns = [say("sign-columns"), say("sign-columns-turned")]
    return Reply([*context.game.board.tactile.legend(form, letters), *columns, *keys])


def _reads_braille(context: SessionContext) -> bool:
    return bool(context.presenter.display or context.presenter.translator)


CELLS_FORMS = ("", "[row] ROW", "[column] COLUMN", "letters", "dots NUMBER")
COMMANDS: tuple[Command[SessionContext], ...] = (
    Command("cells", Kind.GENERAL, cells, CELLS_FORMS, check=_form, needs_game=True),
    Command("legend", Kind.GENERAL, legend, fits=_reads_braille, tells=True),
)
