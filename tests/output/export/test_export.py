"""Exports, checked with the real liblouis, jing and librsvg."""

import re
import subprocess
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import pytest
from msgspec import structs

from access_game.core.log import Player
from access_game.core.views.tactile import Form
from access_game.games.ricochet.views.tactile import TACTILE as ROBOTS_TACTILE
from access_game.output.braille import search, tables
from access_game.output.export import formats
from access_game.output.export.brf import CHARSETS
from access_game.output.export.subjects import Subject
from tests.output.export.paper import (
    DISPLAY_TABLES,
    brf_pages,
    labels,
    lou_translate,
    pef_pages,
    schema_faults,
)
from tests.rigs.command_line import call
from tests.rigs.data import RACE, ROBOTS, changed
from tests.rigs.messages import letters_of

HOSTILE = [
    '<b a="1">&amp;]]>',
    "{ $x } \\n %s",
    "李🎲⣿ Łuk",
    "a\x0c\x1b[2J\x00\ufffe\r\nb",
    "W" * 99,
]
samples = pytest.mark.parametrize("sample", [ROBOTS, RACE], ids=["robots", "race"])


def hostile(play, out):
    player = play("robots", position=ROBOTS)
    state, words = player.state, player.console.presenter.words
    setup = structs.replace(state.setup, players=tuple(map(Player, HOSTILE)))
    context = replace(player.context, state=replace(state, setup=setup))
    subject = Subject(player.table.game, context, words, "en", HOSTILE[0])
    out.write_bytes(formats.content(subject, out, {}))
    return out


def test_text_has_the_position_the_legend_the_whole_board_and_the_rules(play, export, no_liblouis):
    for game, players, sample in (("robots", "anna", ROBOTS), ("malefiz", "a,b,c", RACE)):
        for lang in ("en", "de"):
            player = play(game, players, lang, position=sample)
            lines = export(sample, "out.txt", lang).read_text().splitlines()
            tactile, context = player.table.game.board.tactile, player.context
            row = tactile.row(context, 5, Form.LETTERS, letters_of(lang)).cells.rstrip()
            rules = [re.sub(" (Example|Beispiel): .*", "", x) for x in player.types("help rules")]
            assert {row, *player.types("board all"), *rules} <= set(lines)
            assert lines[0].endswith(" sample")
            assert not re.search("[\u2800-\u28ff\xa0]", "".join(lines))
    assert "Red is to move, with a 4." in export(RACE, "out.txt").read_text()


def test_barriers_are_explained_only_where_there_are_some(play, export):
    assert "A barrier is" not in export(ROBOTS, "out.txt").read_text()
    assert "A barrier is" in export(play("robots", barriers="on").save, "out.txt").read_text()


def test_pef_passes_its_schema_and_keeps_to_the_page(play, export, tmp_path):
    cases = [(ROBOTS, "en", 40, 25), (ROBOTS, "de", 36, 10), (RACE, "de", 20, 5)]
    files = {hostile(play, tmp_path / "hostile.pef"): (40, 25)}
    for index, (sample, lang, cells, lines) in enumerate(cases):
        files[export(sample, f"{index}.pef", lang, page=f"{cells}x{lines}")] = cells, lines
    for path, (cells, lines) in files.items():
        volume = ElementTree.parse(path).find(".//{*}volume")
        assert (volume.get("cols"), volume.get("rows")) == (str(cells), str(lines))
        for page in pef_pages(path):
            assert len(page) == lines
            assert any(page[:-1])
            assert all(re.fullmatch(f"[\u2800-\u283f]{{0,{cells}}}", row) for row in page)
    assert schema_faults(files, tmp_path) == ""


def test_german_exports_have_german_letters(export, tmp_path):
    assert "3  |. . . _ . z|. . . .|^ . . . . .|" in export(ROBOTS, "out.txt", "de").read_text()
    lines = [row for page in pef_pages(export(ROBOTS, "out.pef", "de")) for row in page]
    assert {"⠑⠀", "⠵⠀", "⠽⠀", "⠞⠀"} & {line[:2] for line in lines} == {"⠑⠀", "⠵⠀"}
    call("export", ROBOTS, "--out", tmp_path / "out.svg", "--lang=de", "--colour", "--no-solution")
    drawn = (tmp_path / "out.svg").read_text()
    assert (">E<" in drawn, ">Y<" in drawn) == (True, False)


@pytest.mark.parametrize("page", ["40x25", "36x19", "36x8"])
def test_board_rows_stay_whole_and_under_their_column_letters(play, export, page):
    context = play("robots", position=ROBOTS).context
    rows = [
        ROBOTS_TACTILE.row(context, n, Form.SIX_DOTS, letters_of("en")).cells
        for n in range(16, 0, -1)
    ]
    pages = [p for p in pef_pages(export(ROBOTS, "out.pef", page=page)) if set(p) & set(rows)]
    assert [line for lines in pages for line in lines if line in rows] == rows
    assert all(
        ROBOTS_TACTILE.ruler(context, Form.SIX_DOTS, letters_of("en")).rstrip("⠀") in lines
        for lines in pages
    )
    assert (len(pages) == 1) == (page != "36x8")


