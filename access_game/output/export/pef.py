"""Portable Embosser Format: pages of Unicode braille in XML."""

from collections.abc import Sequence
from hashlib import sha256
from xml.etree.ElementTree import Element

from access_game.output.export.document import Document
from access_game.output.export.markup import add, serialised
from access_game.output.export.paging import Page, PageSize


def pef(document: Document, pages: Sequence[Page], size: PageSize) -> bytes:
    root = Element("pef", xmlns="http://www.daisy.org/ns/2008/pef", version="2008-1")
    meta = add(add(root, "head"), "meta")
    meta.set("xmlns:dc", "http://purl.org/dc/elements/1.1/")
    add(meta, "dc:format", "application/x-pef+xml")
    # From the content, so that the same position gives the same file.
    add(meta, "dc:identifier", f"access-game-{sha256(repr(pages).encode()).hexdigest()[:16]}")
    add(meta, "dc:title", document.title)
    add(meta, "dc:language", document.language)
    if document.opening:
        add(meta, "dc:description", " ".join(document.opening))
    body = add(root, "body")
    volume = add(body, "volume", cols=size.cells, rows=size.lines, rowgap=0, duplex="false")
    section = add(volume, "section")
    for lines in pages:
        page = add(section, "page")
        for line in lines:
            add(page, "row", line)
    return serialised(root)
