"""Whole games in Chromium: Anna hosts in a terminal, Ben has only keys, and Clara only taps."""

import re

import pytest
from playwright.sync_api import expect

from access_game.games.hindernislauf.state import Phase
from access_game.games.hindernislauf.views import blocking, choices
from access_game.games.ricochet.solver import engine
from tests.rigs.browser import link
from tests.rigs.data import RACE, ROBOTS, changed
from tests.rigs.player import position_file

pytestmark = pytest.mark.xdist_group("page-games")

BID, PROVE, PASS, ROLL = (
    "^(Bid|Bieten)$",
    "^(Prove|Züge zeigen)$",
    "^Pass(en)?$",
    "^(Roll|Würfeln)$",
)
WINS = {"en": "wins", "de": "gewinnt"}
ONE_WIN = re.compile("1 win|ein Sieg")
SLIDE_KEYS = {"north": "n", "east": "e", "south": "s", "west": "w"}
ROBOT_KEYS = {"red": "1", "green": "2", "blue": "3", "yellow": "4"}


def seated(party, devices, of_keys, of_taps):
    clara = devices.phone(link(party.address, name="clara", lang=of_taps))
    clara.hears("Clara")
    ben = devices.keyboard(link(party.address, name="ben", lang=of_keys))
    ben.hears("Ben")
    for guest, language in ((ben, of_keys), (clara, of_taps)):
        expect(guest.page.locator("html")).to_have_attribute("lang", language)
    return ben, clara


@pytest.mark.parametrize(("of_keys", "of_taps"), [("en", "de"), ("de", "en")])
def test_robots_and_a_rematch(party, devices, of_keys, of_taps):
    host = party.host("robots", "--guests", 2, "--position", ROBOTS, "--chips", 1)
    ben, clara = seated(party, devices, of_keys, of_taps)

    clara.touches("d12", "d16", "c16", "c1")
    expect(clara.piece("red")).to_have_attribute("data-at", "c1")
    for name in ("^(Blue|Blau)$", "^(Blue south|Blau Süd)", "^(Red|Rot)$", "^(Red east|Rot Ost)"):
        clara.chooses(name)
    clara.touches("f3")
    clara.hears("Solved in 6 moves|Gelöst")
    expect(ben.piece("red")).to_have_attribute("data-at", "d12")
    clara.chooses("^(One more|Eins mehr)$")
    clara.chooses(BID)
    host.hears("Clara bids 7")
    clara.chooses("^(One fewer|Eins weniger)$")
    expect(clara.page.get_by_role("spinbutton")).to_have_value("6")
    clara.chooses(BID)
    host.hears("Clara bids 6")
    expect(ben.page.locator("#players li", has_text="Clara")).to_contain_text("6")
    expect(ben.page.locator("#time-left")).to_have_text(re.compile(r"0:[345]\d"))
    ben.chooses(PASS)
    host.send("pass")
    clara.hears("(?i)type prove|tippe zeige")
    clara.chooses(PROVE)
    host.hears("Clara wins")
    ben.hears(f"Clara {WINS[of_keys]}")
    expect(ben.piece("red")).to_have_attribute("data-at", "f3")

    host.types("rematch moves 2")
    ben.hears("Ricochet Robots")
    state = host.saved.match.state
    ben.types("explore")
    expect(ben.focus).to_have_role("gridcell")
    slides = engine.shortest(state.board, state.trail, state.target, 2).moves
    ben.presses(ROBOT_KEYS[slides[0].robot], "Enter", *(SLIDE_KEYS[s.direction] for s in slides))
    ben.hears("Solved in 2 moves|Gelöst")
    ben.presses("Escape")
    expect(ben.field).to_be_focused()
    ben.types({"en": "bid 2", "de": "biete 2"}[of_keys])
    host.hears("Ben bids 2")
    clara.chooses(PASS)
    host.send("pass")
    ben.hears("(?i)type prove|tippe zeige")
    ben.chooses(PROVE)
    host.hears("Ben wins")
    clara.hears(f"Ben {WINS[of_taps]}")
    for name in ("Ben", "Clara"):
        card = clara.page.locator("#players li", has_text=re.compile(name))
        expect(card).to_contain_text(ONE_WIN)


