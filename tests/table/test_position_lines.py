"""A position is read whole, or the message names the line. What was skipped or assumed is told."""

import json

import pytest

from tests.rigs.command_line import call
from tests.rigs.data import RACE, ROBOTS, changed

PUZZLE = "faces green A, blue A, red A, yellow A\n"
PUZZLE += "red d12, green o5, blue g11, yellow o1\ntarget f3 red\n"
SIDES = "red g9\nblue h5\n"
REST = "barricades usual\nturn red\nroll 4\n"
NO_RULES = "The position names no rules, so the Hindernislauf rules are used, not the classic ones."


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "p").write_text(text, encoding="utf-8")
        return tmp_path / "p"

    return write


@pytest.fixture
def race(play, file):
    return lambda text, **options: play("hindernislauf", "anna,ben", position=file(text), **options)


def refusal(file, game, text):
    done = call("play", game, "--position", file(text))
    assert done.returncode == 2
    return done.stderr


@pytest.mark.parametrize("line", ["Schwarz g1", "grey robot: g1", "Der graue Roboter steht auf g1"])
def test_black_and_grey_are_the_silver_robot(file, line):
    assert json.loads(call("solve", "--json", file(f"{line}\n{PUZZLE}")).stdout)["length"] == 5


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("robots", "Lila g1"),
        ("robots", "Fifth one: golf 1"),
        ("robots", "⚫ g1"),
        ("robots", "silver g1?"),
        ("robots", "silver 5e"),
        ("hindernislauf", "Sonntag, klassische Regeln"),
        ("hindernislauf", "rules malefiz"),
        ("hindernislauf", "roll 7"),
        ("hindernislauf", "We play the classic rules"),
        ("hindernislauf", "Malefiz-Regeln"),
    ],
)
def test_a_line_with_a_square_or_a_fact_is_never_a_title(file, game, line):
    text = PUZZLE if game == "robots" else SIDES + REST
    assert "line 2: " in refusal(file, game, f"Sunday\n{line}\n{text}")


@pytest.mark.parametrize(("sample", "line"), [(ROBOTS, "silver g1"), (RACE, "classic rules")])
def test_a_fact_above_json_is_refused(file, sample, line):
    game = "robots" if sample == ROBOTS else "hindernislauf"
    assert f'line 1: "{line}" stands outside' in refusal(
        file, game, f"{line}\n{sample.read_text()}"
    )


def test_every_way_in_tells_the_skipped_line_and_the_rules(file, race, tmp_path):
    path, told = file(f"Malefiz\n{SIDES}{REST}"), ["Skipped in line 1: Malefiz", NO_RULES]
    assert call("advise", "--level", "easy", path).stdout.splitlines()[-2:] == told
    assert call("export", path, "--out", tmp_path / "out.txt").stdout.splitlines()[:2] == told
    assert race(path.read_text()).heard[:2] == told
    done = call("advise", "--json", "--level", "easy", path)
    assert "may_pass" in json.loads(done.stdout) and all(note in done.stderr for note in told)


def test_notes_are_told_in_german(race):
    assert race(f"Malefiz\n{SIDES}Hindernisse a3\nRot ist dran", lang="de").heard[:3] == [
        "Übersprungen in Zeile 1: Malefiz",
        "Die Stellung nennt keine Regeln, also gelten die von Hindernislauf, "
        "nicht die klassischen.",
        "Das Brett hat ein Hindernis statt der üblichen 11.",
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"Sunday\n{ROBOTS.read_text()}", "Skipped in line 1: Sunday"),
        (f"{PUZZLE}#5 silver g1", "Skipped in line 4: #5 silver g1"),
        (f"Robot # 5: silver g1\n{PUZZLE}", "Skipped in line 1: # 5: silver g1"),
        (f"{PUZZLE}// and black on g1", "Skipped in line 4: // and black on g1"),
        (f"## Silver: g1\n{ROBOTS.read_text()}", "Skipped in line 1: ## Silver: g1"),
        (f"2026-12-25-10\n{PUZZLE}", "Skipped in line 1: 2026-12-25-10"),
        (f"{PUZZLE}red d12", 'Line 4 repeats "red d12", which counts once.'),
        (f"silver g1\nThe position to read back\n{PUZZLE}", "Only the part below line 2 was read."),
        (PUZZLE.replace("f3 red", "f3 blue"), "The faces have no such target on f3"),
        (json.dumps(changed(ROBOTS, silver="g1", note="hard")), "Ignored in the JSON: silver. "),
        (json.dumps(changed(ROBOTS, barrier=[])), "Ignored in the JSON: barrier. "),
    ],
    ids=lambda value: value[:20],
)
def test_what_was_skipped_or_assumed_is_told(play, file, text, note):
    assert play("robots", position=file(text)).heard[0].startswith(note)


