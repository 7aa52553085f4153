"""The range of the first hint, and the other shortest solutions."""

import re

from access_game.core.text.fields import JsonValue
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver import alternatives as module
from access_game.games.ricochet.solver.alternatives import MOST_TOLD, alternatives
from access_game.games.ricochet.solver.engine import shortest
from tests.games.ricochet.reference import Reference, random_position
from tests.rigs.data import ROBOTS, changed

TWO_WAYS = changed(ROBOTS, robots={"red": "b2", "green": "o5", "blue": "g11", "yellow": "o1"})


def by_robot(line):
    return tuple(sorted(line, key=lambda slide: slide[0]))


def test_the_other_solutions_agree_with_the_reference():
    counts = set()
    for seed in range(64):
        position = random_position(seed)
        board, robots, target = read_puzzle(JsonValue(position))
        if line := shortest(board, Trail(robots), target, 4).moves:
            others, are_all = alternatives(board, Trail(robots), target, line)
            told = [by_robot([(s.robot, s.direction) for s in each]) for each in (line, *others)]
            expected = set(map(by_robot, Reference(position).solutions(len(line))))
            assert len(set(told)) == len(told) == min(len(expected), MOST_TOLD + 1), seed
            assert set(told) <= expected
            assert are_all == (len(told) == len(expected))
            counts.add(len(others))
    assert {0, 1, 2} <= counts


def test_another_order_is_no_other_solution(play):
    told = play("robots", position=ROBOTS).types("pass", "best")
    assert told[-2] == "It is the only shortest solution, apart from the order of moves."


def test_best_counts_lists_and_explains_the_others(play):
    player = play("robots", position=TWO_WAYS)
    assert player.types("pass", "best")[-2] == "1 other solution is just as short. Type best all."
    heading, *listed = player.types("best all")
    assert heading.startswith("All 2 solutions in 4 moves.")
    assert listed == ["1: red north east south east.", "2: blue south, red south east north."]
    assert player.types("best 2")[1] == "Blue goes south to g1 to stop red on f1."
    assert player.types("next")[0].startswith("Blue goes south to g1")
    assert player.types("best 3") == ["Choose a number from 1 to 2."]


def test_a_search_that_is_cut_short_claims_no_more_than_it_knows(play, monkeypatch):
    monkeypatch.setattr(module, "MOST_EFFORT", 3)
    told = play("robots", position=ROBOTS).types("pass", "best")
    assert told[-2].endswith("but the search stopped at its limit.")


def test_the_first_hint_is_a_range_that_does_not_give_the_length_away(play):
    places = set()
    for seed in range(12):
        player = play("robots", seed=seed)
        least, most = map(
            int, re.fullmatch(r"Hint: (\d+) to (\d+) moves.", player.types("hint")[0]).groups()
        )
        exact = int(re.fullmatch(r"Hint: (\d+) moves at best.", player.types("hint")[0])[1])
        assert most - least == 2
        places.add(exact - least)
    assert places == {0, 1, 2}


def test_the_range_says_more_than_the_level_of_a_puzzle(play):
    told = {play("robots", puzzle="medium", seed=seed).types("hint")[0] for seed in range(6)}
    assert told == {"Hint: 5 to 6 moves.", "Hint: 6 to 7 moves."}


def test_the_range_and_the_other_solutions_in_german(play):
    assert play("robots", lang="de", position=ROBOTS).types("tipp") == [
        "Tipp: Es sind 5 bis 7 Züge."
    ]
    player = play("robots", lang="de", position=TWO_WAYS)
    player.types("passe", "lösung")
    assert player.types("lösung alle")[1:] == [
        "1: Rot Nord Ost Süd Ost.",
        "2: Blau Süd, Rot Süd Ost Nord.",
    ]
