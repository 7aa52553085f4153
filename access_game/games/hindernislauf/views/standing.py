"""Whose turn it is, and by which house rules."""

from collections.abc import Sequence

from access_game.core.log import Seat
from access_game.core.message import Message, asking, say
from access_game.games.hindernislauf.moves import PAWNS
from access_game.games.hindernislauf.state import Phase, RaceSetup, State


def turn(state: State, people: Sequence[Seat]) -> Message:
    """What the game is waiting for, which is also the open question."""
    return asking(_awaited(state, people))


def addressed(state: State, people: Sequence[Seat]) -> Message:
    name, colour = state.setup.name(state.seat), state.colour
    return say("your-turn") if len(people) == 1 else say("named-turn", name=name, colour=colour)


def _awaited(state: State, people: Sequence[Seat]) -> Message:
    name, colour = state.setup.name(state.seat), state.colour
    if state.phase is Phase.OVER:
        return say("winner", name=name, colour=colour)
    if state.seat not in people:
        return say("turn-of", name=name, colour=colour)
    due = {Phase.MOVING: "turn-move", Phase.PLACING: "turn-put"}.get(state.phase, "turn-roll")
    if state.awaits_typed_die:
        due = "turn-type-opening" if state.phase is Phase.OPENING else "turn-type"
    return say(due, who=addressed(state, people), roll=state.roll)


def house_rules(setup: RaceSetup) -> list[Message]:
    rules = [say("three-tries")] * setup.three_tries + [say("six-again")] * setup.six_again
    pawns = max(len(side.pawns) + side.at_home for side in setup.sides)
    if setup.first_seat is None and pawns < PAWNS[setup.rules]:
        rules.append(say("short-game", count=pawns))
    return [say("house-rules", rules=rules)] if rules else []
