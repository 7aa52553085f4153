"""The advanced lessons: what they claim of their positions, and how they answer a learner."""

import re
from random import Random

import pytest

from access_game.core.board import Colour, Square
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import (
    free_fields,
    legal_moves,
    moved,
    placed,
    rivals_onto,
)
from access_game.games.hindernislauf.views.race import barricades_between
from access_game.games.ricochet.solver.simplest import moving_at_most
from access_game.storage import results
from tests.rigs.random_play import noise
from tests.rigs.terminal import run

RED, BLUE = Colour.RED, Colour.BLUE
SAFE_WAY = "red south east north east south east north"
# For each lesson and language: what is typed, and after a colon a part of the answer.
PLAYS = {
    ("robots", 10, "en"): """crossings: blocker on c2 | who c2: No robot can stop on c2
        | blue south: has to go first | undo | hint: A robot on c1 | green south: One move is left
        | blue south: three more moves | red west south east: Type prove | prove: Plan backwards""",
    ("robots", 10, "de"): """kreuzungen: Blocker auf c2 | wer c2 | blau süd: muss zuerst ziehen
        | zurück | grün süd | blau süd: drei weiteren | rot west süd ost | zeige: Plane vom Ziel""",
    ("robots", 11, "en"): f"""hint: red goes south | {SAFE_WAY}: Type bid | bid: Computer bids 6
        | prove: first bid lowest | {SAFE_WAY} | bid: Type time | time: 120 seconds
        | extend: 240 seconds | reset | red south east north east: if blue leaves row 11 | reset
        | red south, blue north, red east north: Type bid | bid: Type prove | prove: type drill""",
    ("robots", 11, "de"): """biete 3: So kurz ist kein Weg | rot süd ost nord ost süd ost nord
        | biete: Computer bietet 6 | zeit: Tippe länger | länger: in vier Zügen | anfang
        | blau süd, rot süd ost nord | biete: Tippe zeige | zeige: tippe üben""",
    ("hindernislauf", 7, "en"): """threats: from k9 | roll | 2: on k11 with a 6 | roll
        | hint: fetch a barricade | 1 | put h9: with a 5, from k9 | roll | 1 | put i10: is safe""",
    ("hindernislauf", 7, "de"): """gefahr | würfeln | 1 | lege j9: mit einer 5 von g9 | würfeln | 1
        | tipp: i9, i10 und i11 | lege i9: ist sicher""",
    ("hindernislauf", 8, "en"): """ahead blue | roll | 2: missed the barricade | roll | 1
        | put h5: goes east | roll | 1 | put i9: pass that field yourself | roll | 1
        | put k8: both of blue's ways""",
    ("hindernislauf", 8, "de"): """voraus blau | würfeln | 1 | 1: Ostweg | würfeln | 1
        | lege j5: beide Wege""",
    ("hindernislauf", 9, "en"): """target: win with a 3 | roll | 1: just as from k13 | roll
        | k13 f13: gave up the three | roll | b13 c11: more than one roll | roll | 2: doubles""",
    ("hindernislauf", 9, "de"): """ziel | würfeln | 1: genau wie von k13 | würfeln | tipp: fünf ab
        | 2: verdoppelt""",
}


def steps(key):
    return [tuple(map(str.strip, step.partition(":")[::2])) for step in PLAYS[key].split("|")]


def is_done(learner):
    return "Enter" in learner.types("lesson")[-1]


@pytest.mark.parametrize("key", PLAYS, ids=str)
def test_a_wrong_turn_gets_its_nudge_and_the_right_way_ends_the_lesson(learn, key):
    game, number, lang = key
    learner = learn(game, lang, number)
    for typed, expected in steps(key):
        assert not is_done(learner)
        assert expected in " ".join(learner.types(typed)), typed
    assert is_done(learner)
    assert results.read() == ([], [])


@pytest.mark.parametrize("key", [key for key in PLAYS if key[2] == "en"], ids=str)
def test_no_slip_leaves_a_learner_stuck(learn, key):
    slips = ["pass", "prove", "bid 9", "blue west", "red west", "if blue c2", "roll", "3", "put e2"]
    rng, learner = Random(5), learn(key[0], lesson=key[1])
    for _ in range(12):
        line = rng.choice(slips) if rng.random() < 0.7 else noise(learner, rng)
        if not re.match("lesson|open|setup|replay|next|drill|$", line):
            learner.types(line)
    for typed, _ in [("reset", ""), *steps(key)] * 2:
        if not is_done(learner):
            learner.types(typed)
    assert is_done(learner), learner.heard[-12:]


