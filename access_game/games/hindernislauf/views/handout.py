"""The handout: the board as a game begins, and both sets of rules."""

from collections.abc import Sequence
from dataclasses import replace

from access_game.core.command import Context
from access_game.core.log import Player
from access_game.core.message import Message, say
from access_game.core.views.handout import Handout
from access_game.core.views.picture import Picture, Shape
from access_game.games.hindernislauf.board import BARRICADES, COLOURS, GOAL, START, TO_GO
from access_game.games.hindernislauf.moves import PAWNS, RuleSet
from access_game.games.hindernislauf.state import RaceSetup, Side, State
from access_game.games.hindernislauf.views import guide, picture, tactile

# By the classic rules, so that the picture shows whose start field each is.
_SETUP = RaceSetup(
    (Player(""),) * len(COLOURS),
    RuleSet.CLASSIC,
    tuple(Side(colour, (), PAWNS[RuleSet.CLASSIC]) for colour in COLOURS),
    BARRICADES,
    first_seat=0,
)


def _sections(_context: Context[State], _solved: bool) -> list[Sequence[Message]]:
    starts = list(START.values())
    barricades = sorted(BARRICADES, key=lambda field: (field.row, field.column))
    owned = [say("handout-start", colour=colour, square=at) for colour, at in START.items()]
    return [
        [say("handout-aim", goal=GOAL, steps=TO_GO[starts[0]])],
        [say("handout-board"), *(line for part in guide.TOUR for line in part)],
        [say("handout-setting-up", squares=barricades)],
        [say("handout-beginning")],
        [say("handout-moving")],
        [say("handout-entering", squares=starts)],
        [say("handout-entering-classic", starts=owned)],
        [say("handout-hitting")],
        [say("handout-barricades")],
        [say("handout-winning", goal=GOAL)],
        [say("handout-house-rules")],
    ]


def _for_both_rules(drawn: Picture) -> Picture:
    """How many pawns wait at home depends on the rules, so it is left to the text."""
    key = [
        (thing, say("handout-pawn", colour=thing.colour) if thing.shape is Shape.PIECE else words)
        for thing, words in drawn.key
    ]
    return replace(drawn, key=key, waiting=())


HANDOUT: Handout[State] = Handout(
    _SETUP,
    _sections,
    picture=lambda context, _solved: _for_both_rules(picture.picture(context)),
    drawing=lambda context: _for_both_rules(tactile.drawing(context)),
)
