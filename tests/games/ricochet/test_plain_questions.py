"""Questions in everyday words stand for commands, and never move anything."""

from random import Random

import pytest

from tests.rigs.data import ROBOTS

MEANT = {
    "walls blue north": [
        "what is north of blue",
        "What's to the north of the blue robot?",
        "what is above blue",
        "what lies north of blue",
        "was ist nördlich von blau",
        "Was liegt im Norden von Blau?",
    ],
    "walls c3 west": ["what is left of c3", "was ist links von c 3"],
    "walls f3": ["what walls are on f3", "which walls does f3 have", "welche mauern hat f3"],
    "reach red": [
        "where can red go",
        "Where can the red robot move to?",
        "how far can red go",
        "which squares can red reach",
        "wohin kann rot",
        "Wohin kann Rot ziehen?",
        "wo kommt rot hin",
        "welche felder erreicht rot",
        "please, where can red go",
    ],
    "reach": [
        "where can I go",
        "wohin kann ich",
        "where can I go from here",
        "wohin kann ich von hier aus",
    ],
    "scan red": ["where can red go in one move", "was stoppt rot", "wohin kann rot in einem zug"],
    "walls red": ["what is next to red", "was ist neben rot"],
    "walls red north": [
        "is there a wall north of red",
        "gibt es eine Mauer nördlich von rot",
        "was liegt über rot",
    ],
    "where yellow": ["wo steht gelb"],
    "who c2": ["can anyone get to c2", "kann jemand nach c2"],
    "time": ["how much time is left", "wie viel Zeit habe ich noch"],
    "line": ["what did I move", "how many moves do I have", "wie viele Züge habe ich"],
    "pass?": ["can I pass", "kann ich passen"],
    "if blue g1?": ["was wäre wenn blau auf g1 steht", "what if blue stood on g1"],
    "help bid": ["how do I bid", "wie biete ich"],
    "help turn": ["what is the turn rule", "was ist die abbiegeregel"],
    "help into": ["what is a side wall", "was ist eine seitenmauer"],
    "who g1": [
        "who can get to g1",
        "which robots can reach g1",
        "who comes to g1",
        "how do I get to g1",
        "wer kommt nach g1",
        "Welcher Roboter kommt auf g1?",
        "wie komme ich nach g1",
        "who can stop on g 1",
        "who can block on g1",
    ],
    "who a1": ["who can get to a 1"],
    "who green e4": [
        "how does green get to e4",
        "can green reach e4",
        "wie kommt grün nach e4",
        "kommt grün nach e4",
    ],
    "who red target": ["how can red get to the target", "wie kommt rot ins ziel"],
    "crossings": [
        "where do I need a blocker",
        "where does red cross",
        "wo brauche ich einen blocker",
    ],
    "c3": ["what is on c3", "was ist auf c3", "wer steht auf c3", "who is standing on c3"],
    "target": ["what is the target", "was ist das ziel"],
    "row 3": ["what is in row 3", "was ist in reihe 3"],
    "status": [
        "what is the score",
        "wie steht es",
        "whose turn is it",
        "wer ist dran",
        "what are the bids",
    ],
    "help": ["what", "what?", "was"],
    "help blocker": ["what is a blocker", "was ist ein blocker"],
    "help reach": ["what is reach", "what does reach do"],
    "red north?": [
        "can red go north",
        "where does red go north",
        "kann rot nach norden",
        "what if red goes north",
        "what happens if red goes north",
        "how far can red go north",
        "darf rot nach norden",
        "was passiert wenn rot nach norden zieht",
    ],
}


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("command", MEANT)
def test_a_question_gets_the_answer_of_its_command(play, lang, command):
    player = play("robots", position=ROBOTS, lang=lang)
    expected = player.types(command)
    assert {question: player.types(question) for question in MEANT[command]} == dict.fromkeys(
        MEANT[command], expected
    )


def test_a_question_keeps_within_the_glance(play):
    question = "how does red get to c1"
    assert play("robots", position=ROBOTS).types(question) == [
        "Red cannot stop on c1 within 2 moves."
    ]
    assert play("robots", position=ROBOTS, glance=3).types(question) == [
        "Red in 3 moves, north, west, south to c1."
    ]


@pytest.mark.parametrize("proving", [False, True])
def test_no_question_moves_or_bids(play, proving):
    player, rng = play("robots", "anna,ben", position=ROBOTS), Random(1)
    if proving:
        player.types("bid 9", "pass all")
    questions = [question for each in MEANT.values() for question in each]
    tails = ["", " north", ", red north", " and pass", " then bid 5", " rot süd", "; r n", " prove"]
    before = len(player.table.match.log), dict(player.context.notes)
    for question in questions:
        for tail in rng.sample(tails, 3):
            assert player.types(question + tail)
            assert (len(player.table.match.log), player.context.notes) == before, question + tail


def test_if_followed_by_a_move_is_no_question(play):
    told = play("robots", position=ROBOTS).types("if blue g1 and red north", "line")
    assert told == ["1 move: if blue g1, red north."]


def test_a_word_that_is_not_understood_is_not_dropped(play):
    told = play("robots", position=ROBOTS).types("where can red go without turning")
    assert told[0].startswith('"without" does not fit here.')


@pytest.mark.parametrize("who", ["Can", "Will"])
def test_a_name_opens_no_question(play, who):
    player = play("robots", f"anna,{who}", position=ROBOTS)
    assert player.types(f"{who} bid 7, red north")[0].startswith(f"Bid 7 for {who}.")
    assert player.types("line") == ["1 move: red north."]
