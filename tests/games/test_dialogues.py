"""The sample dialogues, word for word. A double slash is a new line."""

import re
import shlex

import pytest

from access_game.core.board import Square
from access_game.core.log import Proposal
from access_game.games.hindernislauf.actions import Die, Put, Roll
from access_game.games.hindernislauf.moves import Move
from tests.rigs.data import RACE, ROBOTS, ROOT
from tests.rigs.terminal import run

# What is typed, then the normal and the terse answer.
ROBOTS_DIALOGUE = {
    "en": """
(new round)
    Red to f3, walls north and east. // Red d12, green o5, blue g11, yellow o1.
    red to f3, walls N E // r d12, gr o5, b g11, y o1
into
    From south: f1 to f2. // From west: a3 to e3, side wall at d3.
    from S f1-f2 // from W a3-e3, side wall d3
r
    North d16, east p12, south d10, west a12.
    N d16 E p12 S d10 W a12
row 1
    Walls east of g1 and l1. Yellow o1.
    walls E of g1 l1, y o1
r n w s
    Red c1 via d16 and c16, move 3.
    r c1, move 3
r s
    Blocked by the edge. Red stays on c1.
    blocked, edge, r c1
b s
    Blue g1, move 4.
    b g1, move 4
r e n
    Solved in 6 moves. Red f3 via f1.
    solved in 6, r f3
bid
    Bid 6 for Anna. Ben, bid or pass.
    bid 6 Anna, Ben next
bid 7 anna
    Refused: bids only go down, and Anna has bid 6. To say who bids, add the name.
    refused, Anna has bid 6
pass
    Ben passes. Type prove.
    Ben passes, prove
prove
    Chip to Anna, 6 moves as bid. Anna 1, Ben 0.
    chip Anna, Anna 1, Ben 0
""",
    "de": """
(new round)
    Rot nach f3, Mauern im Norden und Osten. // Rot d12, Grün o5, Blau g11, Gelb o1.
    rot nach f3, Mauern N O // r d12, gr o5, b g11, ge o1
hinein
    Von Süden: f1 bis f2. // Von Westen: a3 bis e3, Seitenmauer bei d3.
    von S f1-f2 // von W a3-e3, Seitenmauer d3
r
    Nord d16, Ost p12, Süd d10, West a12.
    N d16 O p12 S d10 W a12
reihe 1
    Mauern östlich von g1 und l1. Gelb o1.
    Mauern O von g1 l1, ge o1
r n w s
    Rot c1 über d16 und c16, Zug 3.
    r c1, Zug 3
g s
    Grün oder Gelb? Tippe gr oder ge.
    grün oder gelb? gr, ge
b s
    Blau g1, Zug 4.
    b g1, Zug 4
r o n
    Gelöst in 6 Zügen. Rot f3 über f1.
    gelöst in 6, r f3
biete
    Anna bietet 6. Ben, biete oder passe.
    Gebot 6 Anna, Ben dran
biete 7 anna
    Das geht nicht: Gebote dürfen nur sinken, und Anna hat 6 geboten. Schreibe dazu, wer bietet.
    Anna hat schon 6 geboten
passe
    Ben passt. Tippe zeige.
    Ben passt, tippe zeige
zeige
    Chip für Anna, 6 Züge wie geboten. Stand: Anna 1, Ben 0.
    Chip für Anna, Anna 1, Ben 0
""",
}
RACE_DIALOGUE = {
    "en": """
roll
    You roll 4. // 1: e5 to g7, takes the barricade, 4 closer, safe. // 2: d1 to d3, 4 closer, \
safe. // More: 5 others.
    roll 4, 1: g7 barricade, 2: d3  more: 5
1
    You move from e5 to g7 and take the barricade. // Put it where? // 1: m7, directly ahead of \
green's leader. // 2: g5, directly ahead of blue's leader. // 3: f7, 6 steps ahead of blue's \
leader. // More: 1 other.
    r e5-g7 takes barricade  put where? // 1: m7 before gr, 2: g5 before b // \
3: f7 before b by 6  more: 1
threats
    Safe: nobody reaches you with one roll.
    safe
ahead green
    Green m6, 28 steps to go. Free: m7, l7. Barricade k7. A 3 takes the barricade. Beyond it: \
barricade i9 in 4 steps. // Or a way that is 10 steps longer. Barricade i9 in 17 steps, via m5, \
e5, e7, g7 and g9, past blue h5 and red g7. A 6 hits blue. Beyond it: barricade i10 in 1 step.
    gr m6, free m7 l7, barricade k7, // 3 takes it, beyond it barricade i9 in 4 // or 10 longer, \
barricade i9 in 17, via m5 // e5 e7 g7 g9, past b h5, r g7, 6 hits b, // beyond it barricade i10 \
in 1
put h1
    Refused: row 1 stays clear. Put it where?
    refused, not row 1, put where?
put l7
    You put the barricade on l7, 2 steps ahead of green.
    r barricade to l7
(green plays)
    Green moves from m6 to l7, takes the barricade and puts it on g8, directly ahead of you.
    gr m6-l7 barricade to g8
""",
    "de": """
würfeln
    Du würfelst eine 4. // 1: e5 nach g7, nimmt das Hindernis, 4 näher, sicher. // 2: d1 nach d3, \
4 näher, sicher. // Noch 5 Einträge, tippe mehr.
    Wurf 4, 1: g7 Hindernis, 2: d3  mehr: 5
1
    Du ziehst von e5 nach g7 und nimmst das Hindernis. // Wohin damit? // 1: m7, direkt vor Grün \
auf m6. // 2: g5, direkt vor Blau auf h5. // 3: f7, 6 Schritte vor Blau auf h5. // Noch ein \
Eintrag, tippe mehr.
    r e5-g7 nimmt Hindernis // wohin?  1: m7 vor gr, 2: g5 vor b // 3: f7 ist 6 vor b  mehr: 1
gefahr
    Du stehst sicher: Mit einem Wurf erreicht dich niemand.
    sicher
voraus grün
    Grün auf m6: noch 28 Schritte. Frei: m7, l7, dann Hindernis k7. Eine 3 nimmt das Hindernis. \
Dahinter: Hindernis i9 nach 4 Schritten. // Oder ein Umweg, der 10 Schritte kostet. Hindernis i9 \
nach 17 Schritten, über m5, e5, e7, g7 und g9, vorbei an Blau auf h5 und Rot auf g7. Eine 6 \
schlägt Blau. Dahinter: Hindernis i10 nach einem Schritt.
    gr m6, frei m7 l7, Hindernis k7, // 3 nimmt es, dahinter Hindernis i9 nach 4 // oder 10 \
länger, Hindernis i9 nach 17, // über m5 e5 e7 g7 g9, vorbei an b h5, // r g7, 6 schlägt b, \
dahinter Hindernis // i10 nach 1
lege h1
    Das geht nicht: Reihe 1 ist für Hindernisse verboten. Wohin damit?
    Reihe 1 ist verboten, wohin sonst?
lege l7
    Du legst das Hindernis auf l7, 2 Schritte vor Grün.
    r Hindernis nach l7
(green plays)
    Grün zieht von m6 nach l7, nimmt das Hindernis und legt es auf g8, direkt vor dir.
    gr m6-l7 Hindernis nach g8
""",
}
STYLES = [(lang, verbosity) for lang in ("en", "de") for verbosity in ("normal", "terse")]


