"""With the real liblouis."""

import re
import subprocess
import sys

import pytest

from access_game.games import GAMES
from access_game.output.braille import tables
from access_game.output.braille.translator import Braille
from access_game.storage import results
from tests.rigs.data import RACE, ROBOTS, SOLUTION
from tests.rigs.messages import every_rendering
from tests.rigs.terminal import environment, run

STANDARD = {
    "de-g0": "de-g0.utb",
    "de-g1": "de-g1.ctb",
    "de-g2": "de-g2.ctb",
    "de-comp8": "de-de-comp8.ctb",
    "en-g1": "en-ueb-g1.ctb",
    "en-g2": "en-ueb-g2.ctb",
    "en-comp8": "en-us-comp8-ext.utb",
}
LINES = ["into", "r", "row 3", "board", "r s s", "help bid", "reset", SOLUTION, "prove", "status"]


def lou_translate(table, lines):
    text = "".join(f"{line}\n" for line in lines)
    command = ["lou_translate", f"unicode.dis,{table}"]
    output = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return output.stdout.replace(" ", "\u2800").splitlines()


def test_we_ship_seven_tables():
    assert tables.ours().keys() == STANDARD.keys()


@pytest.mark.parametrize(("table", "standard"), [*STANDARD.items(), ("fr-bfu-comp8.utb",) * 2])
def test_a_game_in_braille_is_what_lou_translate_makes_of_its_text(table, standard):
    game = ["play", "robots", "--position", ROBOTS, "--seed", 1]
    game += ["--lang", "de" if table.startswith("de") else "en"]
    text = run(*game, lines=LINES).stdout.splitlines()
    assert len(text) > 20
    # Otherwise the puzzle would be known the second time.
    results.path().unlink()
    brailled = run(*game, "--braille", table, lines=LINES).stdout.splitlines()
    assert brailled == lou_translate(standard, text)


@pytest.mark.parametrize("table", STANDARD)
def test_terse_lines_fit_40_cells_after_translation(play, table):
    style = table[:2], "terse", table
    robots = play("robots", "anna,ben", *style, barriers="on", silver="on")
    robots.types("board all", "help", "help bid", "r", "b", "into", "where", "row 9", "status")
    race = play("hindernislauf", "anna,computer,computer", *style, position=RACE)
    race.types("where", "board all", "roll", "1", "ahead", "put l7")
    assert all(re.fullmatch("[\u2800-\u28ff]{1,40}", line) for line in robots.heard + race.heard)


@pytest.mark.parametrize("table", STANDARD)
def test_no_message_has_a_character_that_a_table_lacks(table):
    texts = (
        text
        for game in GAMES
        for lang in ("en", "de")
        for _, text in every_rendering(lang, game.catalogues, [False])
    )
    characters = set("".join(texts)) - {"\n", "\xa0"}
    braille = Braille(table)
    # A missing character becomes an escape of eight cells or more.
    assert {char for char in characters if len(braille.translate(char)) > 4} == set()


def test_a_long_line_of_escapes_is_not_cut_short():
    braille = Braille("en-g1")
    assert braille.translate("🎲" * 50 + " end").endswith(braille.translate("end"))


def test_an_unknown_table_is_refused_with_close_names():
    result = run("play", "robots", "--braille", "en-ueb-g3.ctb")
    assert (result.returncode, result.stdout) == (2, "")
    assert "en-ueb-g2.ctb" in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_without_liblouis_the_game_says_so_once_and_plays_in_text(tmp_path):
    (tmp_path / "louis.py").write_text("raise SystemExit('the unrelated package was run')")
    program = (
        "from access_game.output.braille import search; search.ROOT = search.Path.cwd()\n"
        "from access_game.cli.main import main\n"
        f"main(['play', 'robots', '--braille', 'en-g1', '--position', {str(ROBOTS)!r}])"
    )
    result = subprocess.run(
        [sys.executable, "-c", program],
        input="r n\n",
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=environment(),
    )
    lines = result.stdout.splitlines()
    assert [line for line in lines if "python3-louis" in line] == lines[:1]
    assert lines[-1] == "Red d16, move 1."
