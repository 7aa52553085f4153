"""Whole games, followed and played by the printed text alone."""

from random import Random

import pytest

from access_game.core.match import Match
from access_game.games.hindernislauf.events import BarricadePlaced, PawnMoved
from access_game.games.hindernislauf.state import Phase
from tests.games.hindernislauf.follower import Board, Follower

MOST_LINES = 3000
VERBOSITIES, LANGUAGES = ("terse", "normal", "full"), ("en", "de")


def true_boards(played):
    """The board after each turn that changed it."""
    match, boards = Match(played.rules, played.first_setup), []
    for entry in played.log:
        changes = any(isinstance(e, PawnMoved | BarricadePlaced) for e in match.submit([entry]))
        if changes and match.state.phase is not Phase.PLACING:
            position = match.state.position
            pawns = {(pawn, colour) for colour, each in position.pawns.items() for pawn in each}
            boards.append(Board(frozenset(pawns), position.barricades))
    return boards


def follow(table, seed):
    """Takes any listed number now and then, but mostly the first, so that the game ends."""
    follower, rng = Follower("red"), Random(seed)
    follower.reads(table.heard)
    for _ in range(MOST_LINES):
        if table.table.match.is_over:
            break
        offer, before = follower.offer, len(follower.fields)
        number = rng.choice([*offer, *["1"] * 6]) if offer else None
        follower.reads(table.types(number or "roll"))
        assert number is None or follower.fields[before] == offer[number]
    assert table.table.match.is_over
    assert follower.boards == true_boards(table.table.match)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_the_board_can_be_rebuilt_after_every_turn(play, verbosity, language, players):
    seed = 6 * players + 2 * VERBOSITIES.index(verbosity) + LANGUAGES.index(language)
    # Each verbosity meets both rule sets in each language.
    rules = "classic" if (players + seed) % 2 else "hindernislauf"
    seats = ",".join(["anna", *["computer:easy"] * (players - 1)])
    follow(play("hindernislauf", seats, language, verbosity, rules=rules, seed=seed), seed)


@pytest.mark.parametrize(("verbosity", "language"), [("terse", "de"), ("normal", "en")])
def test_so_it_can_at_a_shared_keyboard_and_with_house_rules(play, verbosity, language):
    rules = {"pawns": 2, "six_again": "on", "three_tries": "on"}
    follow(play("hindernislauf", "anna,computer:easy,ben", language, verbosity, **rules), 1)


def test_so_it_can_by_somebody_who_only_watches(play):
    table, follower = play("hindernislauf", "computer:easy,computer:easy", pawns=2), Follower(None)
    follower.reads(table.heard)
    assert follower.boards == true_boards(table.table.match) != []
