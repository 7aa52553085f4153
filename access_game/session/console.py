"""One player's means of input and output."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from access_game.core.message import Message, say
from access_game.core.text.cleaning import plain
from access_game.output.devices import Board
from access_game.output.presenter import SIGN, Presenter
from access_game.session.devices import Devices, Drivers
from access_game.session.frontend import Frontend, Input, Key, Signal
from access_game.settings.settings import Settings
from access_game.storage.save_numbers import SaveNumbers

CHAT_LINES = 100


class Reader(Protocol):
    """A session, as far as its front end and its braille display need it."""

    @property
    def wants_keys(self) -> bool: ...

    def completions(self, typed: str) -> list[str]: ...

    def board(self) -> Board: ...

    def woken(self) -> None: ...


class Console:
    """Joins a front end, a presenter and the devices, and queues what the player enters.

    It outlasts the menu and each session, which take turns at reading its inputs.
    """

    def __init__(
        self, frontend: Frontend, presenter: Presenter, settings: Settings, drivers: Drivers
    ) -> None:
        self.frontend, self.presenter, self.settings = frontend, presenter, settings
        presenter.screen = frontend
        self.devices = Devices(presenter, settings, self, self.report, drivers)
        self.inputs: deque[Input] = deque()
        self.save_numbers = SaveNumbers()
        # Before a game, so that a page can offer the two answers.
        self.awaits_yes_or_no = False
        self.chat: deque[Message] = deque(maxlen=CHAT_LINES)
        self.attend(lambda: None)

    def attend(self, wake: Callable[[], object], reader: Reader | None = None) -> None:
        """From now on, `wake` is called whenever an input has been queued."""
        self._wake, self.reader = wake, reader

    def report(self, problem: Message) -> None:
        self.presenter.add([problem])
        if self.frontend.interactive:
            self.frontend.invite()

    @property
    def typed(self) -> str:
        return self.frontend.typed

    @property
    def wants_keys(self) -> bool:
        return self.reader is not None and self.reader.wants_keys

    @property
    def typist(self) -> str | None:
        return self.presenter.listener

    def completions(self, typed: str) -> list[str]:
        return self.reader.completions(typed) if self.reader else []

    def offer(self, completions: list[str]) -> None:
        if self.reader:
            told = say("choices", words=completions) if completions else say("no-choices")
            self.presenter.add([told], is_news=False)

    def board(self) -> Board | None:
        return self.reader.board() if self.reader else None

    def woken(self) -> None:
        if self.reader:
            self.reader.woken()

    def sign(self) -> str:
        return self.presenter.sign()

    def key_pressed(self) -> None:
        if self.presenter.voice:
            self.presenter.voice.stop()

    def edited(self, before_cursor: str) -> None:
        if self.presenter.display:
            self.presenter.display.edited(before_cursor)

    def strike(self, keys: str) -> None:
        self.frontend.strike(keys)

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None:
        self.frontend.watch_focus(listener)

    def press(self, key: str) -> None:
        self.deliver(Key(key))

    def deliver(self, item: Input) -> None:
        if isinstance(item, Key):
            item = Key(self.devices.read(item.name).lower())
        elif isinstance(item, str):
            item = self.devices.read(item)
        if self.presenter.transcript and item is not Signal.END:
            self.presenter.transcript.write([_as_typed(item)])
        self.save_numbers.heard(self.presenter.history.answer)
        self.inputs.append(item)
        self._wake()

    def end(self) -> None:
        self.inputs.clear()
        self.deliver(Signal.END)


def _as_typed(item: Input) -> str:
    """An input as a transcript shows it: a line after the prompt's sign, and a key in brackets."""
    if isinstance(item, str):
        return SIGN + plain(item)
    return f"{SIGN}[{plain(item.name) if isinstance(item, Key) else 'ctrl-c'}]"
