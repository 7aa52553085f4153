"""Head starts, hints that are off, the proof timer, and how long computers take."""

import re
import shutil
from random import Random

import pytest

from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.games.ricochet.commands import COMMANDS, walking
from access_game.session import keys
from access_game.table.setup import game_named, new_game
from tests.rigs.data import DATA, ROBOTS, SOLUTION, changed
from tests.rigs.player import Player, Recorder, recording_console
from tests.rigs.terminal import run

TARGET = "Red to f3, walls north and east."
STANDING = "Red d12, green o5, blue g11, yellow o1."


def game(play, players="anna,ben", position=ROBOTS, **options):
    return play("robots", players, position=position, **options)


def seconds_until(player, text):
    return next(n for n in range(1, 400) if text in " ".join(player.waits(1)))


def test_nobody_else_gets_the_target_or_bids_until_the_head_start_is_over(play):
    player = game(play, head_start="anna:90")
    assert player.heard[1:] == [
        "Head start in each round: 90 seconds for Anna.",
        "Head start for Anna: 90 seconds.",
        STANDING,
        "Anna, type target once the others look away.",
    ]
    assert player.types("target") == [TARGET]
    player.waits(10)
    refused = ["Not yet: a head start is running, and Ben gets the target in 80 seconds."]
    assert player.types("bid 7 ben") == player.types("pass ben") == refused
    assert player.types("bid 9", "bid 8")[0].startswith("Bid 8 for Anna.")
    assert player.types("hint")[0].startswith("There are no hints during a head start")
    assert player.waits(79) == []
    assert player.waits(1) == [
        "The head start is over.",
        TARGET,
        "The sand runs for 60 seconds.",
        "Ben, bid or pass.",
    ]
    assert player.types("bid 7")[0].startswith("Bid 7 for Ben.")
    assert seconds_until(player, "Time is up") == 60


def test_nothing_that_a_waiting_player_asks_depends_on_the_target(play):
    plain = ("", " target", " red", " f3", " all", " next", " north", " 3", " red north", " id")
    lines = [command.name + words for command in COMMANDS for words in plain]
    lines += ["older"] * 9 + ["last 9", "repeat", "help", "show", "cells 3", "replay all", "cancel"]
    lines += ["pick red", "slide north", "touch a12", "r n?", "how does red get to the target"]
    pressed = [*keys.SHARED, *walking.KEYS]
    heard = []
    for square, colour in (("f3", "red"), ("e6", "green"), ("f8", "any")):
        position = changed(ROBOTS, target={"square": square, "colour": colour})
        player = game(play, position=position, head_start="anna:90")
        player.types("target", "into", "seat ben")
        before = len(player.heard), len(player.recorder.cues)
        player.types(*(line for line in lines if not line.startswith("pause")))
        for key in pressed:
            player.presses(key)
        assert player.state.waiting == {1}
        context, board = player.context, player.table.game.board
        shown = board.picture(context), board.panel(context), player.session.board().rows
        heard.append((player.heard[before[0] :], player.recorder.cues[before[1] :], shown))
    assert heard[0] == heard[1] == heard[2]
    assert len(heard[0][0]) > len(lines)


def test_a_shared_screen_draws_no_target_during_a_head_start(play):
    player = game(play, head_start="anna:90")
    assert "target f3" not in " ".join(player.types("show ascii"))
    player.waits(90)
    assert "target f3" in " ".join(player.types("show ascii"))


def test_head_starts_of_different_lengths_end_together(play):
    player = game(play, "anna,ben,cem", head_start="Anna 90 and ben: 30 seconds")
    assert "and Cem gets the target in 90 seconds" in player.types("bid 5 cem")[0]
    assert seconds_until(player, "Now the target is open to Ben too.") == 60
    assert player.types("seat ben", "target") == [TARGET]
    assert seconds_until(player, "The head start is over.") == 30


@pytest.mark.parametrize("race", [{}, {"race": "on"}])
def test_computers_wait_for_the_head_start_too(play, race):
    player = game(play, "anna,computer:hard", head_start="anna:300", timer="off", **race)
    assert TARGET in player.heard
    player.types("bid 9")
    assert player.waits(299) == []
    assert (seconds_until(player, "Computer bids") > 20) == bool(race)


