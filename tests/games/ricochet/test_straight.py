"""The house rule by which a robot need not turn."""

import json
import re

import pytest

from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import fast, plain
from tests.games.ricochet.reference import Reference, random_position
from tests.rigs.data import ROBOTS, changed
from tests.rigs.terminal import run

IN_LINE = changed(ROBOTS, robots={"red": "d3", "green": "o5", "blue": "g11", "yellow": "o1"})
TOLD = "House rule in this game: the robot may go straight to the target, without a turn."
SOLVED = "Solved in 1 move. Red f3."


@pytest.mark.parametrize("how", [{"straight": "on"}, {"position": IN_LINE | {"straight": True}}])
def test_the_robot_may_go_straight_also_after_a_resume(play, resume, how):
    player = play("robots", "anna,computer:hard", **{"position": IN_LINE} | how)
    assert TOLD in player.heard
    player.close()
    player = resume(player.save)
    assert player.types("hint length") == ["Hint: 1 move at best."]
    assert player.types("red east") == [SOLVED]
    assert "Computer bids 1. Type prove." in player.types("bid")
    assert player.types("prove")[0].startswith("Chip to Anna, 1 move as bid")
    assert player.types("best")[0].startswith("Last round: 1 move at best")
    for question in ("help turn", "help rules", "rules 2"):
        assert TOLD in player.types(question)


def test_the_example_of_help_turn_is_true(play):
    player = play("robots", position=IN_LINE)
    assert "red is on d3 and its target is f3" in player.types("help turn")[1]
    assert player.types("red east")[0].startswith("Not allowed")
    assert player.types("red north, south, east")[0].startswith("Solved in 3 moves")


def test_both_searches_agree_with_the_reference():
    lengths = set()
    for seed in (seed for seed in range(160) if seed & 8):
        position = random_position(seed)
        board, robots, target = read_puzzle(JsonValue(position))
        reference = Reference(position)
        length = next((n for n in (1, 2, 3) if next(reference.solutions(n), None)), None)
        quick = fast.solve(board, Trail(robots), target, most_moves=6).moves or ()
        slow = plain.solve(board, Trail(robots), target, 200_000, 6).moves or ()
        assert len(quick) == len(slow), seed
        assert (len(quick) if 0 < len(quick) <= 3 else None) == length, seed
        lengths.add(length)
    assert lengths == {1, 2, 3, None}


def test_solve_follows_the_position_and_the_flag(tmp_path):
    path = tmp_path / "positions.jsonl"
    positions = [IN_LINE, IN_LINE | {"straight": True}, IN_LINE | {"straight": False}]
    path.write_text("\n".join(map(json.dumps, positions)))
    for flags, lengths in (([], [3, 1, 3]), (["--straight"], [1, 1, 1])):
        done = run("solve", "--json", str(path), *flags)
        assert [json.loads(line)["length"] for line in done.stdout.splitlines()] == lengths
        assert not done.stderr


def test_another_value_is_refused():
    with pytest.raises(Refusal) as refused:
        read_puzzle(JsonValue(IN_LINE | {"straight": "perhaps"}))
    assert refused.value.message.args["field"] == "straight"


def test_a_code_carries_the_rule(play):
    codes = [
        play("robots", position=IN_LINE | {"straight": on}).types("code")[0] for on in (True, False)
    ]
    straight, usual = (play("robots", puzzle=code[5:]).types("red east")[0] for code in codes)
    assert straight == SOLVED
    assert usual.startswith("Not allowed")
    assert play("robots", puzzle=codes[1][5:], straight="on").types("red east")[0] == SOLVED
    assert "--straight" in play("robots", position=IN_LINE, straight="on").types("code id")[1]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_written_position_reads_back_with_the_rule(play, lang):
    told = play("robots", position=IN_LINE, straight="on", lang=lang).types("board file")[0]
    path = re.search(r"/\S+\.txt", told)[0]
    assert play("robots", position=path).types("red east") == [SOLVED]


def test_a_rematch_keeps_the_rule_and_can_drop_it_on_the_same_board(play):
    player = play("robots", position=IN_LINE, straight="on")
    assert TOLD in player.types("rematch yes")
    told = player.types("rematch turn rule yes")
    assert TOLD not in told
    assert "Same board, with the robots placed anew." in told
    assert TOLD in player.types("revanche geradeaus ja")
