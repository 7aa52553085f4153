"""A braille display in play: it shows what is told, and its keys become input."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from access_game.core.cells import BLANK, Strip
from access_game.core.message import Choice, Message, say, urgently
from access_game.output.devices import BACKSPACE, ENTER, Keyboard, OnFailure, Passage, Translator
from access_game.output.display.driver import DisplayDriver, News, Pressed, Size
from access_game.output.display.view import DisplayView, Touched
from access_game.output.display.worker import Press

_SQUARE = re.compile(r"[a-q][0-9]{1,2}", re.IGNORECASE)
_CHORDS = {0: " ", 0x40: BACKSPACE, 0x80: ENTER}


class DisplayKeys:
    """Shows on a braille display what is told, and turns the display's keys into input."""

    def __init__(
        self,
        keyboard: Keyboard,
        table: Callable[[], Translator | None],
        is_offered: Callable[[Choice], bool],
        post: Callable[[Callable[[], None]], object],
        report: OnFailure,
    ) -> None:
        self._keyboard, self._table, self._report = keyboard, table, report
        self._view = DisplayView(keyboard.board)
        self._size: Size | None = None
        self._focused: bool | None = None
        self._is_offered, self._post = is_offered, post
        self._was_away = self._closed = self._drawing = False
        self._display = DisplayDriver(lambda news: post(partial(self._hear, news)))

    @property
    def columns(self) -> int | None:
        return self._size.columns if self._size else None

    def close(self) -> None:
        self._closed = True
        self._display.close()

    def tell(self, passages: Sequence[Passage], is_news: bool) -> None:
        self._view.tell(passages, is_news)
        self._draw()

    def follow_focus(self, focused: bool | None) -> None:
        self._focused = focused
        # At once, since the game may be about to be suspended.
        self._show()

    def edited(self, before_cursor: str) -> None:
        self._view.type(before_cursor, bool(self._keyboard.typed))
        self._draw()

    def _draw(self) -> None:
        """Draws once the current step is over: a line that flashes by would count as read."""
        if not self._drawing:
            self._drawing = True
            self._post(self._show)

    def _show(self) -> None:
        self._drawing = False
        if self._closed or not self._size:
            return
        if self._focused is False:
            # Nothing is laid under the fingers, so no news counts as read.
            self._display.give_back()
        else:
            self._view.reshape(*self._size, self._table())
            self._display.show(self._view.cells(), in_focus=bool(self._focused))

    def _hear(self, news: News) -> None:
        if self._closed:
            return
        if isinstance(news, Message):
            self._size, self._was_away = None, True
            self._report(news)
        elif isinstance(news, Size):
            changed = self._was_away or self._size not in (None, news)
            self._size, self._was_away = news, False
            if changed:
                self._report(say("display-back", columns=news.columns, rows=news.rows))
        else:
            self._press(news)
        self._draw()

    def _press(self, pressed: Pressed) -> None:
        self._keyboard.key_pressed()
        if pressed.key is Press.DOTS:
            dots = pressed.argument & 0xFF
            self._keyboard.strike(_CHORDS.get(dots) or chr(ord(BLANK) + dots))
        elif pressed.key is not Press.ROUTE:
            self._view.press(pressed.key)
        else:
            self._route(self._view.touched(pressed.argument))

    def _route(self, touched: Touched) -> None:
        """A word is only typed, so that one stray touch neither bids nor passes."""
        keyboard, word = self._keyboard, touched.word
        if touched.on_typed_line:
            keyboard.strike(BACKSPACE * len(keyboard.typed) if word is None else ENTER)
        elif keyboard.typed:
            keyboard.strike(f" {word}" if word else " " + BACKSPACE)
        elif touched.choice and self._is_offered(touched.choice):
            keyboard.deliver(touched.choice.line)
        elif touched.choice:
            self._report(urgently(say("list-outdated")))
        elif word is None:
            keyboard.deliver(_question_about(touched.strip) if touched.strip else "help")
        elif _SQUARE.fullmatch(word):
            keyboard.deliver(f"touch {word}")
        else:
            if keyboard.wants_keys:
                keyboard.press("c")
            keyboard.strike(word)


def _question_about(strip: Strip) -> str:
    """The command that tells a row or a column in words. The ruler has only the legend."""
    squares = [square for square in strip.squares if square]
    if not squares:
        return "legend"
    first, last = squares[0], squares[-1]
    return f"row {first.row}" if first.row == last.row else f"column {first[0]}"
