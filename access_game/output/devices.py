"""What the presenter needs of each device. No call may wait for the device."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from access_game.core.board import Square
from access_game.core.cells import Strip
from access_game.core.message import Choice, Cue, Message

# How a display's keys edit the typed line.
ENTER, BACKSPACE = "\r", "\b"
# In words a minute, and in per cent.
USUAL_RATE, FULL_VOLUME = 200, 100
# The screen reader of Windows itself, which takes no text from other programs.
NARRATOR = "Narrator"
# A device calls this from any thread when it has failed.
OnFailure: TypeAlias = Callable[[Message], object]


class VoiceSettings(NamedTuple):
    """A listener's choices for the voice. With no voice named, it is the language's usual one."""

    language: str
    voice: str | None = None
    rate: int = USUAL_RATE
    volume: int = FULL_VOLUME


class Screen(Protocol):
    @property
    def columns(self) -> int: ...

    def write(self, lines: Sequence[str]) -> None:
        """Append the lines."""

    def ring(self) -> None:
        """Ring the terminal's bell."""


class PageLine(NamedTuple):
    text: str
    urgent: bool


class Page(Protocol):
    """A screen that wants to know which lines are urgent, and which are news."""

    def tell(self, lines: Sequence[PageLine], kept: Sequence[str], is_news: bool) -> None:
        """`kept` has the messages that are told again if these lines never arrive."""


class Transcript(Protocol):
    def write(self, lines: Sequence[str]) -> None:
        """Keep these lines of plain text."""


class Voice(Protocol):
    def say(self, text: str, settings: VoiceSettings, urgent: bool = False) -> None:
        """Urgent text interrupts. Other text waits its turn."""

    def say_minor(self, text: str, settings: VoiceSettings) -> None:
        """Like `say`, but whatever else is said goes first, where the voice allows that."""

    def braille(self, text: str, is_news: bool) -> None:
        """Show it on the braille display that belongs to this voice, if there is one."""

    def stop(self) -> None:
        """Fall silent, and forget what is waiting."""

    def close(self, patience_s: float = 0) -> None:
        """Let waiting text be said for so long, then end."""


class Sounds(Protocol):
    def play(self, cues: Sequence[Cue]) -> None:
        """Play these one after another, in place of whatever is sounding."""

    def close(self) -> None: ...


class Passage(NamedTuple):
    """One message as a braille display gets it."""

    text: str
    strip: Strip | None = None
    choice: Choice | None = None
    urgent: bool = False
    # Neighbours of the same group share rows.
    group: str | None = None


class Board(NamedTuple):
    # From north to south.
    rows: Sequence[Strip]
    cursor: Square


class Keyboard(Protocol):
    """Where a display's keys go. They edit the same line as the keys of the keyboard."""

    @property
    def typed(self) -> str: ...

    @property
    def wants_keys(self) -> bool: ...

    def key_pressed(self) -> None: ...

    def strike(self, keys: str) -> None: ...

    def deliver(self, item: str) -> None: ...

    def press(self, key: str) -> None: ...

    def board(self) -> Board | None: ...

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None: ...


class Display(Protocol):
    @property
    def columns(self) -> int | None:
        """The cells of one row, or None while no display is connected."""

    def tell(self, passages: Sequence[Passage], is_news: bool) -> None:
        """Show an answer at once. News waits until the reader comes to it."""

    def edited(self, before_cursor: str) -> None:
        """Show the line that is being typed."""

    def follow_focus(self, focused: bool | None) -> None:
        """The player has come to the game's window or left it. None means that nobody knows."""

    def close(self) -> None: ...


class Translator(Protocol):
    name: str

    def translate(self, text: str) -> str:
        """One line of text as Unicode braille."""

    def trace(self, text: str) -> tuple[str, list[int]]:
        """The same, and for each cell the place in the text that it stands for."""
