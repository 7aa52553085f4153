"""What is told of a turn, and in which order."""

import re
from itertools import pairwise
from random import Random

import pytest

from access_game.core.log import Level, Proposal
from access_game.core.message import Style
from access_game.games.hindernislauf import GAME
from access_game.games.hindernislauf.actions import Roll
from access_game.games.hindernislauf.events import Rolled
from access_game.games.hindernislauf.moves import ROLLS, RuleSet, legal_moves
from access_game.games.hindernislauf.state import Phase
from access_game.language.catalog import catalog
from access_game.session.patience import ANSWER_S, MERGE_S
from tests.games.hindernislauf.games import TWO, new_match, position, steps
from tests.rigs.data import RACE, changed
from tests.rigs.terminal import run

AT_HOME = {colour: ["home"] for colour in ("red", "green", "yellow")}


def decisions(match, seed):
    """The events between the first seat's decisions, with the state after them."""
    events = []
    for step in steps(match, seed):
        events += step
        if step and isinstance(step[-1], Rolled) and step[-1].seat == 0 and not step[-1].forced:
            yield events, match.state
            events = []


@pytest.mark.parametrize("report", ["all", "brief"])
@pytest.mark.parametrize("rules", RuleSet)
def test_events_come_first_then_every_threat_then_the_question(rules, report):
    words, warned = catalog("en", GAME.catalogues), 0
    for events, state in decisions(new_match([None, *[Level.EASY] * 3], rules, pawns=3), 5):
        messages = GAME.narration.narrate(events, state, [0], {"report": report})
        kinds = {"warn-win": "w", "warn-hits": "w", "rolled": "r", "rolled-may-pass": "r"}
        kinds |= {"choice": "c", "more": "m"}
        assert re.fullmatch(".*[^wcm]w{0,2}rc+m?", "".join(kinds.get(m.key, "e") for m in messages))
        board = state.position
        ends = {
            m.end for c in list(board.pawns)[1:] for r in ROLLS for m in legal_moves(board, c, r)
        }
        told = " ".join(words.render(m, Style("en")) for m in messages if m.key == "warn-hits")
        assert set(re.findall(r"\b[a-q]\d+", told)) == ends & set(board.pawns["red"])
        warned += bool(told)
    assert warned


@pytest.mark.parametrize(
    ("lang", "told"),
    [
        ("en", r"Blue moves from a3 to b3, takes the barricade and puts it on \w+"),
        ("de", r"Blau zieht von a3 nach b3, nimmt das Hindernis und legt es auf \w+"),
    ],
)
def test_a_barricade_is_taken_before_it_is_placed(play, lang, told):
    start = position("e11", "a3", barricades="a2 b3") | {"turn": "blue"}
    heard = play("hindernislauf", "helga,computer", lang, position=start).heard
    assert re.match(told, next(line for line in heard if "b3" in line))


def test_with_report_brief_quiet_moves_share_a_line_and_choices_are_short(play):
    anna = play("hindernislauf", "anna,computer:easy,computer:easy", position=RACE)
    assert anna.types("report brief", "roll")[1:3] == [
        "1: e5 to g7, takes the barricade.",
        "2: d1 to d3.",
    ]
    told = anna.types("1", "put l7")
    assert told[1] == "Green to o5, blue to g5."


def test_a_brief_report_keeps_a_hit_between_the_moves_before_and_after_it():
    seen = 0
    for events, state in decisions(new_match([None, *[Level.EASY] * 3], RuleSet.CLASSIC), 2):
        ends = [event.move.end for event in events if hasattr(event, "move")]
        told = GAME.narration.narrate(events, state, [0], {"report": "brief"})
        lines = [each for each in told if each.key in ("moved", "arrivals")]
        parts = [part for line in lines for part in line.args.get("parts", line.args.get("deeds"))]
        moving = ("goes", "enters", "must-go", "must-enter", "arrived", "arrived-from-home")
        assert [part.args["square"] for part in parts if part.key in moving] == ends
        seen += [line.key for line in lines[-3:]] == ["arrivals", "moved", "arrivals"]
    assert seen


def test_nobody_is_said_to_wait_for_a_six_after_having_had_one():
    words, seen = catalog("en", GAME.catalogues), 0
    for seed in range(12):
        events, state = next(decisions(new_match([None, *[Level.EASY] * 3]), seed), ([], None))
        messages = GAME.narration.narrate(events, state, [0], {}) if state else []
        told = [words.render(each, Style("en")) for each in messages]
        on_board = set()
        for line in map(str.lower, told):
            if "for a six" in line:
                seen += bool(on_board)
                assert not on_board & set(re.findall(r"\w+", line)), told
            on_board |= set(re.findall(r"^(\w+) enters", line))
            on_board -= set(re.findall(r"hits (\w+)", line))
    assert seen


def test_the_opening_rolls_share_one_line_also_after_a_tie(play):
    heard = (play("hindernislauf", TWO, seed=seed).heard for seed in range(40))
    tied = next(lines for lines in heard if "Then" in lines[2])
    assert re.fullmatch(
        r"For the start, Anna rolls (\d), Ben rolls \1\.( Then Anna rolls \d, Ben rolls \d\.)+"
        r" (Anna|Ben) begins\.",
        tied[2],
    )


