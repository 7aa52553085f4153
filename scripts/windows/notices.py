"""Writes the page with the licence of each bundled part."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path

from access_game.storage.decoding import as_utf8
from scripts.programs import BuildFailed
from scripts.windows.page import page
from scripts.windows.steps import NAME, VERSION

NOTICES = "Licences.html"


@dataclass(frozen=True)
class Part:
    """Something by others that the download holds."""

    name: str
    version: str
    # Each file of licence text, by the name under which it is shown.
    texts: Mapping[str, Path]
    source: str
    remark: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


def _read(file: Path) -> str:
    text = as_utf8(file.read_bytes()).decode()
    # The GNU licences have form feeds.
    return "\n".join(text.splitlines()).strip("\n")


def _section(number: int, part: Part) -> str:
    texts = {name: _read(file) for name, file in part.texts.items() if file.is_file()}
    if not texts or len(texts) < len(part.texts) or not any(map(str.strip, texts.values())):
        lacking = ", ".join(str(file) for file in part.texts.values() if not file.is_file())
        raise BuildFailed(
            f"{part.title} is bundled, but its licence text {lacking}".rstrip() + " is missing."
        )
    source = escape(part.source)
    lines = [
        f'<h2 id="part-{number}">{escape(part.title)}</h2>',
        *([f"<p>{escape(part.remark)}</p>"] if part.remark else []),
        f'<p>Source: <a href="{source}">{source}</a></p>',
    ]
    for name, text in texts.items():
        lines += [f"<h3>{escape(name)}</h3>", f"<pre>{escape(text, quote=False)}</pre>"]
    return "\n".join(lines)


def add_notices(app: Path, parts: Iterable[Part]) -> None:
    numbered = list(enumerate(sorted(parts, key=lambda part: part.name.lower()), start=1))
    lines = [
        "<h1>Licences</h1>",
        f"<p>This download of {NAME} {VERSION} holds the following works by others. "
        "Each is under its own licence.</p>",
        "<ul>",
        *(f'<li><a href="#part-{n}">{escape(part.title)}</a></li>' for n, part in numbered),
        "</ul>",
        *(_section(number, part) for number, part in numbered),
    ]
    (app / NOTICES).write_text(page("en", f"Licences - {NAME}", "\n".join(lines) + "\n"), "utf-8")
