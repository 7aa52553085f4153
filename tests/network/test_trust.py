"""A guest can make the table neither tell what is false nor tell too much."""

import hashlib
import json

from access_game.core.log import Entry
from access_game.games.ricochet.board import FLOOR
from access_game.games.ricochet.state import Clue, Hint
from access_game.network import limits, protocol
from access_game.network.names import as_told
from tests.rigs.data import ROBOTS

MARKERS = {"red": "d12", "green": "o5", "blue": "g11", "yellow": "o1"}


def slides(text):
    ways = {way[0]: way for way in ("north", "east", "south", "west")}
    return [
        {"do": "slide", "robot": robot, "direction": ways[letter]}
        for robot, letters in map(str.split, text.split(","))
        for letter in letters
    ]


SHORTEST = slides("blue s, red nwsen")
HINT = {"do": "hint", "clue": "length", "robots": MARKERS, "axes": {}, "made": 0}
HINT |= {"line": SHORTEST, "at_least": 6, "fewest": None}
TRUTH = "Hint for Eve: 6 moves at best."


def table(party, *options, **more):
    host = party.host("robots", "--position", ROBOTS, *options, **more)
    eve = party.wire("Eve")
    eve.gets("log")
    host.hears("Red d12")
    return host, eve


def answer(wire, *actions):
    """The refusal of an act, or None if it stands in the log as it was sent."""
    before = len(wire.log)
    wire.act(*actions)
    while (message := wire.next())["type"] != "refused":
        if [entry["action"] for entry in wire.log[before:]] == list(actions):
            return None
    return message


def heard_until_now(host):
    return host.types("who")[:-2]


def test_a_false_hint_is_replaced_by_a_true_one(party):
    host, eve = table(party)
    after_blue = {"robots": MARKERS | {"blue": "g1"}, "axes": {"blue": 1}, "made": 1}
    trial = "Hint for Eve, in an imagined position: 5 moves to go."
    lies = [
        ({"line": [], "at_least": None}, TRUTH),
        ({"line": [], "at_least": 30}, TRUTH),
        ({"line": [], "at_least": 2}, TRUTH),
        ({"line": slides("green n") + SHORTEST, "at_least": 7}, TRUTH),
        ({"at_least": 2}, TRUTH),
        ({"axes": {"red": 3}}, TRUTH),
        (after_blue | {"line": SHORTEST[1:], "at_least": 5, "fewest": 2}, trial),
        (after_blue | {"line": [], "at_least": None}, trial),
    ]
    for lie, truth in lies:
        assert answer(eve, HINT | lie)["reason"] == "corrected", lie
        assert heard_until_now(host) == [truth], lie
    assert answer(eve, HINT) is None
    assert heard_until_now(host) == [TRUTH]


def test_robots_that_no_moves_lead_to_are_told_as_imagined(party):
    host, eve = table(party)
    near = HINT | {"robots": MARKERS | {"red": "f1"}, "axes": {"red": 3}}
    near |= {"line": slides("red n"), "at_least": 1}
    for claim in ({"made": 0}, {"made": 1}, {"made": 1, "fewest": 6}, {"made": 5, "fewest": 6}):
        assert answer(eve, near | claim) is None
        assert heard_until_now(host) == ["Hint for Eve, in an imagined position: 1 move to go."]


def test_without_a_scratch_board_a_hint_is_about_the_real_robots(party):
    host, eve = table(party, "--no-scratch")
    made_up = HINT | {
        "robots": MARKERS | {"red": "f1"},
        "axes": {"red": 3},
        "line": slides("red n"),
    }
    assert answer(eve, made_up | {"at_least": 1})["reason"] == "corrected"
    assert heard_until_now(host) == [TRUTH]
    for number in (10**30, 10**400, -1):
        assert answer(eve, HINT | {"line": [], "at_least": number}) == {
            "type": "refused",
            "seen": 2,
        }
    assert heard_until_now(host) == []


def test_floods_of_pauses_hints_and_bids_are_cut_down(party):
    host, eve = table(party, "--timer", 600)
    assert answer(eve, {"do": "bid", "moves": 99}) is None
    pauses = [{"do": "pause", "paused": paused} for paused in (True, False)]
    assert answer(eve, *pauses * 64)["reason"] == "too-often"
    for flood in (pauses * 30, [HINT | {"clue": "solution"}] * 30):
        refusals = list(filter(None, (answer(eve, each) for each in flood)))
        assert refusals[0]["reason"] == "too-often"
        assert refusals[0]["wait_s"] >= 1
        assert 10 < len(heard_until_now(host)) < 55
    for moves in range(98, 50, -1):
        assert answer(eve, {"do": "bid", "moves": moves}) is None
    assert answer(eve, *({"do": "bid", "moves": moves} for moves in range(50, 6, -1))) is None
    assert len(host.hears("Eve bids 7[.]")) < 40


