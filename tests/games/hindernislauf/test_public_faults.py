"""Faults that players have reported of other Malefiz programs."""

from random import Random

import pytest

from access_game.core.log import Level
from access_game.games.hindernislauf import computer
from access_game.games.hindernislauf.state import Phase
from tests.games.hindernislauf.careless import race_holds
from tests.games.hindernislauf.games import TWO, position, turn_of
from tests.rigs.data import RACE, changed


@pytest.mark.parametrize("players", [TWO, *(f"computer:{level},ben" for level in Level)])
def test_no_legal_move_does_not_lock_the_game(play, players):
    table = play("hindernislauf", players, position=position("i10", roll=2, barricades="i9 i11"))
    if players == TWO:
        table.types("roll")
    assert (table.state.seat, table.state.phase) == (1, Phase.TO_ROLL)


def test_one_taking_places_one_barricade(play):
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    table.types("roll", "1", "put l7", "put m7")
    assert {"l7", "m7"} & table.state.position.barricades == {"l7"}
    assert len(table.state.position.barricades) == 11


def test_undoing_a_capture_does_not_duplicate_the_pawn(play):
    table = play("hindernislauf", "anna,ben,cem", position=changed(RACE, roll=None), dice="typed")
    before = table.state.position
    assert table.types("3", "e5 h5")[0] == "Red moves from e5 to h5 and hits blue."
    table.types("undo")
    assert table.state.position == before
    race_holds(table.state)


@pytest.mark.parametrize("blue", ["c1", "g1", "k1", "o1", "home"])
@pytest.mark.parametrize("level", Level)
def test_no_computer_puts_a_barricade_in_the_bottom_row(level, blue):
    """Blue stands in row 1 or enters there, so that is where a barricade would hurt most."""
    turn = turn_of(position("i10", blue, roll=1, barricades="i9 i11"))
    for seed in range(1 if level is Level.HARD else 30):
        assert 1 < computer.decide(*turn, level, Random(seed), False).barricade.row < 14


def test_a_move_round_a_ring_is_listed_once(play):
    """The rings of rows 1 to 3 have 12 fields, so a six reaches the far corner both ways."""
    table = play("hindernislauf", TWO, position=position("a1", roll=6))
    listed = table.types("roll", "moves all")
    assert sum(" to e3," in line for line in listed) == 1