def test_whoever_is_done_ends_their_head_start(play):
    player = game(play, "anna,computer:hard", head_start="90")
    told = player.types(SOLUTION, "prove")
    assert "The head start is over." in told
    assert "Chip to Anna" in " ".join(told)
    assert player.types("time") == ["Head start for Anna, 90 seconds left."]
    everyone = game(play, head_start="ben:90")
    assert "The chip is shuffled back." in everyone.types("seat ben", "pass all")


def test_a_head_start_waits_in_a_pause_and_in_a_save(play, resume):
    player = game(play, head_start="anna:90")
    player.waits(30)
    assert player.types("pause") == ["Paused, and the head start waits. Type continue to go on."]
    assert player.waits(600) == []
    player.types("continue")
    player.close()
    player = resume(player.save)
    assert TARGET not in player.heard
    assert seconds_until(player, "The head start is over.") == 60


def test_a_guest_gets_the_terms_and_waits_for_the_target(near):
    terms = {"head-start": "ben:900", "hints": "off", "glance": "guests:1", "proof-timer": 600}
    host = near.host("robots", position=ROBOTS, **terms)
    watcher = near.guest("cem", watch="on")
    host.hears("Cem")
    guest = near.guest("ben")
    assert "Glance: 2 moves for Anna; 1 move for Ben." in guest.hears(TARGET)
    guest.hears(STANDING)
    for waiting in (host, watcher):
        assert "Head start for Ben. You get the target in 900 seconds." in waiting.hears(STANDING)
        assert TARGET not in waiting.types("target") + waiting.lines
    assert host.types("bid 5")[0].startswith("Not yet")
    assert guest.types("reach red") == ["One move: d16, p12, d10, a12."]
    guest.send("bid 6", "pass")
    for waiting in (host, watcher):
        waiting.hears(TARGET)
    assert guest.types("hint")[-1].startswith("Hints are off")
    host.send("pass")
    guest.hears("Ben, prove your 6 moves within 600 seconds")


def test_a_name_that_nobody_has_is_told_when_the_game_begins(near):
    host = near.host("robots", position=ROBOTS, **{"head-start": "bne:90"})
    near.guest("ben")
    assert any(line.startswith("No person here is called Bne") for line in host.hears(TARGET))


@pytest.mark.parametrize(
    "option", [{"head-start": "anna:9"}, {"proof-timer": 9}, {"straight": "on"}]
)
def test_an_earlier_release_is_asked_to_update(near, option):
    near.host("robots", position=ROBOTS, **option)
    wire = near.wire()
    wire.hello("Ben")
    assert wire.next() == {"type": "denied", "reason": "version", "version": 2}


def test_an_earlier_release_stays_behind_at_a_rematch_with_new_rules(near):
    host = near.host("robots", position=ROBOTS, hints="off", glance=3)
    wire = near.wire("Ben")
    hint = {
        "clue": "length",
        "robots": changed(ROBOTS)["robots"],
        "axes": {},
        "made": 0,
        "line": [],
    }
    while not wire.log:
        wire.next()
    wire.act({"do": "hint", **hint})
    assert wire.gets("refused")
    host.send("rematch straight yes")
    assert "rules that your release does not know" in wire.gets("said")["text"]
    assert wire.next()["reason"] == "version"
    host.hears("Ben could not come along, because an older release does not know this game's rules")


def test_an_earlier_release_gets_a_first_hint_as_it_would_store_it(near):
    """Otherwise its digest would differ, and it would start anew after a lost connection."""
    host, wire = near.host("robots", position=ROBOTS), near.wire("Ben")
    host.hears(TARGET)
    host.send("hint")
    while not wire.log or wire.log[-1]["action"]["do"] != "hint":
        wire.next()
    assert wire.log[-1]["instead"]["action"] == wire.log[-1]["action"] | {"rough": True}
    assert "rough" not in wire.log[-1]["action"]


def test_hints_are_off_until_the_round_is_over(play):
    player = game(play, hints="off")
    for line in ("hint", "hint all", "hint length", "tipp 4"):
        assert player.types(line)[0].startswith("Hints are off in this game")
    assert "hint" not in " ".join(player.types("help"))
    assert player.types("pass all", "best")[0].startswith("Last round: 6 moves")
    assert player.types("hint")[0].startswith("Hints are off in this game")


