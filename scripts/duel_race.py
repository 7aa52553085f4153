"""Measures how often a level of Hindernislauf's computer wins against rivals of one kind.

The games are seeded, so the same command gives the same count. The seat moves on with each game.
"""

import argparse
import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from access_game.core.board import Colour, Square
from access_game.core.log import Action, Level
from access_game.games.hindernislauf import computer
from access_game.games.hindernislauf.actions import Put, Roll
from access_game.games.hindernislauf.board import FROM_HOME, GOAL, START, TO_GO, steps_ahead
from access_game.games.hindernislauf.moves import Move, Position, RuleSet, free_fields
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase, State
from tests.games.hindernislauf.games import wins


class Habits(NamedTuple):
    """A reference rival. It takes a win, never passes, and settles ties by lot."""

    liking: Callable[[Position, Move], tuple[int, ...]]
    # Where it would like a barricade that it has taken.
    sites: Callable[[Position, Colour], list[Square]]


def fields_ahead(position: Position, pawn: Square) -> dict[Square, int]:
    """The free fields on a pawn's shortest ways, with the steps to each."""
    return {field: ahead for field in free_fields(position) if (ahead := steps_ahead(pawn, field))}


def rival_pawns(position: Position, colour: Colour) -> list[Square]:
    """A side with no pawn on the board counts as standing on its start field."""
    others = (other for other in position.pawns if other != colour)
    return [pawn for other in others for pawn in position.pawns[other] or (START[other],)]


def greed(position: Position, move: Move) -> tuple[int, ...]:
    takes = move.end in position.barricades and move.gain > 0
    hits = position.pawn_on(move.end) is not None
    to_go = TO_GO[move.origin] if move.origin else FROM_HOME
    return takes, hits, move.gain > 0, -to_go, move.gain


def haste(_: Position, move: Move) -> tuple[int, ...]:
    return move.gain, -TO_GO[move.end]


def before_the_leader(position: Position, colour: Colour) -> list[Square]:
    ahead = fields_ahead(position, min(rival_pawns(position, colour), key=TO_GO.__getitem__))
    return [field for field in ahead if ahead[field] == min(ahead.values())]


def before_any_rival(position: Position, colour: Colour) -> list[Square]:
    ways = (fields_ahead(position, pawn) for pawn in rival_pawns(position, colour))
    return [field for ahead in ways for field in ahead if ahead[field] <= 2]


RIVALS = {"greedy": Habits(greed, before_the_leader), "runner": Habits(haste, before_any_rival)}


def act(habits: Habits, state: State, rng: Random) -> Action:
    position = state.position
    if state.phase is Phase.TO_ROLL:
        return Roll()
    if state.phase is Phase.PLACING:
        return Put(rng.choice(habits.sites(position, state.colour) or free_fields(position)))
    return max(
        moves_now(state),
        key=lambda move: (move.end == GOAL, habits.liking(position, move), rng.random()),
    )


def games_won(level: Level, rival: str, rules: RuleSet, players: int, games: int) -> int:
    play = partial(wins, level, rules=rules)
    if habits := RIVALS.get(rival):
        # It takes a person's seat, so the rules check each of its actions.
        play, rival_level = partial(play, person=partial(act, habits)), None
    else:
        rival_level = Level(rival)
    return sum(play([rival_level] * (players - 1), seed) for seed in range(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", type=Level, choices=list(Level))
    parser.add_argument("rival", choices=[*RIVALS, *map(str, Level)])
    parser.add_argument(
        "--rules", type=RuleSet, choices=list(RuleSet), default=RuleSet.HINDERNISLAUF
    )
    parser.add_argument("--players", type=int, choices=[2, 3, 4], default=2)
    parser.add_argument("--games", type=int, default=400)
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    # Once this is loaded, the medium level uses it too.
    if not computer.hard().compiled:
        parser.error("numba does not work here, so hard would play without its search")
    won = games_won(asked.level, asked.rival, asked.rules, asked.players, asked.games)
    share = won / asked.games
    margin = 1.96 * math.sqrt(share * (1 - share) / asked.games)
    print(
        f"{asked.level} v {asked.rival}, {asked.rules}, {asked.players} players:"
        f" {won} of {asked.games} games, {share:.0%} +-{margin:.0%}"
    )


if __name__ == "__main__":
    main()
