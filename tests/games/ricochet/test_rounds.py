"""Bidding, the sand, proving and the end of the game."""

import pytest

from access_game.games.ricochet.state import Phase
from tests.rigs.data import ONE_CHIP, ROBOTS, SOLUTION

START = "Red d12, green o5, blue g11, yellow o1."


@pytest.fixture
def table(play):
    return play("robots", "anna,ben,cem", position=ROBOTS)


def test_the_first_bid_turns_the_sand_and_each_warning_comes_once(table):
    assert table.waits(500) == []
    table.types("bid 9")
    assert table.waits(29.9) == []
    assert table.waits(0.1) == ["30 seconds left."]
    table.types("bid 8 ben")
    assert table.waits(10) == ["20 seconds left. Type extend for more."]
    assert table.waits(19.9) == []
    assert table.waits(0.1) == ["Time is up.", "Ben, prove your 8 moves."]
    assert table.waits(5000) == []


def test_a_late_bid_is_refused(table):
    table.types("bid 9")
    table.loop.now_ms += 60_000
    assert table.types("bid 7 ben")[-1] == "Refused: bidding is over. Anna must prove 9 moves."


def test_a_bid_begun_in_time_counts(table):
    table.types("bid 9")
    table.waits(59)
    assert table.waits(10, typing="bi") == []
    assert table.types("bid 7 ben")[-2:] == ["Time is up.", "Ben, prove your 7 moves."]


@pytest.mark.parametrize(("seconds", "typing"), [(2, "red no"), (2, "b s"), (31, "bid")])
def test_other_typing_or_endless_typing_does_not_hold_the_sand(table, seconds, typing):
    table.types("bid 9")
    table.waits(59)
    assert table.waits(seconds, typing)[0] == "Time is up."


def test_pause_and_extend(table):
    table.types("bid 9")
    table.waits(10)
    assert table.types("pause") == ["Paused with 50 seconds left. Type continue to go on."]
    assert table.waits(1000) == []
    assert table.types("continue", "time") == ["50 seconds left.", "Bids: Anna 9."]
    assert table.types(*["extend"] * 10) == ["Extended, 650 seconds left."]
    assert table.types("extend")[0].startswith("Refused: you have extended 10 times.")
    assert table.types("extend ben") == ["Extended, 710 seconds left."]


def test_the_timer_can_be_off_and_is_remembered(play):
    play("robots", "anna,ben", timer="off")
    table = play("robots", "anna,ben")
    table.types("bid 9")
    assert table.waits(10**6) == []


@pytest.mark.parametrize("again", [6, 7])
def test_a_bid_can_only_go_down(table, again):
    assert table.types("bid 6", f"bid {again} anna") == [
        "Refused: bids only go down, and Anna has bid 6. To say who bids, add the name."
    ]
    assert table.types("bid 5 anna", "bid 12 ben", "time")[1] == "Bids: Anna 5, Ben 12."


def test_nobody_can_cut_the_others_time_short(table):
    assert table.types(SOLUTION, "bid", "prove") == ["Anna stays at 6. Ben, bid or pass."]
    table.types("bid 7")
    assert table.state.bid_of(1) == 7
    assert table.waits(60)[1] == "Chip to Anna, 6 moves as bid. Anna 1, Ben 0, Cem 0."


def test_a_failed_proof_falls_to_the_next_bid_from_the_markers(table):
    table.types("bid 2 cem", "bid 7 ben", "bid 8 anna")
    assert table.types("prove r n w")[1:] == [
        "No chip for Cem: not on the target after 2 moves.",
        "The robots return to their markers.",
        "Ben, prove your 7 moves.",
    ]
    assert table.types("where") == [START]
    assert "No chip for Ben: arrived in 6, but the bid was 7." in table.types(f"prove {SOLUTION}")
    table.types(f"prove gr w y w {SOLUTION}")
    assert table.state.scores == (1, 0, 0)
    assert table.state.markers["red"] == "f3"


def test_a_refused_or_mistyped_move_costs_the_prover_nothing(table):
    table.types("bid 6", "pass", "pass", "prove")
    assert table.types("r n w s") == ["Red c1 via d16 and c16, move 3 of 6."]
    table.types("r s", "blu soth", "b s s", "undo")
    assert table.types("b s", "r e n")[1].startswith("Chip to Anna")


def test_trial_moves_stay_trials_when_the_sand_runs_out(table):
    table.types("bid 6")
    table.waits(60)
    assert table.types("y w") == ["Yellow m1, move 1."]
    assert "Chip to Anna" in "".join(table.types("reset", SOLUTION))


def test_the_next_provers_moves_count_at_once(table):
    table.types("bid 5", "ben bids 6")
    table.waits(60)
    assert table.types("pass", "r n") == ["Red d16, move 1 of 6."]