def exchanges(dialogue, verbosity):
    lines = [line.strip() for line in dialogue.strip().splitlines()]
    answers = lines[1::3] if verbosity == "normal" else lines[2::3]
    return [
        (typed, answer.split(" // ")) for typed, answer in zip(lines[::3], answers, strict=True)
    ]


@pytest.mark.parametrize(("lang", "verbosity"), STYLES)
def test_robots_dialogue(play, lang, verbosity):
    player = play("robots", "anna,ben", lang, verbosity, position=ROBOTS)
    (_, opening), *middle, (prove, chip) = exchanges(ROBOTS_DIALOGUE[lang], verbosity)
    assert player.heard[-2:] == opening
    for typed, answer in middle:
        assert player.types(typed) == answer
    # The solution for Ben, and the next round, come after the chip.
    assert player.types(prove)[:1] == chip


@pytest.mark.parametrize(("lang", "verbosity"), STYLES)
def test_race_dialogue(play, lang, verbosity):
    player = play("hindernislauf", "anna,computer,computer", lang, verbosity, position=RACE)
    *typed_lines, (_, green) = exchanges(RACE_DIALOGUE[lang], verbosity)
    for typed, answer in typed_lines:
        # An answer waits for the computers, but not for ever.
        assert (player.types(typed, searches=False) or player.waits(60, searches=False)) == answer
    turn = [
        (1, Roll()),
        (None, Die(2)),
        (1, Move(Square("m6"), Square("l7"))),
        (1, Put(Square("g8"))),
    ]
    player.table.propose([Proposal(*step) for step in turn], 0)
    player.table.save()
    player.session.tell_news()
    assert player.heard[-len(green) :] == green


def documented_dialogues():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    pattern = r"^    \$ scripts/play (.*)\n((?:    .*\n)+)"
    return [found for page in pages for found in re.findall(pattern, page.read_text(), re.M)]


@pytest.mark.parametrize(("command", "dialogue"), documented_dialogues())
def test_dialogues_in_the_manual_are_real(command, dialogue):
    lines = [line.strip() for line in dialogue.splitlines()]
    typed = [line[2:] for line in lines if line.startswith("> ")]
    answers = [line for line in lines if not line.startswith("> ")]
    output = run(*shlex.split(command), lines=typed, cwd=ROOT).stdout.splitlines()
    assert output[: len(answers)] == answers


def test_the_readme_has_a_dialogue():
    assert documented_dialogues()
