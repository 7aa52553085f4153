"""What a glance gives, as it is printed, against a plain reference."""

import re
from random import Random

import pytest

from tests.games.ricochet.reference import BOTH, STEPS, Reference, name, random_position, spot
from tests.rigs.data import ROBOTS, changed

SQUARE = r"\b[a-p]\d+\b"
WAY = r"((?:north|east|south|west|, )+)"
CROSSING = re.compile(
    rf"(\w+) {WAY} to (the target|\w+), with a blocker on (\w+)\.(?: Then {WAY} to the target.)?"
)
NUMBERS = {"One": 1, "Two": 2, "Three": 3}


def with_red_on(square, **changes):
    robots = {"red": square, "green": "o5", "blue": "g11", "yellow": "o1"}
    return changed(ROBOTS, robots=robots, **changes)


def whole(player, question):
    told = player.types(question)
    return [*told[:-1], *player.types("more all")] if told[-1].startswith("More:") else told


def stirred(play, seed, depth):
    """A player and the reference, after the same trial moves and imagined robots."""
    position, rng = random_position(seed), Random(seed)
    player, reference = play("robots", position=position, glance=depth), Reference(position)
    for _ in range(rng.choice([0, 0, 1, 3])):
        robot, direction = rng.choice(list(reference.robots)), rng.choice(list(STEPS))
        start, others = (reference.robots[robot], reference.axes[robot]), reference.others(robot)
        if rng.random() < 0.3:
            free = [at for at in player.state.board.bare_squares if spot(at) not in others]
            square = rng.choice([at for at in free if spot(at) != start[0]])
            player.types(f"if {robot} {square}")
            reference.robots[robot], reference.axes[robot] = spot(square), BOTH
        elif (stop := reference.stop(robot, *start, direction, others)) and stop[
            0
        ] != reference.goal:
            player.types(f"{robot} {direction}")
            reference.move(robot, direction)
    return player, reference


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("first", [0, 16, 32])
def test_reach_and_who_agree_with_the_reference(play, first, depth):
    for seed in range(first, first + 16):
        player, reference = stirred(play, seed, depth)
        reaches = {robot: reference.reach(robot, depth) for robot in reference.robots}
        for robot, expected in reaches.items():
            told = whole(player, f"reach {robot}")
            listed = [
                (x, NUMBERS.get(line.split()[0])) for line in told for x in re.findall(SQUARE, line)
            ]
            assert sorted(listed) == sorted(expected.items()), (seed, robot)
            takes = robot in reference.takers and name(reference.goal) in expected
            assert ("takes the target" in told[0]) == takes
        squares = sorted({square for each in reaches.values() for square in each})
        for square in {*Random(seed).sample(squares, 3), name(reference.goal), "e4"}:
            told = re.findall(
                rf"(\w+) in (\d) moves?, {WAY} to", " ".join(whole(player, f"who {square}"))
            )
            expected = {robot: each[square] for robot, each in reaches.items() if square in each}
            assert {robot.lower(): int(moves) for robot, moves, _ in told} == expected, seed
            assert [moves for _, moves, _ in told] == sorted(moves for _, moves, _ in told)
            for robot, way in ((robot.lower(), way.split(", ")) for robot, _, way in told):
                start = reference.robots[robot], reference.axes[robot]
                end = reference.follow(robot, start, way, reference.others(robot))
                assert (name(end[0]), len(way)) == (square, expected[robot])


@pytest.mark.parametrize(("depth", "first"), [(1, 0), (1, 16), (2, 32), (2, 48), (2, 64), (3, 80)])
def test_crossings_agree_with_the_reference(play, depth, first):
    counts = []
    for seed in range(first, first + 16):
        player, reference = stirred(play, seed, depth)
        found, lengths = {robot: {} for robot in reference.takers}, []
        for told in filter(None, map(CROSSING.fullmatch, whole(player, "crossings"))):
            robot, way, square, blocker, finish = (
                x.lower().replace(",", "") for x in told.groups("")
            )
            (*before, last), finish, others = way.split(), finish.split(), reference.others(robot)
            start = reference.robots[robot], reference.axes[robot]
            start = reference.follow(robot, start, before, others)
            stop = reference.follow(robot, start, [last], others | {spot(blocker)})
            assert name(stop[0]) == square.replace("the target", name(reference.goal))
            assert (
                reference.follow(robot, stop, finish, others | {spot(blocker)})[0] == reference.goal
            )
            lengths.append(len(before) + 1 + len(finish))
            found[robot][name(stop[0]), blocker] = lengths[-1]
        assert found == {robot: reference.crossings(robot, depth) for robot in found}, seed
        assert lengths == sorted(lengths)
        assert len(lengths) == sum(map(len, found.values()))
        counts.append(len(lengths))
    assert sum(counts) > 16


