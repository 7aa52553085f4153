"""German as a German player would write it, in the catalogues and at the prompt."""

import re

import pytest

from tests.games.hindernislauf.games import position
from tests.rigs.data import ROOT

FAULTS = {
    "assumes hearing": r"\b(an|mit|zu)?hör(e|en|st|t)\b(?! du auf)|\bliest (\w+ ){1,3}vor\b",
    "a second name": r"Rechner|Barrikade|Braillezelle|gespeicherte[nms]? Spiele?\b|Eingabetaste",
    "no article": r"von (Haus|zu Hause)\b|\.von = zu Hause|Enter für \{",
    "word for word": r"Enter allein|um den Anfang|teuerste|\bhältst\b|kommen über .* herein"
    r"|(Sprachausgabe|Übersetzung|Braillezeile|Töne) geh(t|en)[:,]|Tippe nächster\b",
    "telegram": r"abgelehnt,|nicht Reihe 1|\? für Neue|Enter spielt|Gefahr:? \{|\} vorn,",
}
# These are about a voice or a sound.
AUDIBLE = ("speech-reader", "two-voices", "sounds-on", "reader-running")
# These list what can be typed.
TYPED = ("word-", "term-", "phrases", "related")


def entries():
    for path in sorted((ROOT / "access_game").rglob("de/*.ftl")):
        found = re.findall(r"^[a-z].*\n(?: .*\n)*", path.read_text("utf-8"), re.MULTILINE)
        yield from (entry for entry in found if not entry.startswith(AUDIBLE + TYPED))


@pytest.mark.parametrize("fault", FAULTS)
def test_no_entry_has_the_fault(fault):
    told = list(entries())
    assert len(told) > 1000
    assert [entry for entry in told if re.search(FAULTS[fault], entry, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    "typed", ["setze c1 ein", "setze eine Figur auf c1 ein", "auf c1 einsetzen", "c1 einsetzen"]
)
def test_a_pawn_enters_in_german_word_order(play, typed):
    jana = play("hindernislauf", "jana,ben", "de", position=position("home", roll=6))
    jana.types("würfeln", typed)
    assert jana.state.position.pawns["red"] == ("c1",)
