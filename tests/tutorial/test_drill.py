"""The drill, answered from its words and a board alone."""

import re
from random import Random

import pytest

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import say
from access_game.games.ricochet import GAME, faces
from access_game.games.ricochet.moves import trace
from access_game.output.braille.translator import Braille
from access_game.storage import results, save_list
from access_game.tutorial import drill
from access_game.web.view import View
from tests.rigs.pans import display_rows
from tests.rigs.player import Player, recording_console
from tests.rigs.random_play import noise
from tests.rigs.terminal import run

BOARD = faces.assemble(faces.PRACTICE)
WAYS = dict(
    zip(("Norden", "Osten", "Süden", "Westen"), ("north", "east", "south", "west"), strict=True)
)
# No question has this answer, since nothing can stand in the middle block.
WRONG = "h8"


@pytest.fixture
def sit():
    players = []

    def start(lang="en", seed=1, verbosity=None):
        players.append(player := Player(recording_console(lang, verbosity)))
        return player.opens(drill.set_up(GAME, player.settings, Random(seed)))

    yield start
    for player in players:
        player.close()


def slides(question):
    """With only the robots that the question names. The last of them moves."""
    squares = map(Square, re.findall(r"\b[a-p]\d+\b", question))
    robots = dict(zip((Colour.RED, Colour.BLUE), reversed(list(squares)), strict=False))
    runs, at = [], robots[Colour.RED]
    for word in re.findall("|".join([*WAYS, *WAYS.values()]), question):
        runs.append(trace(BOARD, robots, Colour.RED, at, Direction(WAYS.get(word, word))))
        at = runs[-1].end
    return runs


def answer(player):
    return slides(player.heard[-1])[-1].end


def finish(player):
    """Answers all that is left, and returns the questions."""
    asked = []
    while player.heard[-1].endswith("?"):
        asked.append(player.heard[-1])
        assert player.types(answer(player))[0] in ("Right.", "Richtig.")
    return asked


@pytest.mark.parametrize(
    ("lang", "score"), [("en", "You knew 10 of 10."), ("de", "Gewusst: 10 von 10.")]
)
def test_each_question_says_all_that_its_answer_needs_and_they_grow_harder(sit, lang, score):
    for seed in range(8):
        player = sit(lang, seed)
        runs = list(map(slides, finish(player)))
        assert player.heard[-2] == score
        assert list(map(len, runs)) == [1] * 7 + [2] * 3
        by_robot = [each[-1].stopper is Colour.BLUE for each in runs]
        assert (sum(by_robot[:4]), sum(by_robot[4:7]), by_robot[-1]) == (0, 2, True)
        assert len({each[-1].end for each in runs}) == 10
    assert (results.read(), save_list.files()) == (([], []), [])


@pytest.mark.parametrize(
    "form", ["{c}{r}", "{C} {r}", "{word} {r}", "{c}{r}.", "on {c}{r}", "yellow {c}{r}"]
)
def test_a_square_is_taken_as_people_type_it(sit, form):
    player = sit()
    at = answer(player)
    word = player.console.presenter.words(say(f"column-{at[0]}"))
    assert player.types(form.format(c=at[0], C=at[0].upper(), r=at.row, word=word))[0] == "Right."


def test_a_wrong_answer_is_explained_and_comes_back_once(sit):
    player = sit()
    first, at = player.heard[-1].removeprefix("1 of 10. "), answer(player)
    verdict, reason, _ = player.types(WRONG)
    assert (verdict, reason.partition(" ")[2]) == ("No.", f"goes to {at}, stopped by a wall.")
    asked = finish(player)
    assert (len(asked), asked[3]) == (10, f"Once more. {first}")
    assert player.heard[-2] == "You knew 9 of 10, and 1 more the second time."
    hopeless = sit()
    assert hopeless.types(*[WRONG] * 20)[-2] == "You knew 0 of 10."


@pytest.mark.parametrize(
    "look", ["scan", "row 3", "square a1", "tour", "board", "slide north?", "show"]
)
def test_an_answer_that_was_looked_up_is_not_known(sit, look):
    player = sit()
    at = answer(player)
    player.types(look)
    assert player.types(at)[0] == "Right, but you looked it up."
    assert len(finish(player)) == 10
    assert player.heard[-2].startswith("You knew 9 of 10")


