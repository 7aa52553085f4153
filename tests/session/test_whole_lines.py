"""A line is understood whole or refused whole, and a question changes nothing."""

from random import Random

import pytest

from access_game.core.message import Refusal, say
from access_game.games import GAMES
from tests.rigs.data import RACE, ROBOTS, SOLUTION, changed
from tests.rigs.random_play import CARELESS, noise

BEFORE = {
    "bidding": ("robots", []),
    "trying": ("robots", ["r n"]),
    "solved": ("robots", [SOLUTION]),
    "proving": ("robots", ["bid 6", "pass", "pass"]),
    "rolling": ("hindernislauf", []),
    "moving": ("hindernislauf", ["roll"]),
    "placing": ("hindernislauf", ["roll", "1"]),
}


@pytest.fixture
def table(play):
    def at(moment, lang=None):
        game, lines = BEFORE[moment]
        players, position = ("anna,ben", ROBOTS) if game == "robots" else ("anna,ben,cem", RACE)
        player = play(game, players, lang, position=position)
        player.types("", *lines)
        return player

    return at


def everything(player, home):
    """All that a line could change, in memory and on the disk."""
    session, context = player.session, player.context
    # With each answer, a save notes how far the sand has run.
    files = {
        path: [line for line in path.read_bytes().splitlines() if b'"type":"clock"' not in line]
        for path in home.rglob("*")
        if path.is_file()
    }
    modes = session.state.exploring, session.state.dialogues.top, player.has_left
    return player.state, dict(context.notes), context.cursor, context.seat, modes, files


@pytest.mark.parametrize(
    ("moment", "line", "topic"),
    [
        ("proving", "pass help", "pass"),
        ("proving", "passe hilfe", "pass"),
        ("proving", "pass, help", "pass"),
        ("proving", "Pass. Help!", "pass"),
        ("placing", "put f5, help", "put"),
        ("proving", "red north help", "move"),
        ("bidding", "bid 6 help", "bid"),
        ("bidding", "quit yes help", "quit"),
        ("moving", "1 help", "move"),
        ("rolling", "help on roll", "roll"),
    ],
)
def test_help_beside_a_command_explains_it_and_does_not_run_it(table, home, moment, line, topic):
    player = table(moment)
    before = everything(player, home)
    assert player.types(line) == player.types(f"help {topic}")
    assert everything(player, home) == before


