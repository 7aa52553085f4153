"""What computer players find, what they bid, and when."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import opponents
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.moves import Trail, replay
from access_game.games.ricochet.state import Phase
from tests.rigs.data import ROBOTS, SOLUTION, cases

LEVELS = "computer:easy,computer:medium,computer:hard"


def test_lower_levels_overlook_more_but_bid_only_what_they_can_prove(play):
    """Each level meets the same 50 puzzles 20 times.

    By Hoeffding's inequality, one of two equal levels leads by 150 of these 1,000 rounds
    with a chance of less than 1 in 50,000.
    """
    usual, rng = play("robots", f"anna,{LEVELS}").state, Random(1)
    puzzles = [puzzle for puzzle in cases("puzzles.jsonl") if puzzle["kind"] == "random"][:50]
    shortest, longer = {1: 0, 2: 0, 3: 0}, 0
    for puzzle in puzzles:
        board, robots, target = read_puzzle(JsonValue(puzzle))
        setup = structs.replace(usual.setup, board=board)
        state = replace(usual, setup=setup, markers=robots, target=target)
        made = set()
        for seat in [*shortest] * 20:
            bids = [find.moves for find in opponents.finds(state, seat, rng)]
            made.update(bids)
            shortest[seat] += puzzle["optimal"] in bids
            longer += bool(bids) and bids[-1] > puzzle["optimal"]
        for bid in made:
            trail = replay(board, target, Trail(robots), opponents.line_for(state, bid))
            assert (trail.solved, len(trail.runs)) == (True, bid)
    easy, medium, hard = shortest.values()
    assert min(easy, medium - easy, hard - medium) >= 150
    assert hard == 1000
    assert longer >= 100


def test_a_computer_waits_for_people_then_bids_and_proves(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS)
    assert anna.waits(3600) == []
    assert anna.types("bid 7")[-1] == "Computer bids 6. Anna, bid lower or pass."
    assert "Solved in 6 moves: blue south, red north west south east north." in anna.types("pass")
    assert anna.state.scores == (0, 1)


def test_computers_alone_finish_a_match(play):
    state = play("robots", LEVELS, chips=4).state
    assert state.phase is Phase.OVER
    assert state.scores[2] == 4


@pytest.fixture
def race(play):
    return play("robots", "anna,computer:hard", position=ROBOTS, race="on")


def until_it_bids(race):
    while not race.state.bid_of(1):
        assert race.now_ms < 1_000_000
        heard = race.waits(1)
    return heard


def test_in_a_race_a_computer_bids_unasked_after_a_plausible_time(race):
    assert until_it_bids(race) == ["Computer bids 6, 60 seconds left. Anna, bid or pass."]
    assert 50_000 < race.now_ms < 100_000


def test_in_a_race_the_quicker_person_wins(race):
    race.types(SOLUTION, "bid", "prove")
    assert race.state.scores == (1, 0)


def test_a_pause_stops_a_racing_computer(race):
    race.waits(45)
    race.types("bid 9", "pause")
    assert race.waits(600) == []
    race.types("continue")
    assert race.waits(1) == []
    until_it_bids(race)


def test_a_race_goes_on_the_same_after_a_resume(race, resume):
    race.waits(30)
    race.types("status")
    race.close()
    resumed = resume(race.save)
    assert resumed.state == race.state
    assert resumed.now_ms == 30_000
    assert until_it_bids(resumed)[0].startswith("Computer bids 6")
