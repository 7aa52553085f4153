"""Sliding, the turn rule and the scratch board, as a player meets them."""

import re

import pytest

from tests.rigs.data import ROBOTS, SOLUTION


def bare(robots, target="e5 red", walls=(), barriers=()):
    square, colour = target.split()
    keys = ("square", "colour", "slant")
    return {
        "walls": list(walls),
        "barriers": [dict(zip(keys, text.split(), strict=True)) for text in barriers],
        "robots": dict(map(str.split, robots.split(", "))),
        "target": {"square": square, "colour": colour},
    }


NO_TURN = "Not allowed, as the robot must turn before it takes the target. "


def test_going_straight_to_the_target_is_refused(play):
    player = play("robots", position=bare("red a5", walls=["e5 e"]))
    assert player.types("r e") == [NO_TURN + "Red stays on a5."]
    assert player.types("line") == ["No moves yet."]


def test_reversing_along_one_axis_is_no_turn(play):
    player = play("robots", position=bare("red c5", walls=["e5 e"]))
    assert player.types("r w", "r e") == [NO_TURN + "Red stays on a5."]


def test_a_robot_on_the_target_must_leave_and_come_back(play):
    player = play("robots", position=bare("red a1", "a1 red"))
    assert player.types("r n", "r s") == [NO_TURN + "Red stays on a16."]
    assert player.types("r e s w")[0].startswith("Solved in 4 moves.")


def test_sliding_over_the_target_does_not_take_it(play):
    player = play("robots", position=bare("red c1", "e16 red"))
    assert player.types("r n e") == ["Red p16 via c16, move 2."]


def test_any_robot_takes_the_vortex_but_each_must_turn(play):
    player = play("robots", position=bare("red a1, silver c3", "p1 any"))
    assert player.types("r e") == [NO_TURN + "Red stays on a1."]
    assert player.types("si s e") == ["Solved in 2 moves. Silver p1 via c1."]


def test_another_robot_may_stop_on_the_target(play):
    player = play("robots", position=bare("red a2, blue a1", "p1 red"))
    assert player.types("b e") == ["Blue p1, move 1."]


@pytest.mark.parametrize(
    ("robot", "slant", "answer"),
    [
        ("green", "/", "Green p3, move 1."),
        ("blue", "/", "Blue c16, deflected on c3, move 1."),
        ("silver", "\\", "Silver c1, deflected on c3, move 1."),
    ],
)
def test_a_barrier_lets_only_its_own_colour_through(play, robot, slant, answer):
    player = play("robots", position=bare(f"red p16, {robot} a3", barriers=[f"c3 green {slant}"]))
    assert player.types(f"{robot} east") == [answer]


def test_a_deflection_counts_as_the_turn(play):
    player = play("robots", position=bare("red a3", "c16 red", barriers=["c3 green /"]))
    assert player.types("into") == [
        "From south: c4 to c15.",
        "Before that, into the barrier on c3 from west: a3 to b3, red a3.",
    ]
    assert player.types("e") == ["Solved in 1 move. Red c16, deflected on c3."]


@pytest.mark.parametrize("colour", ["red", "green"])
def test_a_move_may_not_end_on_a_barrier(play, colour):
    player = play(
        "robots", position=bare("red a3, blue d3, yellow c4", barriers=[f"c3 {colour} /"])
    )
    assert player.types("r e") == [
        "Not allowed, as it would end on the barrier on c3. Red stays on a3."
    ]


def test_a_circle_of_barriers_is_no_move(play):
    ring = ["b2 green \\", "b5 green /", "f5 green \\", "f2 green /"]
    player = play("robots", position=bare("red b3", "a1 red", barriers=ring))
    assert player.types("r n") == ["Endless, in a circle of barriers. Red stays on b3."]


@pytest.fixture
def anna(play):
    return play("robots", position=ROBOTS)


def test_a_line_with_one_bad_move_changes_nothing(anna):
    assert anna.types("r n w w") == ["No move made: red west from c16 is blocked by a wall."]
    assert anna.types("where") == ["Red d12, green o5, blue g11, yellow o1."]


