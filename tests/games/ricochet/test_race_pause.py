"""In a race, pause stops the computers even while no sand is running."""

import pytest

from access_game.core.log import Entry
from access_game.games.ricochet.actions import Extend, Pause, PlaceBid
from tests.rigs.data import ROBOTS

PAUSED = "Paused, and the computers wait. Type continue to go on."
RESUMED = "The pause is over, and the computers think again."


def race(play, **options):
    return play("robots", "anna,computer:hard", position=ROBOTS, race="on", **options)


def seconds_until_it_bids(player):
    return next(n for n in range(1, 200) if "Computer" in " ".join(player.waits(1)))


def test_before_any_bid_the_computers_wait_and_lose_no_time(play, resume):
    unpaused, player = seconds_until_it_bids(race(play)), race(play)
    player.waits(30)
    assert player.types("pause") == [PAUSED]
    assert player.waits(600) == []
    assert PAUSED in player.types("status")
    player.close()
    player = resume(player.save)
    assert player.waits(600) == []
    assert player.types("time") == [PAUSED]
    assert player.types("continue") == [RESUMED]
    assert seconds_until_it_bids(player) == unpaused - 30


def test_the_first_bid_ends_the_pause_and_turns_the_sand(play):
    player = race(play)
    player.types("pause")
    player.waits(600)
    assert player.types("bid 9") == [RESUMED, "Bid 9 for Anna. Type prove."]
    assert player.waits(10) == []
    assert player.types("time")[0] == "50 seconds left."


def test_without_a_timer_a_race_can_be_paused_after_a_bid_too(play):
    player = race(play, timer="off", lang="de")
    assert player.types("weiter") == ["Es ist gerade keine Pause."]
    assert player.types("biete 9", "pause")[0].startswith("Pause, auch die Computer warten.")
    assert player.waits(600) == []
    player.types("pause")
    assert seconds_until_it_bids(player) > 20


@pytest.mark.parametrize("timer", ["off", 60])
def test_a_pause_ends_with_its_round(play, timer):
    player = race(play, timer=timer)
    told = player.types("pause", "pass")
    assert RESUMED not in told
    assert "Chip to Computer" in " ".join(told)
    assert seconds_until_it_bids(player) > 20


def test_without_a_race_there_is_nothing_to_pause_before_a_bid(play):
    player = play("robots", "anna,computer", position=ROBOTS)
    assert player.types("pause") == ["The sand only runs after the first bid."]


def test_the_prompt_shows_a_pause_before_the_first_bid(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS, race="on")
    anna.types("prompt answer", "pause")
    assert anna.console.sign() == "paused, go on with continue > "
    anna.types("continue")
    assert "f3" in anna.console.sign()


def test_a_log_whose_time_runs_backwards_adds_no_sand(play):
    table = play("robots", "anna,ben", position=ROBOTS, timer=60).table
    late, seconds = 10**9, []
    steps = [(late, PlaceBid(9)), (0, Pause(True)), (0, Pause(False)), (0, Extend())]
    for at_ms, action in steps:
        (event,) = table.match.submit([Entry(at_ms, 0, action)])
        seconds.append(getattr(event, "seconds", None))
    assert seconds == [None, 60, 60, 120]