def test_a_chip_after_a_hint_is_told_as_such(play):
    player = game(play)
    player.types("hint", SOLUTION, "prove")
    assert "Chip to Anna, 6 moves as bid. Anna 1, Ben 0. Won after a hint." in player.types("pass")
    assert not player.state.hinted


def test_a_solution_heard_for_a_puzzle_that_came_back_counts_as_a_hint(play):
    player = game(play, "anna", changed(ROBOTS, faces=None), hints="aus")
    assert "the solution, in 6 moves" in player.types("pass", "best")[0]
    assert "after a hint" in player.types("pass", SOLUTION, "prove")[0]


def test_a_blind_bid_cannot_be_solved_at_leisure(play, resume):
    player = game(play, proof_timer=30)
    assert (
        player.types("bid 6", "bid 7", "pass all")[-1]
        == "Anna, prove your 6 moves within 30 seconds."
    )
    for line in ("pause", "extend"):
        assert player.types(line)[0].startswith("The time for a proof cannot be paused")
    assert player.waits(15) == ["15 seconds left."]
    player.types("red north")
    player.close()
    player = resume(player.save)
    assert player.waits(14) == []
    assert player.waits(1) == [
        "No chip for Anna: the time for the proof is up.",
        "The robots return to their markers.",
        "Ben, prove your 7 moves within 30 seconds.",
    ]
    assert "Chip to Ben" in " ".join(player.types("prove b n", SOLUTION))
    assert player.waits(600) == []


@pytest.mark.parametrize("players", ["anna", "anna,computer:easy"])
def test_with_no_sand_the_last_bidder_is_called_to_prove(play, players):
    player = game(play, players, proof_timer=30, timer="off")
    assert player.types("bid 2")[-1] == "Anna, prove your 2 moves within 30 seconds."
    assert seconds_until(player, "the time for the proof is up") == 30
    solver = game(play, players, proof_timer=30, timer="off")
    assert "Chip to Anna" in " ".join(solver.types(SOLUTION, "prove"))


def test_a_waiting_player_may_study_the_last_round_but_not_this_one(play):
    player = game(play, head_start="anna:90")
    assert player.types("pass")[-1] == "Ben, bid or pass."
    assert player.types("pass", "seat ben", "best")[0].startswith("Last round: 6 moves")
    assert player.types("next")[0].startswith("Blue goes south")
    again = game(play, position=changed(ROBOTS, faces=None), head_start="anna:90")
    assert again.types("pass all", "seat ben", "best")[0].startswith("There are no hints during")


def test_a_head_start_ends_when_the_computer_takes_its_seat(near):
    host = near.host("robots", position=ROBOTS, **{"head-start": "ben:900"})
    guest = near.guest("ben")
    guest.hears(TARGET)
    guest.leaves()
    host.hears("Ben is away")
    host.send("computer")
    host.hears(TARGET)
    times = [entry.at_ms for entry in host.table.match.log]
    assert times == sorted(times)


@pytest.mark.parametrize(("speaks", "plans"), [(1, False), (2, True)])
def test_computers_take_no_time_while_an_earlier_release_plays(near, monkeypatch, speaks, plans):
    monkeypatch.setattr(Recorder, "interactive", True)
    host = near.host("robots", "anna,guest,computer:hard", position=ROBOTS)
    wire = near.wire("Ben", speaks=speaks)
    host.hears(TARGET)
    host.send("bid 9")
    while len(wire.log) < 3:
        wire.next()
    assert ("instead" in wire.log[2], wire.log[2]["seat"] == 2) == (plans, not plans)


def test_a_proof_that_was_begun_in_time_counts(play):
    player = game(play, proof_timer=30)
    player.types("bid 6", "pass all")
    player.waits(29, typing="prove r n w")
    assert player.waits(10, typing="prove r n w s b s") == []
    assert "Chip to Anna" in " ".join(player.types(f"prove {SOLUTION}"))