@pytest.mark.parametrize(
    ("moment", "line", "told"),
    [
        # A stray word would start a command.
        ("bidding", "scan blue, north", '"scan blue" and "north" do not make one command'),
        ("bidding", "schau blau dann nord", '"schau blau" and "nord" do not make one command'),
        ("bidding", "if blue g1, north", '"if blue g1" and "north" do not make one command'),
        ("bidding", "red and blue north", "Where should red go?"),
        (
            "bidding",
            "scan red and blue north",
            '"scan red" and "blue north" do not make one command',
        ),
        ("bidding", "red north, blue", "Where should blue go?"),
        ("solved", "undo bid", '"undo" and "bid" do not make one command'),
        ("solved", "last bid", '"last" and "bid" do not make one command'),
        ("proving", "pass rules", '"pass" and "rules" do not make one command'),
        ("bidding", "bid 9 ben bid 8", "That line can be read in two ways."),
        ("moving", "ahead blue, 2", '"ahead blue" and "2" do not make one command'),
        ("moving", "1, 2", '"1" and "2" do not make one command'),
        ("moving", "1 threats", '"1" and "threats" do not make one command'),
        ("placing", "put f5 and g5", '"put f5" and "g5" do not make one command'),
        ("placing", "put l7 ahead of blue", '"put l7" and "ahead of blue" do not make one'),
        ("bidding", "quit; red north", '"quit" may ask you a question'),
        ("proving", "pass, help me", '"pass" and "help me" do not make one command'),
        ("proving", "help red north, blue south", '"help red north" and "blue south" do not'),
        ("bidding", "help bid 6 and pass", '"help bid 6" and "pass" do not make one command'),
        ("proving", "slide north then east", '"slide north" and "east" do not make one command'),
        ("proving", "e5 then north", '"e5" and "north" do not make one command'),
        ("bidding", "rot dann blau nord", "Where should red go?"),
        ("moving", "row 1 then 2", '"row 1" and "2" do not make one command'),
        ("proving", "help then pass", '"help" and "pass" do not make one command'),
        ("proving", "passen und hilfe", '"passen" and "hilfe" do not make one command'),
        ("proving", "red north → west → south", "No move made: the arrow may mean east"),
        ("bidding", "prove rN → bS", "No move made: the arrow may mean east"),
        ("proving", "das passt", '"das passt" is no command'),
        ("proving", "pass auf, anna", '"pass auf" is no command'),
        ("proving", "red: n > w > s", '">" does not fit here.'),
        ("bidding", "player 2 red north", "To play for somebody else, type seat"),
        ("bidding", "player 2 bdi 7", "To play for somebody else, type seat"),
        ("bidding", "player anna undo", "To play for somebody else, type seat"),
        ("bidding", "spieler ben wo", "To play for somebody else, type seat"),
        ("bidding", "ben 4", '"4" does not work here. Did you mean bid 4?'),
        ("solved", "bids", "Round 1, no bid yet."),
        ("solved", "ben bid", "The solved moves are on the scratch board of Anna."),
        # A word or a sign would be dropped.
        ("bidding", "table en-g1, xyzzy", '"xyzzy" is no command'),
        ("bidding", "r n; table xyzzy", "liblouis cannot use the braille table"),
        ("bidding", "r n, timer 5", 'The timer cannot be "5"'),
        ("bidding", "r n; scan 5", '"5" does not fit here.'),
        ("bidding", "r n; square q17", "q17 is off the board"),
        ("bidding", "r n; silver north", "Silver is not in this game."),
        ("bidding", "r n; yes", "No question is open"),
        ("bidding", "bid <6", '"<" does not fit here.'),
        ("bidding", "bid 6 now", '"now" does not fit here.'),
        ("bidding", "bid 6²", '"6²" does not fit here.'),
        ("bidding", "bid ¹6", '"¹6" does not fit here.'),
        ("placing", "put i1³", '"i1³" does not fit here.'),
        ("bidding", "bid 6+", '"+" does not fit here.'),
        ("bidding", "red north/south", '"/" does not fit here.'),
        ("bidding", "red from the north", '"from" does not fit here.'),
        ("bidding", "north, from the west", '"from" does not fit here.'),
        ("trying", "undo, from the north", '"from" does not fit here.'),
        ("bidding", "help undo xyzzy", '"xyzzy" does not fit here.'),
        ("bidding", "pass it to ben", '"to" does not fit here.'),
        ("bidding", "ben red north", '"Ben" does not fit here.'),
        ("moving", "move from g7", "Refused: you have no pawn on g7."),
        ("moving", "move to e5 from g7", "Refused: you have no pawn on g7."),
        ("solved", "bid for", '"for" does not fit here.'),
        ("bidding", "speech of", '"of" does not fit here.'),
        ("bidding", "speech of, where", '"of" does not fit here.'),
        ("bidding", "bid 7 then", '"then" does not fit here.'),
        ("trying", "undo 0", "Choose a number from 1 to 200."),
        ("trying", "undo -1", "Choose a number from 1 to 200."),
        ("rolling", "roll then 1 xyzzy", '"xyzzy" does not fit here.'),
        ("moving", "1; put f5 g5", '"g5" does not fit here.'),
        ("moving", "g7 ← e5", '"←" does not fit here.'),
    ],
)
def test_a_line_that_is_not_understood_whole_changes_nothing(table, home, moment, line, told):
    player = table(moment)
    before = everything(player, home)
    assert player.types(line)[0].startswith(told)
    assert everything(player, home) == before


