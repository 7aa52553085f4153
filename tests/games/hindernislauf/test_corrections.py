"""A referee brings the game into line with a real board."""

import shutil
from random import Random

import pytest

from access_game.core.board import Colour, Square
from access_game.core.log import Entry
from access_game.core.message import Refusal
from access_game.games.hindernislauf.actions import Correct
from access_game.games.hindernislauf.board import FIELDS
from access_game.games.hindernislauf.computer.review import decisions
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase
from tests.games.hindernislauf.careless import race_holds
from tests.games.hindernislauf.games import TWO, new_match, position, steps
from tests.rigs.data import DATA
from tests.rigs.page_wire import PageWire

CASE = position("e5 d1 home", "h5 home", None, "g7 i9")
TO_E6 = "Corrected: red's pawn stands on e6, not e5."


@pytest.fixture
def typed(play):
    def start(case=CASE, players=TWO, **options):
        return play("hindernislauf", players, position=case, dice="typed", **options)

    return start


def pieces(table):
    now = table.state.position
    sides = [" ".join([*pawns, *["home"] * now.at_home[c]]) for c, pawns in now.pawns.items()]
    return " / ".join([*sides, " ".join(sorted(now.barricades))])


FORMS = {
    "e6 d1 home / h5 home / g7 i9": (
        *("correct e5 e6", "correct e5 to e6", "correct from e5 to e6", "correct to e6 from e5"),
        *("correct red e5 e6", "correct anna e5, e6", "correct red's pawn from e5 to e6"),
        *("correct my pawn from e5 to e6", "Correction: e5-e6", "korrektur e5 e6"),
        *("korrigiere von e5 nach e6", "korrigiere die Figur von e5 auf e6"),
    ),
    "e5 d1 home / h5 home / h9 i9": (
        *("correct g7 h9", "correct barricade g7 h9", "korrigiere das Hindernis von g7 auf h9"),
    ),
    "e5 d1 home / home home / g7 i9": (
        *("correct h5 home", "correct to home from h5", "correct blue h5 back home"),
        *("korrigiere h5 Haus", "korrigiere h5 ins Haus", "korrigiere h5 nach Hause"),
    ),
    "e5 d1 home / h5 c1 / g7 i9": (
        *("correct blue home c1", "correct ben to c1 from home"),
        *("korrigiere blau aus dem Haus auf c1", "korrigiere blau auf c1 aus dem Haus"),
    ),
}


@pytest.mark.parametrize("wanted", FORMS)
def test_each_form_moves_the_piece_and_undo_puts_it_back(typed, wanted):
    table = typed()
    before = table.state
    for line in FORMS[wanted]:
        table.types(line)
        assert pieces(table) == wanted, line
        assert table.types("undo")[0] == "The correction is taken back."
        assert table.state == before


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("verbosity", ["terse", "normal", "full"])
def test_every_verbosity_names_the_piece_and_both_places(typed, lang, verbosity):
    table = typed(lang=lang, verbosity=verbosity)
    home, barricade = {"en": ("home", "barricade"), "de": ("haus", "hindernis")}[lang]
    blue = "b " if verbosity == "terse" else {"en": "blue", "de": "blau"}[lang]
    for line, names in (
        ("h5 i5", (blue, "i5", "h5")),
        ("i5 home", (blue, home, "i5")),
        ("blue home c1", (blue, "c1", home)),
        ("g7 h9", (barricade, "h9", "g7")),
    ):
        told = table.types(f"correct {line}")[0].lower()
        places = [told.index(name) for name in names]
        assert places == sorted(places), told


