"""A wait of over a second says once what it is for, and can be cancelled."""

import json
import os

import pytest

from access_game.games.hindernislauf.state import Phase as RacePhase
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import engine
from access_game.games.ricochet.state import Phase
from access_game.language.catalog import catalog
from access_game.session.frontend import Signal
from access_game.worker.compiler import COMPILERS
from tests.games.hindernislauf.games import position
from tests.games.ricochet.test_rating import solves
from tests.rigs.data import ROBOTS, ROOT, SOLUTION
from tests.rigs.player import InlineSearches
from tests.worker.test_searches import HOPELESS

HINT = "Working out a hint. Type cancel to stop."
COMPILING = "The solver is being set up, which takes about 15 seconds, once after installing."


@pytest.fixture(autouse=True)
def usual_patience(home, monkeypatch):
    monkeypatch.delenv("ACCESS_GAME_WAIT_MS")


@pytest.fixture
def live(play):
    def start(*args, **options):
        player = play(*args, **options)
        player.recorder.interactive = True
        return player

    return start


def stalls(player, line):
    """What is told in the second after the line's own answer, while no search ends."""
    player.types(line, searches=False)
    return player.waits(1, searches=False)


def test_a_slow_hint_is_announced_once_and_can_be_cancelled(live):
    anna = live("robots", position=ROBOTS)
    anna.types("hint", searches=False)
    assert anna.types("target", searches=False) == ["Red to f3, walls north and east."]
    assert anna.waits(0.8, searches=False) == []
    assert anna.waits(0.2, searches=False) == [HINT]
    assert anna.waits(30, searches=False) == []
    assert anna.types("cancel") == ["Cancelled."]
    assert anna.state.hints == ()


def test_a_quick_answer_is_not_announced_later(live):
    anna = live("robots", position=ROBOTS)
    anna.types("hint")
    assert anna.waits(5) == []


def test_a_script_gets_no_line_that_depends_on_time(play):
    assert stalls(play("robots", position=ROBOTS), "hint") == []


def test_a_command_without_words_of_its_own_is_named_as_typed(live, monkeypatch):
    anna = live("robots", position=ROBOTS)
    monkeypatch.delitem(catalog("en", anna.table.game.catalogues).sources, "waiting-hint")
    assert stalls(anna, "hint 2") == ['Working out the answer to "hint 2". Type cancel to stop.']


def test_a_compilation_is_given_as_the_reason(live, monkeypatch):
    monkeypatch.setattr(COMPILERS, "is_awaited", lambda: True)
    anna = live("robots", position=ROBOTS)
    assert stalls(anna, "hint") == [f"Working out a hint. {COMPILING} Type cancel to stop."]
    assert anna.waits(5, searches=False) == []


def test_a_compilation_that_begins_later_is_told_then(live, monkeypatch):
    anna = live("robots", position=ROBOTS)
    assert stalls(anna, "hint") == [HINT]
    monkeypatch.setattr(COMPILERS, "is_awaited", lambda: True)
    assert anna.waits(1, searches=False) == [COMPILING]
    assert anna.waits(5, searches=False) == []


@pytest.mark.parametrize("cancel", ["cancel", Signal.INTERRUPT])
def test_a_cancelled_deal_gives_a_short_position_and_says_so(live, cancel):
    anna = live("robots", players="anna,ben", moves="6-7")
    anna.types("pass", "seat ben", searches=False)
    assert stalls(anna, "pass")[0].startswith("Looking for a position of the length")
    assert anna.types("where", searches=False) + anna.waits(5, searches=False) == []
    assert anna.types(cancel)[0] == "Cancelled. You get a short position instead."
    state = anna.state
    assert (state.round, state.phase) == (2, Phase.BIDDING)
    assert len(engine.shortest(state.board, Trail(state.markers), state.target).moves) <= 5


def test_a_cancelled_computer_passes_for_this_round_only(live):
    anna = live("robots", players="anna,computer:hard", position=ROBOTS)
    assert stalls(anna, "bid 9") == [
        "Computer is looking for a solution. Type cancel to play this round without that bid."
    ]
    assert anna.types("cancel", searches=False) == [
        "Cancelled. No bid from Computer in this round."
    ]
    assert anna.types("cancel")[0].startswith("That is cancelled already")
    anna.waits(60)
    assert anna.state.prover == 0
    anna.types("pass", "pass")
    assert anna.state.scores == (0, 1)


