"""Hints, `best` and stepping through a solution."""

from itertools import product

import pytest
from msgspec.structs import replace

from access_game.core.board import Colour, Direction, Square
from access_game.core.log import Entry
from access_game.core.message import Refusal
from access_game.games.ricochet.computer import dispute
from access_game.games.ricochet.moves import Slide, Trail
from access_game.games.ricochet.narration import narrate
from access_game.games.ricochet.rules import apply
from access_game.games.ricochet.solver import engine
from access_game.games.ricochet.state import Clue, Hint
from tests.rigs.data import ONE_CHIP, ROBOTS, SOLUTION

EXPLAINED = [
    "Blue goes south to g1 to stop red on f1.",
    "Red goes north, west, south, east, north to the target f3.",
    "Type next to step through it.",
]


@pytest.fixture
def anna(play):
    return play("robots", position=ROBOTS)


@pytest.mark.parametrize("compiled", [True, False])
def test_hints_rise_in_six_steps(anna, compiled, monkeypatch):
    if not compiled:
        monkeypatch.setattr(engine, "is_compiled", lambda: False)
    assert [anna.types("hint") for _ in range(6)] == [
        ["Hint: 5 to 7 moves."],
        ["Hint: 6 moves at best."],
        ["Hint: red and blue move."],
        ["Hint: the blocker is blue on g1."],
        ["Hint: blue south to g1."],
        ["Hint: the solution, in 6 moves.", *EXPLAINED],
    ]


def test_terse_german_hints_are_one_line_each(play):
    anna = play("robots", lang="de", verbosity="terse", position=ROBOTS)
    assert [anna.types("tipp") for _ in range(5)] == [
        ["Tipp: 5 bis 7 Züge"],
        ["Tipp: 6 Züge"],
        ["Tipp: r b ziehen"],
        ["Tipp: Blocker b g1"],
        ["Tipp: b S g1"],
    ]
    assert anna.types("tipp")[1:3] == ["b S g1, stoppt r auf f1", "r N W S O N f3, Ziel"]


def test_a_step_can_be_asked_for_by_name_number_or_key(anna):
    assert anna.presses("k") == ["Hint: 5 to 7 moves."]
    assert anna.types("hint 1") == anna.types("hint length") == ["Hint: 6 moves at best."]
    assert anna.types("hint blocker") == ["Hint: the blocker is blue on g1."]
    assert anna.types("hint 3") == ["Hint: the blocker is blue on g1."]
    assert anna.types("hint next move") == ["Hint: blue south to g1."]
    assert anna.types("hint 6") == ["The hints go from 1 to 5. Type hint alone for the next."]


def test_hints_start_from_the_scratch_board(anna):
    assert anna.types("r n w", "hint") == ["Hint: 3 to 5 moves to go."]
    assert anna.types("hint") == ["Hint: 4 moves to go, 6 in all."]
    assert anna.types("reset", "gr w", "hint length") == [
        "Hint: 6 moves to go, 7 in all.",
        "From the start, 6 moves would do.",
    ]
    assert anna.types("reset", "if blue g1", "hint length") == ["Hint: 5 moves to go."]


def test_the_whole_solution_after_a_detour_says_what_can_be_bid(anna):
    told = anna.types("gr w", "hint all")
    assert told[:2] == ["Hint: 6 moves to go, 7 in all.", "From the start, 6 moves would do."]


def test_after_the_hinted_move_comes_only_the_next_move(anna):
    assert anna.types("hint move", "b s", "hint") == ["Hint: red north to d16."]


def test_a_hint_names_who_asked_and_is_kept_in_the_save(play, resume):
    table = play("robots", "anna,ben", position=ROBOTS)
    assert table.types("seat ben", "hint") == ["Hint for Ben: 5 to 7 moves."]
    table.close()
    assert resume(table.save).types("hint") == ["Hint for Ben: 6 moves at best."]


def test_there_are_no_hints_during_a_proof(anna):
    assert anna.types("bid 6", "prove r n", "hint")[0].startswith(
        "There are no hints during a proof."
    )


def test_a_hint_says_when_there_is_no_solution(play):
    position = {"walls": [], "robots": {"red": "a1"}, "target": {"colour": "red", "square": "e5"}}
    (line,) = play("robots", position=position).types("hint")
    assert line.startswith("Hint: ")
    assert "no solution" in line


