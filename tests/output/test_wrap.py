"""Lines on a small display are filled, and a number stays with its entry."""

import re
from itertools import pairwise
from random import Random

import pytest

from access_game.core.cells import BLANK
from access_game.games import GAMES
from access_game.output.braille.translator import Braille
from access_game.output.display.layout import text_lines
from access_game.output.wrap import SHORT_ITEM, fit
from tests.rigs.random_play import CARELESS

# Of 14, 20, 32, 40 and 80 cells, the last is kept for the marks.
WIDTHS = (13, 19, 31, 39, 79)
QUESTIONS = ("help", "rules", "more all", "tour", "status", "where", "board", "moves", "saves")


def lines(text, columns):
    return [line.cells for line in text_lines(text, columns - 1, None)]


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        (
            "Sagt, wie viele Züge ihr braucht, um das Ziel zu erreichen.",
            31,
            ["Sagt, wie viele Züge ihr", "braucht, um das Ziel zu", "erreichen."],
        ),
        ("1: barricade g7 from e5 +4", 20, ["1: barricade g7", "from e5 +4"]),
        ("12: d14 hits", 12, ["12: d14", "hits"]),
        ("1: a2\xa0from\xa0home", 14, ["1: a2 from", "home"]),
        ("2: Hindernislauf lernen", 14, ["2: Hindernisl", "auf lernen"]),
        ("r d12, gr o5, b g11, y o1", 17, ["r d12, gr o5,", "b g11, y o1"]),
        ("r d₁₂  gr o₅  b g₁₁  y o₁", 17, ["r d₁₂  gr o₅", "b g₁₁  y o₁"]),
        ("Hindernislauf, Anna", 14, ["Hindernisla", "uf, Anna"]),
        ("die Eingabeaufforderung ist leer", 14, ["die Eingabeau", "fforderung", "ist leer"]),
        ("sehr\xa0viele\xa0gebundene\xa0Wörter", 14, ["sehr viele", "gebundene", "Wörter"]),
    ],
)
def test_a_line_is_broken_late(text, columns, expected):
    assert lines(text, columns) == expected


def test_on_the_screen_a_long_word_stays_whole():
    assert fit("saved in /a/very/long/path now", 12, len) == [
        "saved in",
        "/a/very/long/path",
        "now",
    ]


def test_each_part_of_a_cut_word_routes_to_the_whole():
    first, second = text_lines("Eingabeaufforderung", 13, Braille("de-g0"))
    assert {*first.words, *second.words} == {"Eingabeaufforderung"}


def real_output(play, learn, game, lang):
    """All that the display gets in a stretch of careless play, and at the start of each lesson."""
    rng, (_, careless_line, _) = Random(13), CARELESS[game.name]
    players = [play(game.name, "anna,ben", lang, verbosity) for verbosity in ("normal", "full")]
    for player in players:
        for _ in range(12):
            player.types(careless_line(player.state, rng), rng.choice(QUESTIONS))
    players.append(learner := learn(game.name, lang))
    for number in range(1, len(game.tutorial.lessons) + 1):
        learner.types(f"lesson {number}", "lesson all")
    passages = (each for player in players for each in player.felt if not each.strip)
    return sorted({row for each in passages for row in each.text.splitlines() if row})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("lang", ["en", "de"])
def test_real_output_fills_its_lines_at_every_width(play, learn, game, lang):
    texts, rng = real_output(play, learn, game, lang), Random(5)
    tables = [Braille(f"{lang}-{kind}") for kind in ("comp8", "g1", "g2")]
    assert len(texts) > 80
    for text in texts:
        for width in rng.sample(WIDTHS, 2):
            plain = lines(text, width + 1)
            assert "".join(plain).replace(" ", "") == "".join(text.split())
            assert not any(line[0] in ",.:;?!" for line in plain[1:]), text
            table = rng.choice(tables)
            felt = [line.cells for line in text_lines(text, width, table)]
            assert all(0 < len(line) <= width for line in felt)
            if number := re.match(r"\d+:", text):
                assert len(felt[0]) > len(table.translate(number[0])) + 1, text
            # Only a short item of a terse list, or tied words, may move down in one piece.
            kept = 0 if text[-1] in ".!?" else max(SHORT_ITEM, width // 3)
            for line, following in pairwise([] if "\xa0" in text else felt):
                word = following.partition(BLANK)[0]
                assert width - len(line) <= max(len(word), kept), (text, width, table.name)
