"""What a careless player might type, and what must hold whatever they do."""

from access_game.games.hindernislauf import board as race_board
from access_game.games.hindernislauf.moves import free_fields
from access_game.games.hindernislauf.state import Phase


def race_options(rng):
    players = rng.choice(["anna,ben", "anna,computer", "anna,ben,computer,computer:easy"])
    options = {"players": players, "rules": rng.choice(["classic", "hindernislauf"])}
    return options | rng.choice([{}, {}, {"six_again": "on"}, {"pawns": 2}])


def race_line(state, rng):
    if state.phase is Phase.PLACING:
        return rng.choice([f"put {rng.choice(free_fields(state.position))}", "put 2 ahead of red"])
    return "roll" if state.phase is Phase.TO_ROLL else rng.choice([*"1111112", "pass"])


def race_holds(state):
    position = state.position
    pieces = [*position.barricades, *(p for pawns in position.pawns.values() for p in pawns)]
    assert len(set(pieces) & set(race_board.FIELDS)) == len(pieces)
    assert len(position.barricades) == 11 - (state.phase is Phase.PLACING)
    assert all(field.row not in (1, 14) for field in position.barricades)
    for side in state.setup.sides:
        now = len(position.pawns[side.colour]) + position.at_home[side.colour]
        assert now == len(side.pawns) + side.at_home
    assert (race_board.GOAL in pieces) == (state.phase is Phase.OVER)
