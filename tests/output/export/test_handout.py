"""A game's handout: each format holds all of its text."""

import re
import subprocess
from itertools import product
from xml.etree import ElementTree

import pytest

from access_game.games import GAMES
from access_game.output.export.lettering import spelt
from tests.output.export.paper import (
    DISPLAY_TABLES,
    brf_pages,
    labels,
    lou_translate,
    pef_pages,
    schema_faults,
)
from tests.rigs.command_line import call
from tests.rigs.data import RACE

CASES = list(product(("robots", "hindernislauf"), ("en", "de")))
each = pytest.mark.parametrize(("game", "lang"), CASES)
TABLES = {"en": "en-ueb-g1.ctb", "de": "de-g1-detailed.ctb"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rules(export):
    """The lines between the legend and the board in words."""

    def read(game, lang):
        sections = export(game, "out.txt", lang).read_text().split("\n\n")
        return "\n".join(sections[3:-1]).splitlines()

    return read


def bare(lines):
    return " ".join(" ".join(lines).lower().replace("\u2800", " ").split())


def sheets(folder):
    return sorted(folder.glob("out-sheet-*.svg"), key=lambda path: int(path.stem.split("-")[-1]))


@each
def test_the_text_has_the_board_its_legend_and_every_section(export, game, lang):
    text = export(game, "out.txt", lang).read_text()
    title, board, legend, *_ = text.split("\n\n")
    assert title.endswith({"en": ": rules", "de": ": Anleitung"}[lang])
    signs = {sign for row in board.splitlines()[2:] for sign in row[3:].replace(" ", "")}
    assert signs <= {line[0] for line in legend.splitlines() if line[1] == " "}
    folder = next(each.catalogues for each in GAMES if each.name == game)
    written = (folder / lang / "handout.ftl").read_text()
    fixed = [line.strip() for line in re.findall(r"(?m)^    [^{\n]+$", written)]
    assert len(fixed) > 20
    assert set(fixed) <= set(text.splitlines())


def test_only_the_typed_legend_explains_columns_as_paper_has_none(play, export):
    typed = play("hindernislauf", "anna,ben").types("legend")
    on_paper = export("hindernislauf", "out.txt").read_text().split("\n\n")[2].splitlines()
    assert [line for line in typed if "column" in line.lower()]
    assert on_paper[0] == "Legend"
    assert not [line for line in on_paper if "column" in line.lower()]


def test_the_set_up_is_that_of_a_real_game(play, export):
    text = export("malefiz", "out.txt").read_text()
    (listed,) = re.findall("Put the barricades on (.*)", text)
    position = play("hindernislauf", "anna,ben").state.position
    assert set(re.findall(r"[a-q]\d+", listed)) == position.barricades
    assert "only with a six. Put it on any of the start fields c1, g1, k1 or o1" in text
    assert "red c1, green g1, yellow k1 and blue o1" in text


def test_the_solution_of_the_example_takes_its_target(play, export):
    text = export("robots", "out.txt").read_text()
    robots = dict(re.findall(r"(\w+) ([a-p]\d+)", re.search(r"(?m)^Red \w+, .*", text)[0].lower()))
    target = {"square": re.search(r"Red to (\w+)", text)[1], "colour": "red"}
    faces = ["green-A", "blue-A", "red-A", "yellow-A"]
    table = play("robots", position={"faces": faces, "robots": robots, "target": target})
    moves = re.findall(r"Move \d: (\w+) from (\w)(\d+) to (\w)(\d+)", text)
    for robot, column, row, to_column, to_row in moves:
        way = "east" if to_column > column else "north" if int(to_row) > int(row) else "south"
        told = " ".join(table.types(f"{robot} {way}"))
        assert f"{to_column}{to_row}" in told
    assert "Solved in 4 moves" in told


@each
def test_brf_reads_back_as_the_rules(export, rules, game, lang):
    lines = [line for page in brf_pages(export(game, "out.brf", lang)) for line in page[:-1]]
    read = bare(lou_translate(f"{DISPLAY_TABLES['us']},{TABLES[lang]}", lines, "-b"))
    assert bare(rules(game, lang)) in read


def test_pef_passes_its_schema_and_has_the_cells_of_brf(export, tmp_path):
    files = [export(game, f"{game}-{lang}.pef", lang) for game, lang in CASES]
    assert schema_faults(files, tmp_path) == ""
    for path, (game, lang) in zip(files, CASES, strict=True):
        embossed = brf_pages(export(game, "out.brf", lang))
        assert [[*map(len, page)] for page in pef_pages(path)] == [
            [*map(len, page)] for page in embossed
        ]


@pytest.mark.parametrize(
    ("game", "lang", "page"), [("robots", "de", "a4"), ("hindernislauf", "en", "a3")]
)
def test_swell_paper_has_the_rules_on_further_sheets(export, rules, tmp_path, game, lang, page):
    first = export(game, "out.svg", lang, page=page)
    further = sheets(tmp_path)
    assert f"{further[0].name} " in export.said
    assert export.said.strip().endswith(further[-1].name)
    assert [labels(path)[-1].lstrip("\u2800") for path in further] == [
        spelt(str(number)) for number in range(2, len(further) + 2)
    ]
    lines = [line for path in further for line in labels(path)[:-1]]
    read = lou_translate(f"unicode.dis,{TABLES[lang]}", lines, "-b")
    assert bare(read) == bare(rules(game, lang))
    assert ElementTree.parse(first).find(".//*[@data-square='i9']") is not None
    for path in (first, *further):
        root = ElementTree.parse(path).getroot()
        width, height = map(float, root.get("viewBox").split()[2:])
        for dot in root.iterfind(".//{*}circle"):
            assert 7 < float(dot.get("cx")) < width - 7
            assert 7 < float(dot.get("cy")) < height - 7
    assert subprocess.check_output(["rsvg-convert", "-w", "99", further[0]]).startswith(b"\x89PNG")


@each
def test_without_liblouis_every_sign_of_the_rules_is_spelt(
    export, tmp_path, no_liblouis, game, lang
):
    export(game, "out.svg", lang)
    cells = "".join(line for path in sheets(tmp_path) for line in labels(path))
    assert cells.count({"en": "⠲", "de": "⠄"}[lang]) > 40
    assert "⠿" not in cells


@each
def test_the_colour_picture_prints_the_rules_inside_its_frame(rules, tmp_path, game, lang):
    assert call("export", game, "--colour", "--out", "out.svg", "--lang", lang).returncode == 0
    root = ElementTree.parse(tmp_path / "out.svg").getroot()
    printed = list(root.iterfind(".//{*}text"))
    assert bare(rules(game, lang)) in bare(text.text for text in printed).replace("- ", "-")
    assert max(float(text.get("y")) for text in printed) < float(root.get("height"))
    assert sheets(tmp_path) == []


def test_the_colour_picture_can_leave_the_solution_out(tmp_path):
    for flags, arrows in (([], 4), (["--no-solution"], 0)):
        call("export", "robots", "--colour", "--out", "out.svg", *flags)
        drawn = (tmp_path / "out.svg").read_text()
        assert (drawn.count("data-squares"), "Move 1:" in drawn) == (arrows, bool(arrows))


def test_every_name_of_a_game_gives_its_handout(export):
    for game in GAMES:
        names = [game.name, *game.aliases, game.name.upper(), game.aliases[0].title()]
        (text,) = {export(name, "out.txt").read_text() for name in names}
        assert "\nSetting up\n" in text


def test_a_file_or_a_save_of_that_name_wins_and_a_folder_does_not(play, export, tmp_path):
    (tmp_path / "robots").write_bytes(RACE.read_bytes())
    assert export("robots", "out.txt").read_text().startswith("Hindernislauf, position")
    play("hindernislauf", "anna,ben").types("name malefiz")
    assert "Played by Anna and Ben" in export("malefiz", "out.txt").read_text()
    (tmp_path / "ricochet").mkdir()
    assert export("ricochet", "out.txt").read_text().startswith("Ricochet Robots: rules")


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("hindernisslauf", "hindernislauf"),
        ("Malefitz", "malefiz"),
        ("Ricochet Robots", "ricochet"),
        ("chess", "robots or hindernislauf"),
    ],
)
def test_another_name_is_refused_with_one_that_works(refused, tmp_path, name, offered):
    assert refused(name, "out.txt").endswith(f"for a handout name {offered}.")
    assert not (tmp_path / "out.txt").exists()
