"""What a host and a guest refuse, and what they survive."""

import asyncio
import json
import math
import re
import select
import socket
import subprocess
import threading
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.server import serve

from access_game.core.message import Refusal
from access_game.network import codes, limits
from access_game.network.address import Address
from access_game.network.limits import RateLimit
from access_game.network.outbox import Outbox
from tests.rigs.data import ROBOTS
from tests.rigs.network import CODE, Wire
from tests.rigs.terminal import PATIENCE_S

BID = {"do": "bid", "moves": 9}


@pytest.fixture
def host(party):
    return party.host("robots", "--position", ROBOTS, "--timer", "off")


def seated(party, name="Ben"):
    wire = party.wire(name)
    wire.gets("log")
    return wire


def one_sentence(guest):
    code, complaint = guest.ends()
    assert (code, complaint.count("\n"), guest.lines) == (2, 1, [])
    return complaint


def test_each_reason_for_staying_out_is_one_sentence(party, host):
    ben = party.guest("ben")
    ben.hears("Red d12")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{unused.getsockname()[1]}"
        assert "No game answers" in one_sentence(party.guest("cem", address=nowhere))
    assert "code is wrong" in one_sentence(party.guest("cem", "--code", "wrong"))
    assert "Der Tisch ist voll" in one_sentence(party.guest("cem", "--lang", "de"))
    assert "name Ben is taken" in one_sentence(party.guest("ben"))
    again = party.start("other", "host", "robots", "--listen", party.address)
    assert "Another program listens" in one_sentence(again)
    assert host.types("who")[-2:] == ["At the host: Anna.", "Guests: Ben."]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["hindernislauf", "--dice", "typed"], "only at one keyboard"),
        (["hindernislauf", "--guests", "4"], "2 to 4 players"),
        (["robots", "--guests", "many"], "up to 64"),
        (["robots", "--code", "..."], "from 1 to 100 letters"),
        (["robots", "--listen", "127.0.0.1:99999"], "is no address"),
        (["robots", "--certificate", ROBOTS], "PEM form"),
        (["robots", "--key", ROBOTS], "needs a certificate"),
    ],
)
def test_a_table_that_cannot_be_opened(party, options, cause):
    assert cause in one_sentence(party.start("host", "host", *options))


def test_without_the_code_nothing_is_learnt_and_guesses_are_slowed(party, host):
    began, wires = time.monotonic(), [party.wire() for _ in range(3)]
    for number, wire in enumerate(wires):
        wire.hello("Anna", code=f"guess {number}")
    assert [wire.next() for wire in wires] == [
        {"type": "denied", "reason": "code", "version": 1}
    ] * 3
    # Only a lower bound: a slow machine cannot fail this.
    assert time.monotonic() - began >= 3 * limits.WRONG_CODE_S
    for first, reason in [
        ({"type": "say", "text": "hi"}, "malformed"),
        ({"version": 2}, "version"),
    ]:
        wire = party.wire()
        wire.socket.send(json.dumps(first))
        assert wire.next()["reason"] == reason
    with pytest.raises(InvalidStatus):
        Wire(party.address, origin="http://localhost")
    assert host.types("who")[-2:] == ["At the host: Anna.", "Waiting for 1 more player."]


def test_a_name_stays_text(party, host):
    for name in ["Ben\x1b[2J", "Ben\nAnna wins", "", "a,b", "Computer", "B" * 31, "Ben\u202e"]:
        wire = party.wire()
        wire.hello(name)
        assert wire.next()["reason"] == "name-unusable", name
    party.wire("{ $x } <b>")
    host.hears(r"^\{ \$x \} <b> has joined")


