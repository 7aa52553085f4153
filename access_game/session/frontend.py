"""Where lines are typed and read: a terminal, a pair of pipes, or whatever else fits."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeAlias


class Signal(Enum):
    # Ctrl-C or Ctrl-D: the player wants to leave.
    INTERRUPT = auto()
    # Nothing more can be read.
    END = auto()


class Key(NamedTuple):
    """One key, by a name from session/keys.py."""

    name: str


Input: TypeAlias = str | Key | Signal


class Receiver(Protocol):
    """What a front end reports to, and may ask. Every call must come from the asyncio loop."""

    @property
    def wants_keys(self) -> bool:
        """Whether each key is to be delivered by itself."""

    @property
    def typist(self) -> str | None:
        """Who has the keyboard. Nobody is to recall the lines that another has typed."""

    def sign(self) -> str:
        """What stands before the typed line."""

    def completions(self, typed: str) -> list[str]: ...

    def offer(self, completions: list[str]) -> None:
        """Tell the player which words would fit."""

    def key_pressed(self) -> None: ...

    def edited(self, before_cursor: str) -> None: ...

    def deliver(self, item: Input) -> None: ...

    def end(self) -> None:
        """Stop now, whatever is still waiting to be read."""


class Frontend(Protocol):
    """Delivers one player's lines and keys, and shows finished lines of text.

    It knows no game, command or wording. Output is only ever appended, and must neither lose nor
    repeat a half-typed line.
    """

    @property
    def interactive(self) -> bool:
        """Whether a person types. A script is read only on invitation, and is asked nothing."""

    @property
    def typed(self) -> str:
        """The line so far."""

    @property
    def columns(self) -> int: ...

    @property
    def colour(self) -> bool:
        """Whether lines may hold a terminal's colour codes."""

    def can_write(self, characters: str) -> bool: ...

    async def open(self, receiver: Receiver) -> None: ...

    async def close(self) -> None: ...

    def write(self, lines: Sequence[str]) -> None:
        """Append the lines."""

    def ring(self) -> None:
        """Ring the bell."""

    def invite(self) -> None:
        """The game is waiting for a line."""

    def strike(self, keys: str) -> None:
        """Edit the typed line with keys from a braille display."""

    def watch_focus(self, listener: Callable[[bool | None], None] | None) -> None:
        """Tell the listener whether the player is in this window, if that can be known."""
