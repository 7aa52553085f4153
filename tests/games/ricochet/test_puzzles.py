"""Puzzles by difficulty, the daily one, codes, and matches within a range of lengths."""

import re
from datetime import date
from random import Random
from types import SimpleNamespace

import pytest

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import codes, dealing, faces
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.board import with_target
from access_game.games.ricochet.moves import Slide, Trail, play
from access_game.games.ricochet.solver import engine
from access_game.games.ricochet.state import Phase
from access_game.table import setup
from tests.rigs.data import ONE_CHIP, ROBOTS, changed
from tests.rigs.terminal import run


def fewest(state):
    return engine.shortest(state.board, Trail(state.markers), state.target).moves


def one_robot_can(state, moves):
    """Tries all that one robot can do, by the game's own rules."""
    for robot in filter(state.target.is_for, state.markers):
        trails = [Trail(state.markers)]
        for _ in range(moves):
            later = {}
            for trail, way in ((trail, way) for trail in trails for way in Direction):
                try:
                    after = play(state.board, state.target, trail, Slide(robot, way))
                except Refusal:
                    continue
                if after.solved:
                    return True
                later[after.robots[robot], after.axes[robot]] = after
            trails = later.values()
    return False


def solve(player):
    line = " ".join(f"{slide.robot} {slide.direction}" for slide in fewest(player.state))
    return player.types(line, "prove")


def on_day(monkeypatch, *day):
    monkeypatch.setattr(setup, "date", SimpleNamespace(today=lambda: date(*day)))


@pytest.mark.parametrize(
    ("words", "flag", "lengths", "helped"),
    [
        ("easy", None, range(2, 5), False),
        ("mittel", None, range(5, 8), None),
        ("hard", "silver", range(8, 13), None),
        ("4-6", "barriers", range(4, 7), None),
        ("3 moves", "blockers", [3], True),
        ("7", "no_blockers", [7], False),
    ],
)
def test_five_puzzles_are_as_hard_as_asked(play, words, flag, lengths, helped):
    anna = play("robots", puzzle=words, **{flag: "on"} if flag else {})
    for _ in range(5):
        moves = len(fewest(anna.state))
        assert moves in lengths
        assert helped in (None, not one_robot_can(anna.state, moves))
        solve(anna)
    assert anna.state.phase is Phase.OVER


def test_the_board_stays_and_the_robots_change(play):
    one, other = (play("robots", puzzle="easy", seed=seed).state for seed in (1, 2))
    assert one.board == other.board
    assert one.markers != other.markers


@pytest.mark.parametrize("compiled", [True, False])
def test_the_daily_puzzle_depends_on_the_date_alone(play, monkeypatch, compiled):
    if not compiled:
        for module in (engine, dealing):
            monkeypatch.setattr(module, "is_compiled", lambda: False)
    on_day(monkeypatch, 2026, 12, 25)
    anna = play("robots", puzzle="daily", seed=7 + compiled)
    # Players with different releases must be able to talk about it.
    assert anna.types("code") == ["Code: 60, g15, c16, i5, c11, j14."]


@pytest.mark.parametrize("solves", [True, False])
def test_after_the_daily_puzzle_play_goes_on(play, resume, solves):
    anna = play("robots", puzzle="daily")
    daily = anna.types("code")
    told = solve(anna) if solves else anna.types("pass")
    assert told[-4].startswith("That was today's puzzle. Play goes on")
    assert anna.types("code") != daily == anna.types("retry", "code")
    anna.types("pass")
    solve(anna)
    anna.close()
    assert resume(anna.save).state.round == 3
    # Whoever has given up may have heard the solution, so a second try brings no streak.
    solve(play("robots", puzzle="daily"))
    stats = play("robots").types("stats")
    assert "after 2 puzzles" in stats[1]
    assert ("Daily puzzle: a streak of 1 day." in stats) == solves


def test_the_next_day_brings_another_puzzle_which_for_two_is_a_whole_game(play, monkeypatch):
    on_day(monkeypatch, 2026, 12, 26)
    anna = play("robots", "anna,ben", puzzle="heute")
    code = anna.types("code")
    assert re.fullmatch(r"Code: \d+(, [a-p]\d+){5}\.", code[0])
    assert code != ["Code: 60, g15, c16, i5, c11, j14."]
    assert anna.types("pass all", "code") == code
    solve(anna)
    anna.types("pass")
    assert anna.state.phase is Phase.OVER


