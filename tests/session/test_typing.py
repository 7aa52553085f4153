"""What docs/typing.md promises."""

import pytest

from access_game.language.numbers import number_words
from access_game.language.vocabulary import Vocabulary
from tests.rigs.data import RACE, ROBOTS, SOLUTION


@pytest.fixture
def anna(play):
    return play("robots", position=ROBOTS)


@pytest.mark.parametrize(
    "typed",
    [
        "Move the red robot to the north, please.",
        "red move upwards",
        "Ziehe den roten Roboter nach oben!",
        "Roboter Rot nordwärts",
        '"red" - north;',
        "r n\r\n",
        "\x1b[200~r\u200b n\x1b[201~",
        "\N{FULLWIDTH LATIN CAPITAL LETTER R}\N{NO-BREAK SPACE}n",
    ],
)
def test_natural_forms_of_a_move(anna, typed):
    assert anna.types(typed) == ["Red d16, move 1."]


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("bid seven", 7),
        ("bid twenty-one moves", 21),
        ("Biete ZWÖLF", 12),
        ("biete einundzwanzig züge", 21),
        ("biete dreissig", 30),
        ("biete einen Zug", 1),
        ("bid9", 9),
    ],
)
def test_numbers_as_words(play, typed, moves):
    table = play("robots", "anna,ben")
    table.types(typed)
    assert table.state.bids == ((0, moves),)


def test_every_number_word_is_only_a_number():
    for language in ("en", "de"):
        vocabulary = Vocabulary(language)
        for word, number in number_words().items():
            assert [token.number for token in vocabulary.read(word).tokens] == [number]
    assert set(number_words().values()) == set(range(100))


@pytest.mark.parametrize(
    "commands",
    [
        ("r n", ";", "where"),
        ("r n", "\r\n", "b s"),
        ("r n w", " ", "undo"),
        ("r n", " and then ", "line"),
        ("mark one", ", ", "red north"),
        ("scan", ", ", "red north"),
        ("wo", " und ", "ziel"),
        ("help scan", ". ", "target"),
        (SOLUTION, " ", "bid"),
        ("anna bid 9", ", ", "ben bid 8"),
        ("quit", "; ", "no"),
    ],
)
def test_two_commands_on_a_line_do_what_two_lines_do(play, commands):
    one, two = (play("robots", "anna,ben", position=ROBOTS) for _ in range(2))
    told = one.types("".join(commands))
    assert told == [*two.types(commands[0]), *two.types(commands[2])]
    assert one.state == two.state
    assert one.types("repeat") == told


def test_moves_in_a_row_stay_one_command(anna):
    assert anna.types("red north, then west, then west")[0].startswith("No move made")
    assert anna.types("line") == ["No moves yet."]


def test_a_line_that_stops_says_what_was_done(anna):
    assert anna.types("r n; r n; b s")[1:] == [
        "Blocked by the edge. Red stays on d16.",
        "Done: r n. Not done: r n, b s.",
    ]
    assert anna.types("r n; b s")[1] == "Nothing on that line was done."
    assert anna.types("line") == ["1 move: red north."]


@pytest.mark.parametrize("typed", ["r n; scna", "rde n, bid 5", "r n;" * 21], ids=range(3))
def test_a_line_with_a_part_that_is_no_command_does_nothing(anna, typed):
    assert anna.types(typed)[1:] == ["Nothing on that line was done."]
    assert anna.types("line") == ["No moves yet."]


def test_a_player_may_be_named_like_a_command(play):
    table = play("robots", "anna,mark")
    table.types("mark bid 7", "bid 6, mark")
    assert table.state.bids == ((1, 6),)


def test_a_whole_turn_on_one_line(play):
    one, many = (
        play("hindernislauf", "anna,computer:easy,computer:easy", position=RACE) for _ in range(2)
    )
    one.types("roll, move e5 to g7, then put it on square l7 and roll")
    many.types("roll", "e5g7", "put l7", "roll")
    assert one.state == many.state
    assert len(one.table.match.log) > 8


def test_the_rest_of_a_line_waits_for_a_slow_answer(anna):
    assert anna.types("hint; r n")[-1] == "Red d16, move 1."


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("red north, go back", "red north, undo"),
        ("r n; start over", "r n; reset"),
        ("I bid three", "bid 3"),
        ("Ich biete 3", "bid 3"),
        ("where are the robots?", "where"),
        ("what now", "help"),
        ("r n, rückgängig", "r n, undo"),
        ("give up", "pass"),
        ("my name is Sam", "player sam"),
    ],
)
def test_everyday_phrases_for_robots(play, phrase, meant):
    one, other = (play("robots", "anna,ben", position=ROBOTS) for _ in range(2))
    assert one.types(phrase) == other.types(meant)


@pytest.mark.parametrize(
    "phrase",
    [
        "roll the dice; take the barricade; put it two in front of green",
        "ich würfle; nimm das Hindernis; setze das Hindernis auf l7",
        "roll; hit g7; put l7",
    ],
)
def test_everyday_phrases_for_the_race(play, phrase):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    table.types(phrase)
    assert "l7" in table.state.position.barricades


def test_a_hit_that_the_roll_does_not_allow(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("roll", "hit blue")[0].startswith("No move of this roll")


def test_a_name_may_sound_like_a_phrase(play):
    assert "go back" in play("robots").types("name go back")[0].lower()


@pytest.mark.parametrize("line", ["\x1b[2J", "\u200b", "\t\ufeff;"])
def test_a_line_with_nothing_visible_is_an_empty_line(play, line):
    anna = play("robots")
    assert anna.types("where") == anna.types(line)
