"""Keys that a terminal sends as Escape and more, such as Alt-B. None of them may type a letter."""

from collections import deque

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

# These are never the second half of a chord.
_ON_THEIR_OWN = (Keys.ControlC, Keys.ControlD, Keys.ControlZ, Keys.Ignore, Keys.BracketedPaste)


def _back(document: Document) -> int:
    """A word ends at a space. The library's own words end at an umlaut too."""
    return document.find_previous_word_beginning(WORD=True) or 0


def _forward(document: Document) -> int:
    return document.find_next_word_ending(include_current_position=True, WORD=True) or 0


def edit(buffer: Buffer, chord: str) -> None:
    """Does what readline does for Alt with this key, and for any other key nothing."""
    if chord in ("b", Keys.Left):
        buffer.cursor_position += _back(buffer.document)
    elif chord in ("f", Keys.Right):
        buffer.cursor_position += _forward(buffer.document)
    elif chord == "d":
        buffer.delete(_forward(buffer.document))
    elif chord == Keys.Backspace:
        buffer.delete_before_cursor(-_back(buffer.document))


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