def test_rolls_that_move_nothing_share_a_line_for_a_host_and_its_guests(near, monkeypatch):
    """With this seed nobody has a six in the first rounds. The rolls come one by one."""
    monkeypatch.setattr("access_game.session.patience.MERGE_S", 600)
    start = changed(RACE, players=AT_HOME, roll=1)
    host = near.host("hindernislauf", "anna,guest,guest", position=start, seed=1)
    ben, cem = near.guest("ben"), near.guest("cem")
    for seat in (host, ben, cem):
        seat.hears("Your turn")
        seat.send("roll")
    told = [host.hears("You roll 6")]
    host.send("1")
    told += [guest.hears("Red enters") for guest in (ben, cem)]
    assert host.table.match.state.turns >= 9
    for typed, *with_the_answer, merged, _ in told:
        # The host's roll follows Cem's at once, and so is part of the answer to it.
        assert with_the_answer in ([], ["Red waits for a six."])
        assert typed.endswith("but need a six to enter.")
        assert re.fullmatch(
            r"\w+ and \w+ wait for a six\. You roll 2 times without a six\.", merged
        )


def test_a_lost_roll_is_told_though_the_next_player_takes_their_time(near, monkeypatch):
    monkeypatch.setattr("access_game.session.patience.MERGE_S", 0.01)
    start = changed(RACE, players=AT_HOME, roll=1)
    host = near.host("hindernislauf", "anna,guest,guest", position=start)
    _, cem = near.guest("ben"), near.guest("cem")
    host.hears("Your turn")
    host.send("roll")
    assert cem.hears("waits")[-1] == "Red waits for a six."


def test_a_replay_merges_them_too(play):
    start = changed(RACE, players=AT_HOME)
    anna = play("hindernislauf", "anna,computer,computer", position=start, seed=1)
    anna.types("roll", "1")
    anna.close()
    told = run("replay", str(anna.save)).stdout.splitlines()
    at = told.index("Red enters on c1.")
    assert [line for line in told[:at] if "six" in line] == [
        "Red, green and yellow wait for a six."
    ]


def test_in_terse_text_a_move_shares_its_line_with_the_computers_answers(play):
    anna = play("hindernislauf", "anna,computer:easy,computer:easy", None, "terse", position=RACE)
    assert re.match("r d1-d3  gr m6-", anna.types("roll", "2")[0])


def test_but_a_slow_computer_does_not_keep_it_back(play):
    anna = play("hindernislauf", "anna,computer,computer", None, "terse", position=RACE)
    anna.recorder.interactive = True
    assert anna.types("roll", "2", searches=False) == []
    assert anna.waits(ANSWER_S, searches=False) == ["r d1-d3"]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_terse_lines_fit_40_cells_and_keep_each_number_with_its_field(play, lang):
    seats, rng = "anna,computer:easy,computer:easy,computer:easy", Random(1)
    anna = play("hindernislauf", seats, lang, "terse", rules="classic")
    anna.types("roll")
    for _ in range(40):
        anna.types(rng.choice(["1", "1", "more", "moves"]))
    assert anna.state.phase is not Phase.OVER
    assert max(map(len, anna.heard)) <= 40
    assert not [line for line in anna.heard if re.search(r"\b\d+:(?! (\w+ )?[a-q]\d)", line)]


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        ("hindernislauf", "Hindernislauf by the usual rules: a pawn enters with a six.$"),
        ("Malefiz", "Hindernislauf by the usual rules: .* rematch classic, .* --rules classic.$"),
        ("malefiz --rules classic", "Hindernislauf by the classic rules .* any roll.$"),
        ("barrikade --lang de", ".* üblichen Regeln: .* revanche klassisch .* --rules klassisch"),
    ],
)
def test_the_first_line_names_the_rules_and_for_malefiz_the_way_to_its_own(arguments, first):
    assert re.match(first, run("play", *arguments.split()).stdout.splitlines()[0])


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "rematch classic"), ("de", "revanche klassisch")]
)
def test_that_way_works(play, lang, line):
    table = play("hindernislauf", TWO, lang)
    table.types(line, "yes")
    assert table.state.setup.rules is RuleSet.CLASSIC


def test_whoever_watches_computers_is_told_their_waiting_in_one_line(play):
    heard = play("hindernislauf", "computer:easy,computer:easy", pawns=1, seed=4).heard
    waits = ["for a six" in line for line in heard]
    assert "wait for a six." in " ".join(heard)
    assert not any(all(pair) for pair in pairwise(waits))


def test_news_that_was_withheld_at_its_deadline_gets_another(play):
    """A guest's news is withheld while its own roll is on the way to the host."""
    table = play("hindernislauf", TWO, position=position("home") | {"turn": "blue"})
    session = table.session
    table.table.connected, session.seats.people = ["a guest"], ()
    table.table.propose([Proposal(1, Roll())], 0)
    table.table.catch_up()
    assert table.wakes() == []
    session.news.withheld = True
    assert table.waits(MERGE_S) == []
    session.news.withheld = False
    assert table.waits(MERGE_S) == ["Blue waits for a six."]
