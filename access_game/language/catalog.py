"""Words a message from the Fluent catalogues. docs/architecture.md explains their conventions."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser

from access_game.core.board import COLUMNS, Square
from access_game.core.game import Game
from access_game.core.message import Message, Spelling, Style, Value, Verbosity
from access_game.core.text.cleaning import TIE, clip, plain

SHARED = Path(__file__).parent
# It stands in for each entry that another language lacks.
FALLBACK = "en"
LANGUAGES = (FALLBACK, *sorted({path.parent.name for path in SHARED.glob("*/*.ftl")} - {FALLBACK}))
LONGEST_ARGUMENT, MOST_RENDERED = 400, 4000

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# What becomes of a mark after a square in chess notation, in this order.
_AFTER_SQUARE = (
    (re.compile(r"(?<=[₀-₉])(?:,(?=\s[a-q][₀-₉])|[,:;.]$)", re.MULTILINE), ""),
    (re.compile(r"(?<=[₀-₉])[,:](?=\s)"), " "),
    (re.compile(r"(?<=[₀-₉])(?=[^\s₀-₉-])"), TIE),
)
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*\n(?: .*\n)*", re.MULTILINE)
_FIXED_LINE = re.compile(r'(?:[\w-]+| +\.([\w-]+)) = (?:([^ {}](?:[^{}]*[^ {}])?)|\{ "" \})')
_REFERENCE = re.compile(r"(?:\{ |\()([a-z][\w-]*)(?:\.[\w-]+)?(?: \}|\))")


class CatalogError(Exception):
    """A fault in a catalogue. The tests render every entry, so that players meet none."""


@cache
def _fixed_texts(source: str) -> dict[str, str]:
    """An entry's value and attributes, if each is one line with nothing to fill in.

    All words that can be typed are of this kind, and the start would wait for their parsing.
    """
    lines = [_FIXED_LINE.fullmatch(line) for line in source.splitlines()]
    return {line[1] or "": line[2] or "" for line in lines if line} if all(lines) else {}


class Catalog:
    """One language. Entries are parsed on first use, as parsing all would delay the start."""

    def __init__(self, language: str, sources: dict[str, str]) -> None:
        self._language, self.sources = language, sources
        # A host words the same news for each guest in a browser.
        self._rendered: dict[object, str] = {}

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self._language, FALLBACK], _FUNCTIONS, use_isolating=False)

    def _load(self, key: str) -> None:
        if key in self.sources and not self._bundle.has_message(key):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self.sources[key]))
            for reference in _REFERENCE.findall(self.sources[key]):
                self._load(reference)

    def format(self, key: str, forms: Iterable[str] = (), /, **args: object) -> str:
        """The first of the forms that the entry has, else its plain value."""
        if fixed := _fixed_texts(self.sources.get(key, "")):
            return next((fixed[form] for form in forms if form in fixed), fixed[""])
        self._load(key)
        if not self._bundle.has_message(key):
            raise CatalogError(key)
        entry = self._bundle.get_message(key)
        pattern = next((entry.attributes[f] for f in forms if f in entry.attributes), entry.value)
        if pattern is None:
            raise CatalogError(key)
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise CatalogError(key, errors)
        return str(text)

    def render(self, message: Message, style: Style, spoken: bool = False) -> str:
        key = _identity(message), style, spoken
        if (text := self._rendered.get(key)) is None:
            text = _Renderer(self, style, spoken).phrase(message)
            text = _free_squares(text) if style.spelling is Spelling.CHESS else text
            if len(self._rendered) >= MOST_RENDERED:
                self._rendered.clear()
            self._rendered[key] = text
        return text


def _identity(value: Value) -> tuple[object, ...]:
    """All that decides about the words. A colour, a square and a name can be equal as text."""
    if isinstance(value, Message):
        return value.key, *value.args, *map(_identity, value.args.values())
    if value is None or isinstance(value, (str, int)):
        return type(value), value
    return list, *map(_identity, value)


def _free_squares(text: str) -> str:
    """Keeps punctuation away from squares in chess notation, where it would read as a digit.

    A comma is the cell of the lowered 1, so "b1," would be b11. Tables differ in which marks
    clash, so none stays. One space parts two squares, a second stands for any other comma or
    colon, and the remaining marks are set off by a space.
    """
    for mark, replacement in _AFTER_SQUARE:
        text = mark.sub(replacement, text)
    return text


@cache
def entries(folder: Path, language: str) -> dict[str, str]:
    """The source of each entry that a folder has in this language."""
    paths = sorted((folder / language).glob("*.ftl"))
    return {e[1]: e[0] for path in paths for e in _ENTRY.finditer(path.read_text(encoding="utf-8"))}


@cache
def catalog(language: str, game_folder: Path | None = None) -> Catalog:
    """A game's entries come on top of the shared ones."""
    sources: dict[str, str] = {}
    for folder in filter(None, (SHARED, game_folder)):
        sources |= entries(folder, FALLBACK) | entries(folder, language)
    return Catalog(language, sources)