@pytest.mark.parametrize(
    ("moment", "chain", "apart"),
    [
        ("bidding", f"{SOLUTION} bid", f"{SOLUTION}; bid"),
        ("bidding", f"{SOLUTION} biete zeige", f"{SOLUTION}; bid; prove"),
        ("trying", "undo, red north", "undo; red north"),
        ("trying", "undo, north", "undo; north"),
        ("trying", "reset scan blue", "reset; scan blue"),
        ("bidding", "r n line", "r n; line"),
        ("bidding", "bid 9, ben bid 8", "bid 9; ben bid 8"),
        ("bidding", "bid 9, ben, prove", "bid 9 ben; prove"),
        ("bidding", "ben bids 7 and passes", "ben bid 7; ben pass"),
        ("bidding", "quit; n", "quit; no"),
        ("bidding", "quit, n", "quit; no"),
        ("bidding", "bid 6 pause status", "bid 6; pause; status"),
        ("bidding", "bid 6, pause the timer", "bid 6; pause"),
        ("bidding", "seat ben pass", "seat ben; pass"),
        ("placing", "put l7 status", "put l7; status"),
        ("moving", "g7 from e5", "e5 g7"),
        ("moving", "ziehe nach g7 von e5", "e5 g7"),
        ("bidding", "seat ben bid 7", "seat ben; bid 7"),
        ("bidding", "spelling on bell on", "spelling on; bell on"),
        ("bidding", "where red and blue", "where red; where blue"),
        ("bidding", "help bid, pass", "help bid; help pass"),
        ("bidding", "where then north", "where; north"),
        ("bidding", "help bid then bid 9", "help bid; bid 9"),
        ("bidding", "what if blue g1, where's red", "if blue g1; where red"),
        ("rolling", "roll then 1", "roll; 1"),
        ("rolling", "würfeln, 1 lege f5", "roll; 1; put f5"),
        ("moving", "threats, e5 g7", "threats; e5 g7"),
        ("moving", "row 5 and 6", "row 5; row 6"),
        ("moving", "e5 and g7", "e5; g7"),
    ],
)
def test_a_chain_does_what_its_commands_do_one_by_one(table, moment, chain, apart):
    one, other = table(moment), table(moment)
    told = one.types(chain)
    assert told == [line for command in apart.split(";") for line in other.types(command)]
    assert (one.state, one.context.notes) == (other.state, other.context.notes)


def test_quit_needs_no_comma_after_save(table):
    assert table("bidding").types("save quit")[-1].startswith("Leave the game?")


def test_with_a_real_die_a_roll_and_its_move_can_share_a_line(play):
    player = play("hindernislauf", "anna,ben,cem", position=changed(RACE, roll=None), dice="typed")
    assert "Put it where?" in player.types("4, 1")


@pytest.mark.parametrize(("line", "options"), [("roll then 1", {}), ("6, 1", {"dice": "typed"})])
def test_a_choice_is_not_spent_on_a_later_roll(play, line, options):
    at_home = {"players": {"red": ["home"] * 5, "blue": ["home"] * 5}, "rules": "classic"}
    position = changed(RACE, **at_home, barricades=["a3", "e3"], roll=None if options else 6)
    player = play("hindernislauf", "anna,computer:easy", position=position, **options)
    refusal, account = player.types(line)[-2:]
    assert refusal == "That roll left nothing to choose, and its turn is over."
    assert account.endswith("Not done: 1.")
    assert player.state.position.pawns["red"] == ("h1",)


@pytest.mark.parametrize("first", ["setup", "replay"])
def test_what_follows_a_command_that_takes_over_the_lines_is_told_as_not_done(table, first):
    player = table("placing")
    player.types("put f5", "roll")
    state = player.state
    assert player.types(f"{first}; 1")[-1] == f"Done: {first}. Not done: 1."
    assert player.state == state


@pytest.mark.parametrize("line", ["delete 2-3", "delete 2,3", "open 2+3", "delete 2; delete 3"])
def test_a_list_of_saves_is_not_cut_to_its_first(table, home, line):
    table("rolling").close()
    table("moving").close()
    player = table("bidding")
    before = everything(player, home)
    player.types(line, "yes")
    assert everything(player, home) == before


