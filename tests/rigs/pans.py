"""What a reader of a braille display has to pan through."""

from access_game.core.cells import BLANK
from access_game.output.display.view import MORE, NEWS, DisplayView
from access_game.output.display.worker import Press


def display_rows(player, columns=40, table=None):
    """The rows of all that the player was told since the last call, by the display's own code.

    The reader waits until all has come, and then pans to the end. `table` is a `Braille`; without
    one, a letter takes a cell.
    """
    view, rows, displayed = DisplayView(lambda: None), [], player.recorder.displayed
    view.reshape(columns, 1, table)
    for number, (passages, _) in enumerate(displayed):
        # Of several answers, the reader would otherwise only meet the last.
        view.tell([each._replace(urgent=False) for each in passages], is_news=number > 0)
        view.cells()
    while displayed:
        cells = view.cells()
        rows.append(cells[:-1].rstrip(BLANK).replace(BLANK, BLANK if table else " "))
        if cells[-1] not in (MORE, NEWS):
            displayed.clear()
        view.press(Press.FORWARD)
    return rows
