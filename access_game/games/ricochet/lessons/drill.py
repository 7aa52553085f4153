"""The drill: where does a robot stop on the puzzle board?"""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from access_game.core.board import Colour, Direction, Square
from access_game.core.command import Command, Context, Kind, Reply, tell_parts, unlisted
from access_game.core.lessons import Drill, DrillQuestion
from access_game.core.message import Refusal, cued, say
from access_game.core.text.words import Token, Words
from access_game.core.views.controls import Group, plain_buttons
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import Board, Obstacle
from access_game.games.ricochet.commands import COMMANDS, walking
from access_game.games.ricochet.lessons.tasks import position
from access_game.games.ricochet.moves import Run, trace
from access_game.games.ricochet.state import FACE_DOWN, State
from access_game.games.ricochet.views import guide, lines

ROBOTS = (Colour.RED, Colour.GREEN, Colour.BLUE, Colour.YELLOW)
# A shorter slide would show too little of its row or column.
SHORTEST_SLIDE = 2


class Pattern(NamedTuple):
    """A kind of question."""

    # What stops each slide. None is another robot.
    stoppers: tuple[Obstacle | None, ...]
    # Another robot stands in line but behind the wall, so that naming one gives nothing away.
    decoy: bool = False


WALL, EDGE = Obstacle.WALL, Obstacle.EDGE
# From the easiest stage to the hardest. Within a stage the order is left to chance.
STAGES = (
    (Pattern((WALL,)),),
    (Pattern((WALL,)), Pattern((WALL,)), Pattern((EDGE,))),
    (Pattern((None,)), Pattern((None,)), Pattern((WALL,), decoy=True)),
    (Pattern((WALL, WALL)), Pattern((EDGE, WALL))),
    (Pattern((WALL, None)),),
)


def _runs(board: Board, robots: dict[Colour, Square], slides: int, rng: Random) -> list[Run]:
    """Slides of one robot, each at a right angle to the one before."""
    robot, runs = rng.choice(ROBOTS), list[Run]()
    for _ in range(slides):
        ways = [way for way in Direction if not runs or way.vertical != runs[-1].direction.vertical]
        origin = runs[-1].end if runs else robots[robot]
        runs.append(trace(board, robots, robot, origin, rng.choice(ways)))
    return runs


def _in_line(robots: dict[Colour, Square], run: Run) -> list[Colour]:
    """The robots beyond the end of a slide, whether a wall lies between or not."""

    def is_beyond(at: Square) -> bool:
        ahead = run.end.step(run.direction)
        across, up = at.column - run.end.column, at.row - run.end.row
        steps = abs(across) + abs(up)
        way = (ahead.column - run.end.column) * steps, (ahead.row - run.end.row) * steps
        return (across, up) == way

    if run.stopper is EDGE:
        return []
    return [robot for robot, at in robots.items() if robot != run.robot and is_beyond(at)]


def _fits(pattern: Pattern, robots: dict[Colour, Square], runs: Sequence[Run]) -> bool:
    stoppers = tuple(None if isinstance(run.stopper, Colour) else run.stopper for run in runs)
    if stoppers != pattern.stoppers or any(len(run.squares) < SHORTEST_SLIDE for run in runs):
        return False
    return len(_in_line(robots, runs[-1])) == (pattern.decoy or stoppers[-1] is None)


def _question(robots: dict[Colour, Square], runs: Sequence[Run]) -> DrillQuestion:
    first, last = runs[0], runs[-1]
    others = [
        say("drill-other", robot=each, square=robots[each]) for each in _in_line(robots, last)
    ]
    ways = [run.direction for run in runs]
    words = say("drill-slides", robot=first.robot, square=first.origin, ways=ways, others=others)
    stops = [say("drill-stop", square=run.end, stopper=run.stopper) for run in runs]
    explanation = say("drill-stops", robot=first.robot, stops=stops)
    sounds = (cue for run in runs for cue in lines.sounds(run))
    start = position(**{robot.value: at for robot, at in robots.items()})
    return DrillQuestion(start, words, first.origin, last.end, cued(explanation, *sounds))


def questions(rng: Random) -> list[DrillQuestion]:
    """Each has a position of its own, and no two have the same answer."""
    board, found = faces.assemble(faces.PRACTICE), list[DrillQuestion]()
    for pattern in [each for stage in STAGES for each in rng.sample(stage, len(stage))]:
        while True:
            robots = dict(zip(ROBOTS, rng.sample(board.bare_squares, len(ROBOTS)), strict=True))
            runs = _runs(board, robots, len(pattern.stoppers), rng)
            if _fits(pattern, robots, runs) and all(runs[-1].end != each.answer for each in found):
                found.append(_question(robots, runs))
                break
    return found


def _tour(context: Context[State], words: Words) -> Reply:
    """Without its last part, which is about the round."""
    state = dataclasses.replace(context.state, target=context.state.board.chips[0])
    return tell_parts(guide.tour(state)[:-1], words)


def _without_target(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    """Looks as a spectator does, who is only told to wait for a target that lies face down."""
    try:
        return run(dataclasses.replace(context, people=()), words)
    except Refusal as refusal:
        if refusal.message.key == "target-awaited":
            raise Refusal("drill-no-target") from refusal
        raise


def _from_the_cursor(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    """With no words it is about the cursor, which begins on the robot in question."""
    at = context.cursor.square
    return run(context, words if words else words.copy(Token(at, square=at)))


_LOOKS = ("where", "scan", "reach", "who", "into", "walls", "square", "row", "column", "board")
_LOOKS_AND_WALKS = (*_LOOKS, "tour", "rules", "step", "slide", "jump", "touch")
# A touch would otherwise pick a robot up.
_OTHERWISE = {"tour": _tour, "touch": walking.jump}


def _look(command: Command[Context[State]]) -> Command[Context[State]]:
    run = partial(_without_target, _OTHERWISE.get(command.name, command.run))
    if command.name in ("scan", "reach", "walls"):
        run = partial(_from_the_cursor, run)
    # Where `who` fits, a page offers it with no square, and then it asks about the target.
    fits = unlisted if command.kind is Kind.WALK or command.name == "who" else lambda _: True
    return dataclasses.replace(command, run=run, fits=fits)


DRILL: Drill[State] = Drill(
    questions,
    tuple(_look(command) for command in COMMANDS if command.name in _LOOKS_AND_WALKS),
    plain_buttons(Group.ASK, "where"),
    lambda state: dataclasses.replace(state, target=FACE_DOWN),
)