def test_a_shorter_line_is_not_played_into_a_loss(table):
    assert table.types("bid 7", SOLUTION, "prove") == [
        "Your line has 6 moves, but your bid is 7. Type bid to lower it first."
    ]
    assert table.types("bid") == ["Bid 6 for Anna. Ben, bid or pass."]


@pytest.mark.parametrize(("ties", "first"), [("earlier", 0), ("fewer-chips", 1)])
def test_equal_bids(play, ties, first):
    table = play("robots", "anna,ben", position=ROBOTS, ties=ties)
    table.types(SOLUTION, "prove", "pass ben", "bid 9 anna", "bid 9 ben", "prove")
    assert table.state.prover == first


@pytest.mark.parametrize("lines", [["pass"] * 3, ["bid 3", "pass all", "pass"]])
def test_a_chip_that_nobody_wins_is_shuffled_back(table, lines):
    assert "The chip is shuffled back." in table.types(*lines)
    assert len(table.state.chips) == 17
    assert table.state.target.square != "f3"
    assert table.heard[-1] == START


def test_a_chip_never_comes_straight_back(table):
    """A blind draw from the 17 chips would get through this with a chance of 1 in 1,400."""
    for _ in range(120):
        before = table.state.target
        table.types("pass all")
        assert table.state.target != before


def test_computers_bid_only_after_a_person(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS)
    assert anna.waits(1000) == []
    assert anna.types("bid 8") == ["Bid 8 for Anna.", "Computer bids 6. Anna, bid lower or pass."]
    assert anna.types("bid 5 computer")[0].startswith("Refused")
    won = anna.types("pass")
    assert won[-4] == "Chip to Computer, 6 moves as bid. Anna 0, Computer 1."
    assert won[-3].startswith("Solved in 6 moves: ")


def test_an_easy_computer_overlooks_a_long_solution(play):
    anna = play("robots", "anna,computer:easy", position=ROBOTS)
    assert anna.types("bid 8")[1] == "Computer passes. Type prove."


def test_a_solo_player_never_waits_and_hears_the_tally(play):
    anna = play("robots", position=ONE_CHIP)
    assert anna.types(f"gr w {SOLUTION}", "prove") == [
        "Chip to Anna, 7 moves as bid. Anna 1.",
        "It could be done in 6 moves. Type retry, review, or best to learn how.",
        "Rating 996, up 196.",
        "Anna wins with 1 chip.",
        "7 moves in all, and the shortest possible was 6.",
    ]
    assert anna.types("bid 3")[0].startswith("The game is over.")


def computers(count):
    return ",".join(["computer:medium"] * count)


@pytest.mark.parametrize(("count", "chips"), [(2, 8), (3, 6), (4, 5)])
def test_the_game_ends_at_the_number_of_chips_for_the_table(play, count, chips):
    table = play("robots", computers(count), seed=3)
    assert max(table.state.scores) == chips
    assert table.heard[-1].endswith(f"wins with {chips} chips.")


@pytest.mark.parametrize(("count", "options"), [(1, {}), (5, {}), (64, {}), (2, {"chips": "all"})])
def test_other_tables_play_for_all_chips(play, count, options):
    table = play("robots", computers(count), seed=3, **options)
    assert (sum(table.state.scores), table.state.phase) == (17, Phase.OVER)


@pytest.mark.parametrize(
    ("seed", "scores", "told"),
    [
        (1, (5, 1, 4, 6, 1), "Computer 4 wins with 6 chips."),
        (
            4,
            (2, 4, 4, 3, 4),
            "A tie: Computer 2 wins, Computer 3 wins and Computer 5 wins, with 4 chips each.",
        ),
    ],
)
def test_all_who_have_the_most_chips_win_and_nobody_else(play, seed, scores, told):
    table = play("robots", ",".join(["computer:hard"] * 5), seed=seed)
    assert (table.state.scores, table.heard[-1]) == (scores, told)


def test_computers_alone_give_up_on_a_chip_with_no_solution(play):
    alone = {"walls": [], "robots": {"red": "a1"}, "target": {"square": "e5", "colour": "red"}}
    assert play("robots", computers(2), position=alone).heard[-1].startswith("Nobody wins")


def test_names_may_have_spaces_digits_or_be_game_words(play):
    table = play("robots", "Anna,Anna Maria,Team 2 and red")
    table.types("bid 9 anna maria", "bid team 2 8", "bid 7 red", "bid anna 6")
    assert table.types("time")[1] == "Bids: Anna 6, Red 7, Team 2 bids 8, Anna Maria 9."
    assert "if it is a name, type Anna" in table.types("bid 5 ana")[0]
