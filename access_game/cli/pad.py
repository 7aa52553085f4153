"""A braille display in play: it shows what is told, and its keys become input."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from access_game.cli.console import BACKSPACE, ENTER, Console, Key
from access_game.core.board.cells import BLANK
from access_game.core.message import Message, say
from access_game.output.devices import Translator
from access_game.output.display.driver import Display, News, Pressed, Size
from access_game.output.display.layout import Passage
from access_game.output.display.view import Board, DisplayView, Touched
from access_game.output.display.worker import Press

_SQUARE = re.compile(r"[a-q][0-9]{1,2}", re.IGNORECASE)
_CHORDS = {0: " ", 0x40: BACKSPACE, 0x80: ENTER}


class Pad:
    def __init__(
        self,
        console: Console,
        board: Callable[[], Board | None],
        table: Callable[[], Translator | None],
        post: Callable[[Callable[[], None]], object],
        report: Callable[[Message], None],
    ) -> None:
        self._console, self._table, self._report = console, table, report
        self.viewer = DisplayView(board)
        self._size: Size | None = None
        self._post = post
        self._was_away = self._closed = self._drawing = False
        self._display = Display(lambda news: post(partial(self._hear, news)))
        console.on_edit = self._edited

    def close(self) -> None:
        self._closed = True
        self._console.on_edit = lambda _: None
        self._display.close()

    def tell(self, passages: Sequence[Passage], is_news: bool) -> None:
        self.viewer.tell(passages, is_news)
        self._draw()

    def _edited(self, before_cursor: str) -> None:
        self.viewer.type(before_cursor, bool(self._console.typed))
        self._draw()

    def _draw(self) -> None:
        """Only once the dust has settled: a line that flashes by would count as read."""
        if not self._drawing:
            self._drawing = True
            self._post(self._show)

    def _show(self) -> None:
        self._drawing = False
        if self._size and not self._closed:
            self.viewer.reshape(*self._size, self._table())
            self._display.show(self.viewer.cells())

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
        self._console.on_key()
        if pressed.key is Press.DOTS:
            dots = pressed.argument & 0xFF
            self._console.strike(_CHORDS.get(dots) or chr(ord(BLANK) + dots))
        elif pressed.key is not Press.ROUTE:
            self.viewer.press(pressed.key)
        elif touched := self.viewer.touched(pressed.argument):
            self._route(touched)

    def _route(self, touched: Touched) -> None:
        """A word is only typed, so that one stray touch neither bids nor passes."""
        console, word = self._console, touched.word
        if touched.on_typed_line:
            console.strike(BACKSPACE * len(console.typed) if word is None else ENTER)
        elif console.typed:
            console.strike(f" {word}" if word else " " + BACKSPACE)
        elif word is None:
            console.deliver("help")
        elif _SQUARE.fullmatch(word):
            console.deliver(f"touch {word}")
        elif touched.choice is not None:
            console.deliver(str(touched.choice))
        else:
            if console.wants_keys():
                console.deliver(Key("c"))
            console.strike(word)
