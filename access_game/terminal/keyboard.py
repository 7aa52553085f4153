"""Where the prompt gets its keys."""

import sys
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input, create_input


def keyboard() -> Input:
    if sys.platform == "win32":
        from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input, raw_mode

        class KeyEvents(Win32Input):
            """Every console reports keys as events. Some only claim to give escape codes."""

            def raw_mode(self) -> AbstractContextManager[None]:
                return raw_mode()

        events = KeyEvents()
        # Or quick keys in explore mode would be taken for pasted text, and dropped.
        events.console_input_reader = ConsoleInputReader(recognize_paste=False)
        return events
    return create_input()