def test_what_is_refused_names_the_cause_and_changes_nothing(typed):
    table = typed(position("e5 d1", "h5 home", None, "g7 i9"))
    for line, cause in {
        "e5": "Name two places",
        "from e5 from e6": "Name two places",
        "e5 e6 e7": "one piece at a time",
        "e5 e5": "same place twice",
        "home home": "same place twice",
        "e6 e7": "nothing on e6",
        "b2 e7": "b2 is not a field",
        "e5 b2": "b2 is not a field",
        "e5 z9": "off the board",
        "e5 h5": "if it was hit, type correct h5 home",
        "g7 e5": "red's pawn on e5. Correct that one first",
        "e5 g7": "barricade on g7. Correct that first",
        "e5 i14": "Only a move reaches the goal",
        "g7 i14": "barricade cannot stand on i14",
        "g7 a1": "barricade cannot stand on a1",
        "g7 home": "barricade has no home",
        "barricade home e6": "barricade has no home",
        "blue e5 e6": "The game has red's pawn on e5",
        "barricade e5 e6": "The game has red's pawn on e5",
        "red g7 h7": "The game has a barricade on g7",
        "red home c1": "no pawn of red at home",
        "home c1": "Whose pawn?",
    }.items():
        (told,) = table.types(f"correct {line}")
        assert cause in told, line
    assert "correct blue home c1" in table.types("correct")[-1]
    assert table.table.match.log == []


def test_alone_with_computers_a_pawn_from_home_is_ones_own(typed):
    told = typed(players="anna,computer").types("correct home c1")
    assert told[0] == "Corrected: red's pawn stands on c1, not at home."


def test_the_open_question_is_told_again_in_every_phase(play, typed):
    opening = play("hindernislauf", TWO, dice="typed")
    asked = opening.types("4")[-1]
    assert opening.types("correct a3 b3")[-1] == asked
    opening.types("2")
    assert (opening.state.phase, opening.state.seat) == (Phase.TO_ROLL, 0)

    table = typed()
    assert table.types("correct i9 h9")[-1] == "Anna, red: type your roll."
    table.types("4")
    told = table.types("correct g7 f7")
    assert not any("g7" in line for line in told[1:])
    assert [line for line in told if line[0].isdigit()][:3] == table.types("moves all")[:3]
    table.types("correct f7 g7", "e5 g7")
    assert "put" in " ".join(table.types("correct h9 i9")[1:]).lower()
    table.types("put h9")
    assert pieces(table) == "g7 d1 home / h5 home / h9 i9"


def test_with_the_die_of_the_game_the_first_roll_still_waits(play):
    table = play("hindernislauf", TWO, position=CASE)
    assert table.types("correct e5 e6")[0] == TO_E6
    assert table.state.phase is Phase.TO_ROLL
    table.types("roll")
    rolled = table.state.roll
    table.types("correct e6 e5")
    assert (table.state.phase, table.state.roll) == (Phase.MOVING, rolled)


def test_an_open_roll_may_be_lost_and_a_preview_warns_of_it(typed):
    table = typed(position("e5", "h5", None))
    table.types("2")
    before = table.state
    assert table.types("correct e5 home?")[:2] == [
        "Red's pawn would then be at home, not on e5.",
        "The roll of 2 would have no move, and would be lost.",
    ]
    assert table.state == before
    assert "the turn is over" in " ".join(table.types("correct e5 home; 3"))
    assert (table.state.seat, table.state.phase) == (1, Phase.TO_ROLL)
    table.types("undo", "undo", "2")
    assert table.state == before


def test_an_open_roll_may_be_left_with_one_move(typed):
    table = typed(position("e6", "h5", None, "e7 a3"))
    table.types("1")
    assert "only one move" not in " ".join(table.types("correct a3 b3?"))
    table.types("undo", "2")
    assert "would have only one move" in table.types("correct e6 a2?")[1]
    table.types("correct e6 a2")
    assert pieces(table) == "b1 / h5 / a3 e7"


def test_undo_goes_back_through_the_corrections_to_the_roll(typed):
    table = typed()
    before = table.state
    table.types("4", "correct e5 e6", "correct g7 h9", "undo")
    assert pieces(table) == "e6 d1 home / h5 home / g7 i9"
    table.types("undo", "undo")
    assert table.state == before
    assert "e5" in " ".join(table.types("4", "correct e5 e6", "d1 d3", "undo"))
    assert table.state == before


def test_a_pawn_in_hand_is_put_down(typed):
    table = typed()
    table.types("4", "touch e5", "correct e5 e6", "jump next", "touch c3")
    assert pieces(table) == "e6 d1 home / h5 home / g7 i9"