def test_a_plain_position_has_no_notes(play, file):
    assert play("robots", position=file(f"# Puzzle p1\n{PUZZLE}")).heard[0].startswith("Ricochet")
    fenced = file(f"```json\n{RACE.read_text()}```")
    done = call("advise", "--json", "--level", "easy", fenced)
    assert (done.returncode, done.stderr) == (0, "")


def test_odd_counts_are_accepted_and_told(race):
    told = race(
        f"classic rules\nred e5, 2 at home\nblue h5\n{REST.replace('usual', 'a3 e3')}"
    ).heard
    assert told[:2] == [
        "Red has 3 pawns, not the usual 5.",
        "The board has 2 barricades, not the usual 11.",
    ]
    position = changed(RACE, rules=None, players={"red": ["e5"], "blue": ["home"]})
    told = race(json.dumps(position)).heard
    assert told[:2] == [NO_RULES, "Red and blue each have 1 pawn, not the usual 4."]


def test_an_unusual_order_of_play_is_told(play, file):
    anna = play("hindernislauf", "a,b,c", position=file(json.dumps(changed(RACE), sort_keys=True)))
    assert anna.heard[0].endswith("in which they are listed: blue, green, red.")


def test_rules_from_an_option_fill_the_homes_and_are_no_assumption(race):
    anna = race(SIDES + REST, rules="klassisch")
    assert anna.state.position.at_home == {"red": 4, "blue": 4}
    assert NO_RULES not in anna.heard


def test_notes_cannot_fill_the_standard_error_of_a_program(file):
    path = file(f"{json.dumps(changed(RACE, rules=None))}\n" * 60)
    done = call("advise", "--json", "--level", "easy", path)
    assert len(done.stdout.splitlines()) == 60
    *notes, last = done.stderr.splitlines()
    assert f"line 50: {NO_RULES}" in notes[-1] and last.startswith("Further notes are left out")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "i9 to i11",
            "i9-i11",
            "i11 \N{EN DASH} i9",
            "i9..i11",
            "i9 . . . i11",
            "i9 towards i11",
            "i9:i11",
            "i9-11",
            "i9 up to i11",
        ),
        *("von i9 bis i11", "i11 bis zu i9", "india 9 through india eleven"),
        *(
            "i9 to\ni11",
            "i9\nbis i11",
            "i9, 10, 11",
            "3: i9 10 and 11",
            "i9 -\ni11",
            "i9,\ni10\ni11",
            ":\n- i9\n- i10 and\ni11",
        ),
    ],
)
def test_a_range_keeps_its_middle_and_a_list_may_wrap(race, text):
    anna = race(f"{SIDES}barricades {text}\nturn red")
    assert anna.state.position.barricades == {"i9", "i10", "i11"}