@pytest.mark.parametrize(
    ("timer", "left"), [(10, [5]), (25, [12]), (30, [15]), (45, [22]), (60, [30, 20])]
)
def test_a_short_timer_warns_once(play, timer, left):
    player = game(play, timer=timer)
    player.types("bid 9")
    told = [line for _ in range(timer - 1) for line in player.waits(1)]
    assert [int(line.split()[0]) for line in told] == left
    assert "extend" in told[-1]


def test_a_change_of_seat_leaves_the_last_players_lines_behind(play):
    player = game(play)
    player.types("crossings", f"{SOLUTION}, line, seat ben")
    before = len(player.heard)
    player.types("repeat", "more", "", *["older"] * 12, "last 9", "line")
    assert not re.search("blocker|Solved|g1,|c1", " ".join(player.heard[before:]))
    assert TARGET in player.heard[before:]


def test_the_up_arrow_recalls_only_the_own_lines(terminal):
    screen = terminal("play", "robots", "--players", "anna,ben", "--position", str(ROBOTS))
    screen.types("red north")
    screen.types("seat ben")
    screen.types("walls")
    screen.send("\x1b[A" * 3 + "\r")
    screen.until(lambda: " ".join(screen.rows).count("Walls north and east of f3") == 2)
    assert " ".join(screen.rows).count("red north") == 1


def live(players, **options):
    player = Player(recording_console())
    player.recorder.interactive = True
    options = {"players": players, "position": str(ROBOTS)} | {
        k: str(v) for k, v in options.items()
    }
    if "timer" in options:
        player.settings.choose("timer", player.settings.table["timer"].read(options["timer"]))
    return player.opens(new_game(game_named("robots", GAMES), options, player.settings, GAMES))


@pytest.fixture
def play_live():
    made = []
    yield lambda *args, **options: made.append(live(*args, **options)) or made[-1]
    for player in made:
        player.close()


@pytest.mark.parametrize("timer", [10, 60, "off"])
def test_a_computer_waits_for_the_first_bid_and_then_takes_its_time(play, play_live, timer):
    waits = {"medium": [], "hard": []}
    for seed, level in ((seed, level) for seed in range(4) for level in waits):
        players = f"anna,computer:{level}"
        player = play_live(players, seed=seed, timer=timer)
        assert player.waits(600) == []
        assert player.types("bid 9") == [
            "Bid 9 for Anna.",
            "Computer is thinking. Type prove if you need no more time.",
        ]
        assert player.types("bid 8")[0].startswith("Bid 8 for Anna.")
        waits[level].append(seconds_until(player, "Computer"))
        at_once = game(play, players, seed=seed, timer=timer)
        at_once.types("bid 9")
        assert player.state.bid_of(1) == at_once.state.bid_of(1)
        assert 1 in player.state.settled
    assert all(3 <= each <= (7 if timer == 10 else 40) for own in waits.values() for each in own)
    assert timer == 10 or sum(waits["medium"]) > sum(waits["hard"])


def test_an_easier_puzzle_takes_a_computer_less_time(play_live, tmp_path):
    near_by = tmp_path / "near.txt"
    near_by.write_text(ROBOTS.read_text().replace('"d12"', '"d8"'))
    players = [play_live("anna,computer:hard", seed=1, position=path) for path in (near_by, ROBOTS)]
    easy, hard = (player.types("bid 9") and seconds_until(player, "bids") for player in players)
    assert easy < hard


def test_nobody_waits_for_a_computer_once_the_people_are_done(play_live):
    player = play_live("anna,computer:hard", seed=1)
    assert "Chip to Computer, 6 moves" in " ".join(player.types("bid 9", "pass"))


