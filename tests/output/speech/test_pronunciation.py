"""What the real eSpeak NG makes of our words."""

import re
import subprocess
from random import Random

import pytest

from access_game.core.board import COLUMNS, Square
from access_game.core.message import Message, Spelling, Style, Verbosity
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.output.presenter import utterance
from tests.rigs.messages import every_rendering
from tests.rigs.random_play import CARELESS

pytestmark = pytest.mark.desktop


def phonemes(language, texts):
    """Without the marks for stress, a string for each text."""
    text = "".join(f"{text}\nxylophon\n" for text in ["", *texts])
    command = ["espeak-ng", "-qx", "-v", language]
    said = subprocess.run(command, input=text, capture_output=True, encoding="utf-8").stdout
    # The first line tells how the word between the texts sounds in this language.
    between, _, rest = re.sub(r"[',_!|]", "", said).lstrip("\n").partition("\n")
    parts = rest.split(f"{between}\n")
    assert len(parts) == len(texts) + 1
    return [" ".join(part.split()) for part in parts[:-1]]


def spoken(language, values):
    levels = [Verbosity.TERSE, Verbosity.FULL, Verbosity.NORMAL]
    return sorted(
        {
            utterance([text])
            for game in GAMES
            for key, text in every_rendering(language, game.catalogues, [True], levels, values)
            if text and not key.startswith(("word-", "usage", "questions-of-"))
        }
    )


def letter_a_is_lost(texts):
    said = phonemes("en", texts)
    pairs = zip(texts, said, strict=True)
    return [
        t
        for t, sound in pairs
        if len(re.findall(r"eI ?wVn|eI ?w0n", sound)) < len(re.findall(r"(?i)\ba1\b", t))
    ]


def test_column_a_never_becomes_the_article():
    assert letter_a_is_lost(["Red at a1."])
    texts = [text for text in spoken("en", [Square("a1")]) if re.search(r"(?i)\ba1\b", text)]
    assert len(texts) > 100
    assert letter_a_is_lost(texts) == []


def misread_in_german(texts):
    """An ordinal where a sentence ends in a number, "eins Zug", a time of day or a decimal."""
    wrong = r"\b(?:fynft|drIt|tsvaIt|e:rst)@|aIns (?:tsu:k|SrIt|fElt|tSIp|ze:kUnd)|\bu:r\b|kOmA"
    # In "c1, Zug 2" the number does not count the noun.
    clauses = [re.sub(r"(\d), ", r"\1 und ", text) for text in texts]
    pairs = zip(texts, phonemes("de", clauses), strict=True)
    ordinals = re.compile(r"fünfte|dritte|zweite|erste|komma|uhr", re.IGNORECASE)
    return [text for text, sound in pairs if re.search(wrong, sound) and not ordinals.search(text)]


def test_german_numbers_are_read_as_meant(play):
    traps = ["Nach c5. rot", "Noch 1 Zug", "Noch 0:30", "Bei 3,5"]
    assert misread_in_german(traps) == traps
    texts = {text for text in spoken("de", [1, Square("c5")]) if re.search(r"\d", text)}
    # A way is told in steps only when it is too long to list.
    texts = {text for text in texts if "nach 1 Schritten" not in text}
    for game, (_, line, _) in CARELESS.items():
        rng, player = Random(5), play(game, "anna,ben", "de")
        for _ in range(150):
            if not player.table.match.is_over:
                player.types(line(player.state, rng))
        texts |= set(player.recorder.spoken)
    assert misread_in_german(sorted(texts)) == []


def test_the_german_voice_can_say_ricochet(play):
    assert phonemes("de", play("robots", lang="de").recorder.spoken)[0].startswith("ri:kOSe:")


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_symbol_is_left_for_the_voice_to_swallow(language):
    assert [
        text for text in spoken(language, [2]) if re.search("->|[→+|\u2800-\u28ff]", text)
    ] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_column_has_a_word_of_its_own_that_can_be_typed(play, language):
    style = Style(language, spelling=Spelling.ALPHABET)
    names = [catalog(language).render(Message(f"column-{c}"), style, spoken=True) for c in COLUMNS]
    assert len(set(phonemes(language, names))) == len(names) == 17
    anna = play("hindernislauf", "anna,ben", language)
    for column, name in zip(COLUMNS, names, strict=True):
        assert anna.types(f"{name} 3") == anna.types(f"{column}3")
    anna.types("spelling on", "c3")
    assert anna.recorder.spoken[-1].startswith(f"{names[2].capitalize()} 3")