def shortest_by_robots(state):
    lines = (moving_at_most(n, state.board, state.trail, state.target, 7) for n in (1, 2, 3, 4))
    return list(map(len, lines))


def test_the_shortest_way_of_two_blockers_needs_both(learn):
    assert shortest_by_robots(learn("robots", lesson=10).state) == [0, 6, 5, 5]


def test_a_longer_way_does_not_pass_for_two_blockers(learn):
    learner = learn("robots", lesson=10)
    longer = "yellow north, green south, blue south, red west south east"
    assert "5 moves are enough" in learner.types(longer)[-1]
    assert "with two blockers 5 moves are enough" in " ".join(learner.types("prove"))
    assert not is_done(learner)


def test_against_the_clock_red_alone_cannot_beat_the_rival(learn):
    assert shortest_by_robots(learn("robots", lesson=11).state) == [6, 4, 4, 4]


def test_when_the_sand_runs_out_the_lesson_begins_again_with_a_full_glass(learn):
    learner = learn("robots", lesson=11)
    learner.types(SAFE_WAY, "bid")
    assert "20 seconds left" in " ".join(learner.waits(119))
    assert learner.waits(1)[-3:] == [
        "The sand ran out, and the computer took the chip. "
        "Next time, type extend or pause before it does.",
        "The position is set up again.",
        "Bring red to n15, in any number of moves.",
    ]
    assert learner.types(SAFE_WAY, "bid", "time")[0] == "120 seconds left."


def test_the_lowest_bid_can_still_be_proved_when_the_sand_has_run_out(learn):
    learner = learn("robots", lesson=11)
    assert learner.types("blue south, red south east north", "bid")[-1] == "Type time."
    assert learner.waits(120)[-1] == "Type prove."
    learner.types("prove")
    assert is_done(learner)


def test_whoever_finds_the_shortest_way_at_once_still_meets_the_clock(learn):
    learner = learn("robots", lesson=11)
    learner.types("blue south, red south east north")
    told = [learner.types(typed)[-1] for typed in ("bid", "time", "extend")]
    assert told == ["Type time.", "Type extend.", "Type prove."]


def test_the_clock_lesson_works_through_a_pipe_and_goes_on_with_its_bids():
    run("tutorial", "robots", 11, lines=[SAFE_WAY, "bid"])
    typed = ["time", "extend", "reset", "blue south, red south east north", "bid", "prove"]
    told = run("tutorial", "robots", lines=typed).stdout
    assert "Bids: Computer 6, Player 7." in told
    assert "The chip is yours." in told


def outcomes(learner):
    """The position after each move that the lesson's roll allows."""
    position, roll = learner.state.position, learner.state.setup.first_roll
    return {move: moved(position, RED, move) for move in legal_moves(position, RED, roll)}


def test_only_a_barricade_where_the_ways_have_joined_shields_the_leader(learn):
    after = outcomes(learn("hindernislauf", lesson=7))
    assert all(rivals_onto(each, RED, each.pawns[RED][0]) for each in after.values())
    taken = next(each for move, each in after.items() if move.end == "a3")
    shields = {f for f in free_fields(taken) if not rivals_onto(placed(taken, f), RED, "j11")}
    assert shields == {"i9", "i10", "i11"}


def test_only_the_east_way_holds_up_blue_alone(learn):
    after = outcomes(learn("hindernislauf", lesson=8))
    taken = next(each for move, each in after.items() if move.end == "f7")

    def added(field, pawn):
        counts = [barricades_between(each, Square(pawn)) for each in (placed(taken, field), taken)]
        return counts[0] - counts[1]

    good = {f for f in free_fields(taken) if added(f, "i5") and not added(f, "f7")}
    assert good == {"j5", "k5", "l5", "m5", "m6", "m7", "l7", "k7", "k8", "k9", "j9"}


def test_of_two_equal_gains_only_one_gives_a_second_winning_roll(learn):
    after = outcomes(learn("hindernislauf", lesson=9))
    wins = {(m.origin, m.end): rivals_onto(p, BLUE, GOAL).get(RED, []) for m, p in after.items()}
    assert {move: rolls for move, rolls in wins.items() if rolls[1:]} == {("q12", "m13"): [3, 5]}
    assert sorted(move.end for move in after if move.gain == 5) == ["g13", "m13"]
    assert [TO_GO[pawn] for pawn in ("k13", "b13", "q12")] == [3, 8, 10]