def test_a_thinking_computer_waits_in_a_pause_and_answers_after_a_resume(play_live, resume):
    unpaused, player = (play_live("anna,computer:hard", seed=1) for _ in range(2))
    expected = unpaused.types("bid 9") and seconds_until(unpaused, "Computer bids 6")
    player.types("bid 9", "pause")
    assert player.waits(600) == []
    player.close()
    player = resume(player.save)
    player.types("continue")
    assert seconds_until(player, "Computer bids 6") == expected
    assert list(player.table.match.stand_ins) == [2]


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"glance": "4"}, "glance-range"),
        ({"glance": "anna"}, "glance-range"),
        ({"glance": "anna:3,Anna:2"}, "share-twice"),
        ({"glance": "otto:3"}, "share-unknown"),
        ({"head_start": "computer:30"}, "share-unknown"),
        ({"head_start": "anna:0"}, "head-start-range"),
        ({"head_start": "anna:90 soon"}, "head-start-range"),
        ({"head_start": ","}, "head-start-range"),
        ({"head_start": "90", "players": "anna,ben"}, "head-start-for-all"),
        ({"head_start": "anna:90", "players": "anna"}, "head-start-alone"),
        ({"hints": "few"}, "hints-unreadable"),
        ({"proof_timer": "5000"}, "proof-timer-range"),
    ],
)
def test_a_wrong_option_is_refused(play, options, key):
    with pytest.raises(Refusal) as refused:
        game(play, **{"players": "anna,ben,computer"} | options)
    assert refused.value.message.key == key


@pytest.mark.parametrize(
    "typed", ["anna 2:90", "ANNA 2 = 90 s", "for Anna 2 1:30", "anna 2: 1.5 min"]
)
def test_a_head_start_is_read_as_people_type_it(play, typed):
    assert "Head start for Anna 2: 90 seconds." in game(play, "anna,anna 2", head_start=typed).heard


def test_a_rematch_keeps_the_terms_and_takes_them_in_words(play):
    player = game(play, head_start="anna:90", proof_timer=30, glance="1,ben:3", hints="off")
    terms = player.state.setup.terms
    player.types("rematch yes")
    assert player.state.setup.terms == terms
    player.types("revanche ohne Vorsprung, Tipps an, Zeigezeit aus, Blick Anna 3 ja")
    assert player.heard[-3] == "Glance: 3 moves for Anna; 2 moves for Ben."
    assert player.types("rematch usual yes") and "fair_play" not in player.save.read_text()


def test_random_play_under_all_terms_saves_what_it_plays(play_live, resume):
    lines = ["bid 7", "bid 5 ben", "pass", "pass all", "prove", "pause", "continue", "extend"]
    lines += ["seat anna", "seat ben", "seat cem", "r n", SOLUTION, "status", "hint", "help"]
    for seed in range(6):
        rng, race = Random(seed), {"race": "on"} if seed % 2 else {}
        terms = {"head-start": "anna:20,cem:8", "proof-timer": 10, "timer": 15, **race}
        player = play_live("anna,ben,cem,computer:easy", seed=seed, **terms)
        for _ in range(60):
            assert player.types(rng.choice(lines))
            player.waits(rng.choice([0, 0, 1, 7]))
            assert not (player.state.waiting and player.state.sand)
            assert not player.state.waiting & {bid.seat for bid in player.state.bids}
        assert player.state.round > 1
        player.close()
        assert resume(player.save).state == player.state


def test_the_flags_work_in_a_pipe():
    flags = "--players anna,computer:hard --head-start anna:90 --proof-timer off --hints off"
    done = run(
        "play", "robots", "--position", str(ROBOTS), *flags.split(), lines=["bid 9", "prove"]
    )
    assert "Chip to Computer" in done.stdout


def test_the_sample_save_with_all_terms_opens_whole(resume, tmp_path):
    path = shutil.copyfile(DATA / "format-2" / "fair-play.jsonl", tmp_path / "save")
    state = resume(path).state
    terms = state.setup.terms
    assert (terms.glance_of(state.setup), terms.proof_s) == ({0: 3, 1: 2}, 30)
    assert not state.board.needs_turn
    assert (state.round, state.scores, state.waiting) == (2, (0, 0, 1), {1, 2})


def test_the_terms_in_german(play):
    terms = {"head_start": "anna:30", "hints": "off", "proof_timer": 20}
    player = play("robots", "anna,ben", "de", position=ROBOTS, **terms)
    assert player.heard[1:5] == [
        "Vorsprung in jeder Runde: 30 Sekunden für Anna.",
        "Tipps gibt es erst, wenn eine Runde vorbei ist.",
        "Zeit fürs Zeigen: 20 Sekunden.",
        "Vorsprung für Anna: 30 Sekunden.",
    ]
    assert seconds_until(player, "Der Vorsprung ist vorbei.") == 30
    assert "während der Runde keine Tipps" in player.types("tipp")[0]
