"""The numbered moves, and the numbered places for a barricade."""

import re
from itertools import islice

import pytest

from access_game.core.message import Style, Verbosity, unpaged
from access_game.games.hindernislauf import GAME
from access_game.games.hindernislauf.board import TO_GO
from access_game.games.hindernislauf.moves import ROLLS, RuleSet, free_fields, legal_moves, moved
from access_game.games.hindernislauf.state import Phase
from access_game.games.hindernislauf.views import blocking, choices
from access_game.language.catalog import catalog
from tests.games.hindernislauf.games import TWO, new_match, position, steps
from tests.rigs.data import RACE

WORDS = catalog("en", GAME.catalogues)


def states(rules, phase, count):
    match = new_match([None] * 4, rules)
    found = (match.state for _ in steps(match, 7) if match.state.phase is phase)
    wanted = list(islice(found, count))
    assert len(wanted) == count
    return wanted


@pytest.mark.parametrize("rules", RuleSet)
def test_each_move_names_its_pawn_its_gain_and_its_true_risk(rules):
    for state in states(rules, Phase.MOVING, 120)[::4]:
        turn = board, colour, _ = state.position, state.colour, state.roll
        for move, entry in zip(choices.in_order(*turn), choices.numbered(*turn), strict=True):
            told, after = (
                WORDS.render(entry, Style("en", Verbosity.FULL)),
                moved(board, colour, move),
            )
            assert f": {f'{move.origin} to' if move.origin else 'enter on'} {move.end}," in told
            gain = TO_GO.get(move.origin, 40) - TO_GO[move.end]
            assert f", {abs(gain) or 'no'} {'back' if gain < 0 else 'closer'}," in told
            risks = re.findall(
                r"((?:(?:red|green|yellow|blue)(?:,| or)? )+)[a-z ]*with a ([\d, or]+)", told
            )
            assert {
                (rival, int(roll))
                for rivals, rolls in risks
                for rival in re.findall(r"\w{3,}", rivals)
                for roll in re.findall(r"\d", rolls)
            } == {
                (rival, roll)
                for rival in after.pawns.keys() - {colour}
                for roll in ROLLS
                if any(each.end == move.end for each in legal_moves(after, rival, roll))
            }


@pytest.mark.parametrize("rules", RuleSet)
def test_a_list_that_is_cut_says_how_many_moves_are_left(rules):
    for state in states(rules, Phase.MOVING, 120)[::2]:
        turn = state.position, state.colour, state.roll
        lines, count = choices.after_roll(*turn, False, False), len(legal_moves(*turn))
        assert [each.args["number"] for each in unpaged(lines)] == list(range(1, count + 1))
        assert sum(each.args.get("count", 1) for each in lines) == count


def test_terse_choices_name_the_pawn_where_two_reach_one_field_and_moves_tells_the_rest(play):
    table = play("hindernislauf", TWO, None, "terse", position=position("c3 g3", "h5", roll=2))
    assert table.types("roll") == ["Anna, r, roll 2, 1: c5, 2: g5  more: 4"]
    assert table.types("moves all")[:2] == [
        "1: c3-c5 +2 risk b with 5",
        "2: g3-g5 +2 risk b with 1",
    ]
    table = play("hindernislauf", TWO, None, "terse", position=position("c3 g3", roll=4))
    assert " ".join(table.types("roll")).count("-e5") == 2


@pytest.mark.parametrize(
    ("lang", "told"),
    [
        (
            "en",
            "That would move your pawn from e5 to e7. It would be 2 closer to the goal, with 27"
            " steps to go. Blue could hit it there with a 5. A 2 then takes barricade g7.",
        ),
        (
            "de",
            "Sie wäre dann um 2 näher am Ziel und hätte noch 27 Schritte vor sich. Blau könnte sie"
            " dort mit einer 5 schlagen. Danach nimmt eine 2 das Hindernis g7.",
        ),
    ],
)
def test_a_number_with_a_question_mark_previews_the_move(play, lang, told):
    table = play("hindernislauf", TWO, lang, position=position("e5", "h5", 2, "g7"))
    table.types("roll")
    before = table.state
    assert told in " ".join(table.types("1?"))
    assert table.state is before


def taken(play, *pieces, lang=None, **more):
    table = play("hindernislauf", TWO, lang, position=position(*pieces, **more))
    table.types("auto off", "roll")
    return table, table.types("1")[2:]


