"""What happens by itself, and what is summed up."""

import pytest

from access_game.games.hindernislauf.state import Phase
from tests.games.hindernislauf.games import TWO, position
from tests.rigs.data import RACE, changed


def test_an_only_move_plays_itself(play):
    table = play("hindernislauf", TWO, position=position("a12", roll=2, barricades="a11"))
    assert table.types("roll") == ["Red rolls 2 and must move from a12 to b13.", "Ben, blue: roll."]


def test_an_only_move_can_be_left_to_the_player(play):
    table = play("hindernislauf", TWO, position=position("a12", roll=2, barricades="a11"))
    assert table.types("auto roll", "roll") == [
        "Anna, red: you roll 2.",
        "1: a12 to b13, 2 closer, safe.",
    ]


def test_entering_is_never_forced_on_a_player(play):
    table = play("hindernislauf", TWO, position=position("i10 home", roll=6, barricades="i9 i11"))
    assert table.types("roll")[0] == "Anna, red: you roll 6. Enter a pawn, or pass."
    assert table.state.phase is Phase.MOVING


def test_after_the_first_roll_the_die_rolls_by_itself(play):
    anna = play("hindernislauf", "anna,computer,computer", position=RACE)
    assert anna.state.phase is Phase.TO_ROLL
    anna.types("roll", "2")
    assert (anna.state.seat, anna.state.phase) == (0, Phase.MOVING)
    assert anna.heard[-4] == "You roll 1."
    assert [line[:11] for line in anna.heard[-3:]] == ["1: e5 to e6", "2: d3 to c3", "More: 3 oth"]
    assert anna.heard[-3:-1] + anna.types("more all") == anna.types("moves all")


def test_auto_off_waits_for_each_roll_and_is_remembered(play):
    play("hindernislauf", "anna,computer").types("automatik aus")
    anna = play("hindernislauf", "anna,computer,computer", position=RACE)
    assert anna.types("roll", "2")[-1] == "Your turn: roll."
    assert anna.types("auto on")[0].startswith("The die rolls by itself")
    assert anna.state.phase is Phase.MOVING


@pytest.mark.parametrize(
    ("seed", "own"),
    [(6, ""), (18, " You roll 2, but need a six."), (1, " You roll 2 times without a six.")],
)
def test_turns_without_a_move_share_one_line(play, seed, own):
    """With these seeds Anna is the first to throw a six, at her second, third and fourth roll."""
    start = changed(RACE, players={colour: ["home"] for colour in ("red", "green", "yellow")})
    anna = play("hindernislauf", "anna,computer,computer", position=start, seed=seed)
    assert anna.types("roll")[:3] == [
        "You roll 4, but need a six to enter.",
        f"Green and yellow wait for a six.{own}",
        "You roll 6. Enter a pawn, or pass.",
    ]


def test_status_gives_the_race_in_one_line(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert table.types("status")[1] == (
        "Green leads by 1: 28 steps to go, 5 barricades ahead. "
        "Red 29 steps, 5 barricades. Blue 32 steps, 5 barricades."
    )
    assert table.types("verbosity terse", "status")[1:] == ["gr leads by 1, 28 to go, 5 barricades"]


def test_a_rival_who_can_win_is_named(play):
    table = play("hindernislauf", TWO, position=position("f13", roll=1))
    assert table.types("roll", "1")[1] == "Red can win with a 3."


def test_whoever_only_follows_the_game_hears_the_move_before_the_win(play):
    heard = play("hindernislauf", "computer:easy,computer:easy", rules="classic", pawns=1).heard
    assert heard[-2].endswith("to i14 and reaches the goal.")
    assert "wins" in heard[-1]
