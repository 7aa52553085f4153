"""The manual as the Windows download carries it."""

from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

from scripts.programs import ROOT, BuildFailed
from scripts.windows.manual import add_manual
from scripts.windows.notices import add_notices


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.text, self.elements = file.read_text("utf-8"), []
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def all(self, wanted):
        return [attributes for tag, attributes in self.elements if tag == wanted]

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    add_manual(folder)
    add_notices(folder, [])
    return folder


@pytest.fixture(scope="module")
def pages(app):
    return {file: Page(file) for file in app.rglob("*.html")}


def test_each_page_has_its_language_and_structure(pages):
    # Beside the docs, there are the README and the licences.
    assert len(pages) == len(list(ROOT.glob("docs/**/*.md"))) + 2
    for file, page in pages.items():
        german = file.name == "Handbuch.html" or file.parent.name == "de"
        assert page.all("html") == [{"lang": "de" if german else "en"}], file
        assert [len(page.all(tag)) for tag in ("title", "main", "h1")] == [1, 1, 1], file
        assert all(cell["scope"] in ("col", "row") for cell in page.all("th")), file
        assert len(page.values("id")) == len(set(page.values("id"))), file


def test_nothing_is_run_or_loaded_from_elsewhere(app, pages):
    for file, page in pages.items():
        assert not page.all("script") + page.all("link"), file
        assert all((file.parent / source).is_file() for source in page.values("src")), file
    (picture,) = pages[app / "manual/README.html"].all("img")
    assert picture["alt"].startswith("A board of 16 by 16 squares")


def test_every_link_arrives(pages):
    for file, page in pages.items():
        for link in page.values("href"):
            if not link.startswith("http"):
                path, _, anchor = unquote(link).partition("#")
                target = pages[(file.parent / path).resolve() if path else file]
                assert anchor in ("", *target.values("id")), (file, link)


@pytest.mark.parametrize("front", ["Manual.html", "Handbuch.html"])
def test_the_front_pages_lead_to_all_others(app, pages, front):
    assert set(pages) <= {app / link for link in pages[app / front].values("href")}


def manual_of(text, folder):
    (folder / "docs/de").mkdir(parents=True)
    for name in ("README.md", "docs/de/handbuch.md"):
        (folder / name).write_text("# Title\n## Größe & `Maß`\n## Größe & `Maß`", "utf-8")
    (folder / "docs/install.md").write_text(text, "utf-8")
    add_manual(folder / "app", folder)
    return Page(folder / "app/Manual.html")


def test_headings_are_named_as_on_github(tmp_path):
    page = manual_of("# A\n[b](de/handbuch.md#größe--maß-1)", tmp_path)
    assert unquote(page.values("href")[0]) == "Handbuch.html#größe--maß-1"


def test_rows_have_headers_and_markup_stays_text(tmp_path):
    page = manual_of("# A\n| Key | Does |\n| - | - |\n| x | <b> |\n| | more |", tmp_path)
    assert [cell["scope"] for cell in page.all("th")] == ["col", "col", "row"]
    assert "<td>&lt;b&gt;</td>" in page.text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("# A\n[b](gone.md)", "links to gone.md"),
        ("# A\n[b](../README.md#gone)", "links to ../README.md#gone"),
        ("# A\n[b](#gone)", "links to #gone"),
        ("# A\n![b](https://example.org/b.png)", "shows https"),
        ("# A\n![](install.md)", "to have a description"),
        ("# A\n# B", "has 2 top headings"),
    ],
)
def test_a_faulty_page_fails_the_build(tmp_path, text, fault):
    with pytest.raises(BuildFailed, match=f"docs/install.md .*{fault}"):
        manual_of(text, tmp_path)
