"""One turn: roll, move, and perhaps place a barricade."""

from dataclasses import replace

from access_game.core.board import Square
from access_game.core.game import Event, Step
from access_game.core.message import Message, Refusal, say
from access_game.games.hindernislauf import events, moves
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import SIX, Move, RuleSet
from access_game.games.hindernislauf.state import Phase, State

TRIES = 3
_DUE = {
    Phase.TO_ROLL: "roll-first",
    Phase.MOVING: "move-first",
    Phase.PLACING: "put-first",
    Phase.OVER: "game-is-over",
}


def expect(state: State, phase: Phase) -> None:
    if state.phase is not phase and state.awaits_typed_die:
        raise Refusal("type-roll")
    if state.phase is not phase:
        raise Refusal(_DUE.get(state.phase, "action-not-allowed"), roll=state.roll)


def moves_now(state: State) -> list[Move]:
    return moves.legal_moves(state.position, state.colour, state.roll)


def _end_turn(state: State, event: Event) -> Step[State]:
    again = state.setup.six_again and state.roll == SIX
    seat = state.seat if again else (state.seat + 1) % len(state.setup.players)
    state = replace(state, phase=Phase.TO_ROLL, seat=seat, turns=state.turns + 1, tries=0)
    return Step(state, (event, events.TurnBegan(seat, again)))


def roll(state: State, automatic: bool) -> Step[State]:
    if state.awaits_typed_die:
        raise Refusal("type-roll")
    expect(state, Phase.TO_ROLL)
    return Step(replace(state, phase=Phase.ROLLING, automatic=automatic))


def take_back(state: State) -> Step[State]:
    if not state.setup.typed_dice:
        raise Refusal("undo-needs-typed-dice")
    if (earlier := state.earlier) is None:
        raise Refusal("nothing-to-undo")
    taken = events.TakenBack(earlier.seat, state.position, earlier.position)
    return Step(earlier, (taken, events.TurnBegan(earlier.seat)))


def land_die(state: State, pips: int) -> Step[State]:
    state = replace(state, phase=Phase.MOVING, roll=pips)
    seat, position = state.seat, state.position
    if legal := moves_now(state):
        forced = moves.is_forced(position, legal)
        return Step(state, (events.Rolled(seat, pips, forced),))
    needs_six = position.rules is RuleSet.HINDERNISLAUF and not position.pawns[state.colour]
    lapsed = events.TurnLapsed(seat, pips, needs_six, state.automatic)
    if needs_six and state.setup.three_tries and state.tries + 1 < TRIES:
        state = replace(state, phase=Phase.TO_ROLL, tries=state.tries + 1)
        return Step(state, (lapsed, events.TurnBegan(seat, again=True)))
    return _end_turn(state, lapsed)


def pass_turn(state: State) -> Step[State]:
    expect(state, Phase.MOVING)
    if not moves.may_pass(state.position, moves_now(state)):
        raise Refusal("must-move")
    return _end_turn(state, events.Passed(state.seat))


def move_pawn(state: State, move: Move) -> Step[State]:
    expect(state, Phase.MOVING)
    if move not in (legal := moves_now(state)):
        raise refuse_move(state, move.origin, move.end)
    before = state.position
    took, forced = move.end in before.barricades, moves.is_forced(before, legal)
    victim = before.pawn_on(move.end)
    event = events.PawnMoved(state.seat, state.roll, move, victim, took, forced)
    state = replace(state, position=moves.moved(before, state.colour, move))
    if move.end == GOAL:
        return Step(replace(state, phase=Phase.OVER), (event, events.GameWon(state.seat)))
    if took:
        return Step(replace(state, phase=Phase.PLACING), (event,))
    return _end_turn(state, event)


def refuse_move(state: State, origin: Square | None, end: Square | None) -> Refusal:
    ends = [move.end for move in moves_now(state) if move.origin == origin]
    key = "move-refused" if ends else "move-refused-stuck"
    return Refusal(key, reason=_why_not(state, origin, end), ends=ends)


def _why_not(state: State, origin: Square | None, end: Square | None) -> Message:
    position, own = state.position, state.position.pawns[state.colour]
    if origin is None and not position.at_home[state.colour]:
        return say("why-none-at-home")
    if origin is None and position.rules is RuleSet.HINDERNISLAUF and state.roll != SIX:
        return say("why-needs-six")
    if origin and origin not in own:
        return say("why-not-your-pawn", square=origin)
    if end is None:
        return say("why-cannot-enter", roll=state.roll)
    if end not in TO_GO:
        return say("why-no-field", square=end)
    if end in own:
        return say("why-own-pawn", square=end)
    cleared = replace(position, barricades=frozenset())
    entries = moves.entries(cleared, state.colour, state.roll)
    if end in (moves.reach(origin, state.roll, ()) if origin else entries):
        return say("why-barricade-between")
    return say("why-wrong-count", square=end, roll=state.roll)


def put(state: State, field: Square) -> Step[State]:
    expect(state, Phase.PLACING)
    if reason := moves.why_no_barricade(state.position, field):
        raise Refusal("put-refused", reason=reason)
    position = moves.placed(state.position, field)
    event = events.BarricadePlaced(state.seat, field, position)
    return _end_turn(replace(state, position=position), event)
