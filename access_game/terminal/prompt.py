"""The prompt at a terminal. prompt_toolkit edits the line, but `Echo` draws it."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Sequence
from textwrap import TextWrapper

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput

from access_game.core.text.cleaning import common_start, printable
from access_game.output.devices import BACKSPACE, ENTER
from access_game.session.frontend import Key, Receiver, Signal
from access_game.session.keys import ALWAYS
from access_game.terminal import screen
from access_game.terminal.chords import edit, take_chord
from access_game.terminal.echo import Echo
from access_game.terminal.focus import Focus
from access_game.terminal.keyboard import keyboard

# These do the same in explore mode.
CONTROLS = ("c-c", "c-d", "c-z")
KEY_NAMES = {" ": "space", "c-i": "tab", "c-m": "enter", "c-j": "enter"}
# After an arrow without Shift, NVDA also says what is at the caret, which is "blank".
KEY_NAMES |= {f"s-{arrow}": arrow for arrow in ("up", "right", "down", "left")}


class Prompt:
    """The front end of a terminal."""

    interactive = True
    can_write = staticmethod(screen.can_write)
    _receiver: Receiver

    def __init__(self) -> None:
        self._echo = Echo(self._write, screen.columns)
        self._focus = Focus(self._write)
        self._buffer = Buffer(multiline=False)
        self._histories: dict[str | None, list[str]] = {}
        # How far back in the history the line is, and what was being typed before.
        self._recalled, self._draft = 0, ""
        self._drawn = Document()
        self._sign = ""
        self._app: Application[None] = Application(
            Layout(Window(BufferControl(self._buffer))),
            key_bindings=self._keys(),
            input=keyboard(),
            output=DummyOutput(),
            terminal_size_polling_interval=None,
        )
        self._app.ttimeoutlen = 0.05
        self._app.key_processor.before_key_press += lambda _: self._receiver.key_pressed()
        self._app.key_processor.before_key_press += lambda _: self._focus.key_pressed()
        self._app.key_processor.after_key_press += lambda _: self._draw()
        self._running: asyncio.Task[None] | None = None

    @property
    def typed(self) -> str:
        return self._buffer.text

    @property
    def columns(self) -> int:
        return screen.columns()

    @property
    def colour(self) -> bool:
        return screen.wants_colour()

    def strike(self, keys: str) -> None:
        named = {ENTER: Keys.ControlM, BACKSPACE: Keys.ControlH}
        self._app.key_processor.feed_multiple([KeyPress(named.get(key, key), key) for key in keys])
        with set_app(self._app):
            self._app.key_processor.process_keys()

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None:
        self._focus.watch(listener)

    def _write(self, text: str) -> None:
        try:
            screen.write(text)
        except OSError:
            # The terminal has gone.
            asyncio.get_running_loop().call_soon(self._receiver.end)

    def write(self, lines: Sequence[str]) -> None:
        before_cursor: str | None
        if self.typed:
            before_cursor = self._sign + printable(self._buffer.document.text_before_cursor)
        else:
            # With no sign to follow, the lines end as news does.
            before_cursor = "" if self._receiver.wants_keys or not self._receiver.sign() else None
        # The terminal would break a long line inside a word, and Fenrir would speak the halves.
        width = max(screen.columns() - 1, 1)
        wrap = TextWrapper(width, break_long_words=False, break_on_hyphens=False).wrap
        # A drawing fits, and must keep its spaces and colours.
        parts = ([line] if screen.fits(line, width) else wrap(line) for line in lines)
        rows = [row for part in parts for row in part]
        self._echo.append(rows, before_cursor)

    def ring(self) -> None:
        self._write(screen.BELL)

    def invite(self) -> None:
        if not self.typed and not self._receiver.wants_keys:
            self._sign = self._receiver.sign()
            self._show()

    def _show(self) -> None:
        sign = self._sign
        self._echo.show(sign + printable(self.typed), len(sign) + self._buffer.cursor_position)

    def _draw(self) -> None:
        document = self._buffer.document
        if document != self._drawn:
            self._drawn = document
            self._show()
            self._receiver.edited(document.text_before_cursor)

    async def open(self, receiver: Receiver) -> None:
        self._receiver, started = receiver, asyncio.Event()

        async def run() -> None:
            try:
                await self._app.run_async(
                    started.set, set_exception_handler=False, handle_sigint=False
                )
            except (EOFError, OSError):
                self._receiver.end()
            finally:
                started.set()

        self._running = asyncio.create_task(run())
        await started.wait()

    async def close(self) -> None:
        self._echo.fresh_line()
        if self._app.is_running and not self._app.is_done:
            self._app.exit()
        if self._running:
            await self._running

    def _set(self, text: str) -> None:
        self._buffer.document = Document(text)

    def _send(self, item: str | Signal) -> None:
        self._buffer.reset()
        self._drawn, self._recalled = self._buffer.document, 0
        self._echo.fresh_line()
        self._receiver.edited("")
        self._receiver.deliver(item)

    def _enter(self, event: KeyPressEvent) -> None:
        pressed = [press.key for press in (*event.previous_key_sequence, *event.key_sequence)]
        if pressed == [Keys.ControlM, Keys.ControlJ]:
            return  # One pasted Windows line end.
        line = self.typed
        if line.strip() and self._history[-1:] != [line]:
            self._history.append(line)
        self._send(line)

    def _paste(self, event: KeyPressEvent) -> None:
        *lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for line in lines:
            self._buffer.insert_text(line)
            self._draw()
            self._enter(event)
        self._buffer.insert_text(rest)

    @property
    def _history(self) -> list[str]:
        return self._histories.setdefault(self._receiver.typist, [])

    def _recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self.typed
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self._set(self._history[-self._recalled] if self._recalled else self._draft)

    def _complete(self, _: KeyPressEvent) -> None:
        before = self._buffer.document.text_before_cursor
        begun, found = before.rpartition(" ")[2], self._receiver.completions(before)
        common = f"{found[0]} " if len(found) == 1 else common_start(found)
        if len(common) > len(begun):
            self._buffer.delete_before_cursor(len(begun))
            kept = common.lower().startswith(begun.lower())
            self._buffer.insert_text(begun + common[len(begun) :] if kept else common)
        else:
            self._receiver.offer(found)
            self.invite()

    def _cancel(self, _: KeyPressEvent) -> None:
        if self.typed:
            self._set("")
        else:
            self._send(Signal.INTERRUPT)

    def _delete(self, _: KeyPressEvent) -> None:
        if self.typed:
            self._buffer.delete()
        else:
            self._send(Signal.INTERRUPT)

    def _read_back(self, _: KeyPressEvent) -> None:
        self._echo.fresh_line()
        self._show()

    def _press(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        name = key.value if isinstance(key, Keys) else key.lower()
        self._echo.after_tab = key == Keys.Tab
        self._receiver.deliver(Key(KEY_NAMES.get(name, name)))

    def _escape(self, event: KeyPressEvent) -> None:
        chord = take_chord(event.key_processor.input_queue)
        if self._receiver.wants_keys:
            self._receiver.deliver(Key("escape" if chord is None else f"alt-{chord}"))
        elif chord:
            edit(self._buffer, chord)

    def _insert(self, event: KeyPressEvent) -> None:
        """The library would insert the code of any key that has no binding."""
        if not isinstance(event.key_sequence[0].key, Keys) and event.data >= " ":
            self._buffer.insert_text(event.data)

    def _suspend(self, _: KeyPressEvent) -> None:
        if sys.platform != "win32":
            self._echo.fresh_line()
            with self._focus.suspended(), self._app.input.cooked_mode():
                # To the whole group, as the terminal itself would send it.
                os.kill(0, signal.SIGTSTP)
            if not self._receiver.wants_keys:
                self._show()

    def _keys(self) -> KeyBindings:
        keys, single = KeyBindings(), Condition(lambda: self._receiver.wants_keys)
        for names, handler in (
            (("c-m", "c-j"), self._enter),
            ((Keys.BracketedPaste,), self._paste),
            (("up", "c-p"), lambda _: self._recall(1)),
            (("down", "c-n"), lambda _: self._recall(-1)),
            (("tab",), self._complete),
            (("c-c",), self._cancel),
            (("c-d",), self._delete),
            (("c-left",), lambda _: edit(self._buffer, Keys.Left)),
            (("c-right",), lambda _: edit(self._buffer, Keys.Right)),
            (("c-l",), self._read_back),
            (("c-z",), self._suspend),
            (tuple(ALWAYS), self._press),
            # These would open a search or a mode that nobody could see.
            (("c-r", "c-s", "c-q", "c-x", "c-o", "c-@", "c-]"), lambda _: None),
        ):
            for name in names:
                keys.add(name, eager=True, filter=True if name in CONTROLS else ~single)(handler)
        keys.add(Keys.Any, filter=~single)(self._insert)
        # The library binds most special keys by name, which would beat a binding for any key.
        for name in (Keys.Any, *(key for key in Keys if key not in CONTROLS and key[0] != "<")):
            keys.add(name, eager=True, filter=single)(self._press)
        keys.add(Keys.BracketedPaste, filter=single)(lambda _: None)
        keys.add(Keys.Escape, eager=True)(self._escape)
        keys.add(Keys.Ignore, eager=True)(self._focus.report)
        return keys
