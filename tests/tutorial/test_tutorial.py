"""The tutorials, followed by their words alone."""

import re
from random import Random

import pytest

from access_game.games import GAMES
from access_game.storage import results, save_list
from tests.rigs.random_play import noise
from tests.rigs.terminal import run

games = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
languages = pytest.mark.parametrize("lang", ["en", "de"])
END = "last basic lesson|waren die Grundlagen"


def basic(game):
    return [lesson for lesson in game.tutorial.lessons if not lesson.advanced]


def obey(learner):
    """Does what the task says. Where it asks for thought, it takes the game's hints."""
    task = learner.types("lesson")[-1]
    if re.search(END, task):
        return False
    if "Enter" in task:
        learner.types("")
    elif re.search("number of|Nummer", task):
        learner.types("1")
    elif told := re.fullmatch("(?:Type|Tippe) (.*)[.]", task):
        learner.types(told[1])
    elif "d12" in task:
        learner.types("d11")
        learner.types(re.search("(?:Type|Tippe) (.*)[.]", learner.heard[-1])[1])
    else:
        learner.types("hint all")
        for _ in range(3):
            if learner.types("lesson")[-1] == task:
                learner.types("next")
    return True


@games
@languages
def test_the_basic_lessons_lead_to_a_real_game(learn, game, lang):
    learner = learn(game.name, lang)
    assert not all(obey(learner) for _ in range(60))
    headings = {line for line in learner.heard if re.match(r"(Lesson|Lektion) \d", line)}
    assert len(headings) == len(basic(game))
    assert not re.search("set up again|wieder aufgebaut", " ".join(learner.heard))
    assert [label.condition for label in save_list.summaries()] == [save_list.Condition.FINISHED]
    assert results.read() == ([], [])
    learner.types("")
    assert learner.types("lesson")[0].startswith('"lesson"')
    assert str(len(basic(game)) + 1) in learn(game.name, lang).heard[0].split()[:2]


@pytest.mark.parametrize("onward", ["next", "weiter", "lesson next"])
def test_after_the_basics_a_word_leads_to_the_advanced_lessons(learn, onward):
    learner = learn("hindernislauf", lesson=6)
    assert re.search("play now.*type next for the advanced", learner.types("roll", "1")[-1])
    assert learner.types(onward)[0] == "Lesson 7 of 9: shielding a pawn."


def test_a_reset_brings_back_the_task_that_it_undid(learn):
    learner = learn("robots", lesson=6)
    assert learner.types("blue south", "red east north")[-1] == "Type prove."
    assert learner.types("undo")[-1] == "Bring red to f3, by way of f1."
    assert learner.types("reset")[-1] == "Bring blue to g1."


@games
def test_no_mistake_leaves_a_learner_stuck(learn, game):
    rng = Random(3)
    slips = ["pass", "prove", "bid 1", "blue west", "red west", "if red f1", "roll", "2", "put a2"]
    for number in range(1, len(basic(game)) + 1):
        learner = learn(game.name, lesson=number)
        for _ in range(12):
            line = rng.choice(slips) if rng.random() < 0.7 else noise(learner, rng)
            if not re.match("lesson|open|setup|replay|next|$", line):
                learner.types(line)
        learner.types("reset")
        for _ in range(12):
            if "Enter" in learner.types("lesson")[-1]:
                break
            obey(learner)
        else:
            pytest.fail(str(learner.heard[-12:]))
        learner.close()


def test_a_mistake_gets_a_nudge(learn):
    learner = learn("robots", lesson=3)
    assert learner.types("red west")[-1] == "That is not the move for now. Type undo."
    assert learner.types("undo")[-1] == learner.types("nort")[-1] == "Type red north."
    assert learner.types("where") == ["Red d8, green o5, blue g11, yellow o1."]
    learner = learn("hindernislauf", lesson=4)
    assert learner.types("roll", "2")[-3:] == [
        "That move missed the barricade on g7.",
        "The position is set up again.",
        "Type roll.",
    ]


def test_the_computers_solution_is_not_the_learners(learn):
    learner = learn("robots", lesson=8)
    assert learner.types("pass")[-1] == "Bring red to f3 in as few moves as you can."


def test_a_lesson_goes_on_where_it_stopped():
    run("tutorial", "robots", 3, lines=["red north", "undo", "red south"])
    for command in (["tutorial", "robots"], ["resume"]):
        told = run(*command, lines=["where red"]).stdout.splitlines()
        assert told[0] == "Lesson 3 of 11: sliding."
        assert told[-2:] == ["Bring red to f3 in two moves.", "Red d3, on your scratch board."]
    run("tutorial", lines=["1", "east", "prove"])
    assert run("tutorial", "robots").stdout.startswith("Lesson 4 of 11")
    assert run("tutorial", "robots", 12).stderr.startswith("There are lessons 1 to 11")


@games
def test_a_lesson_takes_every_command_of_a_match(learn, play, game):
    assert {*play(game.name, "anna,ben").session.context.interpreter.commands} < {
        *learn(game.name).session.context.interpreter.commands
    }


@games
@pytest.mark.parametrize("command", ["rules", "tour"])
def test_the_rules_and_the_tour_come_in_parts(play, game, command):
    anna = play(game.name, "anna,ben")
    parts = [anna.types(command)]
    while parts[-1][-1].startswith("Type more for part"):
        parts.append(anna.types("more"))
    assert len(parts) >= 4
    assert max(map(len, parts)) <= 7
    assert anna.types(f"{command} 2") == parts[1]
    whole = [line for part in parts for line in part if not line.startswith("Type more")]
    assert anna.types(f"{command} all") == whole


def test_the_tour_names_every_target(play):
    anna = play("robots", barriers="on")
    told = " ".join(anna.types("tour all"))
    board = anna.state.board
    assert all(re.search(rf"\b{thing.square}\b", told) for thing in (*board.chips, *board.barriers))


def test_a_hint_is_about_the_task(learn):
    learner = learn("robots")
    assert learner.types("hint")[-1] == "Type a1."
    assert learner.types("a1", "p16", "where", "hint")[0].endswith("Type d13.")
    assert learn("hindernislauf", lesson=5).types("roll", "hit blue")[0].endswith("and hit blue.")


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_tab_after_any_command_offers_only_words_that_exist(learn, name):
    session = learn(name).session
    vocabulary = session.context.interpreter.vocabulary
    for command in session.context.interpreter.commands:
        offered = session.completions(f"{vocabulary.word(command)} ")
        assert all(map(vocabulary.meaning, offered)), command
    assert session.completions("lesson n") == ["next"]