def test_a_guest_acts_only_for_its_seat_and_only_once(party, host):
    ben = seated(party)
    cem = party.wire("Cem", watch=True)
    player = {"name": "Ben", "level": "easy"}
    outcomes = [{"do": "draw", "square": "f3"}, {"do": "end-bidding"}, {"do": "warn"}]
    outcomes += [{"do": "reseat", "seat": 0, "player": player}]
    attempts = [(ben, BID, {"seat": 0}), (cem, BID, {"seat": 1}), (ben, BID, {"seen": 0})]
    attempts += [(ben, BID, {"seen": 2}), *((ben, outcome, {}) for outcome in outcomes)]
    for wire, action, fields in attempts:
        wire.act(action, **fields)
        wire.gets("refused")
    ben.act(BID, {"do": "bid", "moves": 10})
    ben.gets("refused")
    assert len(host.saved.match.log) == 1
    ben.act(BID)
    ben.gets("log")
    for _ in range(2):
        ben.act({"do": "pass"}, seen=2)
    ben.gets("refused")
    assert [(entry["seat"], entry["action"]["do"]) for entry in ben.log[1:]] == [
        (1, "bid"),
        (1, "pass"),
    ]


def test_malformed_and_oversized_messages_cost_only_the_connection(party, host):
    ben = seated(party)
    ben.act(BID)
    ben.gets("log")
    secret, act = ben.secret, {"type": "act", "seat": 1, "seen": 2}
    messages = ["", "{", b"\xff\xfe", "[" * 9000, "null", "x" * (limits.GUEST_MESSAGE_BYTES + 1)]
    messages += map(json.dumps, [act | {"actions": []}, act | {"actions": [{"do": "win"}]}])
    messages += [json.dumps({"type": "say", "text": "a" * 201})]
    for message in messages:
        ben.socket.send(message)
        with pytest.raises(ConnectionClosed):
            while True:
                ben.next()
        ben = party.wire("Ben", secret=secret, code="")
        assert (ben.seat, len(ben.log)) == (1, 2)
    host.types("pass")
    host.leaves()


def test_a_hostile_action_is_refused_and_changes_nothing(party, host):
    ben = seated(party)
    robots = {"red": "d12", "green": "o5", "blue": "g11", "yellow": "o1"}
    ways = ["blue south", *(f"red {way}" for way in ("north", "west", "south", "east", "north"))]
    line = [{"robot": robot, "direction": way} for robot, way in map(str.split, ways)]
    hint = {"do": "hint", "clue": "length", "robots": robots, "axes": {}, "made": 0, "line": line}
    hostile = [BID | {"moves": moves} for moves in (-1, 0, 100, 10**18)]
    hostile += [{"do": "slide", **line[0]}, {"do": "extend"}, {"do": "pause", "paused": True}]
    hostile += [hint | {"robots": robots | {"red": at}} for at in ("h8", "q99", "o5")]
    hostile += [hint | {"robots": {"red": "d12"}}, hint | {"robots": robots | {"silver": "a1"}}]
    hostile += [hint | {"line": each} for each in (line[:-1], line[1:], [*line, line[0]])]
    hostile += [hint | {"line": [{"robot": "silver", "direction": "north"}]}]
    hostile += [hint | {key: n} for key in ("made", "at_least", "fewest") for n in (-1, 10**18)]
    hostile += [hint | {"axes": axes} for axes in ({"red": -1}, {"red": 99}, {"silver": 1})]
    before, answers = host.types("status; where"), {}
    for action in hostile:
        ben.act(action)
        if (answer := ben.next())["type"] != "refused":
            answers[json.dumps(action)] = answer
    assert answers == {}
    assert (len(host.saved.match.log), host.types("status; where")) == (1, before[-3:])
    # What they were made from is taken, so each was refused for its own fault.
    for action in (hint, BID):
        ben.act(action)
        assert ben.next()["type"] == "log"
    host.hears("Ben bids 9")
    host.leaves()


def test_a_guest_whom_nothing_reaches_holds_up_nobody(party):
    host = party.host("robots", "--position", ROBOTS, "--guests", 2)
    relay = party.relay()
    party.keep(Wire(relay.address)).greets("Cem")
    relay.deaf = True
    ben = seated(party)
    ben.act(BID)
    ben.gets("log")
    host.hears("Ben bids 9")


