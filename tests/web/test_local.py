"""`--browser`."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.rigs.browser import link
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.network import Seat
from tests.rigs.page_wire import PageWire
from tests.rigs.terminal import until

LINK = r"http://(127.0.0.1:\d+)/#code=(\w{24})&\S+$"


@pytest.fixture
def start(party, tmp_path, home):
    def start(*args):
        opened, browser = tmp_path / "opened", tmp_path / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >{opened}\n')
        browser.chmod(0o755)
        game = party.keep(Seat(home, *args, "--browser", env={"BROWSER": str(browser)}))
        printed = re.search(LINK, game.hears("http")[-1])
        assert (
            until(lambda: opened.exists() and re.match(LINK, opened.read_text()))[1] == printed[1]
        )
        return game, printed[1], printed[2]

    return start


def test_the_player_at_this_computer_plays_in_the_page_with_every_command(party, start, home):
    game, address, code = start("play", "robots", "--players", "anna", "--lang", "de", "--seed", 1)
    assert "nicht zum laufenden Spiel" in party.keep(PageWire(address)).gets("end")["text"]
    anna = party.keep(PageWire(address, "", code=code))
    anna.hears("Ricochet Robots")
    assert anna.sees(lambda view: view["board"]["columns"] == 16) and anna.view["name"] == "Anna"
    assert str(home) in anna.types("speichern")[0]
    assert anna.types("bild") == ["Die Seite zeigt das Brett immer."]
    target = anna.types("ziel")
    anna.close()
    assert anna.connects(seen=0, code="").hears("wieder da")[1:] == target
    anna.types("ende ja")
    assert anna.gets("end")["text"].startswith("Das Spiel ist beendet")
    assert game.ends() == (0, "") and len(game.lines) == 2


def test_a_correction_renews_the_buttons_of_the_page(party, start):
    options = ["--players", "anna,ben,cem", "--position", RACE]
    _, address, code = start("play", "hindernislauf", *options)
    anna = party.keep(PageWire(address, "", code=code))
    anna.hears("Hindernislauf")
    anna.types("roll")
    anna.sees(lambda view: "move e5 g7" in [button["line"] for button in view["buttons"]])
    assert anna.types("correct e5 e6")[0].startswith("Corrected")
    anna.sees(lambda view: "move e6 g4" in [button["line"] for button in view["buttons"]])
    assert not [button for button in anna.view["buttons"] if "e5" in button["line"]]


def test_the_menu_is_buttons_and_ctrl_c_ends_the_game_and_tells_the_page(party, start, home):
    home.mkdir()
    (home / "settings.toml").write_text('player = "Anna"\nlanguage = "en"\n')
    game, address, code = start()
    anna = party.keep(PageWire(address, "", code=code))
    anna.presses("1: Ricochet Robots.")
    anna.types("anna, computer")
    anna.presses("Go on")
    anna.sees(lambda _: list(anna.buttons()) == ["Yes", "No"])
    anna.presses("Yes")
    anna.presses("1: None.")
    assert anna.sees(lambda view: view["board"])
    game.process.send_signal(signal.SIGINT)
    assert anna.gets("end") and game.ends() == (0, "")


def test_ctrl_c_ends_a_game_whose_page_never_came(start):
    game, _, _ = start("play", "robots")
    game.process.send_signal(signal.SIGINT)
    assert game.ends() == (0, "")


def test_the_code_on_the_browsers_command_line_works_only_once(party, start, tmp_path):
    _, address, printed = start("play", "robots")
    code = re.match(LINK, (tmp_path / "opened").read_text())[2]
    anna = party.keep(PageWire(address, code=code))
    anna.hears("Ricochet")
    assert "not for the game" in party.keep(PageWire(address, code=code)).gets("end")["text"]
    anna.connects().hears("back")
    party.keep(PageWire(address, code=printed)).hears("back")


def test_the_up_arrow_of_a_shared_page_recalls_only_the_own_lines(start, devices):
    _, address, code = start("play", "robots", "--players", "anna,ben", "--position", ROBOTS)
    page = devices.keyboard(link(address, code=code))
    page.hears("Red d12")
    page.types("seat ben")
    expect(page.page.locator("#own-name")).to_have_text("Ben")
    page.types("walls")
    page.hears("Further out")
    page.presses("ArrowUp", "ArrowUp")
    expect(page.field).to_have_value("walls")
