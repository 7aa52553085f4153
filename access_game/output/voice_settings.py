"""How something is spoken."""

from typing import NamedTuple

# In words a minute, and in per cent.
USUAL_RATE, FULL_VOLUME = 200, 100


class VoiceSettings(NamedTuple):
    """A listener's choices for the voice. With no voice named, it is the language's usual one."""

    language: str
    voice: str | None = None
    rate: int = USUAL_RATE
    volume: int = FULL_VOLUME