def test_a_reader_who_falls_too_far_behind_is_cut_off():
    async def cuts_after():
        cuts = []
        transport = SimpleNamespace(abort=lambda: cuts.append(sent))
        stuck = SimpleNamespace(send=lambda *_, **__: asyncio.Event().wait(), transport=transport)
        outbox = Outbox(stuck)
        for sent in range(limits.MOST_WAITING + 2):  # noqa: B007 - the transport notes it
            outbox.send(b"{}")
            await asyncio.sleep(0)
        return cuts

    assert asyncio.run(cuts_after()) == [limits.MOST_WAITING + 1]


def test_a_flood_of_chat_is_cut_down(party, host):
    ben = seated(party)
    for number in range(60):
        ben.send("say", text=f"line\n{number}")
    ben.act(BID)
    told = [line for line in host.hears("Ben bids 9") if "says" in line]
    assert told[0] == "Ben says: line 0"
    assert len(told) < 40


def test_connections_beyond_the_limit_are_closed_and_the_game_goes_on(party, host):
    ben, where = seated(party), Address.parse(party.address)[:2]
    idle = [party.keep(socket.create_connection(where)) for _ in range(limits.MOST_CONNECTIONS)]
    idle[-1].settimeout(PATIENCE_S)
    with suppress(ConnectionResetError):
        assert idle[-1].recv(1) == b""
    # It was the limit, and not the wait for a handshake, that closed it.
    assert not select.select([idle[0]], [], [], 0)[0]
    ben.act(BID)
    host.hears("Ben bids 9")


