"""What a move would do, for a line that only asks."""

from collections.abc import Sequence

from access_game.core.board import Colour
from access_game.core.command import Context
from access_game.core.log import Action, Proposal
from access_game.core.message import Message, say
from access_game.games.hindernislauf.actions import Pass, Put, Roll, TypedDie
from access_game.games.hindernislauf.board import GOAL, TO_GO
from access_game.games.hindernislauf.moves import Move, Position, moved, rivals_onto
from access_game.games.hindernislauf.state import State
from access_game.games.hindernislauf.views import blocking, chances, choices, reasons


def _of_move(position: Position, colour: Colour, move: Move) -> list[Message]:
    told = [say("would-move" if move.origin else "would-enter", origin=move.origin, end=move.end)]
    if move.end == GOAL:
        return [*told, say("would-win")]
    if move.end in position.barricades:
        told.append(say("would-take"))
    elif victim := position.pawn_on(move.end):
        told.append(say("would-hit", colour=victim))
    after = moved(position, colour, move)
    told.append(say("would-leave", gain=choices.gain(move), steps=TO_GO[move.end]))
    rivals = rivals_onto(after, colour, move.end)
    told.append(chances.by_whom("would-risk", rivals) if rivals else say("would-be-safe"))
    if prospects := list(reasons.prospects(after, colour, move.end)):
        told.append(say("would-allow", prospects=prospects))
    return told


def _of_action(state: State, action: Action) -> list[Message]:
    match action:
        case Move():
            return _of_move(state.position, state.colour, action)
        case Put(square):
            return [say("would-put", place=blocking.describe(state.position, state.colour, square))]
        case Roll():
            return [say("would-roll")]
        case TypedDie(pips):
            return [say("would-count", roll=pips)]
        case Pass():
            return [say("would-pass")]
    return []


def preview(context: Context[State], proposals: Sequence[Proposal]) -> list[Message]:
    return [line for _, action in proposals for line in _of_action(context.state, action)]
