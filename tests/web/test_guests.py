"""A real host, and stand-ins for the pages of its guests."""

import re
import subprocess

import ifaddr
import pytest

from access_game.core.message import Refusal
from access_game.network.address import Address
from access_game.network.links import for_terminal, read_page
from tests.rigs.data import ONE_CHIP, ROBOTS, SOLUTION
from tests.rigs.page_wire import PageWire
from tests.rigs.player import position_file
from tests.rigs.terminal import run, until


@pytest.fixture
def page(party):
    return lambda *args, **hello: party.keep(PageWire(party.address, *args, **hello))


def asked(wire):
    message = wire.next()
    assert message["type"] == "ask", message
    return message["fields"], message["problem"]


def test_the_page_is_asked_for_what_is_missing_and_told_why_it_stays_out(party, page):
    host = party.host("robots")
    assert asked(page("", code="")) == (["name", "code"], "")
    assert asked(page(" ")) == (["name"], "")
    assert asked(page(code="")) == (["code"], "")
    wrong = "Dieser Code ist falsch. Frag den Gastgeber danach."
    assert asked(page(code="tiger-motel", lang="de-AT")) == (["code"], wrong)
    assert "cannot be your name" in asked(page("ben, cleo"))[1]
    taken = "The name Anna is taken at this table, so choose another."
    assert page("anna").gets("ask")["problem"] == taken

    ben = page(code="Tiger-Hotel")
    assert ben.hears("joined")[0] == "You have joined as Ben."
    full = page("cleo").gets("end")
    assert (full["text"], full["watch"]) == ("All seats are taken. You can watch.", True)
    cleo = page("cleo", watch=True)
    cleo.hears("watching as Cleo")
    assert cleo.sees(lambda view: view["panel"]) and not cleo.buttons("now")

    host.types("remove cleo")
    assert cleo.gets("end")["text"] == "The host has removed you from the table."
    assert ben.presses("Leave")[-1] == "Leave the table? Type yes or no."
    ben.sees(lambda _: list(ben.buttons()) == ["Yes", "No"])
    ben.send("line", text="yes")
    assert ben.gets("end")["text"] == "You have left the table."
    host.hears("Ben is away")
    assert ben.connects(code="").hears("joined")[0] == "You have joined as Ben."
    host.hears("Ben is back")


def test_each_guest_has_a_language_a_verbosity_and_a_scratch_board(party, page):
    host = party.host("robots", "--guests", 2, "--position", ROBOTS)
    ben, cleo = page(lang="de"), page("cleo", lang="de", kept={"language": "en", "speech": "on"})
    ben.hears("Ricochet Robots für Anna")
    cleo.hears("Ricochet Robots for Anna")
    before = host.types("where red")[-1]
    ben.types("rot nord")
    cleo.presses("Short answers")
    assert ben.types("wo rot") != cleo.types("where red") and host.types("where red") == [before]
    ben.sees(lambda view: view["board"]["arrows"])
    assert cleo.sees(lambda view: view["kept"] == {"language": "en", "verbosity": "terse"})
    assert cleo.view["board"]["arrows"] == []

    host.types("bid 9")
    assert ben.hears("Anna") == ["Anna bietet 9. Ben, biete oder passe."]
    assert cleo.hears("Anna") == ["bid 9 Anna, Cleo next"]
    panel = ben.sees(lambda view: view["panel"]["timer"] and view["panel"])
    assert panel["players"][0]["facts"] == ["0 Chips", "bestes Gebot: 9"]
    assert panel["timer"]["running"] and 0 < panel["timer"]["left_ms"] <= 60_000
    assert not list(host.home.rglob("settings.toml"))


def test_a_page_comes_back_to_its_seat_and_hears_what_it_missed(party, page):
    host, relay = party.host("robots", "--position", ROBOTS, "--timer", 600), party.relay()
    ben = page(via=relay.address)
    ben.hears("Ricochet")
    moved = ben.types("red north; where red")[-1]

    # A reload.
    ben.close()
    assert ben.connects(relay.address, seen=0).hears("back")[0].endswith("missed nothing.")
    assert ben.types("where red") == [moved]

    # A locked phone: the host goes on sending, and nothing arrives.
    relay.deaf = True
    assert not any("away" in line for line in host.types("bid 12"))
    host.types("say hello")
    told = ben.connects().hears("back")
    assert told[:3] == [
        "You are back. You missed this:",
        "Anna bids 12. Ben, bid or pass.",
        "Anna says: hello",
    ]

    # A longer absence, which the others hear of.
    ben.close()
    host.hears("Ben is away")
    host.types("bid 11")
    host.types("say still there")
    told = ben.connects(code="").hears("still there")
    assert "Anna bids 11" in told[1] and told[-1] == "Anna says: still there"
    host.hears("Ben is back")

    first = ben.socket
    ben.connects().hears("back")
    assert until(lambda: "played from another page" in first.recv())

    host.leaves()
    assert ben.hears("closed")[-1].startswith("The host has closed the table.")
    party.start("host", "resume").hears("Away: Ben")
    assert "Bids: Anna 11." in ben.connects(code="").hears("Bids")