def test_a_look_is_about_the_position_of_the_open_question(sit):
    player = sit()
    for _ in range(7):
        question, at = player.heard[-1], answer(player)
        told = player.types("scan")
        assert re.search(rf"\b{at}\b", told[0])
        assert told[1] == question
        player.types("skip")


@pytest.mark.parametrize(
    "typed",
    [
        "question",
        "frage",
        "",
        "where",
        "help",
        "status",
        "a1?",
        "q17",
        "xyz",
        "bid 3",
        "walls target",
        "red north",
        "save",
        "rematch",
    ],
)
def test_nothing_else_costs_the_question(sit, typed):
    player = sit()
    question, at = player.heard[-1], answer(player)
    assert player.types(typed)[-1] in (question, "You only asked, so nothing has changed.")
    assert player.types(at)[0] == "Right."


@pytest.mark.parametrize(
    "typed", ["skip", "pass", "next", "I don't know.", "überspringen", "Weiß nicht"]
)
def test_a_skipped_question_is_answered_and_gone(sit, typed):
    player = sit()
    at = answer(player)
    assert f"goes to {at}," in player.types(typed)[1]
    assert len(finish(player)) == 9
    assert player.heard[-2] == "You knew 9 of 10."


def test_the_end_leads_to_new_questions_or_to_puzzles_on_the_same_board(sit):
    player = sit()
    first = finish(player)
    assert player.types("a1")[0] == "No question is open."
    player.types("drill")
    assert not set(first) & set(finish(player))
    player.types("puzzle")
    assert player.state.board == BOARD
    assert "no command" in player.types("question")[0]


def test_no_line_breaks_a_sitting(sit):
    player, rng = sit(), Random(2)
    for command in list(player.session.context.interpreter.commands):
        if command not in ("quit", "puzzle", "drill", "language", "verbosity"):
            player.types(command, f"{command} target", f"{command}?", f"help {command}")
    for _ in range(60):
        if not re.search("(?i)puzzle|rätsel", line := noise(player, rng)):
            player.types(line)
    assert (results.read(), save_list.files()) == (([], []), [])


def test_in_explore_mode_enter_answers_with_the_cursor(sit):
    player = sit()
    way = slides(player.heard[-1])[0].direction
    assert player.presses(way[0], "enter")[0] == "Right, but you looked it up."


@pytest.mark.parametrize(("lang", "table"), [("en", "en-g1"), ("de", "de-g1")])
def test_a_terse_question_fits_a_braille_display(sit, lang, table):
    player, braille = sit(lang, verbosity="terse"), Braille(table)
    for _ in range(19):
        player.types(WRONG)
        display_rows(player)
        player.types("question")
        assert len(display_rows(player, 40, braille)) == 1, player.heard[-1]


def test_the_page_shows_the_robots_and_the_drills_buttons_but_no_target(sit):
    player = sit()
    view = View(player.console).describe()
    assert view["marks"]["cursor"] == slides(player.heard[-1])[0].origin
    shapes = [thing[1] for thing in view["board"]["things"]]
    assert (shapes.count("piece"), shapes.count("target")) == (4, 0)
    assert [each["line"] for each in view["buttons"] if each["group"] == "now"] == [
        "skip",
        "question",
    ]


def test_it_starts_from_the_command_line_the_menu_and_a_lesson(learn):
    seeded = {
        run(word, "--seed", 4, lines=["skip", "quit"]).stdout for word in ("drill", "üben", "ueben")
    }
    assert len(seeded) == 1
    assert seeded.pop().endswith("You knew 0 of 1.\nGoodbye.\n")
    assert run("drill", lines=["skip"] * 3).stdout != run("drill", lines=["skip"] * 3).stdout
    assert "1 of 10." in run(lines=["drill"]).stdout
    assert learn("robots").types("drill")[-1].startswith("1 of 10.")


def test_a_theme_can_follow_the_drill(sit):
    assert "The theme is a robot used twice." in sit().types("puzzle twice")


@pytest.mark.parametrize("words", ["it stops on", "er hält auf"])
def test_an_answer_may_be_a_sentence(sit, words):
    assert sit().types(f"{words} {WRONG}") == sit().types(WRONG)
