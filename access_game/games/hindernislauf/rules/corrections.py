"""Moves one piece to where it stands on a real board. That is no move: it hits and wins nothing."""

from dataclasses import replace

from access_game.core.board import Colour, Square
from access_game.core.game import Step
from access_game.core.message import Refusal
from access_game.games.hindernislauf import moves
from access_game.games.hindernislauf.actions import Correct
from access_game.games.hindernislauf.board import GOAL, TO_GO, leading_first
from access_game.games.hindernislauf.events import Corrected
from access_game.games.hindernislauf.moves import Position
from access_game.games.hindernislauf.rules import turns
from access_game.games.hindernislauf.state import Phase, State


def _check_field(field: Square) -> None:
    if field not in TO_GO:
        raise Refusal("correct-no-field", square=field)


def owner(position: Position, field: Square) -> Colour | None:
    """Whose piece is on a field. A barricade is nobody's, and an empty field is refused."""
    _check_field(field)
    colour = position.pawn_on(field)
    if colour is None and field not in position.barricades:
        raise Refusal("correct-empty", square=field)
    return colour


def _check_origin(position: Position, colour: Colour | None, origin: Square | None) -> None:
    if origin is None:
        if colour is None:
            raise Refusal("correct-barricade-home")
        if not position.at_home.get(colour):
            raise Refusal("correct-none-at-home", colour=colour)
    elif (found := owner(position, origin)) != colour:
        if found is None:
            raise Refusal("correct-is-barricade", square=origin)
        raise Refusal("correct-is-pawn", square=origin, colour=found)


def _check_end(position: Position, colour: Colour | None, end: Square | None) -> None:
    if end is None:
        if colour is None:
            raise Refusal("correct-barricade-home")
        return
    _check_field(end)
    if other := position.pawn_on(end):
        raise Refusal("correct-onto-pawn", square=end, colour=other)
    if end in position.barricades:
        raise Refusal("correct-onto-barricade", square=end)
    if colour is None and moves.why_no_barricade(position, end):
        raise Refusal("correct-barricade-barred", square=end)
    if end == GOAL:
        raise Refusal("correct-onto-goal")


def corrected(position: Position, correction: Correct) -> Position:
    """Raises Refusal if the piece is not there, or if no game could be in the new position."""
    colour, origin, end = correction.colour, correction.origin, correction.end
    if origin == end:
        raise Refusal("correct-same-place")
    _check_origin(position, colour, origin)
    _check_end(position, colour, end)
    before = position.pawns[colour] if colour else position.barricades
    fields = [field for field in (*before, end) if field and field != origin]
    if colour is None:
        return replace(position, barricades=frozenset(fields))
    pawns = {**position.pawns, colour: tuple(sorted(fields, key=leading_first))}
    at_home = position.at_home[colour] + len(before) - len(fields)
    return replace(position, pawns=pawns, at_home={**position.at_home, colour: at_home})


def correct(state: State, correction: Correct) -> Step[State]:
    """An open roll still counts. If it has no move now, the turn lapses."""
    state = replace(state, position=corrected(state.position, correction))
    event = Corrected(correction.colour, correction.origin, correction.end)
    if state.phase is Phase.MOVING and not turns.moves_now(state):
        lapsed = turns.land_die(replace(state, automatic=False), state.roll)
        return Step(lapsed.state, (event, *lapsed.events))
    return Step(state, (event,))
