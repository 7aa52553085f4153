"""Keys that a terminal sends as Escape and more, such as Alt-B. None of them may type a letter."""

from collections import deque

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

# What Alt does with each key, by readline's name for it.
WITH_ALT: dict[str, str] = {
    "b": "backward-word",
    Keys.Left: "backward-word",
    "f": "forward-word",
    Keys.Right: "forward-word",
    "d": "kill-word",
    Keys.Backspace: "backward-kill-word",
}
# These are never the second half of a chord.
_ON_THEIR_OWN = (Keys.ControlC, Keys.ControlD, Keys.ControlZ, Keys.Ignore, Keys.BracketedPaste)


def take_chord(waiting: deque[KeyPress]) -> str | None:
    """Removes what arrived together with an Escape, and returns it. None is the Escape key."""
    if not waiting or waiting[0].key in _ON_THEIR_OWN:
        return None
    key = waiting.popleft().key
    if key == Keys.Escape:
        return take_chord(waiting)
    if key not in ("[", "O"):
        return key if isinstance(key, Keys) else key.lower()
    # The code of a key that the library does not know: digits and signs, and then one letter.
    while waiting and not isinstance(waiting[0].key, Keys):
        if (part := waiting.popleft().key) == "$" or "@" <= part <= "~":
            break
    return key
