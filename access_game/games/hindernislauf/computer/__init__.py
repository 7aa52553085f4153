"""Computer players. They are given the position and this roll, and never the die."""

from random import Random

from access_game.core.board import Colour, Square
from access_game.core.game import Wait
from access_game.core.log import Action, Level, Proposal
from access_game.core.message import say
from access_game.games.hindernislauf.actions import Pass, Put, Roll
from access_game.games.hindernislauf.computer import easy
from access_game.games.hindernislauf.moves import Choice, Position
from access_game.games.hindernislauf.state import Phase, State


def warm_up(state: State) -> None:
    """The search is imported late everywhere, so that only a process that thinks loads numpy."""
    from access_game.games.hindernislauf.solver import search

    search.glance(state.position, state.colour, 1, False)


def decide(
    position: Position, colour: Colour, roll: int, level: Level, rng: Random, six_again: bool
) -> Choice:
    """There must be a legal move."""
    if level is Level.EASY:
        return easy.decide(position, colour, roll, rng)
    if level is Level.MEDIUM:
        from access_game.games.hindernislauf.computer import medium

        return medium.decide(position, colour, roll, six_again, rng)
    from access_game.games.hindernislauf.solver import search

    return search.decide(position, colour, roll, six_again).choice


def _place(state: State, level: Level, rng: Random) -> Square:
    if level is Level.EASY:
        return easy.place(state.position, state.colour, rng)
    from access_game.games.hindernislauf.solver import search

    # `choose` places a barricade with the move, so only a save that was cut off leads here.
    return search.place(state.position, state.colour, state.roll, state.setup.six_again)


def must_choose(state: State) -> bool:
    playing = state.phase in (Phase.TO_ROLL, Phase.MOVING, Phase.PLACING)
    return playing and state.seat not in state.setup.people


def _level(state: State) -> Level:
    return state.setup.players[state.seat].level or Level.HARD


def choose(state: State, rng: Random) -> list[Proposal]:
    return _choose_as(_level(state), state, rng)


def _choose_quickly(state: State, rng: Random) -> list[Proposal]:
    return _choose_as(Level.EASY if _level(state) is Level.EASY else Level.MEDIUM, state, rng)


def wait(state: State) -> Wait:
    purpose = say("wait-move", name=state.setup.name(state.seat))
    offer, cancelled = say("wait-move-offer"), say("wait-move-cancelled")
    return Wait(purpose, offer, cancelled, _choose_quickly, weakens=True)


def _choose_as(level: Level, state: State, rng: Random) -> list[Proposal]:
    seat, setup = state.seat, state.setup
    if state.phase is Phase.TO_ROLL:
        return [Proposal(seat, Roll())]
    if state.phase is Phase.PLACING:
        return [Proposal(seat, Put(_place(state, level, rng)))]
    move, field = decide(state.position, state.colour, state.roll, level, rng, setup.six_again)
    actions: list[Action] = [move or Pass(), *([Put(field)] if field else [])]
    return [Proposal(seat, action) for action in actions]