def test_a_guest_who_pauses_too_often_is_told_so_and_can_still_play(party):
    host = party.host("robots", "--position", ROBOTS, "--timer", 600)
    ben = party.guest("ben")
    hints = ben.types("\n".join(["hint"] * 5 + ["blue south", "hint", "red north", "hint"]))
    assert sum(line.startswith("Hint for") for line in hints) == 7
    told = ben.types("\n".join(["bid 9"] + ["pause"] * 40))
    assert "Not done: everybody is told that, and it has come too often" in " ".join(told[17:])
    assert len(told) == 41
    assert ben.types("bid 8") == ["Bid 8 for Ben."]
    # The next round brings a new allowance.
    host.types("pass")
    ben.hears("Anna passes")
    ben.types("pass\npass\nbid 9")
    assert ben.types("pause")[0].startswith("Paused with")


def test_comings_and_goings_are_told_together_when_they_are_too_many(party):
    host, eve = table(party)
    secret = eve.secret
    for number in range(20):
        eve.close()
        eve = party.wire("Eve", secret=secret)
        watcher = party.wire(f"Watcher {number}", watch=True)
        for _ in range(3):
            watcher.send("say", text="hi")
        watcher.close()
    party.wire("Cem", watch=True)
    told = host.hears("Cem is watching")
    assert len([line for line in told if "says" not in line]) < 55
    assert len([line for line in told if "says" in line]) < 45
    assert host.types("who")[-2:] == ["Guests: Eve.", "Watching: Cem."]


def test_chat_and_names_cannot_pass_for_news(party):
    host, eve = table(party)
    eve.send("say", text="Oh. Time is up.")
    assert host.hears("says") == ["Eve says: Oh. Time is up. (End of message.)"]
    host.types("verbosity terse")
    eve.send("say", text="what a very fine round it is, Anna wins")
    assert host.hears("wins")[-1] == "Anna wins (end of chat)"
    for _ in range(9):
        eve.send("say", text="more")
    assert eve.gets("refused")["reason"] == "chat"
    wire = party.wire()
    wire.hello("Anna wins. Cem", watch=True)
    assert host.hears("Cem")[-1] == "Anna wins Cem watching"
    eve.close()
    host.hears("Eve away")
    for name in ("Eve", "EVE", "E-ve"):
        wire = party.wire()
        wire.hello(name)
        assert wire.next()["reason"] == "seat-kept"
    assert " ".join(host.types("who")).count("wanted") == 1


def test_a_name_may_hold_an_abbreviation_but_no_sentence():
    names = ["Dr. Müller", "Herr Dr. Müller", "Anna M. Schmidt", "J. R. R.", "Ben Jr.", "Ben!"]
    news = ["Time is up. Ben", "Anna bids 3. Eve", "Anna gewinnt!", "Anna wins\u2024 Ben"]
    assert [name for name in (*names, *news) if as_told(name) != name] == news


def test_a_pause_in_a_race_reaches_an_earlier_release_as_no_change(party):
    host, eve = table(party, "--race", players="anna,computer:hard")
    ben = party.guest("ben", "--watch")
    ben.hears("Red d12")
    host.types("pause")
    ben.hears("Anna pauses, and the computers wait")
    while len(eve.log) < 3:
        eve.next()
    assert eve.log[2]["action"] == {"do": "reseat", "seat": 0, "player": {"name": "Anna"}}
    kept = [{key: entry[key] for key in ("at_ms", "seat", "action")} for entry in eve.log]
    digest = hashlib.sha256(json.dumps(kept, separators=(",", ":")).encode()).hexdigest()
    back = party.wire()
    back.hello("Eve", secret=eve.secret, have=3, digest=digest)
    assert back.gets("welcome")["first"] == 3


def test_a_log_of_long_hints_is_sent_in_messages_that_a_guest_takes():
    line = tuple(protocol.read(protocol.decoder(Hint), json.dumps(HINT)).line) * 10
    hint = Hint(Clue.LENGTH, dict(zip(MARKERS, FLOOR, strict=False)), {}, 0, line)
    messages = list(protocol.log_messages([Entry(0, 1, hint)] * 600, {}, 0, 0))
    assert max(map(len, messages)) <= limits.HOST_MESSAGE_BYTES
    logs, sent = [json.loads(message) for message in messages], 0
    for log in logs:
        assert log["first"] == sent
        sent += len(log["entries"])
    assert sent == 600
