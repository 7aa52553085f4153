"""What a page cannot do to its host."""

import asyncio
import http.client
import json
import re
import socket
import time
from functools import partial
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.network import limits
from access_game.network.limits import RateLimit
from access_game.online.host_commands import HostCommands
from access_game.session.commands import command_table
from access_game.web import allowed
from access_game.web.frontend import PageFrontend
from access_game.web.searches import SharedSearches
from access_game.web.site import FOLDER
from access_game.web.view import View
from access_game.worker.searches import Searches
from tests.rigs.page_wire import PageWire
from tests.rigs.terminal import PATIENCE_S, until


def get(address, path="/", **headers):
    connection = http.client.HTTPConnection(address)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response.status, response.headers, response.read().decode()


def test_only_the_page_is_served_only_under_our_names_and_only_it_may_connect(party):
    host = party.host("robots", "--link", "https://games.example.org/table")
    address, port = party.address, party.address.partition(":")[2]
    status, headers, page = get(address, Accept_Language="fr-CH, de;q=0.8, en;q=0.5")
    assert status == 200 and '<html lang="de"' in page and "{{" not in page
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy
    for file in FOLDER.iterdir():
        assert get(address, f"/{file.name}".removesuffix("index.html"))[0] == 200
        assert not re.search(r"//(?!www.w3.org/2000/svg)\w", file.read_text())
    for path in ("/../site.py", "/%2e%2e/site.py", "//etc/passwd", "/socket", "/page"):
        assert get(address, path)[0] == 404

    for name in (f"localhost:{port}", f"[::1]:{port}", "GAMES.example.org"):
        assert get(address, Host=name)[0] == 200
    own = socket.gethostname().partition(".")[0]
    for name in (own, f"{own}.fritz.box:{port}", f"{own}.lan.", f"{own}.local"):
        assert get(address, Host=name)[0] == 200
    for name in (f"{own}.lan.example.org", f"not-{own}.fritz.box"):
        assert get(address, Host=name)[0] == 403
    for name in (f"rebound.example:{port}", "localhost.example.org", "127.0.0.1; script-src *", ""):
        status, _, text = get(address, Host=name)
        assert (status, "--link" in text) == (403, True), name

    opening = partial(connect, f"ws://{address}/socket", proxy=None)
    for origin in (
        "https://other.example",
        "null",
        "http://127.0.0.1:1",
        "http://games.example.org",
    ):
        with pytest.raises(InvalidStatus), opening(origin=origin):
            pass
    with opening(origin="https://games.example.org") as proxied:
        proxied.send(json.dumps({"type": "hello", "secret": "s" * 16}))
        assert json.loads(proxied.recv())["type"] == "ask"

    for spoilt in ("x" * (limits.GUEST_MESSAGE_BYTES + 1), "[", '{"type": "act"}'):
        ben = party.keep(PageWire(address, secret="s" * 16))
        ben.hears("joined|back")
        assert "too long" in ben.types("red " * 1000)[0]
        ben.socket.send(spoilt)
        with pytest.raises(ConnectionClosed):
            ben.gets("nothing")
    assert any("Ben" in line for line in host.types("who"))
    host.leaves()


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("game", "lang"), [(GAMES[0], "en"), (GAMES[1], "de")], ids=["en", "de"])
def test_no_command_of_a_guest_touches_the_hosts_files_or_settings(party, game, lang):
    host = party.host(game.name)
    ben = party.keep(PageWire(party.address, lang=lang))
    ben.hears("Ben")
    host.types("verbosity full")
    before, words = contents(host.home), catalog(lang, game.catalogues).format
    refused = words("not-for-browser", word="").strip()
    permitted = {*allowed.COMMANDS, *game.commands.settings}
    shared = command_table(game).keys() - {each.name for each in game.commands.table}
    assert {"save", "open", "setup", "stats", "speech", "table"} <= shared - permitted
    for name in sorted(shared - permitted):
        assert refused in ben.types(words(f"example-{name}"))[0], name
    for line in ("board file", "show file", "status; board file svg", "table /etc/passwd"):
        ben.send("line", text=line)
        ben.hears(refused)
    listed = set(re.findall(r"\w+", " ".join(ben.types("help all")[1:])))
    assert not listed & {words(f"word-{name}").split()[0] for name in shared - permitted}
    for name in sorted(permitted - {"quit"}):
        assert refused not in ben.types(words(f"example-{name}"))[0], name
    assert contents(host.home) == before


