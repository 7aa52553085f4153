"""Two sessions at one table in one process, as a front end for several players needs them."""

from contextlib import closing

import pytest

from access_game.games import GAMES
from access_game.session.frontend import Signal
from access_game.session.loop import Loop
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage import saves
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.table.setup import game_named, new_game
from tests.rigs.data import ROBOTS, SOLUTION
from tests.rigs.player import InlineSearches, ManualLoop, recording_console

ANNA, BEN, COMPUTER = range(3)


class Shared:
    """Anna reads English and Ben German, each through a recording front end."""

    def __init__(self, game, **options):
        self.events, self.searches = ManualLoop(), InlineSearches()
        self.consoles = [recording_console("en"), recording_console("de")]
        settings = self.consoles[0].settings
        self.saved = new_game(game_named(game, GAMES), {"seed": "1", **options}, settings, GAMES)
        self.opening = self.hear(self._sit_down)

    def _sit_down(self):
        loop = Loop(self.searches)
        table, self.running = LocalTable(self.saved, MatchClock(loop.now_ms, 0)), []
        sessions = [
            Session(table, Seats(self.saved, console.settings, [seat]), console, GAMES)
            for seat, console in enumerate(self.consoles)
        ]
        for session in sessions:
            session.console.devices.start()
            session.greet(session.introduction())
            self.running.append(self.events.create_task(loop.run(session)))
        table.catch_up()

    def hear(self, act, *arguments):
        """What each of the two is told."""
        self.events.call_soon(act, *arguments)
        self.events.run_until_idle()
        while self.searches.run_one():
            self.events.run_until_idle()
        assert not any(task.done() and task.exception() for task in self.running)
        told = [console.frontend.lines[:] for console in self.consoles]
        for console in self.consoles:
            console.frontend.lines.clear()
        return told

    def types(self, seat, line):
        return self.hear(self.consoles[seat].deliver, line)

    def close(self):
        for seat in range(len(self.consoles)):
            self.types(seat, Signal.END)
        self.saved.journal.close()
        self.events.close()


@pytest.fixture
def robots():
    with closing(Shared("robots", players="anna,ben", position=str(ROBOTS))) as shared:
        yield shared


def test_each_hears_the_news_in_their_own_language_and_only_their_own_answers(robots):
    assert [told[1] for told in robots.opening] == [
        "Red to f3, walls north and east.",
        "Rot nach f3, Mauern im Norden und Osten.",
    ]
    assert robots.types(ANNA, "red north") == [["Red d16, move 1."], []]
    assert robots.types(BEN, "wo") == [[], ["Rot d12, Grün o5, Blau g11, Gelb o1."]]
    told = robots.types(BEN, "biete 9")
    assert told == [["Ben bids 9. Anna, bid or pass."], ["Ben bietet 9."]]
    assert robots.consoles[ANNA].frontend.spoken[-1] == "Ben bids 9. Anna, bid or pass."
    assert robots.consoles[BEN].frontend.spoken[-1] == "Ben bietet 9."


def test_they_share_one_clock_one_match_and_one_save(robots):
    robots.types(BEN, "biete 9")
    assert robots.types(ANNA, "bid 6") == [["Bid 6 for Anna."], ["Anna bietet 6."]]
    robots.events.now_ms += 61_000
    assert robots.hear(lambda: None) == [
        ["Time is up.", "Anna, prove your 6 moves."],
        ["Die Zeit ist um.", "Anna zeigt 6 Züge."],
    ]
    _, for_ben = robots.types(ANNA, f"prove {SOLUTION}")
    assert any("Blau Süd" in line for line in for_ben)
    loaded = saves.load(robots.saved.journal.path, GAMES).match
    assert (loaded.log, loaded.state.scores) == (robots.saved.match.log, (1, 0))


def test_one_plays_on_when_the_other_has_left(robots):
    assert robots.types(ANNA, "quit; yes")[BEN] == []
    assert [task.done() for task in robots.running] == [True, False]
    assert robots.types(BEN, "biete 9") == [[], ["Ben bietet 9."]]


def test_nobody_moves_for_another_and_a_computer_moves_once_for_both():
    with closing(Shared("hindernislauf", players="anna,ben,computer:easy")) as race:
        assert race.opening[BEN].count("Du bist dran: würfeln.") == 1
        assert race.types(ANNA, "roll") == [["Refused: it is the turn of Ben."], []]
        for_anna, for_ben = race.types(BEN, "würfeln")
        assert for_anna.count("Green and yellow wait for a six.") == 1
        assert for_ben.count("Gelb wartet auf eine Sechs.") == 1
        assert [entry.seat for entry in race.saved.match.log if entry.seat] == [BEN, COMPUTER]
