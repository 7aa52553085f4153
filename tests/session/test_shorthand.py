"""Arrows and run-together letters are moves, and everyday words are not."""

import pytest

from tests.rigs.data import RACE, ROBOTS


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("en", "red north ← south", "red north west south"),
        ("en", "R↑B↓", "red north blue south"),
        ("en", "red ⬆\N{VARIATION SELECTOR-16} ⇒", "red north east"),
        ("en", "r ^ < v", "red north west south"),
        ("en", "red -> north", "red north"),
        ("en", "rN -> bS", "red north blue south"),
        ("en", "red north => blue south", "red north blue south"),
        ("en", "red -> <-", "red east west"),
        ("en", "red ^, v", "red north south"),
        ("en", "rot NOS", "red north east south"),
        ("en", "> red north", "red north"),
        ("en", "bS rN", "blue south red north"),
        ("en", "BS, RN", "blue south red north"),
        ("en", "bSrN", "blue south red north"),
        ("en", "red NWS", "red north west south"),
        ("en", "rnws bs", "red north west south blue south"),
        ("en", "red ne", "red north east"),
        ("en", "gW yN", "green west yellow north"),
        # Alone and in small letters, rs is short for reset.
        ("en", "rS", "red south"),
        ("en", "bn rs", "blue north red south"),
        ("de", "rot NOS", "red north east south"),
        ("de", "rot so", "red south east"),
        ("de", "geN grW", "yellow north green west"),
    ],
)
def test_shorthand_makes_the_same_moves_as_words(play, lang, typed, meant):
    short, long = (play("robots", lang=lang, position=ROBOTS) for _ in range(2))
    assert short.types(typed) == long.types(meant)
    assert len(short.context.notes[0].steps) >= 1
    assert short.context.notes == long.context.notes


@pytest.mark.parametrize(
    "typed",
    [
        "ben",
        "yes",
        "red now",
        "red north news",
        "grew",
        "gegen",
        "red soon",
        "red wo",
        "red wes",
        "red north sew",
        "SOS",
        "yse",
        "red north ow",
        "red NOW",
        "grown",
        "ewe",
    ],
)
def test_an_everyday_word_is_no_move(play, typed):
    anna = play("robots", position=ROBOTS)
    assert anna.types(typed, "line") == ["No moves yet."]


def test_a_german_g_is_not_guessed_in_shorthand_either(play):
    assert play("robots", lang="de").types("gN") == ["Grün oder Gelb? Tippe gr oder ge."]


@pytest.mark.parametrize("typed", ["e5 → g7", "e5->g7", "e5 > g7"])
def test_an_arrow_between_two_squares_means_to(play, typed):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("roll", typed)[0].endswith("to g7 and takes the barricade.")
