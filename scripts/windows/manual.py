"""Turns the README and the docs into HTML pages that a screen reader can move through."""

import os
import re
import shutil
from collections import Counter
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from scripts.programs import ROOT, BuildFailed
from scripts.windows.notices import NOTICES
from scripts.windows.page import page
from scripts.windows.steps import NAME

# These lie beside the launcher, and lead to all other pages.
FRONT_PAGES = {"docs/install.md": "Manual.html", "docs/de/handbuch.md": "Handbuch.html"}
_WORDS = {
    "en": {"all": "All pages", "en": "In English", "de": "In German", "notices": "Licences"},
    "de": {"all": "Alle Seiten", "en": "Auf Englisch", "de": "Auf Deutsch", "notices": "Lizenzen"},
}
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Document:
    """One Markdown file, with its headings and table headers marked."""

    def __init__(self, source: Path, root: Path) -> None:
        self.source, self.name = source, source.relative_to(root).as_posix()
        self.place = _place_of(self.name)
        self.language = source.parent.name if source.parent.name in _WORDS else "en"
        self.tokens = _MARKDOWN.parse(source.read_text("utf-8"))
        self.anchors: set[str] = set()
        titles, seen = [], Counter[str]()
        for token, following in zip(self.tokens, self.tokens[1:], strict=False):
            if token.type == "heading_open":
                text = _text_of(following)
                # As GitHub names them, so that one link serves both.
                anchor = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
                token.attrs["id"] = unique = f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
                seen[anchor] += 1
                self.anchors.add(unique)
                titles += [text] * (token.tag == "h1")
            elif token.type == "th_open":
                token.attrs["scope"] = "col"
        _mark_row_headers(self.tokens)
        if len(titles) != 1:
            raise BuildFailed(f"{self.name} has {len(titles)} top headings, and needs one.")
        self.title = titles[0]

    def link_to(self, place: Path) -> str:
        return quote(os.path.relpath(place, self.place.parent))


def _place_of(name: str) -> Path:
    """Where a file of the project lies in the download."""
    if name in FRONT_PAGES:
        return Path(FRONT_PAGES[name])
    return Path("manual", re.sub(r"\.md$", ".html", name.removeprefix("docs/")))


def _text_of(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())


def _mark_row_headers(tokens: list[Token]) -> None:
    """Then a screen reader names the row when the reader moves down a column."""
    for index, token in enumerate(tokens):
        if token.type == "td_open" and tokens[index - 1].type == "tr_open":
            content, end = tokens[index + 1 : index + 3]
            if content.content:
                token.tag = end.tag = "th"
                token.attrs["scope"] = "row"


class Manual:
    """All documents, which link to each other."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        sources = (self.root / "README.md", *sorted(self.root.glob("docs/**/*.md")))
        self.documents = {source: Document(source, self.root) for source in sources}

    def write(self, app: Path) -> None:
        for document in self.documents.values():
            for token in (child for block in document.tokens for child in block.children or ()):
                if token.type == "link_open":
                    self._rewrite_link(document, token)
                elif token.type == "image":
                    self._copy_image(document, token, app)
            main = _MARKDOWN.renderer.render(document.tokens, _MARKDOWN.options, {})
            title = document.title if document.title == NAME else f"{document.title} - {NAME}"
            (app / document.place).parent.mkdir(parents=True, exist_ok=True)
            text = page(document.language, title, main, self._navigation(document))
            (app / document.place).write_text(text, "utf-8")

    def _rewrite_link(self, document: Document, link: Token) -> None:
        address = urlsplit(str(link.attrs["href"]))
        if address.scheme:
            return
        source = document.source.parent / unquote(address.path) if address.path else document.source
        target = self.documents.get(source.resolve())
        if not target or unquote(address.fragment) not in ("", *target.anchors):
            raise BuildFailed(
                f"{document.name} links to {link.attrs['href']}, which is not in the manual."
            )
        path = document.link_to(target.place) if address.path else ""
        link.attrs["href"] = f"{path}#{address.fragment}".removesuffix("#")

    def _copy_image(self, document: Document, image: Token, app: Path) -> None:
        source = (document.source.parent / unquote(str(image.attrs["src"]))).resolve()
        if not (source.is_relative_to(self.root) and source.is_file() and image.content):
            raise BuildFailed(
                f"{document.name} shows {image.attrs['src']}, which needs to be a file of the "
                "project and to have a description."
            )
        place = _place_of(source.relative_to(self.root).as_posix())
        (app / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, app / place)
        image.attrs["src"] = document.link_to(place)

    def _navigation(self, here: Document) -> str:
        """After the text, so that nobody has to hear it first. Other pages lead to the front."""
        words = _WORDS[here.language]
        if here.name not in FRONT_PAGES:
            front = next(
                document
                for document in self.documents.values()
                if document.name in FRONT_PAGES and document.language == here.language
            )
            link = f'<a href="{here.link_to(front.place)}#all-pages">{words["all"]}</a>'
            return f"<nav>\n<p>{link}</p>\n</nav>\n"
        lines = ['<nav aria-labelledby="all-pages">', f'<h2 id="all-pages">{words["all"]}</h2>']
        ordered = sorted(
            self.documents.values(), key=lambda it: (it.name not in FRONT_PAGES, it.title.lower())
        )
        for language in sorted(_WORDS, key=lambda code: code != here.language):
            lines += [f"<h3>{words[language]}</h3>", f'<ul lang="{language}">']
            lines += [
                f'<li><a href="{here.link_to(document.place)}">{escape(document.title)}</a></li>'
                for document in ordered
                if document.language == language
            ]
            lines.append("</ul>")
        lines += [f'<p><a href="{NOTICES}">{words["notices"]}</a></p>', "</nav>\n"]
        return "\n".join(lines)


def add_manual(app: Path, root: Path = ROOT) -> None:
    Manual(root).write(app)
