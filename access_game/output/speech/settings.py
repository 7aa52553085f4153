from typing import NamedTuple


class VoiceSettings(NamedTuple):
    """How something is spoken. What is None stays as the voice has it."""

    language: str
    voice: str | None = None
    # In words a minute, and in per cent.
    rate: int | None = None
    volume: int | None = None
