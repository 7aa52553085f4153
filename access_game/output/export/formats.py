"""A position or a handout as the content of files, in the format that the file's name asks for."""

from collections.abc import Mapping
from pathlib import Path

from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.core.views.tactile import Form
from access_game.output.braille.translator import Braille, LiblouisMissing
from access_game.output.export import lettering
from access_game.output.export.brf import CHARSETS, brf
from access_game.output.export.colour_svg import colour_svg
from access_game.output.export.document import text
from access_game.output.export.paging import PageSize, pages
from access_game.output.export.pef import pef
from access_game.output.export.subjects import Subject
from access_game.output.export.swell_svg import SHEETS, svg, text_sheets

SUFFIXES = (".txt", ".brf", ".pef", ".svg")


def files(subject: Subject, out: Path, options: Mapping[str, str]) -> dict[Path, bytes]:
    """That is `out` alone, except for a handout on swell paper: each further sheet is a file."""
    suffix, usual = out.suffix.lower(), subject.words(say("table-for-paper"))
    if suffix not in SUFFIXES:
        raise Refusal("export-format-unknown", path=str(out), suffixes=SUFFIXES)
    charset = JsonValue(options.get("charset", "us"), "--charset").one_of(CHARSETS)
    table, page = options.get("braille", usual), options.get("page")
    if _wants_colour(options, suffix):
        return {out: _picture(subject, solved="no-solution" not in options)}
    if suffix == ".svg":
        first, *others = _swell(subject, table, JsonValue(page or "a4", "--page").one_of(SHEETS))
        further = enumerate(others, 2)
        return {out: first} | {out.with_stem(f"{out.stem}-sheet-{n}"): each for n, each in further}
    size = PageSize.parse(page) if page else PageSize()
    if suffix == ".txt":
        return {out: text(subject.document(Form.LETTERS))}
    document = subject.document(Form.SIX_DOTS)
    filled = pages(document, _six_dot_lettering(table, usual), size)
    return {out: brf(filled, charset) if suffix == ".brf" else pef(document, filled, size)}


def content(subject: Subject, out: Path, options: Mapping[str, str]) -> bytes:
    """A position is always one file."""
    return files(subject, out, options)[out]


def _wants_colour(options: Mapping[str, str], suffix: str) -> bool:
    wanted = "colour" in options
    if "no-solution" in options and not wanted:
        raise Refusal("export-needs-colour")
    if wanted and suffix != ".svg":
        raise Refusal("export-colour-needs-svg")
    for name in ("page", "charset"):
        if wanted and name in options:
            raise Refusal("export-colour-alone", option=f"--{name}")
    return wanted


def _picture(subject: Subject, solved: bool) -> bytes:
    document = subject.beside_picture(solved)
    printed = document.sections if subject.handout else ()
    told = [] if printed else [*document.opening, *document.sections[0].paragraphs]
    picture = subject.picture(solved)
    return colour_svg(picture, document.title, told, subject.words, subject.language, printed)


def _six_dot_lettering(name: str, usual: str) -> lettering.Lettering:
    try:
        table = Braille(name)
    except LiblouisMissing as error:
        key = "export-liblouis-faulty" if error.is_faulty else "export-needs-liblouis"
        raise Refusal(key, advice=error.advice) from error
    if lettering.has_eight_dots(table):
        raise Refusal("export-eight-dots", table=clip(name, 60), usual=usual)
    return lettering.through(table)


def _swell(subject: Subject, table: str, sheet: str) -> list[bytes]:
    try:
        label = prose = lettering.through(Braille(table))
    except LiblouisMissing:
        label = lettering.spelt
        prose = lettering.spelt_prose(subject.words(say("full-stop-in-braille")))
    drawing, document = subject.drawing(), subject.beside_picture()
    key = [subject.words(message) for _, message in drawing.key]
    further = text_sheets(document, prose, sheet) if subject.handout else []
    return [svg(document, drawing, key, label, sheet), *further]
