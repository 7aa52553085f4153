"""Which of a player's decisions cost the most, as the hard computer sees it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from access_game.core.log import Entry, Seat
from access_game.games.hindernislauf.actions import Correct, Pass, Put, TakeBack
from access_game.games.hindernislauf.moves import Choice, Move, Position
from access_game.games.hindernislauf.rules import RULES
from access_game.games.hindernislauf.state import Phase, RaceSetup

# A smaller difference in the chance to win is within the search's own error.
NOTICEABLE = 0.01


class Decision(NamedTuple):
    # Of the whole game's turns, from 0.
    turn: int
    # Of this player's turns, from 1.
    number: int
    position: Position
    roll: int
    choice: Choice


class Slip(NamedTuple):
    decision: Decision
    better: Choice
    chance: float
    better_chance: float


def decisions(setup: RaceSetup, log: Sequence[Entry], seat: Seat) -> list[Decision]:
    """The turns that stand, with a move or a pass."""
    state, made, own_turns = RULES.start(setup), list[Decision](), set[int]()
    for entry in log:
        before, state = state, RULES.apply(state, entry).state
        if before.seat == seat and before.phase is not Phase.OPENING:
            own_turns.add(before.turns)
        match entry.action:
            case TakeBack():
                made = [decision for decision in made if decision.turn < state.turns]
                own_turns = {turn for turn in own_turns if turn < state.turns}
            case Move() | Pass() as action if entry.seat == seat:
                choice = Choice(action if isinstance(action, Move) else None)
                turn = before.turns, len(own_turns)
                made.append(Decision(*turn, before.position, before.roll, choice))
            case Correct() if before.phase is Phase.PLACING:
                # The barricade is placed in another position than the one that was decided on.
                made = [decision for decision in made if decision.turn < state.turns]
            case Put(field) if entry.seat == seat and made and made[-1].turn == before.turns:
                made[-1] = made[-1]._replace(choice=Choice(made[-1].choice.move, field))
    unfinished = state.turns if state.phase is Phase.PLACING else None
    return [decision for decision in made if decision.turn != unfinished]


def _slips(setup: RaceSetup, log: Sequence[Entry], seat: Seat) -> Iterator[Slip]:
    from access_game.games.hindernislauf.solver import search

    for decision in decisions(setup, log, seat):
        turn = decision.position, setup.colour(seat), decision.roll, setup.six_again
        better = search.decide(*turn).choice
        if better != decision.choice:
            chances = (search.chance_after(*turn, each) for each in (decision.choice, better))
            yield Slip(decision, better, *chances)


def worst_slips(setup: RaceSetup, log: Sequence[Entry], seat: Seat, count: int) -> list[Slip]:
    slips = [s for s in _slips(setup, log, seat) if s.better_chance - s.chance >= NOTICEABLE]
    return sorted(slips, key=lambda slip: slip.chance - slip.better_chance)[:count]
