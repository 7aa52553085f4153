import pytest

from access_game.core.log import Entry, Level
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf import GAME, advice, board
from access_game.games.hindernislauf.actions import Die, Roll
from access_game.games.hindernislauf.arrange import read_position
from tests.games.hindernislauf.games import TWO, new_match, position
from tests.rigs.data import RACE, cases, changed


def test_the_board():
    assert (len(board.FIELDS), len(board.BARRICADES), board.GOAL) == (112, 11, "i14")
    assert {board.TO_GO[field] for field in board.START.values()} == {39}


def test_every_position_gives_exactly_its_moves():
    known = cases("hindernislauf-moves.jsonl")
    assert len(known) == 280
    for case in known:
        answer = advice.answer(JsonValue(case), Level.EASY).data
        assert (answer["moves"], answer["may_pass"]) == (sorted(case["moves"]), case["may_pass"])
        assert answer["move"] in case["moves"] + [None] * case["may_pass"]
        took = answer["move"] is not None and answer["move"][1] in case["barricades"]
        assert (answer["barricade_to"] is not None) == took


def test_only_those_tied_for_the_highest_roll_again():
    match = new_match([None] * 4)
    for pips in (5, 2, 5, 5, 3, 4, 4, 1):
        match.submit([Entry(0, None, Die(pips))])
        assert GAME.rules.active_seat(match.state) is None
    match.submit([Entry(0, None, Die(6))])
    assert GAME.rules.active_seat(match.state) == 3
    assert not any(match.state.position.pawns.values())


@pytest.mark.parametrize(
    "entry", [Entry(0, 0, Die(6)), Entry(0, None, Roll()), Entry(0, 1, Roll())]
)
def test_nobody_picks_a_roll_or_plays_out_of_turn(play, entry):
    match = play("hindernislauf", TWO, position=position("e5")).table.match
    with pytest.raises(Refusal):
        match.submit([entry])
    assert match.log == []


@pytest.mark.parametrize(
    ("players", "rules", "colours", "pawns"),
    [
        (TWO, "hindernislauf", ["red", "blue"], 4),
        ("a,b,c", "klassisch", ["red", "green", "yellow"], 5),
        ("a,b,c,d", "classic", ["red", "green", "yellow", "blue"], 5),
    ],
)
def test_colours_and_pawns(play, players, rules, colours, pawns):
    at_home = play("hindernislauf", players, rules=rules).state.position.at_home
    assert list(at_home.items()) == [(colour, pawns) for colour in colours]


def test_a_six_enters_on_any_start_field_captures_and_gives_no_second_roll(play):
    table = play("hindernislauf", TWO, position=position("home", "k1 home", 6))
    assert table.types("roll")[:2] == [
        "Anna, red: you roll 6. Enter a pawn, or pass.",
        "1: enter on k1, hits blue, 1 closer, blue can hit with a 6.",
    ]
    assert table.types("enter") == ["Enter where? Type enter and c1, g1, k1 or o1."]
    assert table.types("enter k1") == [
        "Red enters on k1 and hits blue.",
        "Ben, blue: roll.",
    ]
    assert table.types("where blue") == ["Blue: 2 at home."]


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (position("home", roll=6), "Red passes."),
        (position("e5 home", roll=6), "Refused: you must move when you can."),
        (position("home", roll=6, rules="classic"), "Refused: you must move when you can."),
    ],
)
def test_passing(play, start, answer):
    assert play("hindernislauf", TWO, position=start).types("roll", "pass")[0].startswith(answer)


def test_with_no_move_the_turn_lapses(play):
    table = play("hindernislauf", TWO, position=position("a2", roll=6, barricades="a3", blue="o1"))
    assert table.types("roll")[0] == "Anna, red: you roll 6."
    table = play("hindernislauf", TWO, position=position("i10", roll=2, barricades="i9 i11"))
    assert table.types("roll") == ["Red rolls 2 and cannot move.", "Ben, blue: roll."]


def test_the_goal_takes_an_exact_roll(play):
    table = play("hindernislauf", TWO, position=position("h13", roll=3))
    assert table.types("roll", "h13 i14") == [
        "Refused: a 3 does not lead to i14. That pawn can go to e13 or k13."
    ]
    table = play("hindernislauf", TWO, position=position("h13", roll=2))
    assert table.types("roll", "1")[:2] == [
        "Red moves from h13 to i14 and reaches the goal.",
        "Anna wins with red.",
    ]