def test_the_questions_on_the_sample_position(play):
    player = play("robots", position=ROBOTS)
    assert (
        player.types("walls")
        == player.types("walls f3")
        == [
            "Walls north and east of f3.",
            "Further out: south free to f1, then the edge; west free to a3, then the edge.",
        ]
    )
    assert player.types("walls green south") == ["From o5: south free to o2, then yellow on o1."]
    assert player.types("scan all")[0] == "Red d12: north d16, east p12, south d10, west a12."
    assert len(player.types("scan all")) == 4
    assert player.types("reach red") == [
        "One move: d16, p12, d10, a12.",
        "Two moves: l16, c16, p6, l10, a16, a11.",
    ]
    assert player.types("reach")[0] == "Red d12."
    assert player.types("who g1") == ["Blue in 1 move, south to g1."]
    both = ["Red cannot stop on c2 within 2 moves.", "Red in 2 moves, north, west to c16."]
    assert player.types("who r c2, c16") == player.types("who red c2 and c16") == both
    assert player.types("reach all")[0] == " ".join(player.types("reach"))
    assert player.types("who g11") == ["Blue stands on g11."]
    assert player.types("who green g1") == ["Green cannot stop on g1 within 2 moves."]
    assert player.types("crossings") == [
        "Red north, west, south to c3, with a blocker on c2. Then east to the target."
    ]
    assert player.types("crossings blue")[0].startswith("The target is for red")
    assert player.types("who h8") == ["h8 is in the middle block, where no robot can go."]


def test_walls_sees_a_barrier_and_an_imagined_robot(play):
    barriers = [{"square": "c3", "colour": "green", "slant": "/"}]
    player = play("robots", position=changed(ROBOTS, faces=None, barriers=barriers))
    assert player.types("if blue f2", "walls")[1] == (
        "Further out: south, blue on f2; west free to d3, then green barrier c3 rising."
    )


def test_into_names_a_lane_that_a_robot_shuts(play):
    told = play("robots", position=ROBOTS).types("if blue f2", "into")
    assert told[-1] == "From south: shut by blue on f2."


def test_the_new_words_leave_the_shorthand_alone(play):
    assert play("robots", position=ROBOTS).types("rw") == ["Red a12, move 1."]


def test_a_scan_names_the_lifted_robot_and_the_turn_rule(play):
    player = play("robots", position=with_red_on("d3"))
    assert player.types("scan red") == ["North d9, east f3 target but needs a turn first, west a3."]
    assert player.types("scan a3")[0].endswith(". Red lifted from d3.")
    assert player.types("scan a3 blue")[0].endswith(". Blue lifted from g11.")
    assert "lifted" not in player.types("scan g11")[0]
    assert player.types("reach a3")[0] == "If red stood on a3, lifted from d3:"
    straight = play("robots", position=with_red_on("d3"), straight="on")
    assert straight.types("scan red") == ["North d9, east f3 target, west a3."]


def test_a_cut_list_says_so(play):
    player = play("robots", position=with_red_on("b10"), glance=3)
    told = player.types("crossings")
    assert len(told) == 4
    assert told[-1] == f"More: {len(player.types('more all'))} others."
    assert player.types("crossings all")[:3] == told[:3] != player.types("cr all")


def test_with_the_vortex_reach_is_about_every_robot(play):
    position = with_red_on("d12", target={"square": "f8", "colour": "any"})
    told = whole(play("robots", position=position), "reach")
    assert sorted(line.split()[0] for line in told) == ["Blue", "Green", "Red", "Yellow"]


def test_each_seat_has_its_own_glance_and_the_table_is_told(play, resume):
    player = play("robots", "anna,ben,cem", position=ROBOTS, glance="anna:3,ben:1")
    told = "Glance: 3 moves for Anna; 2 moves for Cem; 1 move for Ben."
    assert told in player.heard
    player.close()
    player = resume(player.save)
    assert told in player.heard
    lines = [len(player.types(f"seat {who}", "reach red")) for who in ("anna", "ben", "cem")]
    assert lines == [3, 1, 2]
    assert player.types("glance")[0] == told


def test_the_questions_have_keys_and_take_one_line(play):
    player = play("robots", position=ROBOTS)
    assert player.presses("1", "r") == [" ".join(player.types("reach d12"))]
    assert player.presses("d")[0].startswith("No walls beside d12. Further out: north free to d16")
    assert player.presses("3", "s", "f") == ["Blue in 1 move, south to g1."]
    assert player.presses("y")[0].startswith("Red north, west, south to c3")
    assert len(player.presses("q")) == 4


def test_bare_who_tells_who_is_at_the_table(play, near):
    player = play("robots", "anna,computer", position=ROBOTS)
    assert (
        player.types("who") == player.types("who is here") == ["At the table: Anna and Computer."]
    )
    host = near.host("robots", position=ROBOTS)
    assert host.types("who g1")[-1].startswith("The game has not begun.")
    guest = near.guest("ben")
    guest.hears("Red d12")
    assert guest.types("who") == guest.types("who here") == ["At the host: Anna.", "Guests: Ben."]
    assert guest.types("who g1") == ["Blue in 1 move, south to g1."]


def test_the_answers_in_german(play):
    player = play("robots", lang="de", position=ROBOTS)
    assert player.types("reichweite rot") == [
        "Ein Zug: d16, p12, d10, a12.",
        "Zwei Züge: l16, c16, p6, l10, a16, a11.",
    ]
    assert player.types("reichweite rot a1")[0] == "Stünde Rot auf a1 statt auf d12:"
    assert player.types("wer f3")[0].startswith("Kein Roboter erreicht f3 in 2 Zügen.")
    assert player.types("kreuzungen") == [
        "Rot Nord, West, Süd bis c3, mit Blocker auf c2. Dann Ost ins Ziel."
    ]


def test_the_help_does_not_contradict_a_chosen_glance(play):
    own, general, _ = play("robots", "anna", position=ROBOTS, glance=3).types("help glance")
    assert own == "Glance: 3 moves for Anna."
    assert "It is usually 2" in general