def test_a_correction_waits_for_a_computer_that_thinks(typed):
    table = typed(players="anna,computer")
    table.types("1", "d1 e1", "correct e1 f1", searches=False)
    assert "e1" in table.state.position.pawns[Colour.RED]
    table.settle()
    *_, computers, correction = table.table.match.log
    assert (computers.seat, correction.action) == (1, Correct(Colour.RED, "e1", "f1"))


def test_it_is_saved_and_told_by_last_and_replay(typed, resume):
    table = typed()
    table.types("4", "correct e5 e6")
    table.close()
    again = resume()
    assert again.state == table.state
    assert again.types("last 1") == [TO_E6]
    assert TO_E6 in again.types("replay all")


def test_the_sample_of_format_2_opens(resume, tmp_path):
    table = resume(shutil.copyfile(DATA / "format-2" / "corrected.jsonl", tmp_path / "save"))
    assert pieces(table) == "e6 home home home / m6 home home home / h5 c1 home home / " + (
        "a3 g4 h9 i10 i11 i13 i3 i9 k7 o4 q3"
    )


def test_the_review_judges_the_corrected_position_and_no_mixture_of_two(typed):
    table = typed()
    table.types("4", "e5 g7", "correct i9 h9", "put i9", "1", "1")
    table.types("1", "correct g7 e7", "e7 f7")
    (decision,) = decisions(table.state.setup, table.table.match.played, 0)
    assert (decision.number, decision.position.pawns[Colour.RED]) == (2, ("e7", "d1"))


def test_a_corrected_game_counts_and_ends_the_corrections(typed, home):
    table = typed()
    table.types("correct e5 i13", "1", "i13 i14")
    assert '"player":"Anna","won":true' in (home / "results.jsonl").read_text()
    assert "over" in table.types("correct d1 e1")[0]


@pytest.mark.parametrize("seed", range(5))
def test_no_correction_makes_an_impossible_position(seed):
    rng, match, made = Random(seed), new_match([None, None], typed_dice=True), 0
    places = [*sorted(FIELDS), Square("b2"), Square("z99"), *[None] * 30]
    for _, _ in zip(range(600), steps(match, seed), strict=False):
        now = match.state.position
        pieces = sorted([*now.barricades, *sum(now.pawns.values(), ())])
        origin = rng.choice([*pieces, *rng.sample(places, 5)])
        colour = rng.choice([now.pawn_on(origin), None, *Colour])
        try:
            match.submit([Entry(0, None, Correct(colour, origin, rng.choice(places)))])
        except Refusal:
            continue
        made += 1
        race_holds(match.state)
        assert match.state.phase is not Phase.MOVING or moves_now(match.state)
    assert made > 5


def test_a_lesson_refuses_it(learn):
    table = learn("hindernislauf")
    before = table.state
    assert "only in a real game" in table.types("correct a3 b3")[0]
    assert table.state == before


def test_nobody_corrects_at_a_table_with_guests(near):
    host = near.host("hindernislauf", "anna,guest,guest")
    ben, page = near.guest("ben"), near.keep(PageWire(near.address, "dora"))
    for seat in (host, ben, page):
        seat.hears("Dora plays")
        assert "not at a table with guests" in " ".join(seat.types("correct a3 b3"))
    assert not any(isinstance(entry.action, Correct) for entry in host.table.match.log)


def test_a_guest_cannot_send_one_even_in_their_turn(near):
    host = near.host("hindernislauf", "guest,anna", position=CASE)
    ben = near.wire("Ben")
    host.hears("Ben plays")
    ben.act({"do": "correct", "colour": "red", "origin": "e5", "end": "i13"})
    ben.gets("refused")
    ben.act({"do": "roll"})
    assert ben.gets("log")["entries"][0]["action"] == {"do": "roll"}


def test_guests_are_not_taken_to_a_corrected_game(play, near):
    table = play("hindernislauf", TWO, position=CASE)
    table.types("correct e5 e6", "name board")
    table.close()
    host = near.host("hindernislauf")
    near.wire("Ben")
    host.hears("Ben plays")
    host.send("open board")
    assert "the table would close" in host.hears("Guests cannot come along")[-1]
