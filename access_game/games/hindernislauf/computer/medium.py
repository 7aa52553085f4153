"""A club player: judges as the hard computer does, but roughly and only one move deep."""

import math
from random import Random

from access_game.core.board import Colour
from access_game.games.hindernislauf.moves import Choice, Position, RuleSet
from access_game.games.hindernislauf.solver.search import Verdict, glance

# How far the judgement strays, in log odds, so that a won or a lost game is still played well.
# Under the classic rules there are more moves to stray among.
BLUR = {RuleSet.HINDERNISLAUF: 0.11, RuleSet.CLASSIC: 0.055}
_TINY = 1e-9


def decide(position: Position, colour: Colour, roll: int, six_again: bool, rng: Random) -> Choice:
    blur = BLUR[position.rules]

    def appeal(verdict: Verdict) -> float:
        if verdict.chance == 1:
            return math.inf
        return math.log((verdict.chance + _TINY) / (1 - verdict.chance)) + rng.gauss(0, blur)

    return max(glance(position, colour, roll, six_again), key=appeal).choice
