"""The handout: an example round on the board of the puzzles, and the rules."""

from collections.abc import Sequence
from dataclasses import replace

from access_game.core.board import Colour, Direction, Square
from access_game.core.command import Context
from access_game.core.log import Player
from access_game.core.message import Message, say
from access_game.core.views.handout import Handout
from access_game.core.views.picture import Picture
from access_game.games.ricochet import faces
from access_game.games.ricochet.moves import Run, Slide, replay
from access_game.games.ricochet.state import RobotsSetup, State
from access_game.games.ricochet.views import picture, tactile

_SETUP = RobotsSetup(
    (Player(""),),
    faces.assemble(faces.PRACTICE),
    {
        Colour.RED: Square("b5"),
        Colour.GREEN: Square("m13"),
        Colour.BLUE: Square("g4"),
        Colour.YELLOW: Square("d12"),
    },
    first_target=Square("f3"),
)
# It has a blocker and a turn, the two things that a beginner has to see once.
SOLUTION = (
    Slide(Colour.BLUE, Direction.SOUTH),
    Slide(Colour.RED, Direction.SOUTH),
    Slide(Colour.RED, Direction.EAST),
    Slide(Colour.RED, Direction.NORTH),
)


def _runs(state: State) -> Sequence[Run]:
    return replay(state.board, state.target, state.trail, SOLUTION).runs


def _sections(context: Context[State], solved: bool) -> list[Sequence[Message]]:
    slides = [
        say("handout-slide", number=number, robot=run.robot, origin=run.origin, end=run.end)
        for number, run in enumerate(_runs(context.state), 1)
    ]
    return [
        [say("handout-example"), *tactile.position(context)],
        [say("handout-aim")],
        [say("handout-setting-up")],
        [say("handout-moving")],
        [say("handout-turning")],
        [say("handout-barriers"), say("help-barriers"), say("handout-barriers-more")],
        [say("handout-bidding")],
        [say("handout-proving")],
        [say("handout-winning")],
        *([[say("handout-solution"), *slides]] if solved else []),
    ]


def _picture(context: Context[State], solved: bool) -> Picture:
    arrows = picture.arrows(_runs(context.state)) if solved else ()
    return replace(picture.picture(context), arrows=arrows)


HANDOUT: Handout[State] = Handout(_SETUP, _sections, _picture, tactile.drawing)