@pytest.mark.parametrize("charset", CHARSETS)
def test_the_character_sets_are_those_of_liblouis(charset):
    cells = "".join(map(chr, range(0x2800, 0x2840)))
    table = f"{DISPLAY_TABLES[charset]},braille-patterns.cti"
    assert lou_translate(table, [cells]) == [CHARSETS[charset]]


@samples
@pytest.mark.parametrize(("lang", "charset"), list(product(("en", "de"), CHARSETS)))
def test_brf_reads_back_through_liblouis(export, sample, lang, charset):
    pages = brf_pages(export(sample, "out.brf", lang, charset=charset))
    assert all(len(page) == 25 and max(map(len, page)) <= 40 for page in pages)
    table = {"en": "en-ueb-g1.ctb", "de": "de-g1-detailed.ctb"}[lang]
    lines = [line for page in pages for line in page[:-1]]
    read = " ".join(lou_translate(f"{DISPLAY_TABLES[charset]},{table}", lines, "-b"))
    read = read.replace("\u2019", "'")
    text = export(sample, "out.txt", lang).read_text().split("\n\n")
    for line in (*text[0].splitlines(), *text[2].splitlines(), *text[-2].splitlines()):
        assert " ".join(line.lower().split()) in " ".join(read.lower().split())


@pytest.mark.parametrize("table", ["en-g2", "de-g2", "de-g0", "en-ueb-g1.ctb", "de-g1.ctb"])
def test_any_six_dot_table_keeps_the_signs_of_the_legend(export, table):
    lines = [row for page in pef_pages(export(ROBOTS, "out.pef", braille=table)) for row in page]
    assert {f"{sign}⠀" for sign in "⠐⠸⠉⠤⠭⠗⠛⠃⠽⠎⠞⠿⠌⠡"} <= {line[:2] for line in lines}


@samples
@pytest.mark.parametrize(("sheet", "lang"), [("a4", "de"), ("a3", "en")])
def test_an_svg_renders_and_its_dots_have_the_standard_spacing(export, sample, sheet, lang):
    path = export(sample, "out.svg", lang, page=sheet)
    assert subprocess.check_output(["rsvg-convert", "-w", "100", path]).startswith(b"\x89PNG")
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')[:-2]} {root.get('height')[:-2]}"
    dots = root.find(".//*[@aria-label='⠂⠆']")
    places = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in dots]
    x, y = places[0]
    assert [(round(a - x, 1), round(b - y, 1)) for a, b in places] == [(0, 0), (6, 0), (6, 2.5)]
    assert {round(2 * float(dot.get("r")) * 29 / 24, 1) for dot in dots} == {1.5}


