"""Explore mode. Each key stands for a typed command, so nothing needs the keys."""

from collections.abc import Mapping

# These also work while typing.
ALWAYS = {"pageup": "older", "pagedown": "newer"}
# These open a line for typing, with this command already in it.
OPENERS = {"j": "jump", "c": ""}
SHARED = {
    **ALWAYS,
    "up": "step north",
    "right": "step east",
    "down": "step south",
    "left": "step west",
    "n": "slide north",
    "e": "slide east",
    "o": "slide east",
    "s": "slide south",
    "w": "slide west",
    **{str(number): f"jump {number}" for number in range(1, 6)},
    "tab": "jump next",
    "t": "jump target",
    "z": "jump target",
    "enter": "pick",
    "h": "row here",
    "v": "column here",
    "p": "pass",
    "a": "repeat",
    "m": "more",
    ",": "older",
    ".": "newer",
    "?": "keys",
    "x": "explore off",
    "escape": "explore off",
}


def command_for(key: str, game_keys: Mapping[str, str]) -> str | None:
    return SHARED.get(key) or game_keys.get(key)
