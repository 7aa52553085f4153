"""The page in Chromium: joining, what a screen reader is given, coming back, and its looks."""

import re

import pytest
from playwright.sync_api import expect

from access_game.web.site import FOLDER, labels
from tests.rigs.browser import link
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.network import Seat

pytestmark = pytest.mark.xdist_group("page")

MARKUP = "<img src=x onerror=alert(1)><b>hi</b>&amp;"
BURST = """(control, keys) => {
    for (const key of keys) control.dispatchEvent(new KeyboardEvent("keydown", {key}));
}"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


def robots(party, *options):
    return party.host("robots", "--position", ROBOTS, *options)


def assert_accessible(tab):
    """At a desktop's size in the light, and at the narrowest in the dark."""
    for width, scheme in ((320, "dark"), (1280, "light")):
        tab.page.set_viewport_size({"width": width, "height": 800})
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.faults() == []
        assert not tab.scrolls_sideways()


def test_each_label_is_used_and_each_that_is_used_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in FOLDER.iterdir())
    ways = r'(?:data-word=|data-label=|\bword\(|stepper\(|showConnection\()"([\w-]+)"'
    used = {*re.findall(ways, source), *re.findall(r"\{\{([\w-]+)", source)} - {"lang"}
    assert used | {"name-missing", "code-missing"} == set(labels("en"))


def test_from_the_form_through_the_lobby_to_the_end(party, devices):
    host = robots(party, "--guests", 2)
    ben = devices.keyboard(f"http://{party.address}/", locale="de-DE")
    expect(ben.page.get_by_label("Dein Name")).to_be_focused()
    ben.page.get_by_label("Sprache").select_option("English")
    name, code = ben.page.get_by_label("Your name"), ben.page.get_by_label("Code from the host")
    name.fill("Anna")
    name.press("Enter")
    expect(code).to_be_focused()
    expect(code).to_have_accessible_description(labels("en")["code-missing"])
    code.fill("tiger motel")
    code.press("Enter")
    ben.hears("That code is wrong")
    expect(name).to_be_hidden()
    assert_accessible(ben)
    code.fill("Tiger Hotel")
    code.press("Enter")
    expect(name).to_be_focused()
    expect(name).to_have_accessible_description(re.compile("name"))
    ben.page.keyboard.type("<i>Ben")
    ben.presses("Enter")
    ben.hears("Waiting for 1 more")
    expect(ben.field).to_be_focused()
    assert_accessible(ben)

    host.types(f"say {MARKUP}")
    assert MARKUP in ben.hears("Anna says")[-1]
    expect(ben.page.locator("#players")).to_contain_text("<i>Ben", ignore_case=True)
    expect(ben.page.locator("main img, b, i")).to_have_count(0)

    ben.chooses("^Leave$")
    ben.chooses("^Yes$")
    ben.hears("You have left the table")
    expect(ben.focus).to_have_role("heading")
    assert_accessible(ben)
    ben.presses("Tab", "Enter")
    expect(ben.field).to_be_focused()
    ben.hears("joined")


def test_what_a_screen_reader_is_given(party, devices):
    robots(party, "--timer", 10)
    ben = devices.keyboard(link(party.address, name="ben"))
    page, latest = ben.page, ben.page.get_by_role("group", name="Latest answer")
    ben.hears("Red d12")
    assert page.url == f"http://{party.address}/"
    expect(page.get_by_role("textbox")).to_be_focused()
    expect(page.get_by_role("log")).to_have_count(1)
    assert ben.field.get_attribute("autocapitalize") == "none"

    for line in ("target", ""):
        ben.types(line)
        assert ben.hears("f3") == ["Red to f3, walls north and east."]
    first, second = page.locator("[role=log] > p").all_text_contents()[-2:]
    assert first != second
    expect(latest).to_have_text("Red to f3, walls north and east.")
    assert latest.evaluate("(box) => box.closest('[aria-live], [role=log], [role=alert]')") is None
    outline = page.locator("body").aria_snapshot()
    assert re.search(r'and east.\s+- text: Command\s+- textbox "Command"', outline)
    ben.presses("ArrowUp")
    expect(ben.field).to_have_value("target")
    ben.presses("ArrowDown")

    ben.types("explore")
    expect(ben.focus).to_have_role("gridcell")
    ben.presses("ArrowLeft")
    ben.hears("^e3")
    ben.presses("Tab")
    ben.hears("d12")
    # Faster than any answer can come. As single keys, these would try to prove.
    ben.focus.evaluate(BURST, [*"jg11", "Enter", "ArrowUp"])
    assert ben.hears("^g12") == ["Jump to which square?", "g11, blue.", "g12, empty."]
    expect(ben.focus).to_have_role("gridcell")
    ben.presses("Shift+Tab")
    expect(ben.focus).to_have_role("button")
    ben.presses("Tab", "Escape")
    expect(ben.field).to_be_focused()

    ben.chooses("^Red north$")
    ben.hears("Red d16")
    expect(ben.focus).to_have_accessible_name("Red north")
    ben.types("quit")
    ben.chooses("^No$")
    expect(ben.focus).to_have_role("heading")
    ben.types("bid 9")
    expect(page.locator("#timer")).to_be_visible()
    outline = page.locator("body").aria_snapshot()
    assert not re.search(r"img|0:\d\d|other target", outline)
    expect(page.get_by_role("alert")).to_contain_text("5 seconds")
    expect(page.locator("[role=log] [aria-live=off]", has_text="5 seconds")).to_have_count(1)
    assert sum("5 seconds" in line for line in ben.lines) == 1

    log = page.get_by_role("log")
    log.evaluate("(log) => log.prepend(...Array.from(Array(400), () => new Option('old')))")
    ben.types("who")
    ben.hears("At the host")
    assert log.locator("> *").count() == 300
    ben.reaches(log)
    ben.presses("End")
    ben.until(lambda: log.evaluate("(log) => log.scrollTop") > 0, "the log to scroll")


