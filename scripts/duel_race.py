"""Measures how often a level of Hindernislauf's computer wins against rivals of one kind.

The games are seeded, so the same command gives the same count. The seat moves on with each game.
Two more lines compare the games that it won with those that it lost.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from access_game.core.board import Colour, Square
from access_game.core.log import Action, Level
from access_game.games.hindernislauf.actions import Put, Roll
from access_game.games.hindernislauf.board import FROM_HOME, GOAL, START, TO_GO, steps_ahead
from access_game.games.hindernislauf.moves import SIX, Move, Position, RuleSet, free_fields
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase, State
from scripts.race_kernels.weighing import compiled_search
from tests.games.hindernislauf.games import new_match, steps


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


def to_go(position: Position, colour: Colour) -> int:
    return min((TO_GO[pawn] for pawn in position.pawns[colour]), default=FROM_HOME)


def happenings(
    before: Position, after: Position, colour: Colour, own_turn: bool
) -> dict[str, bool]:
    """What one step of a game did to a side."""
    foremost = to_go(before, colour)
    leads = all(foremost < to_go(before, other) for other in before.pawns if other != colour)
    hit = after.at_home[colour] > before.at_home[colour]
    placed = bool(after.barricades - before.barricades)
    return {
        "pawns hit": hit,
        "of them leading the race": hit and leads and to_go(after, colour) > foremost,
        "barricades put by rivals": placed and not own_turn,
        "of them while it led": placed and not own_turn and leads,
        "barricades put by itself": placed and own_turn,
    }


def play(
    level: Level, rival: str, rules: RuleSet, players: int, seed: int
) -> tuple[bool, Counter[str]]:
    """Whether the level won, and what happened to it."""
    seat, habits = seed % players, RIVALS.get(rival)
    # A reference rival takes a person's seat, so the rules check each of its actions.
    rival_level = None if habits else Level(rival)
    match = new_match([level if each == seat else rival_level for each in range(players)], rules)
    before, colour = match.state, match.state.setup.colour(seat)
    tally, nearest = Counter[str](), FROM_HOME
    for _ in steps(match, seed, partial(act, habits) if habits else None):
        position = match.state.position
        if position != before.position:
            tally.update(happenings(before.position, position, colour, before.seat == seat))
            nearest = min(nearest, to_go(position, colour))
        before = match.state
    tally.update({"came within a roll of the goal": nearest <= SIX, "turns": before.turns})
    return before.seat == seat, tally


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
    duel = partial(play, asked.level, asked.rival, asked.rules, asked.players)
    with compiled_search():
        games = [duel(seed) for seed in range(asked.games)]
    won = sum(has_won for has_won, _ in games)
    share = won / asked.games
    margin = 1.96 * math.sqrt(share * (1 - share) / asked.games)
    print(
        f"{asked.level} v {asked.rival}, {asked.rules}, {asked.players} players:"
        f" {won} of {asked.games} games, {share:.0%} +-{margin:.0%}"
    )
    for name, result in (("won", True), ("lost", False)):
        if tallies := [tally for has_won, tally in games if has_won is result]:
            means = (
                f"{key} {sum(t[key] for t in tallies) / len(tallies):.2f}" for key in tallies[0]
            )
            print(f"Mean of a game {name}:", ", ".join(means))


if __name__ == "__main__":
    main()