def test_a_command_that_the_rules_refuse_stops_the_line_and_says_what_was_done(table):
    assert table("rolling").types("roll then 9, put f5")[-2:] == [
        "Choose a move from 1 to 7.",
        "Done: roll. Not done: 9, put f5.",
    ]


@pytest.mark.parametrize(
    ("moment", "line", "told"),
    [
        ("bidding", "bid 6?", "That would bid 6 moves for Anna, and start the sand."),
        ("bidding", "ben bid 6 ?!", "That would bid 6 moves for Ben, and start the sand."),
        ("bidding", "pass?", "Anna would pass, without a bid."),
        ("proving", "pass?", "Anna would give up the proof, for good."),
        ("proving", "r n w?", "These moves would count in the proof: red north west."),
        ("bidding", "red north?", "That would leave red d16, after 1 move."),
        ("bidding", "is red north", "That would leave red d16, after 1 move."),
        ("bidding", f"{SOLUTION} bid?", "That would bid 6 moves for Anna, and start the sand."),
        ("bidding", "r n, where red?", "Red d16, on your scratch board."),
        ("bidding", "bid 6, time?", "Then would come: time."),
        ("solved", "prove?", "When the proof begins, these moves would count: red north west"),
        ("bidding", "seat ben?", "That would hand the keyboard to Ben."),
        ("bidding", "timer a minute and 30 seconds?", "The setting timer is 60. That would make"),
        ("trying", "undo?", "Red d12 again, no moves made."),
        ("bidding", "hint?", "That would be the command hint: Gives the next hint"),
        ("bidding", "quit yes?", "That would be the command quit: Saves the game and leaves"),
        ("bidding", "board file?", "That would be the command board"),
        ("bidding", "bell?", "The setting bell is off. That would make it on."),
        ("bidding", "timer 2 minutes?", "The setting timer is 60. That would make it 120."),
        ("rolling", "roll?", "That would roll the die."),
        ("moving", "1?", "That would move your pawn from e5 to g7."),
        ("moving", "e5 g7?", "It would take the barricade there."),
        (
            "placing",
            "put f5?",
            "That would put the barricade on f5, 2 steps ahead of blue's leader.",
        ),
        (
            "placing",
            "put 2 ahead of blue?",
            "That would put the barricade on f5, 2 steps ahead of blue's leader.",
        ),
    ],
)
def test_a_question_says_what_a_command_would_do(table, home, moment, line, told):
    player = table(moment)
    before, cues = everything(player, home), len(player.recorder.cues)
    *would, closing = player.types(line)
    assert any(each.startswith(told) for each in would), would
    assert closing == "You only asked, so nothing has changed."
    assert everything(player, home) == before
    assert not player.recorder.cues[cues:]


def test_a_question_in_german_reaches_speech_and_braille(table):
    player = table("moving", "de")
    assert player.types("1?")[0] == "Damit würde deine Figur von e5 nach g7 ziehen."
    assert player.recorder.spoken[-1].startswith("Damit würde deine Figur von e5 nach g7")
    assert "würde von e5 nach g7 ziehen" in [passage.text for passage in player.felt]


@pytest.mark.parametrize(
    ("moment", "line"),
    [
        *(("trying", line) for line in ("where", "line", "scan blue", "help bid", "timer", "e2")),
        *(("moving", line) for line in ("moves", "threats", "cells row 5", "where, target")),
        # The rules refuse these, with or without the mark.
        ("bidding", "bid 100"),
        ("moving", "pass"),
        ("placing", "put a1"),
    ],
)
def test_a_query_or_a_refusal_is_the_same_with_a_question_mark(table, moment, line):
    player = table(moment)
    assert player.types(f"{line}?") == player.types(line)


def test_a_question_mark_answers_no_open_question(table):
    player = table("bidding")
    assert player.types("quit", "yes?")[0].startswith("That was a question")
    assert not player.has_left
    player.types("yes")
    assert player.has_left


@pytest.mark.parametrize(
    "between", ["", "repeat", "more", "older", "help", "yse", "no wait", "red north?"]
)
def test_a_question_stays_open_until_it_is_answered_or_a_command_runs(table, between):
    player = table("proving")
    assert player.types("quit", between)[-1].endswith("Type yes or no.")
    assert player.types("n") == ["The game goes on."]
    assert player.types("quit", "where", "n") == ["Red d16, move 1 of 6."]