def test_searches_are_stopped_and_rationed_and_the_next_guest_gets_an_answer(monkeypatch):
    async def scene():
        shared, greedy, modest = (
            SharedSearches(Searches, GAMES),
            RateLimit(0.01, 3),
            RateLimit(1, 3),
        )
        try:
            await asyncio.wrap_future(shared.submit(partial(abs, 0), RateLimit(1, 1)))
            with monkeypatch.context() as patch:
                patch.setattr(limits, "LONGEST_SEARCH_S", 0.2)
                endless = shared.submit(partial(time.sleep, 600), greedy)
            quick = shared.submit(partial(abs, -7), modest)
            with pytest.raises(Refusal, match="search-too-long"):
                await asyncio.wrap_future(endless)
            assert await asyncio.wrap_future(quick) == 7
            with pytest.raises(Refusal, match="searches-too-many"):
                await asyncio.wrap_future(shared.submit(partial(abs, 0), greedy))
        finally:
            shared.close()

    asyncio.run(scene())


def test_a_flood_of_costly_lines_is_read_slowly_and_holds_nobody_up(party):
    host = party.host("robots", "--guests", 2)
    ben, cleo = (party.keep(PageWire(party.address, name)) for name in ("ben", "cleo"))
    cleo.hears("Ricochet")
    for _ in range(600):
        ben.send("line", text="board all; tour all; rules all")
    ben.send("line", text="bid 20")
    assert cleo.types("bid 9")[0].startswith("Bid 9 for Cleo")
    assert not any("Ben bids" in line for line in host.hears("Cleo bids 9"))
    # Or closing would wait until the flood has been read.
    host.close()


def test_commands_cannot_be_piled_up_behind_a_search(near):
    near.host("robots").searches.held = True
    ben = near.keep(PageWire(near.address))
    ben.hears("Ricochet")
    full_line = "; ".join(["where red"] * 20)
    for line in ("hint", "undo", full_line):
        ben.send("line", text=line)
    assert ben.types(full_line)[0].startswith("Not done: too many")
    told = ben.types("cancel") + ben.types("who")
    assert sum(line.startswith("Red ") for line in told) == 20


def test_joining_again_changes_neither_name_nor_seat_nor_budget(near, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_RATE", (0.001, 0))
    near.host("robots")
    ben = near.keep(PageWire(near.address))
    ben.hears("Ricochet")
    assert "used your share" in ben.types("hint")[0]
    ben.send("line", text="quit yes")
    ben.gets("end")
    monkeypatch.setattr(limits, "SEARCH_RATE", (1, 60))
    assert ben.connects(name="Anna", watch=True).hears("Ricochet")[0] == "You have joined as Ben."
    assert "used your share" in ben.types("hint")[0]


def test_a_page_whose_visit_is_begun_anew_by_another_is_told_so(near):
    host = near.host("robots")
    cleo = near.keep(PageWire(near.address, "cleo", watch=True))
    cleo.hears("watching")
    first = near.keep(cleo.socket)
    # As when the page has had to wait for its return for so long that the host let it go.
    server = next(p for p in host.console.reader.parts if isinstance(p, HostCommands))._server
    host.does(lambda: server.depart(next(iter(server._peers))))
    cleo.connects().hears("watching")
    assert until(lambda: "played from another page" in first.recv(PATIENCE_S))


def test_a_fault_in_drawing_ends_only_that_page(play, monkeypatch):
    player, frontend, outbox = play("robots"), PageFrontend(), Mock()
    frontend.view = View(player.console)
    monkeypatch.setattr(View, "describe", Mock(side_effect=KeyError))

    async def scene():
        frontend.attach(outbox, 0)
        while frontend.is_attached:
            await asyncio.sleep(0.001)

    asyncio.run(asyncio.wait_for(scene(), PATIENCE_S))
    assert "stopped on a fault" in json.loads(outbox.send.call_args[0][0])["text"]
