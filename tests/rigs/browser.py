"""The page in Debian's Chromium, and guests who have only a keyboard or only a finger."""

import re
import shutil
from contextlib import contextmanager
from functools import cache
from urllib.parse import quote, urlencode, urlsplit

from playwright.sync_api import expect, sync_playwright

from access_game.web.site import labels
from tests.rigs.data import ROOT
from tests.rigs.network import CODE
from tests.rigs.terminal import PATIENCE_S

AXE = ROOT / ".venv/axe/node_modules/axe-core/axe.min.js"
# No name is looked up, so nothing but a test's own servers can be reached.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # The address bar's popups would cost more time than the page. This replaces Playwright's list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
RULE_SETS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
MOST_TABS = 60


@contextmanager
def chromium(*flags, **options):
    program = shutil.which("chromium")
    assert program, "chromium is missing; scripts/test installs it"
    expect.set_options(timeout=1000 * PATIENCE_S)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*FLAGS, *flags], **options
        )
        yield browser
        browser.close()


def link(address, **parts):
    fragment = urlencode({"code": CODE.replace(" ", "-")} | parts, quote_via=quote)
    return f"http://{address}/#{fragment}"


@cache
def _axe():
    assert AXE.exists(), "axe-core is missing; scripts/test installs it"
    return AXE.read_text(encoding="utf-8")


class Tab:
    """One page. It notes every request and every complaint of the browser."""

    def __init__(self, context, url):
        self.page = page = context.new_page()
        page.set_default_timeout(1000 * PATIENCE_S)
        self.requests, self.errors, self._read = [], [], 0
        self.address = urlsplit(url).netloc
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        # A breach of the content security policy is such a message too.
        page.on("console", lambda message: self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(url)

    def word(self, key):
        return labels(self.page.get_attribute("html", "lang"))[key]

    @property
    def field(self):
        return self.page.get_by_role("textbox", name=self.word("command"), exact=True)

    @property
    def lines(self):
        texts = self.page.locator("[role=log] p").all_text_contents()
        return [line.rstrip("\xa0") for text in texts for line in text.split("\n")]

    @property
    def focus(self):
        return self.page.locator(":focus")

    def until(self, condition, what):
        """Playwright hears of events only while it waits itself."""
        for _ in range(40 * PATIENCE_S):
            if result := condition():
                return result
            self.page.wait_for_timeout(25)
        raise AssertionError(f"gave up waiting for {what}: {self.lines} {self.errors}")

    def hears(self, pattern):
        """The log's lines since the last that was waited for, up to the first that matches."""

        def heard():
            lines = self.lines[self._read :]
            hits = (n for n, line in enumerate(lines, 1) if re.search(pattern, line))
            return lines[: next(hits, 0)]

        lines = self.until(heard, pattern)
        self._read += len(lines)
        return lines

    def reloads(self):
        self.page.reload()
        self._read = 0

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(name)).first

    def piece(self, colour):
        return self.page.locator(f"#board [data-kind^='piece {colour}']")

    def faults(self):
        """What axe-core finds in the page as it is now."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        run = """async (rules) => {
            await Promise.allSettled(document.getAnimations().map((each) => each.finished));
            const options = {runOnly: rules, resultTypes: ["violations"], preload: false};
            return (await axe.run(options)).violations;
        }"""
        return [
            (fault["id"], node["target"], node["failureSummary"])
            for fault in self.page.evaluate(run, RULE_SETS)
            for node in fault["nodes"]
        ]

    def scrolls_sideways(self):
        wider = "({scrollWidth, clientWidth}) => scrollWidth > clientWidth"
        return self.page.locator("html").evaluate(wider)

    def check_conduct(self):
        """A lost connection is the only complaint that a test may cause."""
        assert [text for text in self.errors if "WebSocket connection to" not in text] == []
        assert {urlsplit(url).netloc for url in self.requests} == {self.address}
        assert not [url for url in self.requests if CODE.split()[0] in url.partition("#")[0]]


class KeyboardGuest(Tab):
    """Presses keys, wherever the focus is."""

    def presses(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def reaches(self, control, key="Tab"):
        control.wait_for()
        for _ in range(MOST_TABS):
            if control.evaluate("(control) => control === document.activeElement"):
                return
            self.presses(key)
        raise AssertionError(f"the keyboard cannot reach {control}")

    def types(self, line):
        self.reaches(self.field)
        self.page.keyboard.insert_text(line)
        self.presses("Enter")

    def chooses(self, name):
        self.reaches(self.button(name), "Shift+Tab")
        self.presses("Enter")


class TouchGuest(Tab):
    """Taps, and never types."""

    def chooses(self, name):
        self.button(name).tap()

    def touches(self, *squares):
        for square in squares:
            self.page.locator(f"#board [data-square={square}]").last.tap(force=True)


class Devices:
    """Each guest has a browser profile of their own, unless given another's."""

    def __init__(self, browser):
        self._browser, self._tabs = browser, []

    def profile(self, **options):
        """Gliding costs much without a graphics card, so only a test that asks for it gets it."""
        return self._browser.new_context(**{"reduced_motion": "reduce"} | options)

    def open(self, kind, url, profile):
        self._tabs.append(kind(profile, url))
        return self._tabs[-1]

    def keyboard(self, url, profile=None, **options):
        return self.open(KeyboardGuest, url, profile or self.profile(**DESKTOP | options))

    def phone(self, url, **options):
        return self.open(TouchGuest, url, self.profile(**PHONE | options))

    def close(self):
        for context in self._browser.contexts:
            context.close()
        for tab in self._tabs:
            tab.check_conduct()