@pytest.fixture
def table(play):
    return play("hindernislauf", "anna,ben,cem", position=RACE)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("m6 m7", "you have no pawn on m6"),
        ("e5 e4", "e4 is not a field"),
        ("e5 d1", "your own pawn is on d1"),
        ("enter c1", "a pawn enters only with a six"),
        ("8", "Choose a move from 1 to 7"),
        ("0", "Choose a move from 1 to 7"),
        ("1 2", "does not fit"),
        ("e5 r5", "r5 is off the board"),
        ("roll", "must choose a move"),
        ("put l7", "must choose a move"),
    ],
)
def test_an_illegal_move_gives_the_reason_and_changes_nothing(table, typed, reason):
    table.types("roll")
    before = table.state
    assert reason in table.types(typed)[0]
    assert table.state is before


def test_a_barricade_cannot_be_jumped(play):
    table = play("hindernislauf", TWO, position=position("e7", roll=3, barricades="g7"))
    assert "a barricade is in the way" in table.types("roll", "e7 g8")[0]


def test_more_continues_the_numbered_moves(table):
    assert [line[:2] for line in table.types("roll", "more")] == ["3:", "4:", "5:", "Mo"]


def test_hits_are_never_hidden_behind_more(play):
    start = position("e3 i3 m3 e7", "d3 f3 h3 j3", barricades="l3")
    listed = play("hindernislauf", TWO, position=start).types("roll")
    assert sum("hits" in line or "barricade" in line for line in listed) == 5
    assert listed[-1].startswith("More")


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ("put 2 ahead of green", "l7"),
        ("lege 2 vor grün", "l7"),
        ("put ahead of ben", "m7"),
        ("put 1 ahead of h5", "g5"),
        ("put 1 behind green", "m5"),
        ("put e5", "e5"),
    ],
)
def test_placing_a_barricade(table, typed, field):
    table.types("roll", "1")
    before = table.state.position.barricades
    table.types(typed)
    assert table.state.position.barricades - before == {field}


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("put g7", "Refused: red is on g7."),
        ("put 3 ahead of green", "Refused: a barricade is already on k7."),
        ("put 1 behind me", "Which field? Type put and f7 or h7."),
        ("put i14", "Refused: the goal stays clear."),
        ("put h5", "Refused: blue is on h5."),
        ("put b2", "Refused: b2 is not a field."),
        ("put 50 ahead of green", "Refused: no field lies 50 steps that way from m6."),
        ("l7", "Type put l7 to place the barricade there."),
    ],
)
def test_a_barricade_that_is_not_placed_stays_in_hand_and_the_answer_says_why(table, typed, answer):
    table.types("roll", "1")
    before = table.state
    assert table.types(typed)[-1].startswith(answer)
    assert table.state is before


def test_rows_columns_and_squares(table):
    assert table.types("row 7") == ["Barricades g7 and k7. Fields: e7 to m7."]
    assert table.types("column e") == ["Red e5. Fields: e1 to e3, e5 to e7, e11, e13."]
    assert table.types("e5") == ["e5: red. Paths north, east and west. 29 steps to go."]


def test_every_move_of_a_computer_is_told_unasked(play):
    table = play("hindernislauf", "computer,computer", seed=4)
    actions = [type(entry.action).__name__ for entry in table.table.match.log]
    assert actions.count("Move") == sum(" moves " in x or " enters on " in x for x in table.heard)
    assert actions.count("Put") == sum("barricade" in line.lower() for line in table.heard) > 0


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"barricades": ["c1"]}, "position-barricade"),
        ({"barricades": ["e5"]}, "position-barricade"),
        ({"barricades": ["a3", "a3"]}, "position-barricade"),
        ({"barricades": ["b2"]}, "field-square"),
        ({"players": {"red": ["e5"], "blue": ["e5"]}}, "position-two-pawns"),
        ({"players": {"red": ["i14"], "blue": ["e5"]}}, "position-pawn-astray"),
        ({"players": {"red": ["home"] * 5, "blue": ["e5"]}}, "position-pawns"),
        ({"players": {"red": ["e5"]}}, "player-count"),
        ({"turn": "yellow"}, "field-choice"),
        ({"roll": 7}, "field-choice"),
        ({"rules": "ludo"}, "field-choice"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(changes, key):
    with pytest.raises(Refusal, match=key):
        read_position(JsonValue(changed(RACE, **changes)))