@pytest.mark.parametrize(
    "text", ["walls east of b1 to b16", "Mauern b16-b1 Ost", "walls:\nwest of c1 to c8,\nc9 to c16"]
)
def test_a_range_of_walls(play, file, text):
    board = play("robots", position=file(f"{text}\nred a1\ntarget a5 red")).state.board
    assert [(w.square, w.side) for w in board.walls] == [(f"b{n}", "east") for n in range(1, 17)]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("hindernislauf", "barricades a3-e5", "line 1: a3 and e5 are not in one row or column"),
        ("hindernislauf", "barricades i9 to i13", "line 1: i12 is not a field"),
        ("hindernislauf", "barricades i9 to\nred e5", "line 1: The range from i9 has no end"),
        ("hindernislauf", "barricades i9 → i11", "line 1: The sign → does not fit"),
        ("hindernislauf", "barricades a3\ne3 b2", "line 2: b2 is not a field"),
        ("hindernislauf", "red e5\nbarricades a3\ne3 e5", "line 3: A barricade cannot be on e5"),
        ("hindernislauf", "no barricades\nbarricades a3", 'line 2: "barricades a3" contradicts'),
        ("hindernislauf", "red e5 all at home", 'line 1: "all" does not fit'),
        (
            "robots",
            "wall b1 east to b16 east",
            'line 1: This may be a range. If so, write "b1 to b16"',
        ),
        (
            "robots",
            "walls east of a1" + " to a16 to a1" * 30,
            "line 1: This list has more than 600",
        ),
        ("robots", "walls east of a1 to a16\n" * 70, "line 63: A position has at most 1,000 facts"),
        ("robots", "walls e-g3 south", "line 1: This may be a range"),
        ("robots", "no walls\nwall f3 east", 'line 2: "wall f3 east" contradicts "no walls"'),
        ("robots", "no barriers\nface north-west green D", "line 2: "),
        ("robots", "no silver\nsilver g1", 'line 2: "silver g1" contradicts'),
        ("robots", "walls east of b1-b3-b5", "line 1: This may be a range"),
        ("robots", f"{PUZZLE}wall f4 east", "line 4: The faces have no wall between f4 and g4"),
        ("robots", f"{PUZZLE}walls west of b14\nf4", "line 4: The faces have no wall between a14"),
        ("robots", f"{PUZZLE}walls west of c14\nf4", "line 5: The faces have no wall between e4"),
        ("robots", f"{PUZZLE}no walls", 'line 4: "no walls" contradicts "face north-west'),
        ("robots", f"{PUZZLE}red to f4", 'line 4: "target f4 red" contradicts "target f3 red"'),
        ("robots", "no walls\nred to f3", "If f3 is the target, add the square of the red robot"),
        ("robots", "wall between b2 and c3", "line 1: b2 and c3 are not side by side"),
        ("hindernislauf", "4 barricades: i9 i10 i11", "given as 4, but the list has 3"),
        ("hindernislauf", "barricades a3 e3 g7 i3 (4)", 'line 1: "4" does not fit'),
        ("hindernislauf", "red (Anna) e5", 'no place for a name or remark such as "Anna"'),
        ("hindernislauf", "e5 red, 2 at home", "line 1: It is not clear what stands on e5"),
        ("hindernislauf", "red\nblue home", "line 1: Something is missing"),
        ("robots", "target robot red f3", 'line 1: "robot" does not fit'),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_read_whole_names_its_line(file, game, text, cause):
    assert cause in refusal(file, game, text)


@pytest.mark.parametrize(
    "text",
    [
        f"klassische Regeln\n{SIDES}barricades usual\nred's turn\nroll 4",
        "1. classic rules\n2) red g9\n(3) blue h5\n4: usual barricades\n5 - red rolled a 4",
        "1 rules classic\n2 red g9\n3 blue h5\n4 barricades usual\n5 red to play, dice: 4",
        "Regeln: klassisch\n• Rot hat Figuren auf g9"
        ", der Rest zu Hause\n• Blau h5\n• kein Gelb\n"
        "Barrikaden wie üblich\nRot hat eine 4 gewürfelt",
        f"classic\n{SIDES}barricades a3 e3 i3 m3\nq3 g7 k7,\ni9-i11 i13\n"
        "Rot ist an der Reihe\nWurf\n4",
        "a. classic\nb. g9 red\nc. h5: blue\nd. barricades usual\ne. turn red, roll 4",
        "classic\nr. g9\nb. h5\nGrün und Gelb keine\nturn red, roll 4, 11 barricades:\n"
        "a3 e3 i3 m3 q3 g7 k7 i9, 10, 11, 13",
        "Hindernislauf\nclassic, barricades a3 e3 i3 m3 q3 g7 k7 i9 i10 i11\ni13 red\ng9\nblue h5\n"
        "turn red, roll 4",
    ],
    ids=["possessive", "numbered", "counted", "German", "wrapped", "lettered", "short", "cut"],
)
def test_natural_wording_is_read(race, text):
    assert race(text).state == race(f"rules classic\n{SIDES}{REST}").state


def test_a_numbered_and_wrapped_puzzle_is_read(play, file):
    text = (
        "1. Faces:\ngreen A\nblue A\nred A\nyellow A\n2. red d12, green\no5, blue g11, yellow o1\n"
    )
    anna = play("robots", position=file(f"{text}3. no silver robot, no barriers\n4. target:\nf3"))
    assert anna.state == play("robots", position=ROBOTS).state


@pytest.mark.parametrize(
    ("listed", "is_doubtful"),
    [
        ("barricades i9\n- i11\n- i13", False),
        ("barricades i9\n-i11\n-i13", False),
        ("barricades:\n- i9\n- i11\n- i13", False),
        ("barricades i13, i9\n\N{EN DASH} i11", True),
    ],
)
def test_a_dash_that_begins_a_line_is_a_bullet(race, listed, is_doubtful):
    anna = race(f"{SIDES}{listed}\nturn red\n")
    assert anna.state.position.barricades == {"i9", "i11", "i13"}
    assert anna.heard[0].startswith("The dash in line 4 was read as a bullet") == is_doubtful