FROM_HOME = changed(
    RACE,
    rules="classic",
    players={colour: ["home"] for colour in ("red", "green", "blue")},
    barricades=["e3", "i9", "i11"],
    roll=None,
)
NEAR_THE_GOAL = FROM_HOME | {
    "players": {"red": ["g13"], "green": ["m13"], "blue": ["k7"]},
    "barricades": ["h13", "k13"],
    "roll": 1,
}


def race(host, ben, clara):
    """Makes one choice for whoever has one, and yields whose it was and of what kind.

    Everybody takes the first move of the list. Later rolls and only moves play themselves.
    """
    rolled, played = set(), 0

    def moves(state):
        return choices.in_order(state.position, state.colour, state.roll)

    def waiting():
        match = host.saved.match
        state = match.state
        is_due = state.seat not in rolled
        must_choose = {Phase.ROLLING: False, Phase.TO_ROLL: is_due}.get(state.phase, True)
        if state.phase is Phase.MOVING:
            must_choose = len(moves(state)) > 1
        return len(match.log) >= played and must_choose and match

    while not (match := ben.until(waiting, "a choice")).is_over:
        state, played = match.state, len(match.log) + 1
        guest = (clara, ben, None)[state.seat]
        if state.phase is Phase.MOVING:
            move = moves(state)[0]
            squares, button, line = [move.origin, move.end], rf"\b{move.end}\b", "1"
        elif state.phase is Phase.PLACING:
            far = blocking.in_order(state.position, state.colour)[-1]
            squares, button, line = [far, far], f"{far}, ", f"put {far}"
        else:
            rolled |= {state.seat} if state.phase is Phase.TO_ROLL else set()
            squares, button, line = [], ROLL, "roll"
        if guest is None:
            host.send(line)
        elif guest is clara and squares:
            clara.button(button).wait_for()
            clara.touches(*filter(None, squares))
        elif guest is ben and state.phase is Phase.MOVING:
            ben.button(button).wait_for()
            ben.types(line)
        else:
            guest.chooses(button)
        yield guest, state.phase


# With these seeds the race is short, and both guests take a barricade.
@pytest.mark.parametrize(
    ("of_keys", "of_taps", "position", "seed", "winner", "colour"),
    [("en", "de", FROM_HOME, 2, "Ben", "green"), ("de", "en", NEAR_THE_GOAL, 14, "Clara", "red")],
    ids=["en-de", "de-en"],
)
def test_hindernislauf_and_a_rematch(
    party, devices, of_keys, of_taps, position, seed, winner, colour
):
    options = "--guests", 2, "--position", position_file(position), "--seed", seed
    host = party.host("hindernislauf", *options, players="guest,guest,anna")
    ben, clara = seated(party, devices, of_keys, of_taps)
    assert {(ben, Phase.PLACING), (clara, Phase.PLACING)} <= set(race(host, ben, clara))
    host.hears(f"{winner} wins")
    for guest, language in ((ben, of_keys), (clara, of_taps)):
        guest.hears(f"{winner} {WINS[language]}")
        expect(guest.piece(colour)).to_have_attribute("data-at", "i14")

    host.types("rematch")
    clara.hears("Hindernislauf")
    expect(clara.page.locator("#players li", has_text=re.compile(winner))).to_contain_text(ONE_WIN)
    yet_to_move = {(ben, Phase.MOVING), (clara, Phase.MOVING)}
    choices_made = race(host, ben, clara)
    while yet_to_move:
        yet_to_move.discard(next(choices_made))
    expect(ben.piece("red").first).to_be_visible()
    expect(clara.piece("green").first).to_be_visible()
