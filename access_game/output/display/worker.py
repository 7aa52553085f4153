"""Holds the braille display, and waits for it whenever it is away."""

import time
from enum import StrEnum
from typing import NamedTuple

from access_game.output.display.brlapi import KEY_ERRORS, BrlapiError, Connection
from access_game.worker.link import Link

POLL_S = 0.02
SIZE_EVERY_S = 0.2
RETRY_S = 0.5
# Priorities among BRLTTY's clients. Orca has 50, and later releases have 70 in flat review.
HIDDEN, LIKE_READER, ABOVE_READER = 0, 50, 60


class Press(StrEnum):
    UP = "up"
    DOWN = "down"
    TOP = "top"
    BOTTOM = "bottom"
    BACK = "back"
    FORWARD = "forward"
    HOME = "home"
    ROUTE = "route"
    DOTS = "dots"


# BRLTTY's command codes. Displays differ in which of two codes their pan and home keys send.
PRESSES = {
    1: Press.UP,
    2: Press.DOWN,
    **dict.fromkeys((9, 11), Press.TOP),
    **dict.fromkeys((10, 12), Press.BOTTOM),
    **dict.fromkeys((23, 25), Press.BACK),
    **dict.fromkeys((24, 26), Press.FORWARD),
    **dict.fromkeys((29, 31), Press.HOME),
    1 << 16: Press.ROUTE,
    34 << 16: Press.DOTS,
}
# Many braille keyboards send Space, Backspace and Enter as such, not as their dots.
SYMBOL_DOTS = {0x20: 0, 0xFF08: 0x40, 0xFF0D: 0x80}


class Order(NamedTuple):
    """What to show, and with which priority among BRLTTY's clients."""

    cells: str
    priority: int


def _obey(order: Order, connection: Connection, count: int, entered: bool) -> bool:
    """Returns whether we now have the display and its keys."""
    wanted = order.priority != HIDDEN
    if wanted and not entered:
        connection.enter(list(PRESSES), list(SYMBOL_DOTS))
    if wanted or entered:
        # Set each time: of two equal clients, BRLTTY shows the one that has set it last.
        connection.set_priority(order.priority)
        # Only a write makes BRLTTY look again whose cells to show, so one is due even when hidden.
        connection.write(order.cells, count)
    if entered and not wanted:
        # A hidden client would still get the braille keys.
        connection.leave()
    return wanted


def _pass_keys_on(connection: Connection, link: Link) -> None:
    while key := connection.key():
        command, argument = key
        if command is not None:
            link.tell({"press": PRESSES.get(command), "argument": argument})
        elif argument in SYMBOL_DOTS:
            link.tell({"press": Press.DOTS, "argument": SYMBOL_DOTS[argument]})


def _hold(connection: Connection, link: Link) -> None:
    """Returns when the display is swapped or unplugged. It is not taken before the first order."""
    size = connection.size()
    count, entered = size[0] * size[1], False
    link.tell({"size": size} if count else {"away": "display-unplugged"})
    checked = time.monotonic()
    for order in link.orders(POLL_S if count else RETRY_S):
        if order or time.monotonic() > checked + SIZE_EVERY_S:
            checked = time.monotonic()
            if connection.size() != size:
                return
        if order and count:
            entered = _obey(order, connection, count, entered)
        if entered:
            _pass_keys_on(connection, link)


def work(link: Link) -> None:
    for _ in link.orders(RETRY_S / 10):
        try:
            connection = Connection()
        except (OSError, AttributeError):
            link.fail("display-no-library")
        except BrlapiError as error:
            refused = error.code in KEY_ERRORS
            link.tell({"away": "display-refused" if refused else "display-no-brltty"})
            time.sleep(RETRY_S)
            continue
        try:
            _hold(connection, link)
        except BrlapiError:
            link.tell({"away": "display-no-brltty"})
        connection.close()
