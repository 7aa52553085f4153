"""The promises of docs/command-line.md."""

import json
import subprocess
import sys
import zipfile

import pytest

from tests.rigs.data import ONE_CHIP, RACE, ROBOTS, ROOT, SOLUTION, cases, changed
from tests.rigs.player import position_file
from tests.rigs.terminal import COMMAND, environment, run


def test_a_piped_game_is_plain_lines_and_resumes():
    first = run(
        "play",
        "ricochet",
        "--players",
        "anna,computer",
        "--position",
        position_file(ONE_CHIP),
        lines=["r n w s"],
    )
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout.endswith("yellow o1.\nRed c1 via d16 and c16, move 3.\n")
    second = run("resume", lines=["b s", "r e n", "bid", "prove"])
    assert "Solved in 6 moves" in second.stdout
    assert second.stdout.endswith("Anna wins with 1 chip.\n")
    assert run("resume").returncode == 2


@pytest.mark.parametrize("name", ["hindernislauf", "malefiz", "barrikade", "barricade"])
def test_computers_alone_play_to_the_end(name):
    result = run("play", name, "--players", "computer:easy,computer:hard", "--rules", "classic")
    assert " wins with " in result.stdout.splitlines()[-1]


def test_piped_output_is_utf_8_whatever_the_locale():
    env = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "LANGUAGE": "de_DE"}
    assert "Grün o5" in run("play", "robots", "--position", ROBOTS, env=env).stdout


def test_windows_line_ends_and_a_last_line_without_an_end():
    command = [*COMMAND, "play", "robots", "--position", ROBOTS]
    typed = b"\xef\xbb\xbfr n\r\nzur\xfcck\r\nb s"
    output = subprocess.run(command, input=typed, capture_output=True, env=environment()).stdout
    assert output.splitlines()[3:] == [
        b"Red d16, move 1.",
        b"Red d12 again, no moves made.",
        b"Blue g1, move 1.",
    ]


def test_a_reader_that_goes_away_is_no_error():
    command = [*COMMAND, "play", "hindernislauf", "--players", "computer,computer"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment(), **pipes) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "is no command"),
        ("play", "robots or hindernislauf"),
        ("play chess", "robots or hindernislauf"),
        ("play robots extra", "one word too many"),
        ("play robots --player anna", "did you mean --players"),
        ("play robots --players", "needs a value"),
        ("play robots --silver=yes", "takes no value"),
        ("play robots --players anna,Anna", "Two players are called"),
        ("play robots --players anna,,ben", "cannot be a name"),
        ("play robots --players computer:genius", "easy, medium or hard"),
        ("play robots --players " + ",".join(["computer"] * 65), "1 to 64 players"),
        ("play robots --timer 5", "10 to 3,600 seconds"),
        ("play robots --seed x", "whole number"),
        ("play robots --lang fr", "en or de"),
        ("play robots --verbosity loud", "terse, normal or full"),
        ("play robots --board red-A", "four faces"),
        ("play robots --chips 18", "1 to 17"),
        ("play robots --position nowhere.json", "no such file"),
        ("play robots --position README.md", "README.md, line "),
        (f"play robots --position {RACE}", "is a position of Hindernislauf"),
        (f"play robots --position {ROBOTS} --silver", "cannot change a position"),
        (f"play malefiz --position {RACE} --players a,b", "name 3 players"),
        ("play malefiz --silver", "hindernislauf; use it with play robots, puzzle or host robots."),
        ("stats --seed 1", "does not go with stats; use it with drill, play, puzzle or host."),
        ("help dance", "is no command"),
        ("host chess --help", "robots or hindernislauf"),
        ("play malefiz --rules ludo", "hindernislauf or classic"),
        ("play malefiz --players anna --lang de", "2 bis 4 Personen"),
        ("resume", "no unfinished game"),
        ("resume README.md", "not a saved game"),
        ("solve", "needs a position file"),
        ("solve docs", "that is a folder"),
        (f"advise --level top {RACE}", "easy, medium or hard"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_usage_error_is_one_sentence_and_leaves_nothing(arguments, cause, home):
    result = run(*arguments.split(), cwd=ROOT)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not home.exists()


@pytest.mark.parametrize(
    ("command", "file", "check"),
    [
        (
            "solve",
            "puzzles.jsonl",
            lambda case, got: got["length"] == len(got["moves"]) == case["optimal"],
        ),
        ("advise", "hindernislauf-moves.jsonl", lambda case, got: got["moves"] == case["moves"]),
    ],
)
def test_each_json_answer_comes_before_the_next_position_is_read(command, file, check):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, command, "--json", "-"], env=environment(), **pipes) as game:
        for case in (cases(file)[0], cases(file)[2]):
            print(json.dumps(case), file=game.stdin, flush=True)
            answer = json.loads(game.stdout.readline())
            assert answer["id"] == case["id"]
            assert check(case, answer)
    assert game.returncode == 0


def test_solve_reports_an_unsolvable_position():
    alone = {"walls": [], "robots": {"red": "a1"}, "target": {"square": "e5", "colour": "red"}}
    answer = json.loads(run("solve", "--json", "-", lines=[json.dumps(alone)]).stdout)
    assert answer.pop("cpu_ms") >= 0
    assert answer == {"id": None, "length": None, "moves": None, "reason": "unsolvable"}


def test_a_solution_can_be_typed_as_it_is_told(play):
    told = run("solve", ROBOTS, "--lang", "de").stdout.splitlines()[-1]
    anna = play("robots", position=ROBOTS)
    assert anna.types(told.partition(":")[2])[0].startswith("Solved in 6 moves")
    assert anna.types("reset", SOLUTION)[0].startswith("Solved in 6 moves")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_position_file_as_editors_save_it(play, tmp_path, encoding, line_end):
    text = json.dumps(changed(ROBOTS, id="Übung"), indent=2, ensure_ascii=False).upper()
    (tmp_path / "p").write_bytes(f"\n{text}\n\n".replace("\n", line_end).encode(encoding))
    assert play("robots", position=tmp_path / "p").state == play("robots", position=ROBOTS).state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"walls": [],\n"robots": {"red": "a1"},\n"target" 3\n}', "line 3: this cannot be read"),
        ('\n{"robots": {"red": "a1", "Red": "a2"}}', 'line 2: The entry "Red" is given twice'),
        ('{"a":' * 9000 + "1" + "}" * 9000, "line 1: this cannot be read"),
        ('{"walls": [', "line 1: this cannot be read"),
        ("", "holds no position"),
    ],
    ids=range(5),
)
def test_an_unreadable_position_names_its_line(tmp_path, text, cause):
    (tmp_path / "p").write_text(text)
    assert cause in run("solve", tmp_path / "p").stderr


def test_the_wheel_plays_in_braille_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    entry_points = next(tmp_path.glob("*.dist-info/entry_points.txt")).read_text()
    assert "access-game = access_game.__main__:run" in entry_points
    assert len(list((tmp_path / "access_game" / "tables").glob("*.ctb"))) == 7
    for game in ("robots", "hindernislauf"):
        result = run("play", game, "--braille", "de-g2", "--lang", "de", cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, "")
        assert "\u2800" in result.stdout
