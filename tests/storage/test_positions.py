"""Positions in plain text, from files and through `setup`."""

import re
from itertools import combinations
from random import Random

import pytest

from access_game.games.ricochet import faces
from access_game.games.ricochet.notation import quarters
from access_game.games.ricochet.notation.facts import Printed
from tests.rigs.command_line import call
from tests.rigs.data import DATA, ONE_CHIP, RACE, ROBOTS, ROOT, cases
from tests.rigs.player import position_file
from tests.rigs.terminal import run

FACES = "faces green A, blue A, red A, yellow A\n"
PIECES = "red d12, green o5, blue g11, yellow o1\n"
SIDES = "red e5 d1\ngreen m6\nblue h5\n"
LYING = "barricades a3 i3 q3 g4 o4 g7 k7 i9 i10 i11 i13\n"
SEATS = {"robots": "anna", "hindernislauf": "anna,ben,cem"}


@pytest.fixture
def read(play, tmp_path):
    def state(game, text, encoding="utf-8", lang="en"):
        (tmp_path / "p").write_bytes(text.encode(encoding))
        return play(game, SEATS[game], lang, position=tmp_path / "p").state

    return state


@pytest.fixture
def sample(play):
    return lambda game: play(game, SEATS[game], position=ROBOTS if game == "robots" else RACE).state


