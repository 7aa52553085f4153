"""What the table of shared commands knows about each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from access_game.core.text.words import Words

if TYPE_CHECKING:
    from access_game.cli.session import Session

SWITCH = ("on", "off")


@dataclass(frozen=True)
class General:
    run: Callable[["Session", Words], None]
    takes: tuple[str, ...] = ()
    fits: Callable[["Session"], bool] = lambda _: True
    # Help lists the settings apart, so that it stays short.
    setting: bool = False


def never(_: "Session") -> bool:
    """For `General.fits`: help and completion do not offer it."""
    return False
