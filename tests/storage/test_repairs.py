"""Saves that hold impossible numbers open again, and say what was repaired."""

import json
import shutil

import pytest

from access_game.games import GAMES
from access_game.storage import saves
from access_game.storage.loading import Damaged
from tests.rigs.data import DATA, RACE, ROBOTS, SOLUTION

HUGE = 10**30


def rewritten(path, change):
    """Lets `change` alter the list of the save's lines, as JSON."""
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    change(lines)
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def actions(lines, do=None):
    return [line for line in lines if "action" in line and do in (None, line["action"]["do"])]


@pytest.fixture
def save(play):
    """Anna has won a chip after a hint and a warning, and Ben has bid in the next round."""
    player = play("robots", "anna,ben", position=ROBOTS)
    player.types("hint", SOLUTION, "bid")
    player.waits(35)
    player.types("pass ben", "prove", "bid 9 ben")
    player.waits(5)
    player.close()
    return player.save


def opened(resume, path, **options):
    """The notices of repairs, and the status. A second opening needs no repair."""
    before, player = path.read_bytes(), resume(path, **options)
    notices, status = [line for line in player.heard if "Repa" in line], player.types("status")
    player.close()
    assert path.with_name(f"{path.name}.damaged").read_bytes() == before
    assert saves.load(path, GAMES).notices == []
    return notices, " ".join(status)


def test_the_save_that_a_guest_poisoned_opens_at_its_host(party, tmp_path):
    path = shutil.copy(DATA / "hint-overflow-save.jsonl", tmp_path)
    host = party.start("host", "resume", path, "--listen", "127.0.0.1:0")
    assert (
        "Repaired: a hint with an impossible number is left out, in line 5 of the save."
        in host.hears("Red d12")
    )
    assert "Bid 9 for Anna." in host.types("bid 9")
    host.leaves()


@pytest.mark.parametrize(
    "poison", [{"at_least": HUGE, "line": []}, {"made": HUGE}, {"axes": {"red": -HUGE}}]
)
def test_play_after_a_poisoned_hint_is_kept(save, resume, poison):
    rewritten(save, lambda lines: actions(lines, "hint")[0]["action"].update(poison))
    notices, status = opened(resume, save)
    assert [line[:42] for line in notices] == ["Repaired: a hint with an impossible number"]
    assert "55 seconds left. Bids: Ben 9. Chips: Anna 1, Ben 0." in status


def test_poisoned_hints_within_one_step_are_counted_in_german(save, resume):
    def poison(lines):
        at = lines.index(hint := actions(lines, "hint")[0])
        spoilt = hint | {"action": hint["action"] | {"fewest": HUGE}}
        lines[at : at + 1] = [{"type": "together", "lines": 3}, spoilt, hint, spoilt]

    notices, status = opened(resume, rewritten(save, poison), lang="de")
    assert notices[0].startswith("Repariert: 2 Tipps mit unmöglichen Zahlen fallen weg")
    assert "Anna 1, Ben 0" in status
    assert [type(e.action).__name__ for e in saves.load(save, GAMES).match.log].count("Hint") == 1


@pytest.mark.parametrize(
    ("poison", "told", "expected"),
    [
        ({"sand_ms": HUGE}, "the sand timer had an impossible length", "3,595 seconds left"),
        ({"sand_ms": -1}, "the sand timer had an impossible length", "3,595 seconds left"),
        ({"chips_to_win": 10**400}, "the number of chips to win was impossible", "55 seconds"),
    ],
)
def test_an_impossible_option_is_repaired(save, resume, poison, told, expected):
    notices, status = opened(resume, rewritten(save, lambda ls: ls[0]["setup"].update(poison)))
    assert [told in line for line in notices] == [True]
    assert expected in status
    assert "Chips: Anna 1, Ben 0." in status


def test_an_impossible_time_of_a_racing_computer_is_repaired(play, resume):
    player = play("robots", "anna,computer:hard", position=ROBOTS, race="on")
    player.types("bid 9")
    player.close()
    rewritten(
        player.save, lambda ls: actions(ls, "plan-race")[0]["action"]["finds"][0].update(ms=HUGE)
    )
    notices, status = opened(resume, player.save)
    assert "a computer had an impossible time for a bid" in notices[0]
    assert "Anna 9" in status


@pytest.mark.parametrize("leap", [HUGE, 10**12 - 10, 10**12 - 40_000])
@pytest.mark.parametrize("lasting", [False, True])
def test_a_leap_of_the_clock_is_closed_and_the_sand_keeps_its_pace(save, resume, leap, lasting):
    def poison(lines):
        timed = [line for line in lines if "at_ms" in line]
        for line in timed[1:] if lasting else timed[1:2]:
            line["at_ms"] += leap

    notices, status = opened(resume, rewritten(save, poison))
    assert ["the clock made an impossible leap" in line for line in notices] == [True]
    assert "55 seconds left. Bids: Ben 9. Chips: Anna 1, Ben 0." in status


def test_a_race_with_an_impossible_seed_and_time_goes_on(play, resume):
    def poison(lines):
        lines[0]["seed"] = HUGE
        actions(lines)[0]["at_ms"] = -HUGE

    player = play("hindernislauf", "anna,ben,cem", position=RACE)
    player.types("roll", "1", "put l7")
    status = " ".join(player.types("status"))
    player.close()
    notices, after = opened(resume, rewritten(player.save, poison))
    assert (len(notices), after) == (2, status)


def test_a_move_is_never_repaired_and_what_is_recovered_tells_its_repairs(save):
    def poison(lines):
        actions(lines, "hint")[0]["action"]["made"] = HUGE
        actions(lines, "bid")[-1]["action"]["moves"] = HUGE

    with pytest.raises(Damaged) as damaged:
        saves.load(rewritten(save, poison), GAMES)
    recovered = saves.recover(damaged.value, GAMES)
    assert [notice.key for notice in recovered.notices] == ["repaired-hint", "save-copied"]
    assert recovered.match.state.scores == (1, 0)


@pytest.mark.parametrize(
    "poison", [{"walls": [["z99", "east"]]}, {"faces": ["red-A"] * 4}, {"faces": ["wins"]}]
)
def test_a_board_that_cannot_exist_is_refused(save, poison):
    with pytest.raises(Damaged, match="save-ruined"):
        saves.load(rewritten(save, lambda lines: lines[0]["setup"]["board"].update(poison)), GAMES)


def test_a_hint_in_a_save_that_is_too_long_is_not_given_again(play, resume):
    def lengthen(lines):
        actions(lines, "hint")[0]["action"]["line"].insert(0, detour)

    anna, detour = (
        play("robots", position=ROBOTS),
        {"do": "slide", "robot": "green", "direction": "west"},
    )
    anna.types("hint")
    anna.close()
    rewritten(anna.save, lengthen)
    again = resume(anna.save)
    assert len(again.state.hints[0].line) == 7
    assert again.types("hint length") == ["Hint: 6 moves at best."]
