"""Makes the sound cues from sine waves and noise."""

import math
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from access_game.core.board import COLUMNS, Square
from access_game.core.message import Cue, Sound

RATE = 22050
CHANNELS = 2
PEAK = 9000
LONGEST_S = 4
# A tone that starts or stops faster than this clicks.
RAMP_S = 0.004


def _count(seconds: float) -> int:
    return int(seconds * RATE)


def _pitch(square: Square) -> float:
    """A whole tone for each row, so that north is higher."""
    return 220 * 2 ** ((square.row - 1) / 6)


def _tone(seconds: float, hertz: Callable[[float], float], decay: float = 0) -> Iterator[float]:
    count, ramp, phase = _count(seconds), _count(RAMP_S), 0.0
    for index in range(count):
        phase += 2 * math.pi * hertz(index / count) / RATE
        loudness = min(1, index / ramp, (count - index) / ramp) * math.exp(-decay * index / count)
        yield loudness * math.sin(phase)


def _notes(seconds: float, *pitches: float, decay: float = 2) -> list[float]:
    return [value for p in pitches for value in _tone(seconds, _steady(p), decay)]


def _steady(hertz: float) -> Callable[[float], float]:
    return lambda _: hertz


def _rattle() -> list[float]:
    rng = Random(0)
    values: list[float] = []
    for gap_s in (0.03, 0.045, 0.06, 0.08):
        values += [rng.uniform(-1, 1) * math.exp(-index / 70) for index in range(_count(gap_s))]
    return values


def _along(values: Sequence[float], share: float) -> float:
    place = share * (len(values) - 1)
    before = int(place)
    after = min(before + 1, len(values) - 1)
    return values[before] + (values[after] - values[before]) * (place - before)


def _wave(cue: Cue) -> list[float]:
    match cue.sound:
        case Sound.SLIDE:
            pitches = [_pitch(square) for square in cue.way]
            return list(_tone(0.06 + 0.015 * len(pitches), lambda share: _along(pitches, share)))
        case Sound.WALL:
            return list(_tone(0.09, lambda share: 150 - 60 * share, decay=3))
        case Sound.PIECE:
            return _notes(0.04, 1250, 1660, decay=4)
        case Sound.OBSTACLE:
            return list(_tone(0.12, lambda share: 700 + 200 * math.sin(20 * share), decay=1))
        case Sound.DICE:
            return _rattle()
        case Sound.CAPTURE:
            return list(_tone(0.3, lambda share: 900 * 0.25**share))
        case Sound.TURN:
            return _notes(0.11, 523, 784)
        case Sound.WARNING:
            return _notes(0.12, 988, 988, decay=5)
        case Sound.TIME_UP:
            return _notes(0.16, 988, 784, 587)


def samples(cues: Iterable[Cue]) -> "array[int]":
    """Left and right in turn, as 16-bit numbers."""
    made = array("h")
    for cue in cues:
        wave = _wave(cue)
        sides = [(square.column - 1) / (len(COLUMNS) - 1) for square in cue.way] or [0.5]
        for index, value in enumerate(wave):
            angle = _along(sides, index / len(wave)) * math.pi / 2
            made.extend((int(PEAK * value * math.cos(angle)), int(PEAK * value * math.sin(angle))))
        if len(made) > _count(LONGEST_S) * CHANNELS:
            break
    return made