def title_of(game: Game[Any], language: str) -> str:
    return catalog(language, game.catalogues).format("title")


class Catalogues(NamedTuple):
    """The shared catalogues and those of one game, in every language."""

    game_folder: Path | None = None

    def render(self, message: Message, style: Style, spoken: bool = False) -> str:
        return catalog(style.language, self.game_folder).render(message, style, spoken)


class _Renderer(NamedTuple):
    catalog: Catalog
    style: Style
    spoken: bool

    def phrase(self, message: Message, form: str | None = None) -> str:
        terse = self.style.verbosity is Verbosity.TERSE
        # A voice says whole words, where terse text has abbreviations.
        medium = ["speech"] if self.spoken else ["short"] if terse else []
        forms = [form] if form else [*medium, self.style.verbosity]
        args = {name: self.argument(value) for name, value in message.args.items()}
        return self.catalog.format(message.key, forms, **args)

    def square(self, square: Square) -> str:
        if self.style.spelling is Spelling.CHESS:
            return square.translate(_LOWERED)
        if self.style.spelling is Spelling.ALPHABET and square[0] in COLUMNS:
            return f"{self.phrase(Message(f'column-{square[0]}'))} {square.row}"
        return square

    def argument(self, value: Value) -> object:
        match value:
            case bool():
                return "yes" if value else "no"
            case int():
                return value
            case StrEnum():
                return _Phrase(self, Message(value))
            case Square():
                return self.square(value)
            case str():
                return plain(clip(value, LONGEST_ARGUMENT))
            case Message():
                return _Phrase(self, value)
        return _Items(self, [self.argument(item) for item in value or ()])


@dataclass(frozen=True)
class _Phrase(FluentType):
    wording: _Renderer
    message: Message

    def format(self, locale: object = None) -> str:
        return self.wording.phrase(self.message)


@dataclass(frozen=True)
class _Items(FluentType):
    """A list. None is an empty one."""

    wording: _Renderer
    items: Sequence[object]

    def format(self, locale: object = None) -> str:
        return ", ".join(map(_text, self.items))


def _text(value: object) -> str:
    return value.format() if isinstance(value, _Phrase | _Items) else str(value)


def _texts(value: object) -> list[str]:
    return list(map(_text, value.items if isinstance(value, _Items) else [value]))


def _capital(value: object) -> str:
    text = _text(value)
    # A square keeps its small letter, which saves a braille cell.
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def _form(value: object, form: str) -> object:
    if isinstance(value, _Items):
        return _Items(value.wording, [_form(item, form) for item in value.items])
    return value.wording.phrase(value.message, form) if isinstance(value, _Phrase) else _text(value)


def _series(key: str) -> Callable[[object], str]:
    def join(value: object) -> str:
        *first, last = _texts(value) or [""]
        if not (first and isinstance(value, _Items)):
            return last
        return value.wording.catalog.format(key, first=", ".join(first), last=last)

    return join


def _optional(*parts: object) -> str:
    texts = list(map(_text, parts))
    return "".join(texts) if all(texts) else ""


_FUNCTIONS: dict[str, Any] = {
    "AND": _series("list-and"),
    "OR": _series("list-or"),
    "CAP": _capital,
    "COUNT": lambda value: len(value.items) if isinstance(value, _Items) else 1,
    "FORM": _form,
    "INITIAL": lambda value: _text(value)[:1],
    "JOIN": lambda value, separator: _text(separator).join(_texts(value)),
    "LONG": lambda value: _form(value, "long"),
    "OPT": _optional,
    "SENTENCES": lambda value: " ".join(f"{_capital(text)}." for text in _texts(value)),
    "SPACED": lambda value: " ".join(text.replace(" ", TIE) for text in _texts(value)),
}
