import re

import pytest

from scripts.write_commands import PAGES, page
from tests.rigs.data import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("language", PAGES)
def test_the_lists_of_commands_are_current(language):
    assert PAGES[language].read_text() == page(language), "python -m scripts.write_commands"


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