def test_a_match_keeps_to_its_range_and_survives_a_resume(play, resume):
    anna = play("robots", moves="4-5", chips=12)
    for _ in range(11):
        assert len(fewest(anna.state)) in (4, 5)
        solve(anna)
    assert len(anna.state.chips) == 6
    anna.close()
    assert resume(anna.save).state == anna.state


def test_a_wish_that_cannot_be_met_is_owned_up_to(play, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_TRIES", 3)
    monkeypatch.setattr(dealing, "MOST_PLAIN_TRIES", 3)
    anna = play("robots", puzzle=14, silver="on")
    assert "No such puzzle was found, so this is the nearest." in anna.heard


def test_a_question_before_the_deal_waits_for_it(play):
    anna = play("robots", puzzle="easy")
    anna.types("pass", searches=False)
    anna.types("where", searches=False)
    anna.settle()
    assert anna.heard[-4] == "Next puzzle."
    assert anna.heard[-1] == anna.heard[-2] == anna.types("where")[0]


def written(code):
    return " ".join(map(str, [*code.numbers, *code.squares]))


def test_every_position_comes_back_from_its_code():
    rng = Random(4)
    for _ in range(150):
        board = faces.assemble(faces.random_faces(rng, barriers=rng.random() < 0.5))
        colours = [colour for colour in Colour if colour is not Colour.SILVER or rng.random() < 0.5]
        robots = dict(zip(colours, rng.sample(board.bare_squares, len(colours)), strict=True))
        target = rng.choice(board.chips)
        if rng.random() < 0.3:
            owner = rng.choice([None, *colours])
            board, target = with_target(board, rng.choice(board.bare_squares), owner)
        assert codes.decode(written(codes.encode(board, robots, target))) == (board, robots, target)


def test_any_one_misheard_part_of_a_code_is_noticed():
    puzzle = read_puzzle(JsonValue(changed(ROBOTS)))
    numbers, squares = codes.encode(*puzzle)
    parts = [*numbers, *squares]
    assert codes.decode(" ".join(map(str, parts))) == puzzle
    for place, part in enumerate(parts):
        others = [f"{number:02}" for number in range(100) if number != part]
        if isinstance(part, Square):
            others = [f"{column}{part.row}" for column in "abcdefghijklmnop"]
            others += [f"{part[0]}{row}" for row in range(1, 17)]
        for other in (other for other in others if other != part):
            with pytest.raises(Refusal):
                codes.decode(" ".join(map(str, [*parts[:place], other, *parts[place + 1 :]])))


@pytest.mark.parametrize("position", [ROBOTS, ONE_CHIP], ids=["faces", "walls"])
def test_a_code_is_played_as_it_was_told(play, position):
    anna = play("robots", position=position)
    code = anna.types("r n", "code")[0].removeprefix("Code: ")
    ben = play("robots", "ben", puzzle=code.upper())
    assert ben.heard[1:] == anna.heard[1:3]
    assert ben.state.board.walls == anna.state.board.walls


def test_the_real_program_deals_and_hints():
    done = run("puzzle", "3", "--seed", "1", lines=["hint", "hint all", *["next"] * 3])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Hint: 3 moves at best." in done.stdout
    solved, advice = done.stdout.splitlines()[-2:]
    assert (solved[:17], advice) == ("Solved in 3 moves", "Type prove to make it count.")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"puzzle": "tricky"}, "puzzle-unknown"),
        ({"puzzle": "40"}, "length-range"),
        ({"moves": "many"}, "length-range"),
        ({"puzzle": "5", "moves": "6"}, "length-twice"),
        ({"puzzle": "2", "blockers": "on"}, "blockers-too-short"),
        ({"puzzle": "14", "no_blockers": "on"}, "alone-too-long"),
        ({"blockers": "on", "no_blockers": "on"}, "blockers-twice"),
        ({"puzzle": "daily", "silver": "on"}, "option-with-single"),
        ({"puzzle": "41 c5"}, "code-unreadable"),
        ({"puzzle": "42 c5 a12 j9 o8 k3"}, "code-wrong"),
        ({"race": "on"}, "race-needs-computer"),
    ],
)
def test_a_wish_that_makes_no_sense_is_refused(play, options, reason):
    with pytest.raises(Refusal) as refused:
        play("robots", **options)
    assert refused.value.message.key == reason