def test_a_cancelled_race_goes_on_without_the_computer(live, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(InlineSearches, "run_one", lambda _: False)
        anna = live("robots", players="anna,computer:hard", position=ROBOTS, race="")
    assert anna.types("cancel")[0] == "Cancelled. No bid from Computer in this round."
    anna.waits(600)
    assert (anna.state.phase, anna.state.bids) == (Phase.BIDDING, ())


def test_a_cancelled_measure_claims_no_shortest_solution_that_it_has_not_proved(live, monkeypatch):
    monkeypatch.setattr(engine, "QUICK_POSITIONS", 10)
    anna = live("robots", position=ROBOTS)
    anna.types(SOLUTION)
    assert stalls(anna, "prove")[0].startswith("Checking whether there was a shorter")
    assert anna.types("cancel")[0] == "Cancelled. A shorter solution may go unnoticed."
    assert anna.state.scores == (1,)
    assert not anna.state.tally.exact


def test_a_cancelled_computer_makes_a_quick_move_and_the_turn_comes_back(live):
    anna = live("hindernislauf", "anna,computer:hard", position=position("e3"))
    anna.types("roll")
    assert stalls(anna, "1")[-1:] == [
        "Computer is choosing a move. Type cancel for a quicker, weaker one."
    ]
    assert anna.types("cancel")[0].startswith("Cancelled. This once, the computers move without")
    assert anna.state.seat == 0
    assert anna.state.phase in (RacePhase.TO_ROLL, RacePhase.MOVING)


def test_ctrl_c_asks_to_leave_unless_a_wait_has_been_announced(live):
    anna = live("robots", players="anna,computer:hard", position=ROBOTS)
    anna.types("bid 9", searches=False)
    assert anna.types(Signal.INTERRUPT, searches=False) == anna.types("no", "quit")


def test_with_guests_a_computer_is_not_weakened(live):
    anna = live("robots", players="anna,computer:hard", position=ROBOTS)
    anna.table.connected = ["ben"]
    assert stalls(anna, "bid 9") == ["Computer is looking for a solution."]
    assert anna.types("cancel")[0].startswith("With guests at the table")


def test_a_guest_hears_what_the_host_is_searching_for_and_cannot_cancel_it(near, monkeypatch):
    host = near.host("robots", "anna,guest,computer:hard", position=ROBOTS)
    ben = near.guest("ben")
    ben.hears("Red d12")
    monkeypatch.setenv("ACCESS_GAME_WAIT_MS", "0")
    host.searches.held = ben.console.frontend.interactive = True
    host.send("pass")
    ben.send("pass")
    assert ben.hears("looking for")[-1] == "Computer is looking for a solution."
    ben.send("cancel")
    assert ben.hears("cancel")[-1] == "The host's computer is at work, and you cannot cancel that."


def test_ctrl_c_in_a_terminal_ends_a_search_that_would_never_end(terminal, tmp_path):
    (tmp_path / "numba.py").write_text("import time; time.sleep(3600)")
    (tmp_path / "hopeless.json").write_text(json.dumps(HOPELESS))
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    anna = terminal("play", "robots", "--position", tmp_path / "hopeless.json", env=paths)
    anna.send("hint\r")
    anna.expect(HINT)
    anna.send("\x03")
    anna.expect("Cancelled.")
    anna.send("red north\r")
    anna.expect("Red a3, move 1.")


def test_computers_say_once_that_they_lack_the_compiled_search(live, monkeypatch):
    monkeypatch.setattr(engine, "_loading", loading := engine._Loading())
    monkeypatch.setattr(engine.compiling, "_loader", None)
    monkeypatch.setattr(engine.plain, "POSITION_BYTES", engine.MOST_BYTES // 20)
    anna = live("robots", players="anna,computer:hard", seed=11)
    anna.types("pass", "pass", "pass")
    assert not loading.works
    assert sum(line.startswith("The fast solver does not work") for line in anna.heard) == 1


def test_the_stand_in_for_a_cancelled_daily_puzzle_brings_no_streak(live):
    anna = live("robots", position=ROBOTS)
    anna.types("puzzle daily yes", "cancel", searches=False)
    anna.settle()
    assert "No such puzzle was found, so this is the nearest." in anna.heard
    assert "Next puzzle." in solves(anna)
    assert not [line for line in anna.types("stats") if "Daily" in line]