def test_the_examples_of_the_manual_are_the_samples(read, sample):
    blocks = re.findall(r"(?:^    .*\n)+", (ROOT / "docs" / "positions.md").read_text(), re.M)
    for game, text in zip(("robots", "robots", "hindernislauf"), blocks, strict=True):
        assert read(game, text) == sample(game)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("robots", f"target f3\n{PIECES}green-A blue-A red-A yellow-A"),
        ("robots", f"Ricochet Robots\nPuzzle 1\n\n{FACES}robots: {PIECES}red target f3 # hard"),
        ("robots", f"{FACES}d12 red, o5 green\nblue robot on square g11; y o 1\ngoal: red hexagon"),
        ("hindernislauf", f"Hindernislauf\n{SIDES}{LYING}red to move, roll four"),
        (
            "hindernislauf",
            f"Rot: e5\nRot: d1\nGrün: m6, 3 im Haus\nBlau h5\n{LYING}Rot ist am Zug\nWurf 4",
        ),
    ],
)
def test_other_ways_to_write_the_samples(read, sample, game, text):
    assert read(game, text) == sample(game)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_text_position_as_editors_save_it(read, sample, encoding, line_end):
    text = (DATA / "sample-robots-de.txt").read_text().upper().replace(" ", " \t")
    assert read("robots", f"\n{text}\n".replace("\n", line_end * 2), encoding) == sample("robots")


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (
            "robots",
            f"gren o5\n{FACES}red d12\ntarget f3",
            'line 1: "gren" is unknown. Did you mean green?',
        ),
        (
            "robots",
            f"{FACES}red d12\n\nblue d12",
            "line 4: The red robot and the blue robot cannot",
        ),
        (
            "robots",
            f"{FACES}red h8",
            "line 2: The red robot cannot be on h8, which is in the middle",
        ),
        ("robots", f"{FACES}red d12\nred d13", 'line 3: "red d13" contradicts "red d12"'),
        ("robots", f"{FACES}red q1", "line 2: q1 is off the board"),
        ("robots", f"{FACES}blue d12\ntarget f3", "The red robot is missing"),
        ("robots", f"{FACES}{PIECES}", "The target is missing"),
        ("robots", f"{FACES}{PIECES}target a1", "line 3: These faces have no such target a1"),
        ("robots", f"{PIECES}target f3 red", "The north-west quarter is missing"),
        ("robots", "green triangle b14", "2 faces fit the north-west quarter"),
        ("robots", "red circle a16", "line 1: No face in the north-west fits"),
        (
            "robots",
            "faces red A, red B, blue A, green A",
            "line 1: Two quarters would have the same",
        ),
        ("robots", f"{SIDES}{LYING}turn red", "is a position of Hindernislauf"),
        ("robots", "Dear Ben", "holds no position"),
        ("hindernislauf", f"{SIDES}barricades e1\nturn red", "line 4: A barricade cannot be on e1"),
        ("hindernislauf", "red e5\nblue e5", "line 2: Two pawns cannot both be on e5"),
        ("hindernislauf", "red b2", "line 1: b2 is not a field"),
        ("hindernislauf", f"clasic rules\n{SIDES}", 'line 1: "clasic" is unknown'),
        (
            "hindernislauf",
            f"{SIDES}{LYING}turn yellow",
            "line 5: It is the turn of yellow, which has no",
        ),
        (
            "hindernislauf",
            f"{SIDES}{LYING}turn red\nroll 7",
            "line 6: A roll is a number from 1 to 6",
        ),
        ("hindernislauf", f"{SIDES}turn red", "The barricades are missing"),
        ("hindernislauf", ROBOTS.read_text(), "is a position of Ricochet Robots"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_names_its_line_and_the_fact(tmp_path, game, text, cause):
    (tmp_path / "p").write_text(text)
    done = call("play", game, "--position", tmp_path / "p", "--players", SEATS[game])
    assert done.returncode == 2
    assert cause in done.stderr


def test_any_two_targets_tell_a_face_and_its_corner():
    for name in faces.NAMES:
        for corner in range(4):
            for pair in combinations(quarters._chips(name, corner), 2):
                clues = [Printed(chip.square, chip.colour, chip.symbol) for chip in pair]
                assert quarters.candidates(clues)[corner] == [name]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_an_exported_page_reads_back(play, tmp_path, lang):
    rng = Random(lang)
    walled = [case | {"faces": None} for case in cases("puzzles.jsonl") if case["barriers"]]
    puzzles = [ONE_CHIP, *rng.sample(walled, 2), *rng.sample(cases("puzzles.jsonl"), 3)]
    for position in (*puzzles, *rng.sample(cases("hindernislauf-moves.jsonl"), 6)):
        game = "robots" if "robots" in position else "hindernislauf"
        players = ",".join("abcd"[: len(position.get("players", "a"))])
        first = play(game, players, lang, position=position)
        call("export", position_file(position), "--out", tmp_path / "p.txt", "--lang", lang)
        again = play(game, players, position=tmp_path / "p.txt")
        if game == "robots":
            assert again.state == first.state
        else:
            assert again.state.position == first.state.position
            assert again.types("roll") == play(game, players, position=position).types("roll")


def test_a_page_with_a_barricade_in_hand_is_refused(play, home):
    play("hindernislauf", "anna,ben,cem", position=RACE).types("roll, e5 g7", "board file")
    assert "barricade is in hand" in run("advise", home / "hindernislauf-board.txt").stderr


def test_export_and_advise_through_the_command_line(tmp_path):
    page = tmp_path / "page.txt"
    result = run("export", DATA / "sample-hindernislauf.txt", "--out", page, "--lang", "de")
    assert (result.returncode, result.stdout) == (0, f"Die Stellung steht jetzt in {page}\n")
    answers = [run("advise", "--json", "--level", "easy", file).stdout for file in (page, RACE)]
    assert answers[0].split('"moves"')[1].split('"move"')[0] in answers[1]


def test_setup_finds_the_faces_and_takes_corrections(play):
    anna = play("robots")
    before = anna.state
    assert anna.types("setup", "green triangle b14")[1].startswith("2 faces fit.")
    anna.types("red e15", "blue a", "red A", "vortex f8", "d12")
    assert "cannot both be on d12" in anna.types("d12")[0]
    assert anna.types("o6", "undo")[1].startswith("Green robot:")
    assert anna.types("o five", "g10, yellow o1")[0] == "Blue g10, yellow o1."
    assert anna.types("none", "red hexagon", "blue g11")[1].startswith("Complete.")
    assert anna.state == before
    anna.types("yes")
    assert anna.table.match.setup == play("robots", position=ROBOTS).table.match.setup


def test_setup_in_german_survives_a_restart_and_fills_the_seats(play):
    anna = play("hindernislauf", "anna,ben", "de", "terse")
    anna.types("aufbau", "hindernislauf", "e5 d1", "m6")
    anna = play("hindernislauf", "anna,ben", "de", "terse")
    assert "r e5, d1" in " ".join(anna.types("aufbau"))
    assert "Reihe 1" in " ".join(anna.types("keine", "h5", "a1"))
    anna.types(LYING.removeprefix("barricades").strip(), "rot", "vier", "ja")
    setup, wanted = (
        anna.table.match.setup,
        play("hindernislauf", "a,b,c", position=RACE).table.match.setup,
    )
    assert (setup.sides, setup.barricades, setup.first_roll) == (wanted.sides, wanted.barricades, 4)
    assert [player.name for player in setup.players] == ["Anna", "Ben", "Computer 2"]


def test_setup_can_be_left_and_lets_general_commands_through(play):
    anna = play("robots", position=ROBOTS)
    assert anna.types("setup", "verbosity full") == ["Verbosity: full."]
    assert anna.types("quit", "no") == ["The game goes on."]
    anna.interrupts()
    assert anna.types("r n")[0].startswith("Red d16")


def test_json_values_as_hands_and_spreadsheets_write_them(read, sample):
    text = RACE.read_text().replace('"home"', '"\N{FULLWIDTH LATIN SMALL LETTER H}ome."', 1)
    assert read("hindernislauf", re.sub(r'("roll": ?4)', r"\1.0", text)) == sample("hindernislauf")
