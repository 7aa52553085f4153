"""Under the real Orca, the page speaks each answer once, with its lines in their order."""

import re

import pytest

from tests.rigs.browser import KeyboardGuest, chromium, link
from tests.rigs.data import ROBOTS
from tests.rigs.screen_readers import Orca

pytestmark = [pytest.mark.desktop, pytest.mark.xdist_group("screen-reader")]


def words(texts):
    return " ".join(re.findall(r"\w+", " ".join(texts).lower()))


def test_orca_speaks_each_answer_once(party):
    host = party.host("robots", "--position", ROBOTS, "--timer", 10)
    with Orca() as orca:
        env = orca.env | {"ACCESSIBILITY_ENABLED": "1"}
        with chromium("--force-renderer-accessibility", headless=False, env=env) as browser:
            profile = browser.new_context(reduced_motion="reduce")
            ben = KeyboardGuest(profile, "about:blank")
            orca.focus("about:blank.*")
            ben.page.goto(link(party.address, name="ben"))

            def speaks(last_line):
                """All that the log has gained is spoken in one piece, and no line of it twice."""
                ben.hears(last_line)
                ben.until(lambda: re.search(last_line, " ".join(orca.said)), orca.said)
                orca.settle(0.4)
                lines, spoken = ben.lines[len(told) :], words(orca.said)
                assert words(lines) in spoken
                assert [spoken.count(words([line])) for line in lines] == [1] * len(lines), spoken
                told.extend(lines)
                orca.said.clear()

            def presses(*keys):
                for key in keys:
                    orca.press(key)

            told = []
            speaks("yellow o1")
            # Real keys, which Orca would keep for itself if it were in browse mode.
            presses("i", "n", "enter")
            speaks("From west")
            for _ in range(2):
                presses("enter")
                speaks("From west")
            presses("x", "enter")
            speaks("Exploring from")
            presses("left")
            speaks("e3")
            presses("h")
            speaks("Walls east of f3")
            presses("x")
            speaks("Typing again")
            host.send("bid 9")
            speaks("Anna bids 9")
            speaks("5 seconds")
