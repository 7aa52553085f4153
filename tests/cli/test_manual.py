import re

import pytest

from access_game.cli.subcommands import all_options, table
from access_game.games import GAMES
from scripts.write_commands import PAGES, page
from tests.rigs.data import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("language", PAGES)
def test_the_lists_of_commands_are_current(language):
    assert PAGES[language].read_text() == page(language), "python -m scripts.write_commands"


def test_the_page_on_the_command_line_names_every_subcommand_and_option():
    text = (ROOT / "docs/command-line.md").read_text()
    assert set(re.findall(r"`access-game ([a-z]+)", text)) == {*table(GAMES), "help"}
    options = {option.name for option in all_options(GAMES)}
    assert set(re.findall(r"--([a-z][a-z-]+)", text)) == {*options, "color", "help", "version"}


def test_every_link_leads_somewhere_and_every_page_is_linked():
    reached = {ROOT / "README.md"}
    for source in MANUAL:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text()):
            target = (source.parent / name).resolve() if name else source
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in ("", *anchors), (source.name, name, anchor)
            reached.add(target)
    assert set(MANUAL) <= reached