def test_next_plays_the_solution_on_the_scratch_board(anna):
    assert anna.types("next")[0].startswith("There is no solution to step through.")
    assert anna.types("hint all", "next") == [
        "Blue goes south to g1 to stop red on f1, move 1 of 6."
    ]
    assert anna.types("gr w", "next")[0].startswith("Your trial moves have left that solution.")
    assert anna.types("undo", *["next"] * 5)[-1].startswith("Solved in 6 moves")
    assert anna.types("prove")[0] == "Chip to Anna, 6 moves as bid. Anna 1. Won after a hint."


def test_next_works_without_a_scratch_board(play):
    anna = play("robots", position=ROBOTS, no_scratch="on")
    assert anna.types("hint all", "next", "next") == ["Red goes north to d16, move 2 of 6."]


@pytest.mark.parametrize("position", [ROBOTS, ONE_CHIP], ids=["next round", "game over"])
def test_best_explains_the_last_round_and_changes_nothing(play, position):
    anna = play("robots", position=position)
    assert anna.types("best") == [
        "No round has ended yet. Type hint all for this solution, or pass to give up."
    ]
    anna.types(f"gr w {SOLUTION}", "prove")
    before = anna.state
    only = "It is the only shortest solution, apart from the order of moves."
    heading = "Last round: 6 moves at best, from red d12 and blue g11."
    assert anna.types("best") == [heading, *EXPLAINED[:2], only, EXPLAINED[2]]
    assert anna.types("next", "next") == ["Red goes north to d16, move 2 of 6."]
    assert anna.state == before


def test_best_is_a_public_hint_when_the_same_puzzle_is_back(play):
    table = play("robots", "anna,ben", position=ONE_CHIP)
    assert table.types("pass all", "best")[0].endswith("the solution, in 6 moves.")
    assert len(table.state.hints) == 1


def test_the_rules_refuse_a_hint_that_does_not_add_up(anna):
    start = Trail(anna.state.markers)
    sound = Hint.at(start, Clue.LENGTH, ())
    assert apply(anna.state, Entry(0, 0, sound)).state.hints == (sound,)
    for hint in (
        Hint.at(start, Clue.MOVE, (Slide(Colour.BLUE, Direction.SOUTH),)),
        Hint.at(Trail({}), Clue.LENGTH, ()),
    ):
        with pytest.raises(Refusal):
            apply(anna.state, Entry(0, 0, hint))


def test_only_a_false_hint_is_disputed(anna):
    anna.types("hint", "blue south, green north", "hint")
    true, after_detour = anna.state.hints
    assert (len(after_detour.line), after_detour.fewest) == (5, 6)
    gave_up = replace(true, line=(), at_least=6)
    assert not any(dispute(anna.state, hint) for hint in (true, after_detour, gave_up))
    for lie in (
        replace(true, line=(), at_least=None),
        replace(gave_up, at_least=7),
        replace(true, line=(Slide(Colour.GREEN, Direction.NORTH), *true.line)),
        replace(after_detour, fewest=5),
        replace(after_detour, fewest=7),
    ):
        assert dispute(anna.state, lie), lie


def test_moves_after_an_imagined_robot_add_up_to_no_total(anna):
    assert anna.types("if red f1", "green west east west east west", "hint length") == [
        "Hint: 1 move to go."
    ]


@pytest.mark.parametrize("players", ["eve,computer", "eve,anna"])
def test_others_hear_every_hint_off_the_markers_as_imagined(play, players):
    eve = play("robots", players, position=ROBOTS)
    near = Trail({**eve.state.markers, Colour.RED: Square("f1")}, axes={Colour.RED: 3})
    for clue, made, line in product(Clue, (0, 5, 9), [(Slide(Colour.RED, Direction.NORTH),), ()]):
        hint = replace(Hint.at(near, clue, line, fewest=6), made=made)
        step = apply(eve.state, Entry(0, 0, hint))
        for people in ((), (1,)):
            first = narrate(step.events, step.state, people, {})[0]
            assert eve.console.presenter.words(first).startswith("Hint for Eve, in an imagined")


def test_weiter_steps_through_a_solution_unless_there_is_a_pause_to_end(play):
    jana = play("robots", "jana,ben", "de", position=ROBOTS)
    first = "Blau zieht nach Süden bis g1 und stoppt später Rot auf f1, Zug 1 von 6."
    assert jana.types("tipp alles", "weiter") == [first]
    assert jana.types("biete 9 jana", "pause", "weiter")[0].startswith("Die Sanduhr läuft wieder")
    assert jana.types("nächster Zug") == ["Rot zieht nach Norden bis d16, Zug 2 von 6."]