def test_a_reload_a_new_tab_and_a_cut_connection_return_to_the_seat(party, devices):
    host, relay = robots(party, "--timer", "off"), party.relay()
    profile = devices.profile()
    ben = devices.keyboard(link(relay.address, name="ben"), profile)
    ben.hears("Red d12")
    ben.types("red north, language de")
    expect(ben.page.get_by_role("button", name="Senden")).to_be_visible()
    ben.reloads()
    ben.hears("wieder da")
    expect(ben.piece("red")).to_have_attribute("data-at", "d16")
    expect(ben.field).to_be_focused()

    ben.page.keyboard.type("biete 8")
    relay.cut()
    ben.hears("Keine Verbindung")
    ben.presses("Enter")
    ben.hears("Nicht gesendet")
    host.hears("Ben is away")
    host.types("bid 9")
    relay.mend()
    ben.page.evaluate("dispatchEvent(new Event('online'))")
    assert "Das hast du verpasst" in " ".join(ben.hears("Anna bietet 9"))
    assert sum(line.startswith("Keine Verbindung") for line in ben.lines) == 1
    ben.presses("Enter")
    host.hears("Ben bids 8")

    again = devices.keyboard(link(relay.address), profile)
    expect(again.page.get_by_label("Your name")).to_have_value("ben")
    again.presses("Enter")
    again.hears("wieder da")
    ben.hears("anderen Seite")
    expect(ben.button("Wieder beitreten")).to_be_visible()

    again.page.goto(link(relay.address, name="clara", lang="en"))
    again.hears("All seats are taken")
    again.chooses("Just watch")
    host.hears("Clara")


def test_a_socket_that_dies_without_closing_is_replaced_even_without_storage(party, devices):
    host, relay = robots(party), party.relay()
    profile = devices.profile()
    profile.add_init_script(NO_STORAGE)
    profile.clock.install()
    ben = devices.keyboard(link(relay.address, name="ben"), profile)
    ben.hears("Red d12")
    relay.deaf = True
    ben.types("bid 8")
    host.hears("Ben bids 8")
    profile.clock.run_for(7_100)
    relay.mend()
    ben.hears("may not have arrived")
    # An attempt that began just before the mending hangs, until the page gives that up too.
    ben.until(lambda: profile.clock.run_for(1000) or "Bid 8" in " ".join(ben.lines), "the return")


@pytest.mark.parametrize(
    ("game", "position", "taps", "end"),
    [("robots", ROBOTS, ["d12", "d16"], "d16"), ("hindernislauf", RACE, ["e5", "i5"], "i5")],
    ids=["robots", "hindernislauf"],
)
def test_the_board_on_a_phone(party, devices, game, position, taps, end):
    players = "guest,anna,computer:easy"
    host = party.host(game, "--position", position, "--timer", 600, players=players)
    url = link(party.address, name="Maximiliane-Charlotte", lang="de")
    clara = devices.phone(url, reduced_motion="no-preference")
    page = clara.page
    if game == "robots":
        host.hears("Red d12")
        host.types("bid 9")
        expect(page.locator("#timer")).to_be_visible()
    else:
        clara.chooses("Würfeln")
        expect(page.locator("#die circle")).to_have_count(4)
    clara.touches(taps[0])
    expect(page.locator("#board .offered")).to_have_count({"robots": 4}.get(game, 3))
    assert clara.faults() == []
    board, latest = (page.locator(part).bounding_box() for part in ("#board", "#latest"))
    assert board["width"] > 340
    assert latest["y"] + latest["height"] - board["y"] < page.viewport_size["height"]
    letters = page.locator("#board :is(.piece, .other_target:not(.colourless))").all_text_contents()
    assert letters
    assert all(letters)
    assert_accessible(clara)

    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.glides = 0;
        Element.prototype.animate = function (...how) {
            window.glides++;
            return animate.apply(this, how);
        };
    }""")
    clara.touches(taps[1])
    expect(page.locator(f"#board [data-at={end}]")).to_have_count(1)
    assert page.evaluate("glides") == 1
    page.emulate_media(reduced_motion="reduce")
    if game == "robots":
        clara.chooses("Zug zurück")
        expect(clara.piece("red")).to_have_attribute("data-at", "d12")
        assert page.evaluate("glides") == 1


def test_the_player_at_this_computer(party, devices, tmp_path):
    options = "--players", "anna", "--position", ROBOTS, "--browser"
    game = party.keep(Seat(tmp_path, "play", "robots", *options, env={"BROWSER": "true"}))
    anna = devices.keyboard(re.search(r"http\S+", game.hears("http")[-1])[0])
    anna.hears("Red d12")
    expect(anna.field).to_be_focused()
    anna.types("r n w s b s r e n")
    anna.hears("Solved in 6 moves")
    expect(anna.piece("red")).to_have_attribute("data-at", "f3")