def test_tls(party, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    host = party.host("robots", "--position", ROBOTS, "--certificate", certificate, "--key", key)
    assert "wants encryption" in one_sentence(party.guest("ben"))
    assert "not trusted" in one_sentence(party.guest("ben", address=f"wss://{party.address}"))
    party.guest("ben", "--trust", certificate).types("bid 9")
    host.hears("Ben bids 9")


@pytest.fixture
def pretender(party, host):
    """Starts a host that sends what it is told, after a real host's welcome."""
    ben = seated(party)
    seating = {"type": "seating", "players": [{"name": "Anna"}, {"name": "Ben"}]}
    seating |= {"presence": ["host", "here"], "watchers": [], "begun": True}
    servers = []

    def start(make):
        def handle(connection):
            with suppress(ConnectionClosed):
                connection.recv()
                for message in make(ben.welcome, seating):
                    connection.send(message if isinstance(message, str) else json.dumps(message))
                connection.recv()

        servers.append(serve(handle, "127.0.0.1", 0))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return party.guest("ben", address=f"127.0.0.1:{servers[-1].socket.getsockname()[1]}")

    yield start
    for server in servers:
        server.shutdown()


def test_a_guest_checks_the_host_as_strictly(pretender):
    def log(first, by, **action):
        entries = [{"at_ms": 0, "seat": by, "action": action}]
        return {"type": "log", "first": first, "entries": entries, "now_ms": 0}

    lies = [
        "{",
        "x" * (limits.HOST_MESSAGE_BYTES + 1),
        log(0, 0, do="bid", moves=3),
        log(1, None, do="draw", square="f3"),
        log(0, None, do="reseat", seat=0, player={"name": "A" * 99}),
        {"type": "said", "name": "Anna", "text": "\x1b[2J"},
    ]
    scripts = [lambda welcome, seating, lie=lie: [welcome, seating, lie] for lie in lies]
    scripts += [
        lambda welcome, seating: [welcome | {"seat": 7}],
        lambda welcome, seating: [welcome | {"setup": welcome["setup"] | {"robots": {}}}],
        lambda welcome, seating: [welcome, seating | {"presence": []}],
        lambda welcome, seating: [welcome | {"setup": welcome["setup"] | {"sand_ms": 10**30}}],
        lambda welcome, seating: [welcome | {"setup": welcome["setup"] | {"chips_to_win": 10**30}}],
    ]
    for guest in [pretender(script) for script in scripts]:
        code, complaint = guest.ends()
        assert (code, complaint[:45]) == (2, "The host has sent something against the rules")
    newer = pretender(lambda *_: [{"type": "denied", "reason": "version", "version": 2}])
    assert "version 2 and this game version 1" in one_sentence(newer)


def test_a_guest_is_warned_of_a_false_hint_and_spared_a_flood_of_chat(pretender):
    robots = {"red": "d12", "green": "o5", "blue": "g11", "yellow": "o1"}
    lie = {"do": "hint", "clue": "length", "robots": robots, "axes": {}, "made": 0, "line": []}
    entries = [{"at_ms": 0, "seat": None, "action": {"do": "draw", "square": "f3"}}]
    entries += [{"at_ms": 0, "seat": 0, "action": lie}] * 2
    log = {"type": "log", "first": 0, "entries": entries, "now_ms": 0}
    chat = [{"type": "said", "name": "Anna", "text": f"line {n}"} for n in range(300)]
    ben = pretender(lambda welcome, seating: [welcome, seating, *chat, log])
    told = ben.hears("A hint from the host was false")
    assert "Hint for Anna: There is no solution." in told
    assert 20 <= sum("Anna says" in line for line in told) < 40
    assert "There is more chat than can be told. Type chat to read it." in told
    assert ben.types("chat")[0] == "Anna says: line 299"


def test_a_host_can_neither_flood_a_guest_nor_slip_in_news_or_sand(pretender):
    entries = [{"at_ms": 0, "seat": None, "action": {"do": "draw", "square": "f3"}}]
    entries += [{"at_ms": 10**11, "seat": 0, "action": BID}]

    def script(welcome, seating):
        yield welcome | {"setup": welcome["setup"] | {"sand_ms": 60_000}}
        yield from (seating, {"type": "log", "first": 0, "entries": entries, "now_ms": 0})
        for n in range(100):
            yield seating | {"watchers": ["Anna wins. Bo"] * (n % 2)}
            yield seating | {"presence": ["host", "away"]}
            yield {"type": "refused", "seen": 10**9, "reason": "chat", "wait_s": 1}
        yield seating | {"watchers": ["Cem"]}
        yield {"type": "said", "name": "Time is up. Bo", "text": "done"}

    ben = pretender(script)
    told = ben.hears("done")
    assert len(told) < 70 and not any("too much chat" in line for line in told)
    assert "Anna wins Bo is watching." in told and told[-1] == "Time is up Bo says: done"
    assert "60 seconds left." in ben.types("time")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8000", "127.0.0.1:8000"),
        (":8000", "127.0.0.1:8000"),
        (" Table.Example ", "table.example:7417"),
        ("192.0.2.1 port 80.", "192.0.2.1:80"),
        ("wss://[::1]:9/", "wss://[::1]:9"),
    ],
)
def test_an_address_as_people_type_it(typed, meant):
    assert str(Address.parse(typed)) == meant


@pytest.mark.parametrize("typed", ["", "ws://", "127.1", "a..b", "a:b", "[1:2]", "u@h", "h/path"])
def test_no_address(typed):
    with pytest.raises(Refusal):
        Address.parse(typed)


def test_the_usual_address_is_private_and_a_fresh_code_is_hard_to_guess():
    assert Address().is_private
    assert not Address.parse("0.0.0.0").is_private
    assert Address.parse("0.0.0.0").for_guests().host == socket.gethostname()
    assert math.perm(len(set(codes.WORDS)), codes.LENGTH) > 140_000_000
    assert not codes.matches("tiger", CODE)
    with pytest.raises(Refusal):
        codes.checked("a-b-c", exposed=True)


def test_a_host_listens_on_loopback_unless_told_otherwise(party):
    told = party.start("host", "host", "robots").hears("Waiting")
    assert re.fullmatch(r"Guests join at 127.0.0.1:\d+ with the code( \w+){4}[.]", told[0])


def test_an_allowance_refills_at_its_rate_and_no_further():
    now = [0]
    allowance = RateLimit(2, 3, lambda: now[0])
    for now[0], allowed in [(0, 3), (1, 2), (100, 3)]:
        assert sum(allowance.take() for _ in range(9)) == allowed
