"""Draws a session's board on the screen. No drawing goes to the voice or the braille display."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from access_game.core.message import Message, Refusal, Style
from access_game.core.text.cleaning import TIE
from access_game.language.catalog import catalog
from access_game.output import terminal

if TYPE_CHECKING:
    from access_game.cli.session import Session
    from access_game.core.board.picture import Picture

FOLLOW, SIZE, LOOK = "show", "show-size", "show-look"


class Easel:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._latest: Picture | None = None

    def _setting(self, key: str) -> object:
        announcer = self._session.announcer
        return announcer.preferences.get(key, announcer.listener)

    def _picture(self) -> "Picture":
        table = self._session.table
        return table.game.picture(table.context())

    def _words(self, message: Message) -> str:
        language = self._session.announcer.style.language
        words = catalog(language, self._session.table.game.catalogues)
        return words.render(message, Style(language)).replace(TIE, " ")

    def check(self) -> None:
        """Raises Refusal if this screen cannot take a drawing."""
        from access_game.output.text_board import columns_needed

        if self._session.announcer.presenter.translator:
            raise Refusal("show-in-braille")
        # The last column stays free, or some terminals would break the line.
        needed = columns_needed(self._picture()) + 1
        if self._columns() < needed:
            raise Refusal("show-too-narrow", needed=needed, columns=self._columns())

    def _columns(self) -> int:
        return terminal.columns() if self._session.interactive else terminal.USUAL_COLUMNS

    def _lines(self, picture: "Picture") -> Sequence[str]:
        from access_game.output.text_board import SPECIAL, Look, text_board

        chosen = self._setting(LOOK)
        look = Look(
            large=self._setting(SIZE) == "large",
            contrast=chosen == "contrast",
            colour=chosen != "ascii" and self._session.interactive and terminal.wants_colour(),
            ascii_only=chosen == "ascii" or not terminal.can_write(SPECIAL),
        )
        key = [self._words(message) for _, message in picture.key]
        return [
            *text_board(picture, key, look, self._columns()),
            *map(self._words, picture.caption),
        ]

    def draw(self) -> None:
        self._latest = self._picture()
        self._session.announcer.presenter.screen.write(self._lines(self._latest))

    def follow(self) -> None:
        """Draws a changed board for a player who asked for that, once the change has been told."""
        if not self._setting(FOLLOW):
            self._latest = None
        elif not self._session.table.has_events and self._picture() != self._latest:
            try:
                self.check()
            except Refusal as refusal:
                # Said once, not after every move.
                if self._latest is None:
                    self._session.announcer.add([refusal.message])
                self._latest = self._picture()
            else:
                self.draw()
