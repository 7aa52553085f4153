"""What a shortest solution says of its puzzle: its themes, and how hard it is."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from access_game.core.board import Colour
from access_game.core.bounds import Count
from access_game.games.ricochet.fair_play import USUAL_GLANCE
from access_game.games.ricochet.moves import Run

# Points on the scale of the rating. They are our estimate, and were not fitted to people.
BASE, PER_MOVE = 400, 100
PER_HELPER, PER_HELPER_MOVE, PER_BEND, PER_FURTHER_STOP = 150, 40, 40, 80
PER_WIDER_GLANCE = 200


class Theme(StrEnum):
    """The values are stored in saves and results."""

    SOLO = "solo"
    BLOCKER = "blocker"
    CHAIN = "chain"
    TWICE = "twice"
    BARRIERS = "barriers"


class Grade(Struct, frozen=True, omit_defaults=True):
    difficulty: Count
    themes: Annotated[tuple[Theme, ...], Meta(max_length=len(Theme))] = ()


def blocked(runs: Sequence[Run]) -> list[int]:
    """The runs that end at a robot which was moved there. One that never moved is like a wall."""
    return [
        index
        for index, run in enumerate(runs)
        if any(earlier.robot == run.stopper for earlier in runs[:index])
    ]


def helpers_of(runs: Sequence[Run]) -> set[Colour]:
    return {run.robot for run in runs} - {runs[-1].robot}


def themes_of(runs: Sequence[Run]) -> tuple[Theme, ...]:
    """A line can have several, or none, as when a robot only makes way."""
    helpers, stopped = helpers_of(runs), [runs[index] for index in blocked(runs)]
    stops = Counter(run.stopper for run in stopped)
    has = {
        Theme.SOLO: not helpers,
        Theme.BLOCKER: len(helpers) == len(stopped) == 1 and stopped[0].stopper in helpers,
        Theme.CHAIN: any(run.robot in helpers and stops[run.robot] for run in stopped),
        Theme.TWICE: any(stops[helper] > 1 for helper in helpers),
        Theme.BARRIERS: any(run.bends for run in runs),
    }
    return tuple(theme for theme in Theme if has[theme])


def grade_of(runs: Sequence[Run]) -> Grade:
    helpers = helpers_of(runs)
    points = BASE + PER_MOVE * len(runs) + PER_HELPER * len(helpers)
    points += PER_HELPER_MOVE * sum(run.robot in helpers for run in runs)
    points += PER_BEND * sum(len(run.bends) for run in runs)
    points += PER_FURTHER_STOP * len(blocked(runs)[1:])
    return Grade(points, themes_of(runs))


def usual_difficulty(moves: int) -> int:
    """Where only the length is known. Beyond four moves, most solutions need helpers."""
    return BASE + PER_MOVE * moves + (PER_HELPER // 2) * max(0, moves - 4)


def eased_by_glance(depth: int) -> int:
    return PER_WIDER_GLANCE * max(0, depth - USUAL_GLANCE)