def test_each_place_has_its_reason(play):
    table, listed = taken(play, "e7", "e6 f13 a1", roll=2, barricades="g7")
    assert listed[:-1] + table.types("more all") == [
        "1: i13, keeps blue from the goal, but in your way.",
        "2: g13, keeps blue from the goal, but in your way.",
        "3: f7, shields your pawn on g7 from blue.",
        "4: e7, shields your pawn on g7 from blue.",
        "5: a2, directly ahead of blue on a1.",
        "6: q2, out of your way.",
    ]


def test_a_place_says_so_in_german(play):
    assert taken(play, "a1", "e3", roll=2, barricades="a3", lang="de")[1] == [
        "1: d3, schützt deine Figur auf a3 vor Blau.",
        "2: a2, als Schutz hinter deiner Figur auf a3.",
        "3: f3, direkt vor Blau auf e3.",
        "Noch ein Eintrag, tippe mehr.",
    ]


@pytest.mark.parametrize("line", ["2", "put 2", "lege 2", "zwei", "put barricade 2"])
def test_a_number_chooses_a_listed_place(play, line):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("roll", "1")[3] == "2: g5, directly ahead of blue's leader."
    assert table.types(f"{line}?")[0].startswith("That would put the barricade on g5, directly")
    assert table.types(line)[0] == "Red puts the barricade on g5, directly ahead of blue."


@pytest.mark.parametrize("line", ["0", "5", "put 99"])
def test_a_number_that_is_not_listed_is_refused(play, line):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("roll", "1", line) == [
        "Choose a place from 1 to 4, or type put and any free field."
    ]
    assert table.state.phase is Phase.PLACING


def test_the_places_come_again_with_moves_and_after_a_break(play, resume):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    question, *listed = table.types("roll", "1")[1:]
    assert table.types("moves") == [question, *listed]
    table.close()
    assert resume().heard[-len(listed) :] == listed


@pytest.mark.parametrize("rules", RuleSet)
def test_every_place_is_free_and_listed_once(rules):
    for state in states(rules, Phase.PLACING, 12):
        fields = blocking.in_order(state.position, state.colour)
        assert len(fields) == len(set(fields)) > 1
        assert set(fields) <= set(free_fields(state.position))


@pytest.mark.parametrize(
    ("blue", "line", "field"),
    [
        ("b1", "put ahead of blue", "a2"),
        ("n1", "lege vor blau", "m2"),
        ("e6 e7", "put ahead of e6", "f7"),
        ("l7", "put ahead of blue", "k8"),
        ("l7 m7", "put behind blue", "m6"),
    ],
)
def test_a_relation_with_no_number_means_the_first_field_that_is_allowed(play, blue, line, field):
    table, _ = taken(play, "i10", blue, barricades="i11 k7")
    table.types(line)
    assert table.state.position.barricades == {"k7", field}


def test_where_two_ways_are_as_short_it_asks(play):
    table, _ = taken(play, "i10", "o1", barricades="i11")
    assert table.types("put ahead of blue") == ["Which field? Type put and m2 or q2."]


FORCED = position("g8 home", roll=2, barricades="h9 g7")


@pytest.mark.parametrize("line", ["roll then 1", "roll; 1", "roll then move 1"])
def test_a_number_that_was_typed_for_a_move_places_no_barricade(play, line):
    table = play("hindernislauf", TWO, position=FORCED)
    assert "That roll left only one move, and it took a barricade." in " ".join(table.types(line))
    assert table.state.phase is Phase.PLACING


def test_a_barricade_can_be_placed_by_a_player_whose_last_pawn_was_corrected_home(play):
    table = play("hindernislauf", TWO, position=FORCED)
    assert table.types("roll", "correct h9 home")[-1] == "1: q2, out of your way."
    assert table.types("hint")[0].startswith("Put it on ")
    assert table.types("1")[0] == "Red puts the barricade on q2."


def test_more_goes_on_with_the_list_after_a_preview(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("roll", "1?", "2?", "more")[0].startswith("3: d1 to f3")


@pytest.mark.parametrize(("rules", "field"), [("classic", "i2"), ("hindernislauf", "q2")])
def test_a_place_out_of_the_way_does_not_shut_in_the_players_own_start_field(play, rules, field):
    start = position("home", "i10 home", barricades="i11", rules=rules) | {"turn": "blue"}
    table = play("hindernislauf", TWO, position=start)
    assert table.types("auto off", "roll", "1", "moves all")[-1].endswith(
        f"{field}, out of your way."
    )
