"""Game IDs and dumps. DriftingDroids itself wrote the cases, with their positions."""

import base64
import json
import textwrap
import tracemalloc
import zlib

import pytest

from access_game.core.message import Refusal
from access_game.games.ricochet import codes
from tests.rigs.command_line import call
from tests.rigs.data import ONE_CHIP, ROBOTS, cases, changed

CASES = {case["id"]: case for case in cases("driftingdroids.jsonl")}
PLAYABLE = [name for name, case in CASES.items() if "walls" in case]
HARD = "0765+42+2E21BD0F+93"
# The sample position.
SAMPLE = "0123+40+43BE56FE+D5"


def position(player):
    state = player.state
    return (
        state.board.walls,
        state.board.barriers,
        state.markers,
        state.target.square,
        state.target.colour,
    )


def dump_of(data):
    packed = base64.b64encode(len(data).to_bytes(4) + zlib.compress(data)).decode()
    return f"!DriftingDroids_game!{zlib.crc32(packed.encode()):08X}!{packed}!"


def unpacked(dump):
    return zlib.decompress(base64.b64decode(dump.split("!")[3])[4:])


def test_the_id_of_a_famous_puzzle_is_played(play):
    anna = play("robots", puzzle=HARD)
    assert anna.heard[1].startswith("Blue to d7")
    assert anna.heard[2].startswith("Red o14, green b14, blue n5, yellow p16.")
    line = "r e s w s e y s w gr s b s w n e s w s y s r w b n gr n w s b w s e"
    assert "Solved in 24 moves" in " ".join(anna.types(line))


@pytest.mark.parametrize("name", PLAYABLE)
def test_ids_and_dumps_give_what_drifting_droids_shows(play, tmp_path, name):
    case = CASES[name]
    wanted = position(play("robots", position=case))
    for code in filter(None, (case["game_id"], case["dump"])):
        (tmp_path / "p").write_text(f"{code}\n")
        for way in ({"puzzle": code}, {"position": code}, {"position": tmp_path / "p"}):
            assert position(play("robots", **way)) == wanted


@pytest.mark.parametrize("name", [name for name in PLAYABLE if CASES[name]["game_id"]])
def test_code_tells_the_id_that_drifting_droids_gives(play, name):
    anna = play("robots", position=CASES[name])
    assert anna.types("code id") == [f"DriftingDroids ID: {CASES[name]['game_id']}"]


def test_the_id_is_spelt_for_the_voice_and_is_the_only_code_of_d_faces(play):
    anna = play("robots", lang="de", position=ROBOTS)
    assert anna.types("code id") == [f"Spiel-ID für DriftingDroids: {SAMPLE}"]
    assert "0 1 2 3, plus, 4 0, plus, 4 3 B E" in anna.recorder.spoken[-1]
    game_id = CASES["D faces"]["game_id"]
    ben = play("robots", "ben", puzzle=game_id)
    assert ben.heard[0] == "DriftingDroids has no barriers on its D faces, so this board has none."
    assert ben.types("code") == [f"DriftingDroids ID: {game_id}"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"barriers": "on"}, "has no barriers"),
        ({"position": ONE_CHIP | {"walls": ["f3 e"]}}, "not made of the printed faces"),
        ({"position": changed(ROBOTS, target={"square": "a1", "colour": "red"})}, "not printed"),
        ({"position": ONE_CHIP | {"robots": {"red": "a1", "blue": "a2"}}}, "with no gap"),
    ],
)
def test_code_says_why_a_position_has_no_id(play, options, reason):
    assert reason in play("robots", **options).types("code id")[0]


def test_a_position_keeps_its_chips_but_for_those_of_absent_robots(play):
    assert "with 17 chips" in play("robots", position=CASES["D faces"]["dump"]).heard[1]
    told = play("robots", position=CASES["two robots"]["game_id"]).heard
    assert told[0].startswith("The targets of") and "with 9 chips" in told[1]