def test_questions_follow_the_scratch_board(anna):
    start = anna.types("r")
    assert anna.types("r n", "r") == ["East l16, south d10, west c16."]
    assert anna.types("where red") == ["Red d16, on your scratch board."]
    assert anna.types("undo", "r") == start
    assert anna.types("r n w", "reset", "r") == start
    assert anna.state.trail.runs == ()


def test_a_scan_lifts_the_targets_robot_or_the_named_one(anna):
    assert anna.types("scan d13") == [
        "North d16, east g13, south d10, west a13. Red lifted from d12."
    ]
    assert anna.types("scan d14 blue") == [
        "North d16, east j14, south d13 against red, west c14. Blue lifted from g11."
    ]


def test_a_full_scan_gives_distance_and_cause(anna):
    anna.types("y")
    assert anna.types("more") == [
        "North o4, 3 squares, stopped by green. East p1, 1 square, stopped by the edge. "
        "South blocked by the edge. West m1, 2 squares, stopped by a wall."
    ]


def test_bookmarks_bring_a_position_back(anna):
    anna.types("r n w s", "mark one", "reset", "b s")
    assert anna.types("recall ONE") == [
        "Back at one, after 3 moves. Red c1, green o5, blue g11, yellow o1."
    ]
    assert anna.types("line") == ["3 moves: red north west south."]
    assert anna.types("recall two") == ['There is no bookmark "two". You have one.']


def test_a_line_with_an_imagined_blocker_cannot_be_bid(anna):
    assert anna.types("if blue g1", "into f1") == [
        "From north: f3 to f2, side wall at f3.",
        "From west: a1 to e1.",
    ]
    assert anna.types("r n w s e n")[0].startswith(
        "On the target after 5 moves, but only in your imagination."
    )
    assert anna.types("bid")[0].startswith("A line with an imagined robot cannot be bid.")
    assert anna.types("prove")[0].startswith("There is nothing to prove yet.")


def test_each_player_has_a_private_scratch_board(play):
    table = play("robots", "anna,ben", position=ROBOTS)
    table.types("r n")
    assert table.types("seat ben", "line") == ["No moves yet."]
    assert table.types("seat anna", "line") == ["1 move: red north."]


def test_without_a_scratch_board_moves_wait_for_the_proof(play):
    anna = play("robots", position=ROBOTS, no_scratch="on")
    assert anna.types("r n")[0].startswith("The scratch board is off")
    assert anna.types("bid 6", "prove", SOLUTION)[0].startswith("Solved in 6 moves.")
    assert anna.state.scores == (1,)


def told_walls(lines):
    """Each wall as the pair of squares that it parts."""
    steps = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
    walls = set()
    for side, squares in re.findall(r"(north|east|south|west) of ([^;.]+)", " ".join(lines)):
        for column, row in re.findall(r"\b([a-p])(\d+)", squares):
            x, y = ord(column) - 96, int(row)
            beyond = x + steps[side][0], y + steps[side][1]
            if not (beyond[0] in (8, 9) and beyond[1] in (8, 9)):
                walls.add(frozenset({(x, y), beyond}))
    return walls


def test_rows_columns_and_board_each_tell_every_wall(play):
    anna = play("robots", barriers="on")
    board = anna.state.board
    walls = told_walls(f"{wall.side} of {wall.square}." for wall in board.walls)
    assert len(walls) > 40
    assert told_walls(anna.types(f"row {n}")[0] for n in range(1, 17)) == walls
    assert told_walls(anna.types(f"column {c}")[0] for c in "abcdefghijklmnop") == walls
    layout = anna.types("board all")
    assert told_walls(layout) == walls
    text = " ".join(layout).lower()
    assert all(f"{chip.symbol} {chip.square}" in text for chip in board.chips)
    assert all(f"{b.colour} barrier {b.square} {b.slant}" in text for b in board.barriers)


def test_a_board_can_be_named_in_german(play):
    anna = play("robots", board="Grün-a, blau A,rot-D,gelb-B", silver="on")
    assert anna.state.board.faces == ("green-A", "blue-A", "red-D", "yellow-B")
    assert "silver" in anna.heard[-1]


def test_robots_start_clear_of_targets_and_barriers(play):
    for seed in range(30):
        state = play("robots", barriers="on", silver="on", seed=seed).state
        taken = {thing.square for thing in (*state.board.chips, *state.board.barriers)}
        assert len(set(state.markers.values()) - taken) == 5
