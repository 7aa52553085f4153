"""Lines of moves. Slides of one robot in a row are told together."""

from collections.abc import Sequence
from itertools import groupby

from access_game.core.board import Colour
from access_game.core.message import Cue, Message, Sound, cued, say
from access_game.games.ricochet.moves import Run, Slide, Trail
from access_game.games.ricochet.scratch import Imagine


def spelt_out(steps: Sequence[Slide | Run | Imagine]) -> list[Message]:
    """The moves as they would be typed."""
    parts = []
    for (robot, _), group in groupby(steps, lambda step: (step.robot, isinstance(step, Imagine))):
        together = list(group)
        if isinstance(together[-1], Imagine):
            parts.append(say("line-imagined", robot=robot, square=together[-1].square))
        else:
            ways = [step.direction for step in together if not isinstance(step, Imagine)]
            parts.append(say("line-part", robot=robot, directions=ways))
    return parts


def bump(run: Run) -> Cue:
    return Cue(Sound.PIECE if isinstance(run.stopper, Colour) else Sound.WALL, (run.end,))


def sounds(run: Run) -> list[Cue]:
    """The slide, broken by each barrier that turns it, and then what stopped it."""
    cues, way = [], [run.origin]
    for square in run.squares:
        way.append(square)
        if square in run.bends:
            cues += [Cue(Sound.SLIDE, tuple(way)), Cue(Sound.OBSTACLE, (square,))]
            way = [square]
    return [*cues, Cue(Sound.SLIDE, tuple(way)), bump(run)]


def progress(trail: Trail, since: int, bid: int | None, imagined: bool = False) -> list[Message]:
    """Where the moves after the first `since` have led. The bid is given when they count."""
    lines: list[Message] = []
    number = since
    for robot, group in groupby(trail.runs[since:], lambda run: run.robot):
        runs = list(group)
        number += len(runs)
        last = runs[-1]
        arrival = say(
            "arrival",
            robot=robot,
            square=last.end,
            via=[run.end for run in runs[:-1]],
            bends=[bend for run in runs for bend in run.bends],
            stopper=last.stopper,
        )
        cues = [cue for run in runs for cue in sounds(run)]
        if trail.solved and number == len(trail.runs):
            key = "solved-imagined" if imagined else "solved" if bid is None else "solved-shown"
            # First, since a braille display shows only the start of an answer.
            lines.insert(0, cued(say(key, moves=number, arrival=arrival), *cues))
        else:
            lines.append(cued(say("moved", arrival=arrival, number=number, bid=bid), *cues))
    return lines