def test_a_page_stays_for_a_rematch_and_another_game_and_stores_no_result(party, page):
    host = party.host("robots", "--position", position_file(ONE_CHIP), "--timer", "off")
    ben = page()
    ben.hears("Ricochet")
    host.types("pass")
    ben.types(SOLUTION)
    assert ben.sees(lambda _: ben.buttons()["Bid"]["number"]["value"] == 6)
    ben.presses("Prove")
    host.hears("Ben wins")
    assert ben.presses("Rematch")
    host.hears("Ben says")
    host.send("rematch hindernislauf")
    ben.sees(lambda view: view["title"] == "Hindernislauf")
    assert ben.view["panel"]["players"][1]["facts"][-1] == "1 win this evening"
    assert re.findall('"player":"(\\w+)"', (host.home / "results.jsonl").read_text()) == ["Anna"]
    assert len(list(host.home.rglob("saves/*.jsonl"))) == 2


@pytest.mark.parametrize(
    ("lang", "typed", "said"), [("en", "invite", "In a browser"), ("de", "einladung", "Im Browser")]
)
def test_the_invitation_has_the_link_and_on_request_a_qr_code(home, lang, typed, said):
    where = ["--listen", "127.0.0.1:0", "--link", "Games.example.org:443/t", "--code", "Füße & Co"]
    lines = run("host", "robots", "--lang", lang, *where, lines=[typed, f"{typed} qr"]).stdout
    link = "https://games.example.org/t/#code=F%C3%BC%C3%9Fe-%26-Co"
    assert lines.count(f"{said}: {link}\n") == 2 and "--listen" not in lines
    picture = home / "invitation.png"
    assert str(picture) in lines and len(re.findall("(?m)^[█▀▄ ]{33,}$", lines)) > 16
    read = subprocess.check_output(["zbarimg", "--raw", "--quiet", "--nodbus", picture], text=True)
    assert read == f"{link}\n" and not picture.stat().st_mode & 0o077


def test_a_link_for_phones_has_the_number_in_the_home_network(monkeypatch):
    numbers = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "10.8.0.2", "192.168.178.20"]
    adapters = [ifaddr.Adapter("a", "a", [ifaddr.IP(number, 8, "a")]) for number in numbers]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Address("0.0.0.0").for_phones().page == "http://192.168.178.20:7417/"
    assert Address("::1", 80, True).for_phones().page == "https://[::1]:80/"
    del adapters[1:]
    assert Address("0.0.0.0").for_phones() == Address("0.0.0.0").for_guests()
    assert read_page(" HTTP://Spiele.example:8080 ") == "http://spiele.example:8080/"


def test_a_terminal_joins_by_the_link_too(party):
    host = party.host("robots")
    link = host.hears("In a browser")[-1].split()[-1]
    assert party.start("ben", "join", f"{link}&name=ben").hears("joined") == [
        "You have joined as Ben."
    ]
    assert for_terminal("<HTTPS://Games.example/#code=F%C3%BC%C3%9Fe-Co&lang=de>") == {
        "address": "wss://games.example:443",
        "code": "Füße-Co",
    }
    with pytest.raises(Refusal, match="link-has-path"):
        for_terminal("https://games.example/table/#code=a")


@pytest.mark.parametrize("is_noticed", [False, True])
def test_what_a_dead_connection_lost_is_told_though_the_game_is_another(near, is_noticed):
    host, relay = near.host("robots"), near.relay()
    ben = near.keep(PageWire(near.address, via=relay.address))
    ben.hears("Ricochet")
    relay.deaf = True
    host.types("bid 12")
    if is_noticed:
        relay.cut()
        host.hears("Ben is away")
    host.send("rematch hindernislauf yes")
    host.hears("Hindernislauf by the")
    told = ben.connects().hears("Anna bids 12")
    assert "missed this" in told[0] and ben.sees(lambda view: view["title"] == "Hindernislauf")


def test_a_page_gets_no_target_during_anothers_head_start(party, page):
    host, ben = party.host("robots", "--position", ROBOTS, "--head-start", "anna:900"), page()
    ben.hears("You get the target in 900 seconds")
    assert ben.sees(lambda view: view["panel"]["timer"])["label"] == "Head start"
    assert "target f3" not in str(ben.view)
    assert not {"Bid", "Target", "Crossings"} & ben.buttons().keys()
    host.send("pass")
    ben.hears("Red to f3")
    assert ben.sees(lambda view: "target f3" in str(view) and "Crossings" in ben.buttons())
