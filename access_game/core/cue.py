"""Sound cues. A cue always rides on a message, so no sound carries news alone."""

from enum import StrEnum
from typing import NamedTuple

from access_game.core.board.geometry import Square


class Sound(StrEnum):
    SLIDE = "slide"
    WALL = "wall"
    PIECE = "piece"
    OBSTACLE = "obstacle"
    DICE = "dice"
    CAPTURE = "capture"
    TURN = "turn"
    WARNING = "warning"
    TIME_UP = "time-up"


class Cue(NamedTuple):
    sound: Sound
    # The squares that it passes. The column is heard from left to right, and the row as pitch.
    way: tuple[Square, ...] = ()
