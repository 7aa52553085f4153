"""In chess notation, no mark after a square can be taken for another digit."""

import re

import pytest

from access_game.core.board import Square
from access_game.core.cells import BLANK, coordinate
from access_game.core.message import Message, Spelling, Style, Verbosity
from access_game.games import GAMES
from access_game.language.catalog import Catalog, catalog
from access_game.output.braille import tables
from tests.rigs.data import RACE, changed
from tests.rigs.messages import variables

ON_B1 = changed(RACE, players={"red": ["b1", "a1", "home", "home"], "blue": ["e5", *["home"] * 3]})


@pytest.mark.parametrize("table", [*tables.ours(), "fr-bfu-comp6.utb"])
@pytest.mark.parametrize("verbosity", ["terse", "normal"])
def test_a_blank_follows_each_square(play, table, verbosity):
    anna = play("hindernislauf", "anna,ben", None, verbosity, table, position=ON_B1)
    told = BLANK.join([*anna.types("chess on", "where"), ""])
    for square in ("a1", "b1", "e5", "a3", "i11"):
        assert coordinate(square) + BLANK in told


def test_the_display_gets_spaces_between_squares_and_the_screen_its_commas(play):
    anna = play("hindernislauf", "anna,ben", position=ON_B1)
    printed = anna.types("chess on", "where red")
    assert anna.felt[-1].text == "r a₁ b₁  2 home"
    assert printed == ["Red: a1, b1, 2 at home."]


@pytest.mark.parametrize(
    ("wording", "felt"),
    [
        ("{ $at }: empty, to { $at }.", "b₁  empty, to b₁"),
        ("From { $at }. To { $at }; or { $at }?", "From b₁ . To b₁ ; or b₁ ?"),
        ('Not "{ $at }" (or { $at })!', 'Not "b₁ " (or b₁ )!'),
        ("{ $at }-{ $at }", "b₁-b₁"),
    ],
)
def test_a_mark_that_carries_meaning_is_set_off(wording, felt):
    words = Catalog("en", {"line": f"line = {wording}\n"})
    text = words.render(Message("line", {"at": Square("b1")}), Style("en", spelling=Spelling.CHESS))
    assert text.replace("\xa0", " ") == felt


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_message_has_a_mark_directly_after_a_square(game, lang):
    words, squares = catalog(lang, game.catalogues), [Square("b1"), Square("a12")]
    texts = [
        words.render(
            Message(key, dict.fromkeys(names, squares)), Style(lang, level, Spelling.CHESS)
        )
        for key in words.sources
        if (names := variables(words, key))
        for level in Verbosity
    ]
    assert sum("b₁" in text for text in texts) > 100
    assert [text for text in texts if re.search(r"[₀-₉][^\s₀-₉-]", text)] == []