def test_solve_answers_each_code_of_a_file_however_it_was_pasted(tmp_path):
    wrapped = textwrap.indent("\n".join(textwrap.wrap(CASES["usual"]["dump"], 60)), "> ")
    (tmp_path / "p").write_text(f"From the forum\nGame ID: {SAMPLE.lower()}.\n\n{wrapped}\n")
    (tmp_path / "usual").write_text(json.dumps(CASES["usual"]))
    done = call("solve", "--json", tmp_path / "p")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["id"], first["length"]) == (SAMPLE, 6)
    assert (
        second["moves"] == json.loads(call("solve", "--json", tmp_path / "usual").stdout)["moves"]
    )
    assert done.stderr == "Skipped in line 1: From the forum\n"


def test_a_code_stands_in_for_a_file(tmp_path):
    assert "6 moves" in call("solve", SAMPLE).stdout
    assert "is a position of Ricochet Robots" in call("advise", SAMPLE).stderr
    assert call("export", CASES["edited"]["dump"], "--out", tmp_path / "p.txt").returncode == 0
    assert f"silver {CASES['edited']['robots']['silver']}" in (tmp_path / "p.txt").read_text()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("0765+42+2E21BD0F", "not a whole DriftingDroids game ID"),
        ("0765-42-2E21BD-93", "announces 4 robots but places 3"),
        ("O765+42+2E21BD0F+93", "not a whole DriftingDroids game ID"),
        ("0765+42+2E21BD+93", "announces 4 robots but places 3"),
        ("0765+41+2E21BD0F+93", "no target of that colour on d7"),
        ("0765+42+2E2EBD0F+93", "cannot both be on o14"),
        ("0765+42+7721BD0F+93", "in the middle block"),
        ("0765+22+2E21+93", "that robot must be on the board"),
        (CASES["usual"]["dump"][:-30], "cut off or changed"),
        (CASES["usual"]["dump"].lower(), "cut off or changed"),
        (dump_of(unpacked(CASES["usual"]["dump"])[:600]), "cut off or changed"),
        (dump_of(b"\1" + unpacked(CASES["usual"]["dump"])[1:]), "later version"),
        (CASES["12 by 14"]["dump"], "12 by 14 squares, and this game plays only 16 by 16"),
        (CASES["64 by 64"]["dump"], "64 by 64 squares"),
        (CASES["open middle"]["dump"], "always has the middle block"),
        (CASES["no target"]["dump"], "has no target"),
        ("board:16,16;\nmh0,0;\ntarget_red1,1;\nrobot_red7,3;", "Roboyard level"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_code_is_refused_with_its_cause(tmp_path, code, cause):
    (tmp_path / "p").write_text(f"\n{code}")
    typed, filed = call("puzzle", code), call("solve", tmp_path / "p")
    assert typed.returncode == filed.returncode == 2
    assert cause in typed.stderr and cause in filed.stderr and "line 2" in filed.stderr


def test_a_fact_beside_a_code_is_refused(tmp_path):
    for text, line in (
        (f"silver g1\n{HARD}", 1),
        (f"{HARD}\nsilver g1", 2),
        (f"{HARD} black g1", 1),
    ):
        (tmp_path / "p").write_text(text)
        assert f"line {line}: " in call("play", "robots", "--position", tmp_path / "p").stderr
    assert "does not belong" in call("puzzle", HARD, "easy").stderr


def test_a_dump_is_unpacked_only_as_far_as_a_board_goes():
    bomb = dump_of(unpacked(CASES["usual"]["dump"]) + bytes(20_000_000))
    tracemalloc.start()
    with pytest.raises(Refusal, match="dump-damaged"):
        codes.decode(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_the_exported_page_of_an_id_reads_back(play, tmp_path):
    code, page = "0765+42+2E21BD0F+93", tmp_path / "page.txt"
    assert call("export", code, "--out", page).returncode == 0
    assert position(play("robots", position=page)) == position(play("robots", puzzle=code))


@pytest.mark.parametrize("sign", [" ", "-", ""])
def test_an_id_that_lost_its_plus_signs_is_played(play, sign):
    code, wanted = HARD.replace("+", sign), play("robots", puzzle=HARD).state
    assert play("robots", puzzle=code).state == wanted
    assert play("robots", position=code).state.markers == wanted.markers
    assert "DriftingDroids game ID" in call("puzzle", "0765 42 2E21BD0F").stderr
