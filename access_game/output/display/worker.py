"""Holds the braille display, and waits for it whenever it is away."""

import time
from enum import StrEnum

from access_game.output.display.brlapi import KEY_ERRORS, BrlapiError, Connection
from access_game.worker.link import Link

POLL_S = 0.02
SIZE_EVERY_S = 0.2
RETRY_S = 0.5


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


def _hold(connection: Connection, link: Link, probing: bool) -> None:
    """Returns when the display is swapped or unplugged."""
    size = connection.size()
    count = size[0] * size[1]
    if count and not probing:
        connection.enter(list(PRESSES), list(SYMBOL_DOTS))
    link.tell({"size": size} if count else {"away": "display-unplugged"})
    checked = time.monotonic()
    for cells in link.orders(POLL_S if count else RETRY_S):
        if cells is not None or time.monotonic() > checked + SIZE_EVERY_S:
            checked = time.monotonic()
            if connection.size() != size:
                return
        if count and not probing:
            if cells is not None:
                connection.write(cells, count)
            while key := connection.key():
                command, argument = key
                if command is not None:
                    link.tell({"press": PRESSES.get(command), "argument": argument})
                elif argument in SYMBOL_DOTS:
                    link.tell({"press": Press.DOTS, "argument": SYMBOL_DOTS[argument]})


def work(link: Link, probing: bool) -> None:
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
            _hold(connection, link, probing)
        except BrlapiError:
            link.tell({"away": "display-no-brltty"})
        connection.close()