@pytest.mark.parametrize(
    "line", ["Red to f3", "Red to f3, walls north and east.", "Rot muss nach f3\nMauer f3 Nord"]
)
def test_the_target_is_read_as_the_game_tells_it(play, file, line):
    rest, wanted = PUZZLE.removesuffix("target f3 red\n"), play("robots", position=ROBOTS).state
    for text in (f"{rest}{line}", f"{line}\n{rest}"):
        assert play("robots", position=file(text)).state == wanted


def test_a_wall_between_two_squares(play, file):
    text = "walls between c2 and b2, d4 and d5\nMauer zwischen e1 und f1\nred to a1\ntarget a5 red"
    walls = play("robots", position=file(text)).state.board.walls
    assert [(w.square, w.side) for w in walls] == [("b2", "east"), ("d5", "south"), ("e1", "east")]


def test_colours_may_share_their_word_for_home(race):
    assert race(f"Rot und Blau im Haus\n{REST}").state.position.at_home == {"red": 4, "blue": 4}


def test_the_name_of_the_game_names_its_rules_unless_others_are_given(race):
    text = f"Hindernislauf\nSunday\n{SIDES}{REST}"
    skipped, opening, *_ = race(text).heard
    assert skipped == "Skipped in line 2: Sunday" and opening.startswith("Hindernislauf")
    assert race(text, rules="classic").state.position.rules == "classic"


@pytest.mark.parametrize("line", ["Malefiz rules", "Malefiz-Regeln", "rules malefiz"])
def test_rules_of_an_unclear_name_are_asked_for(file, line):
    told = refusal(file, "hindernislauf", f"{line}\n{SIDES}{REST}")
    assert "does not say which rules. Name them as classic" in told and "#" not in told


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"Red": "a1"', 'line 2: The entry "Red" is given twice'),
        ('"red.": "a1"', 'line 2: "red." names the red robot a second time'),
        ('"black": "a1", "silver": "a2"', 'line 2: "silver" names the silver robot a second time'),
        ('"grey": "a1"}, "walls": ["f4 w"], "x": {', "line 2: The faces have no wall between e4"),
        ('"grey": "a1"}, "walls": ["f3 n"], "x": {', 'line 2: The entry "walls" lacks one'),
    ],
)
def test_json_loses_no_value_and_names_the_line(file, entry, cause):
    text = f"""{{"faces": ["green-A", "blue-A", "red-A", "yellow-A"], "robots": {{"red": "d12",
        {entry}}},
        "target": {{"square": "f3", "colour": "red"}}}}"""
    assert cause in refusal(file, "robots", text)


def test_black_is_silver_in_json_too(play):
    position = changed(ROBOTS)
    position["robots"]["Black"] = "g1"
    assert play("robots", position=position).state.setup.robots["silver"] == "g1"


@pytest.mark.parametrize("line", ["Blau fängt an", "Blue goes first"])
def test_who_begins_is_read_from_the_first_line(race, line):
    assert race(f"{line}\n{SIDES}barricades usual\n").state.colour == "blue"


def test_a_wanted_length_is_not_claimed_for_an_entered_position(play):
    heard = play("robots", position=ROBOTS, moves="2-4").heard
    assert heard[1] == "From the next round on: The shortest way has 2 to 4 moves."


@pytest.mark.parametrize("above", ["red e5", "barricades a3 i3 g7"])
@pytest.mark.parametrize("line", ["m6 green, 3 at home", "m6 green\n3 at home"])
def test_a_square_before_its_colour_joins_no_list_above_it(file, above, line):
    assert ", line " in refusal(file, "hindernislauf", f"{above}\n{line}\nblue h5\nturn blue\n")


@pytest.mark.parametrize("title", ["Board 2", "Brett 3", "Robots, 26.12.2026", "No. 5"])
def test_a_noun_with_a_number_or_a_date_is_a_title(play, file, title):
    heard = play("robots", position=file(f"{title}\n{PUZZLE}")).heard
    assert any(line.startswith("Skipped in line 1") for line in heard)


def test_an_arrow_after_a_word_points_at_its_square(play, file):
    text = PUZZLE.replace("red d12", "red -> d12").replace("target f3 red", "target red → f3")
    state = play("robots", position=file(text.replace("green o5", "green @ o5"))).state
    assert state.markers == play("robots", position=ROBOTS).state.markers
    assert state.target.square == "f3"
