"""The rules of Hindernislauf: actions in, facts out."""

from dataclasses import replace
from random import Random

from access_game.core.game import Rules, Step
from access_game.core.log import Entry, Seat
from access_game.core.message import Refusal
from access_game.games.hindernislauf import actions
from access_game.games.hindernislauf.moves import ROLLS, Move
from access_game.games.hindernislauf.rules import corrections, opening, turns
from access_game.games.hindernislauf.state import Phase, RaceSetup, State


def _type_die(state: State, pips: int) -> Step[State]:
    if not state.setup.typed_dice:
        raise Refusal("dice-not-typed")
    if not state.awaits_typed_die:
        turns.expect(state, Phase.TO_ROLL)
        raise Refusal("action-not-allowed")
    if pips not in ROLLS:
        raise Refusal("type-roll")
    land = opening.roll_for_start if state.phase is Phase.OPENING else turns.land_die
    return land(replace(state, automatic=False, earlier=replace(state, earlier=None)), pips)


def apply(state: State, entry: Entry) -> Step[State]:
    if isinstance(entry.action, actions.TakeBack) and entry.seat in state.setup.people:
        return turns.take_back(state)
    if entry.seat not in (None, state.seat):
        raise Refusal("not-your-turn", name=state.setup.name(state.seat))
    match entry.action:
        case actions.TypedDie(pips):
            return _type_die(state, pips)
        case actions.Die() if state.awaits_typed_die:
            pass
        case actions.Die(pips) if pips in ROLLS and state.phase is Phase.OPENING:
            return opening.roll_for_start(state, pips)
        case actions.Die(pips) if pips in ROLLS and state.phase is Phase.ROLLING:
            return turns.land_die(state, pips)
        case actions.Roll(automatic):
            return turns.roll(state, automatic)
        case Move() as move:
            return turns.move_pawn(state, move)
        case actions.Pass():
            return turns.pass_turn(state)
        case actions.Put(square):
            return turns.put(state, square)
        case actions.Correct() as correction:
            return corrections.correct(state, correction)
    raise Refusal("action-not-allowed")


def chance(state: State, rng: Random) -> actions.Die | None:
    if state.phase not in (Phase.OPENING, Phase.ROLLING) or state.awaits_typed_die:
        return None
    return actions.Die(state.fixed_roll or rng.choice(ROLLS))


def active_seat(state: State) -> Seat | None:
    nobody = state.phase in (Phase.OPENING, Phase.OVER) and not state.awaits_typed_die
    return None if nobody else state.seat


RULES = Rules(
    setup_type=RaceSetup,
    actions=actions.ACTIONS,
    start=opening.start,
    apply=apply,
    chance=chance,
    active_seat=active_seat,
    is_over=lambda state: state.phase is Phase.OVER,
)
