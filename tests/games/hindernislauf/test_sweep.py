"""Seeded games across rules, options and players. ACCESS_GAME_RACES sets how many."""

import os
from random import Random

import pytest

from access_game.core.log import Level
from access_game.games.hindernislauf.events import PawnMoved, TakenBack
from access_game.games.hindernislauf.moves import PAWNS, RuleSet
from tests.games.hindernislauf.careless import race_holds
from tests.games.hindernislauf.games import new_match, steps

GAMES = int(os.environ.get("ACCESS_GAME_RACES", "30"))
SHARE = 10


def drawn_match(seed, *seated):
    rng, rules = Random(seed), list(RuleSet)[seed % 2]
    levels = rng.choices([None, *Level], weights=[15, 24, 60, 1], k=2 + seed % 3)
    return new_match(
        [*seated, *levels[len(seated) :]],
        rules,
        pawns=rng.randint(1, PAWNS[rules]),
        three_tries=rules is RuleSet.HINDERNISLAUF and rng.random() < 0.5,
        six_again=rng.random() < 0.5,
        typed_dice=rng.random() < 0.5,
    )


def play_out(match, seed):
    for events in steps(match, seed):
        if events and isinstance(events[0], PawnMoved | TakenBack):
            race_holds(match.state)
    assert match.state.position.pawns[match.state.colour][0] == "i14"


@pytest.mark.parametrize("first", range(0, GAMES, SHARE))
def test_games_end_without_a_lock_or_an_illegal_move(first):
    for seed in range(first, first + SHARE):
        play_out(drawn_match(seed), seed)


def test_hard_finishes_under_both_rules_at_every_size_of_table():
    """It is slow, and so is drawn too seldom to sit at any of the first 30 games."""
    for seed in range(6):
        play_out(drawn_match(seed, Level.HARD), seed)
