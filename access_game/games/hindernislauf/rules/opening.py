"""Which setups can be played, and who begins."""

from collections.abc import Sequence
from dataclasses import replace

from access_game.core.board import Square
from access_game.core.game import Event, Step
from access_game.core.message import Refusal
from access_game.games.hindernislauf import moves
from access_game.games.hindernislauf.board import BARRICADES, COLOURS, GOAL, TO_GO, leading_first
from access_game.games.hindernislauf.events import OpeningRolled, TurnBegan
from access_game.games.hindernislauf.moves import Position, RuleSet
from access_game.games.hindernislauf.state import Phase, RaceSetup, Side, State


def check_player_count(count: int) -> None:
    if not 2 <= count <= len(COLOURS):
        raise Refusal("player-count", least=2, most=len(COLOURS), count=count)


def position_of(rules: RuleSet, sides: Sequence[Side], barricades: Sequence[Square]) -> Position:
    """Raises Refusal if no game could be in this position."""
    check_player_count(len(sides))
    if len({side.colour for side in sides} & set(COLOURS)) < len(sides):
        raise Refusal("position-colours", colours=COLOURS)
    pawns = [pawn for side in sides for pawn in side.pawns]
    for side in sides:
        count, most = len(side.pawns) + side.at_home, moves.PAWNS[rules]
        if side.at_home < 0 or not 1 <= count <= most:
            raise Refusal("position-pawns", colour=side.colour, count=count, most=most)
    for pawn in pawns:
        if pawn not in TO_GO or pawn == GOAL:
            raise Refusal("position-pawn-astray", square=pawn)
        if pawns.count(pawn) > 1:
            raise Refusal("position-two-pawns", square=pawn)
    if len(barricades) > len(BARRICADES):
        raise Refusal("position-barricades", count=len(barricades), most=len(BARRICADES))
    position = Position(
        rules,
        {side.colour: tuple(sorted(side.pawns, key=leading_first)) for side in sides},
        {side.colour: side.at_home for side in sides},
        frozenset(),
    )
    for field in barricades:
        if reason := moves.why_no_barricade(position, field):
            raise Refusal("position-barricade", square=field, reason=reason)
        position = moves.placed(position, field)
    return position


def start(setup: RaceSetup) -> State:
    position = position_of(setup.rules, setup.sides, setup.barricades)
    if len(setup.players) != len(setup.sides):
        raise Refusal("position-seats", sides=len(setup.sides), count=len(setup.players))
    if setup.first_seat not in (None, *setup.seats) or setup.first_roll not in (None, *moves.ROLLS):
        raise Refusal("action-not-allowed")
    if setup.three_tries and setup.rules is RuleSet.CLASSIC:
        raise Refusal("tries-need-six", option="--three-tries")
    if setup.first_seat is None:
        return State(setup, Phase.OPENING, position, contenders=tuple(setup.seats))
    return State(setup, Phase.TO_ROLL, position, setup.first_seat)


def _call_on(state: State, *events: Event) -> Step[State]:
    """The next contender. Only somebody with a real die has to be told."""
    state = replace(state, seat=state.contenders[len(state.opening_rolls)])
    called = [TurnBegan(state.seat)] if state.awaits_typed_die else []
    return Step(state, (*events, *called))


def roll_for_start(state: State, pips: int) -> Step[State]:
    rolls = (*state.opening_rolls, pips)
    if len(rolls) < len(state.contenders):
        return _call_on(replace(state, opening_rolls=rolls))
    results = tuple(zip(state.contenders, rolls, strict=True))
    highest = tuple(seat for seat, roll in results if roll == max(rolls))
    state = replace(state, contenders=highest, opening_rolls=())
    event = OpeningRolled(results, highest)
    if len(highest) > 1:
        return _call_on(state, event)
    state = replace(state, phase=Phase.TO_ROLL, seat=highest[0])
    return Step(state, (event, TurnBegan(state.seat)))
