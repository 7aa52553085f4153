"""What a careless player might type, and what must hold whatever they do."""

from functools import cache

from access_game.games.ricochet.board import FLOOR
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.plain import solve
from access_game.games.ricochet.state import Phase


def robots_options(rng):
    flags = {name: "on" for name in ("barriers", "silver", "no_scratch") if rng.random() < 0.3}
    players = rng.choice(["anna", "anna,ben", "anna,computer:easy", "anna,ben,computer:easy"])
    return {"players": players, "chips": 3, **flags}


@cache
def _search(board, robots, target):
    return solve(board, Trail(dict(robots)), target, 20_000).moves or ()


def shortest_line(state):
    moves = _search(state.board, tuple(state.markers.items()), state.target)
    return [f"{slide.robot} {slide.direction}" for slide in moves]


def robots_line(state, rng):
    line = shortest_line(state)
    if state.phase is Phase.PROVING:
        return rng.choice([f"prove {' '.join(line)}", "prove", "pass", "red north", "blue west"])
    bids = [f"bid {len(line) + extra}" for extra in (0, 0, 1, -1)]
    if rng.random() < 0.1:
        return rng.choice(["retry", "retry", "green west", "mark"])
    return rng.choice([*bids, " ".join(line), "prove", "pass", "extend", "pause", "undo"])


def robots_holds(state):
    for robots in (state.markers, state.trail.robots):
        assert len(set(robots.values()) & FLOOR - set(state.board.barrier_on)) == len(state.markers)
    assert sum(state.scores) + len(state.chips) == 17
    assert [bid.moves for bid in state.bids] == sorted(bid.moves for bid in state.bids)
    assert len({bid.seat for bid in state.bids}) == len(state.bids)
    assert state.sand is None or state.phase is Phase.BIDDING