@pytest.mark.parametrize("line", ["n", "pass"])
def test_a_word_that_may_steer_a_replay_is_not_played(table, home, line):
    player = table("proving")
    player.types("replay")
    before = everything(player, home)
    assert player.types(line)[0].startswith("The replay is still open")
    assert everything(player, home) == before
    assert player.types("red north") == ["Red d16, move 1 of 6."]


def test_an_answer_to_setup_ends_a_question_that_was_open_above_it(table):
    player = table("bidding")
    player.types("setup", "quit", "red c5", "yes")
    assert not player.has_left


def test_news_does_not_take_the_prompt_from_an_open_question(play):
    player = play("robots", "anna,ben", position=ROBOTS, timer=60)
    player.types("prompt answer", "bid 9", "quit")
    sign = player.console.presenter.sign()
    assert player.waits(61)[0] == "Time is up."
    assert player.console.presenter.sign() == sign


def test_a_bid_after_a_hand_over_belongs_to_whoever_got_the_keyboard(table):
    player = table("bidding")
    assert player.types("bid 9", "seat anna", "hint", "bid 8")[0].startswith("Bid 8 for Anna.")
    assert player.types("bid 7")[0].startswith("Bid 7 for Ben.")
    assert player.types("bid 8")[0].startswith("Refused: bids only go down, and Anna has bid 8.")


@pytest.mark.parametrize("query", ["blue", "scan blue", "wo blau"])
def test_in_a_proof_a_lone_direction_is_not_guessed_after_a_query_on_another_robot(table, query):
    player = table("proving")
    assert player.types("red north", query, "south")[0].startswith("Which robot, blue or red?")
    assert player.types("blue south", "blue", "west") == ["Blue a1, move 3 of 6."]


@pytest.mark.parametrize(("bid", "left"), [(4, "red east north west"), (6, "red west")])
def test_moves_beyond_the_bid_are_told_as_not_played(table, bid, left):
    told = table("bidding").types(f"bid {bid}", "pass", "pass", f"{SOLUTION} w")
    assert f"Not played, as the bid was {bid}: {left}." in told


def example_lines(player):
    """The example of each command, but for those whose last word may be any text."""
    context = player.session.context
    commands = context.interpreter.commands
    return [
        context.presenter.words(say(f"example-{name}"))
        for name, command in commands.items()
        if not any("TEXT" in form for form in command.forms)
    ]


def understood(player, line):
    context = player.session.context
    try:
        return bool(context.interpreter.read(line, context))
    except Refusal:
        return False


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_neither_an_unknown_word_nor_a_question_mark_changes_anything(play, home, game, lang):
    player, rng = play(game, "anna,ben", lang, seed=3), Random(f"{game} {lang}")
    examples, tried, played = example_lines(player), 0, 0
    while tried < 150:
        if player.table.match.is_over:
            played += len(player.table.match.log)
            player.types("rematch")
        move = CARELESS[game][1](player.state, rng)
        parts = rng.sample([move, rng.choice(examples), noise(player, rng)], rng.choice([1, 1, 2]))
        line = rng.choice([" ", ", ", "; ", " then ", " und "]).join(parts)
        if not understood(player, line) or not line.strip(" ?"):
            continue
        before, words, tried = everything(player, home), line.split(), tried + 1
        player.types(f"{line}?")
        assert everything(player, home) == before, line
        context = player.session.context
        commands = [clause.command for clause in context.interpreter.read(line, context)]
        if not any(
            "TEXT" in str(context.interpreter.commands[name].form) for name in commands if name
        ):
            unknown = rng.choice(["xyzzy", "now", "vielleicht", "$", "not", "ﬁsh", "2x"])
            words.insert(rng.randint(0, len(words)), unknown)
            player.types(" ".join(words))
            assert everything(player, home) == before, words
        player.types(move)
    assert played + len(player.table.match.log) > 20
