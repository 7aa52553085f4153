"""The board on the screen and in cells. No drawing goes to the voice or the braille display."""

from access_game.core.message import Refusal
from access_game.core.views.letters import letters_in
from access_game.core.views.picture import Picture
from access_game.core.views.tactile import Form
from access_game.output.devices import Board
from access_game.session.context import SessionContext

FOLLOW, SIZE, LOOK = "show", "show-size", "show-look"


def in_cells(context: SessionContext) -> Board:
    tactile, play, form = context.game.board.tactile, context.play, Form(context.setting("cells"))
    return Board(tactile.rows(play, form, letters_in(context.presenter.words)), play.cursor.square)


def _picture(context: SessionContext) -> Picture:
    return context.game.board.picture(context.play)


def check_drawable(context: SessionContext) -> None:
    """Raises Refusal if this screen cannot take a drawing."""
    from access_game.output.text_board import columns_needed

    if context.presenter.page:
        raise Refusal("show-in-page")
    if context.presenter.translator:
        raise Refusal("show-in-braille")
    # The last column stays free, or some terminals would break the line.
    needed, columns = columns_needed(_picture(context)) + 1, context.console.frontend.columns
    if columns < needed:
        raise Refusal("show-too-narrow", needed=needed, columns=columns)


class BoardView:
    """Draws the board in characters, and remembers what it drew last."""

    def __init__(self) -> None:
        self._latest: Picture | None = None

    def draw(self, context: SessionContext) -> None:
        from access_game.output.text_board import SPECIAL, Look, text_board

        frontend, words = context.console.frontend, context.presenter.words
        chosen = context.setting(LOOK)
        look = Look(
            letters_in(words),
            large=context.setting(SIZE) == "large",
            contrast=chosen == "contrast",
            colour=chosen != "ascii" and frontend.colour,
            ascii_only=chosen == "ascii" or not frontend.can_write(SPECIAL),
        )
        self._latest = picture = _picture(context)
        key = [words(each) for _, each in picture.key]
        lines = text_board(picture, key, look, frontend.columns)
        caption = list(map(words, picture.caption))
        frontend.write([*lines, *caption])
        if transcript := context.presenter.transcript:
            uncoloured = text_board(picture, key, look._replace(colour=False), frontend.columns)
            transcript.write([*uncoloured, *caption])

    def follow(self, context: SessionContext) -> None:
        """Draws a changed board for a player who asked for that."""
        if context.presenter.page or not context.setting(FOLLOW):
            self._latest = None
        elif (picture := _picture(context)) != self._latest:
            try:
                check_drawable(context)
            except Refusal as refusal:
                # Said once, not after every move.
                if self._latest is None:
                    context.presenter.add([refusal.message])
                self._latest = picture
            else:
                self.draw(context)