@pytest.mark.parametrize(("sheet", "lang"), list(product(("a4", "a3"), ("en", "de"))))
def test_the_fullest_svg_stays_on_its_sheet(play, export, sheet, lang):
    names = ",".join(f"player{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    robots = play("robots", names, barriers="on", silver="on")
    for player in (robots, play("hindernislauf", "anna,ben,cem,dora")):
        root = ElementTree.parse(export(player.save, "out.svg", lang, page=sheet)).getroot()
        width, height = map(float, root.get("viewBox").split()[2:])
        for dot in root.iterfind(".//{*}circle"):
            assert 7 < float(dot.get("cx")) < width - 7
            assert 7 < float(dot.get("cy")) < height - 7


def test_an_svg_has_each_wall_and_a_shape_for_each_colour(play, export):
    player = play("robots", silver="on")
    root = ElementTree.parse(export(player.save, "out.svg")).getroot()
    border_and_middle = 4 * 16 + 8
    assert len(root.find("*[@id='walls']")) == len(player.state.board.walls) + border_and_middle
    shapes = set()
    for robot, square in player.state.markers.items():
        mark = root.find(f".//*[@data-square='{square}']")
        assert mark.get("class") == f"piece {robot}"
        shapes.add(len(mark[0].get("points").split()))
    assert len(shapes) == 5


def test_without_liblouis_an_svg_is_spelt_out_and_brf_says_what_to_install(
    export, refused, no_liblouis
):
    assert {"⠛⠗⠳⠝", "⠵⠊⠑⠇⠀⠋⠼⠉"} <= set(labels(export(ROBOTS, "out.svg", "de")))
    assert "python3-louis" in refused(ROBOTS, "out.brf")


@pytest.mark.parametrize("name", ["out.brf", "out.pef"])
def test_on_windows_brf_and_pef_give_the_advice_of_braille(refused, tmp_path, monkeypatch, name):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(search, "ROOT", tmp_path)
    monkeypatch.setattr(search, "liblouis", lambda: search.find("win32"))
    folder = tmp_path / "access-game" / "liblouis"
    assert f"liblouis.io and unpack it into {folder}, or export" in refused(ROBOTS, name)
    (folder / "bin").mkdir(parents=True)
    (folder / "bin" / "liblouis.dll").write_text("half a download")
    assert refused(ROBOTS, name).startswith(f"No BRF or PEF: the liblouis in {folder} does not")


def test_names_stay_text_in_every_format(play, tmp_path):
    text = hostile(play, tmp_path / "out.txt").read_text()
    assert all(name in text.split("\n")[1] for name in HOSTILE if name.isprintable())
    assert text.replace("\n", "").isprintable()
    for page in brf_pages(hostile(play, tmp_path / "out.brf")):
        assert len(page) == 25
        assert all(re.fullmatch("[ -_]{0,40}", line) for line in page)
    for name in ("out.pef", "out.svg"):
        root = ElementTree.parse(hostile(play, tmp_path / name))
        assert root.find(".//{*}title").text.endswith(HOSTILE[0])
        assert root.find(".//{*}b") is None


@pytest.mark.parametrize("name", [*HOSTILE, "\ud800", "", 7, ["x"]], ids=ascii)
def test_any_id_can_be_exported(export, name):
    for suffix in formats.SUFFIXES:
        assert export(changed(RACE, id=name), f"out{suffix}", "de").stat().st_size


def test_a_save_in_use_is_exported_in_its_language_without_the_scratch_board(play, export):
    player = play("robots", "anna,ben", "de", position=ROBOTS)
    player.types("rot nord")
    text = export(player.save, "out.txt", lang=None).read_text()
    assert "Es spielen Anna und Ben." in text
    assert "Rot d12, Grün o5, Blau g11, Gelb o1.\n" in text


def test_a_save_that_resume_would_mend_is_left_as_it_is(play, export, tmp_path):
    player = play("hindernislauf", "anna,ben,cem", position=RACE)
    player.types("roll", "1")
    data = player.save.read_bytes().replace(b"\n", b"\r\n")
    (tmp_path / "save").write_bytes(data)
    text = export(tmp_path / "save", "out.txt").read_text()
    assert "Red has a barricade to place." in text
    assert "Cem plays blue" in text
    assert (tmp_path / "save").read_bytes() == data


def test_of_several_positions_the_first_is_written(export, tmp_path):
    (tmp_path / "two").write_text(RACE.read_text() + ROBOTS.read_text())
    assert export(tmp_path / "two", "OUT.TXT").read_text().startswith("Hindernislauf")
    assert "The first of the file's positions" in export.said


def test_the_source_is_never_the_output(refused, tmp_path):
    source = tmp_path / "position.txt"
    source.write_bytes(ROBOTS.read_bytes())
    (tmp_path / "link.txt").symlink_to(source)
    for name in ("position.txt", "link.txt", "new/../position.txt"):
        assert "another name" in refused(source, name)
    assert source.read_bytes() == ROBOTS.read_bytes()


@pytest.mark.parametrize(
    ("source", "name", "options", "words"),
    [
        (ROBOTS, "out.pdf", {}, ".txt, .brf, .pef or .svg"),
        (ROBOTS, "out.brf", {"page": "32x27"}, "at least --page 36x27"),
        (RACE, "out.pef", {"page": "19x27"}, "at least --page 20x27"),
        (ROBOTS, "out.brf", {"page": "40"}, "such as 40x25"),
        (ROBOTS, "out.brf", {"page": "40x0"}, "such as 40x25"),
        (ROBOTS, "out.svg", {"page": "40x25"}, "a4 or a3"),
        (ROBOTS, "out.brf", {"charset": "fr"}, "us or de"),
        (ROBOTS, "out.brf", {"braille": "en-g3"}, "en-g2"),
        *((ROBOTS, "out.pef", {"braille": t}, "eight") for t in tables.ours() if "comp8" in t),
        ("no-such-file", "out.txt", {}, "no such file"),
        (__file__, "out.txt", {}, "neither a saved game nor a position"),
        ({"id": "x"}, "out.txt", {}, "neither a saved game nor a position"),
        (changed(ROBOTS, robots={"red": "z9"}), "out.txt", {}, '"z9"'),
        (changed(RACE, barricades=["a1"]), "out.txt", {}, "a1"),
        (changed(RACE, turn=None), "out.txt", {}, '"turn" is missing'),
        ({"format": "access-game", "version": 1}, "out.txt", {}, ".json is damaged"),
    ],
)
def test_bad_input_is_refused_in_one_line(refused, tmp_path, source, name, options, words):
    sentence = refused(source, name, **options)
    assert words in sentence
    assert "\n" not in sentence
    assert not (tmp_path / name).exists()
