"""The colour SVG."""

import json
import subprocess
from xml.etree import ElementTree

import pytest

from access_game.cli.main import main
from tests.rigs.data import RACE, ROBOTS, ROOT

PUZZLES = [
    json.loads(line) for line in (ROOT / "tests/data/puzzles.jsonl").read_text().splitlines()
]


@pytest.fixture
def export(tmp_path):
    def written(source, *options):
        if isinstance(source, dict):
            (tmp_path / "position.json").write_text(json.dumps(source))
            source = tmp_path / "position.json"
        out = tmp_path / "out.svg"
        assert main(["export", str(source), "--out", str(out), *options]) == 0
        return ElementTree.parse(out).getroot()

    return written


def arrows(root):
    return [each.get("data-squares").split() for each in root.find("*[@id='moves']")]


def squares(root, kind):
    return {each.get("data-square") for each in root.findall(f"*/*[@class='{kind}'][@data-square]")}


def test_the_readme_has_the_real_picture_and_tells_its_way(export, tmp_path):
    root = export(ROBOTS, "--colour")
    assert arrows(root) == arrows(ElementTree.parse(ROOT / "docs/solution.svg"))
    ends = [way[-1] for way in arrows(root)]
    assert ends == ["g1", "d16", "c16", "c1", "f1", "f3"]
    alternative = (ROOT / "README.md").read_text().split("![")[1].split("](docs/solution.svg)")[0]
    assert all(f"to {end}" in alternative for end in ends)
    assert "Solved in 6 moves: blue south" in root.find("{*}desc").text
    assert subprocess.run(["rsvg-convert", tmp_path / "out.svg"], capture_output=True).stdout


def test_arrows_are_a_shortest_solution_and_bend_on_barriers(export):
    bent = 0
    for puzzle in [p for p in PUZZLES if p["barriers"] and 0 < (p["optimal"] or 0) < 8][:8]:
        ways, standing = arrows(export(puzzle, "--color")), set(puzzle["robots"].values())
        assert len(ways) == puzzle["optimal"] and ways[-1][-1] == puzzle["target"]["square"]
        for origin, *bends, end in ways:
            standing.remove(origin)
            standing.add(end)
            assert set(bends) <= {barrier["square"] for barrier in puzzle["barriers"]}
            bent += len(bends)
    assert bent


def test_a_puzzle_without_a_solution_says_so(export):
    position = {"walls": [], "robots": {"red": "a1"}, "target": {"square": "e5", "colour": "red"}}
    root = export(position, "--colour", "--lang", "de")
    assert arrows(root) == [] and root[-1].text == "Es gibt keine Lösung."


def test_the_solution_can_be_left_out(export):
    root = export(ROBOTS, "--colour", "--no-solution")
    assert arrows(root) == [] and "Solved" not in "".join(root.itertext())
    assert squares(root, "piece") == {"d12", "o5", "g11", "o1"}
    assert squares(root, "target") == {"f3"} and len(squares(root, "other-target")) == 16


def test_in_the_middle_of_a_proof_the_solution_begins_at_the_markers(export, play):
    table = play("robots", "anna,ben", position=ROBOTS)
    table.types("bid 6 anna", "pass ben", "pass anna", "prove r n")
    assert table.state.trail.runs
    root = export(table.save, "--colour")
    assert "d12" in squares(root, "piece") and len(arrows(root)) == 6


def test_hindernislauf_has_its_fields_and_names_stay_text(export, play):
    root = export(play("hindernislauf", "<b>&x,ben,cem", position=RACE).save, "--colour")
    assert len(squares(root, "field")) == 112 and len(squares(root, "barricade")) == 11
    assert squares(root, "piece") == {"e5", "d1", "m6", "h5"}
    assert "<b>&x" in "".join(root.find("*[@id='key']").itertext()).lower()


def test_in_a_game_the_picture_has_only_the_players_own_moves(play, home):
    told = play("robots", position=ROBOTS).types("r n", "show file")
    assert told[0].endswith("robots-picture.svg")
    assert arrows(ElementTree.parse(home / "robots-picture.svg")) == [["d12", "d16"]]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["x.brf", "--colour"], "end in .svg"),
        (["x.svg", "--no-solution"], "add --colour"),
        (["x.svg", "--colour", "--page", "a3"], "--page is for paper"),
    ],
)
def test_options_that_do_not_go_together(tmp_path, capsys, options, reason):
    out = tmp_path / options[0]
    assert main(["export", str(ROBOTS), "--out", str(out), *options[1:]]) == 2
    assert reason in capsys.readouterr().err and not out.exists()
