"""Writes a position for paper: `access-game export`, and `board file` in a game."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from access_game.cli.announcer import Announcer
from access_game.cli.exhibit import open_exhibit
from access_game.cli.start import save_named
from access_game.core.board.tactile import Form
from access_game.core.command import Context
from access_game.core.game import Game
from access_game.core.message import Message, Refusal, Style, say
from access_game.core.text.cleaning import TIE, clip
from access_game.core.text.fields import JsonValue
from access_game.language.catalog import catalog
from access_game.output.braille.translator import Braille, LiblouisMissing
from access_game.output.export import lettering
from access_game.output.export.brf import CHARSETS, brf
from access_game.output.export.colour_svg import colour_svg
from access_game.output.export.document import Diagram, Document, Section
from access_game.output.export.paging import PageSize, pages
from access_game.output.export.pef import pef
from access_game.output.export.swell_svg import SHEETS, svg
from access_game.output.export.text import text
from access_game.storage.files import user_path, write_whole

SUFFIXES = (".txt", ".brf", ".pef", ".svg")
# Grade 1 is read by everybody who reads braille, and liblouis can read it back.
USUAL_TABLES = {"en": "en-g1", "de": "de-g1"}


@dataclass(frozen=True)
class _Subject:
    """A position, and the language to tell it in."""

    game: Game[Any]
    context: Context[Any]
    names: Sequence[str]
    name: str | None
    language: str

    def words(self, message: Message) -> str:
        words = catalog(self.language, self.game.catalogues)
        return words.render(message, Style(self.language)).replace(TIE, " ")

    def section(self, heading: Message, messages: Sequence[Message]) -> Section:
        lines = [line for message in messages for line in self.words(message).splitlines()]
        return Section(self.words(heading), lines)

    def document(self, form: Form, legend: bool = True, notation: bool = False) -> Document:
        tactile, context = self.game.tactile, self.context
        rows = [tactile.row(context, n, form).cells for n in range(tactile.last.row, 0, -1)]
        sections = [self.section(say("export-position"), tactile.position(context))]
        if legend:
            sections.append(self.section(say("export-legend"), tactile.legend(form)))
        if form is Form.LETTERS:
            sections.append(self.section(say("export-layout"), tactile.layout(context)))
        sections.append(self.section(say("export-rules"), tactile.rules(context)))
        if notation:
            sections.append(self.section(say("export-notation"), self.game.notation.write(context)))
        return Document(
            self.language,
            self.words(say("export-title", game=say("title"), name=self.name)),
            [self.words(say("export-players", names=self.names))] if self.names else [],
            Diagram(self.words(say("export-board")), tactile.ruler(form), rows),
            sections,
        )


def write(
    game: Game[Any],
    context: Context[Any],
    names: Sequence[str],
    out: Path,
    options: Mapping[str, str],
    language: str,
    name: str | None = None,
) -> None:
    """The suffix of `out` picks the format. `name` is a position's id, for the title."""
    subject, suffix = _Subject(game, context, names, name, language), out.suffix.lower()
    if suffix not in SUFFIXES:
        raise Refusal("export-format-unknown", path=str(out), suffixes=SUFFIXES)
    charset = JsonValue(options.get("charset", "us"), "--charset").one_of(CHARSETS)
    table, page = options.get("braille", USUAL_TABLES[language]), options.get("page")
    if _wants_colour(options, suffix):
        data = _poster(subject, solved="no-solution" not in options)
    elif suffix == ".svg":
        data = _swell(subject, table, JsonValue(page or "a4", "--page").one_of(SHEETS))
    else:
        size = PageSize.parse(page) if page else PageSize()
        if suffix == ".txt":
            data = text(subject.document(Form.LETTERS, notation=True))
        else:
            document = subject.document(Form.SIX_DOTS)
            filled = pages(document, _six_dot_lettering(table, language), size)
            data = brf(filled, charset) if suffix == ".brf" else pef(document, filled, size)
    write_whole(out, data)


def _wants_colour(options: Mapping[str, str], suffix: str) -> bool:
    wanted = "colour" in options or "color" in options
    if "no-solution" in options and not wanted:
        raise Refusal("export-needs-colour")
    if wanted and suffix != ".svg":
        raise Refusal("export-colour-needs-svg")
    for name in ("page", "charset"):
        if wanted and name in options:
            raise Refusal("export-colour-alone", option=f"--{name}")
    return wanted


def _poster(subject: _Subject, solved: bool) -> bytes:
    game, document = subject.game, subject.document(Form.LETTERS, legend=False)
    draw = game.solved_picture if solved and game.solved_picture else game.picture
    told = [*document.opening, *document.sections[0].paragraphs]
    return colour_svg(draw(subject.context), document.title, told, subject.words, subject.language)


def _six_dot_lettering(name: str, language: str) -> lettering.Lettering:
    try:
        table = Braille(name)
    except LiblouisMissing as error:
        raise Refusal("export-needs-liblouis", system=sys.platform) from error
    if lettering.has_eight_dots(table):
        raise Refusal("export-eight-dots", table=clip(name, 60), usual=USUAL_TABLES[language])
    return lettering.through(table)


def _swell(subject: _Subject, table: str, sheet: str) -> bytes:
    try:
        letter = lettering.through(Braille(table))
    except LiblouisMissing:
        letter = lettering.spelt
    drawing = subject.game.tactile.drawing(subject.context)
    key = [subject.words(message) for _, message in drawing.key]
    # The drawing's own key takes the place of the legend.
    return svg(subject.document(Form.LETTERS, legend=False), drawing, key, letter, sheet)


def export(source: str, options: Mapping[str, str], announcer: Announcer) -> Message:
    """Writes the position in a file to --out, and returns the line that says so."""
    if "out" not in options:
        raise Refusal("export-needs-out", suffixes=SUFFIXES)
    path, out = save_named(source), user_path(options["out"])
    with suppress(OSError, RuntimeError):
        # Resolved, since writing would create the missing folder in new/../FILE.
        if path.samefile(out.resolve()):
            raise Refusal("export-onto-source", path=str(out))
    shown = open_exhibit(path, announcer)
    game, language = shown.game, announcer.preferences.language
    write(game, shown.context, shown.names, out, options, language, shown.name)
    return say("export-first-written" if shown.first_of_many else "export-written", path=str(out))
