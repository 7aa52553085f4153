"""A position as the content of a file, in the format that the file's name asks for."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from access_game.core.command import Context
from access_game.core.game import Game
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.core.views.letters import letters_in
from access_game.core.views.tactile import Form
from access_game.output.braille.translator import Braille, LiblouisMissing
from access_game.output.export import lettering
from access_game.output.export.brf import CHARSETS, brf
from access_game.output.export.colour_svg import colour_svg
from access_game.output.export.document import Diagram, Document, Section, text
from access_game.output.export.paging import PageSize, pages
from access_game.output.export.pef import pef
from access_game.output.export.swell_svg import SHEETS, svg

SUFFIXES = (".txt", ".brf", ".pef", ".svg")


class Subject(NamedTuple):
    """A position to export, with what gives it its words."""

    game: Game[Any]
    context: Context[Any]
    words: Callable[[Message], str]
    language: str
    # A position's id, for the title.
    name: str | None = None

    def section(self, heading: Message, messages: Sequence[Message]) -> Section:
        lines = [line for message in messages for line in self.words(message).splitlines()]
        return Section(self.words(heading), lines)

    def document(self, form: Form, legend: bool = True, notation: bool = False) -> Document:
        tactile, context = self.game.board.tactile, self.context
        letters = letters_in(self.words)
        rows = [row.cells for row in tactile.rows(context, form, letters)]
        sections = [self.section(say("export-position"), tactile.position(context))]
        if legend:
            sections.append(self.section(say("export-legend"), tactile.legend(form, letters)))
        if form is Form.LETTERS:
            sections.append(self.section(say("export-layout"), tactile.layout(context)))
        sections.append(self.section(say("export-rules"), tactile.rules(context)))
        if notation and (positions := self.game.positions):
            sections.append(self.section(say("export-notation"), positions().write(context)))
        names = [player.name for player in context.state.setup.players if player.name]
        return Document(
            self.language,
            self.words(say("export-title", game=say("title"), name=self.name)),
            [self.words(say("export-players", names=names))] if names else [],
            Diagram(self.words(say("export-board")), tactile.ruler(context, form, letters), rows),
            sections,
        )


def content(subject: Subject, out: Path, options: Mapping[str, str]) -> bytes:
    suffix, usual = out.suffix.lower(), subject.words(say("table-for-paper"))
    if suffix not in SUFFIXES:
        raise Refusal("export-format-unknown", path=str(out), suffixes=SUFFIXES)
    charset = JsonValue(options.get("charset", "us"), "--charset").one_of(CHARSETS)
    table, page = options.get("braille", usual), options.get("page")
    if _wants_colour(options, suffix):
        return _picture(subject, solved="no-solution" not in options)
    if suffix == ".svg":
        return _swell(subject, table, JsonValue(page or "a4", "--page").one_of(SHEETS))
    size = PageSize.parse(page) if page else PageSize()
    if suffix == ".txt":
        return text(subject.document(Form.LETTERS, notation=True))
    document = subject.document(Form.SIX_DOTS)
    filled = pages(document, _six_dot_lettering(table, usual), size)
    return brf(filled, charset) if suffix == ".brf" else pef(document, filled, size)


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


def _picture(subject: Subject, solved: bool) -> bytes:
    board, document = subject.game.board, subject.document(Form.LETTERS, legend=False)
    draw = board.solved_picture if solved and board.solved_picture else board.picture
    told = [*document.opening, *document.sections[0].paragraphs]
    return colour_svg(draw(subject.context), document.title, told, subject.words, subject.language)


def _six_dot_lettering(name: str, usual: str) -> lettering.Lettering:
    try:
        table = Braille(name)
    except LiblouisMissing as error:
        key = "export-liblouis-faulty" if error.is_faulty else "export-needs-liblouis"
        raise Refusal(key, advice=error.advice) from error
    if lettering.has_eight_dots(table):
        raise Refusal("export-eight-dots", table=clip(name, 60), usual=usual)
    return lettering.through(table)


def _swell(subject: Subject, table: str, sheet: str) -> bytes:
    try:
        letter = lettering.through(Braille(table))
    except LiblouisMissing:
        letter = lettering.spelt
    drawing = subject.game.board.tactile.drawing(subject.context)
    key = [subject.words(message) for _, message in drawing.key]
    # The drawing's own key takes the place of the legend.
    return svg(subject.document(Form.LETTERS, legend=False), drawing, key, letter, sheet)
