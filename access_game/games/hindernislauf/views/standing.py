"""Whose turn it is, and how the race stands."""

from collections.abc import Sequence

from access_game.core.log import Seat
from access_game.core.message import Message, asking, say
from access_game.games.hindernislauf.moves import PAWNS
from access_game.games.hindernislauf.state import Phase, RaceSetup, State
from access_game.games.hindernislauf.views import choices, routes


def moves_on_offer(state: State) -> list[Message]:
    turn = state.position, state.colour, state.roll
    return [choices.rolled(*turn), *choices.first_page(*turn)]


def turn(state: State, people: Sequence[Seat]) -> Message:
    """What the game is waiting for, which is also the open question."""
    return asking(_awaited(state, people))


def _awaited(state: State, people: Sequence[Seat]) -> Message:
    name, colour = state.setup.name(state.seat), state.colour
    if state.phase is Phase.OVER:
        return say("winner", name=name, colour=colour)
    if state.seat not in people:
        return say("turn-of", name=name, colour=colour)
    who = say("your-turn") if len(people) == 1 else say("named-turn", name=name, colour=colour)
    due = {Phase.MOVING: "turn-move", Phase.PLACING: "turn-put"}.get(state.phase, "turn-roll")
    if state.awaits_typed_die:
        due = "turn-type-opening" if state.phase is Phase.OPENING else "turn-type"
    return say(due, who=who, roll=state.roll)


def race(state: State) -> Message:
    position = state.position
    steps = {colour: routes.to_go(position, colour) for colour in position.pawns}
    ahead = {colour: routes.barricades_ahead(position, colour) for colour in steps}
    first, *behind = sorted(steps, key=lambda colour: (steps[colour], ahead[colour]))
    lead = steps[behind[0]] - steps[first]
    level = [colour for colour in steps if steps[colour] == steps[first]]
    return say(
        "race-lead" if lead else "race-level",
        colours=level,
        lead=lead,
        colour=first,
        steps=steps[first],
        count=ahead[first],
        others=[say("race-side", colour=c, steps=steps[c], count=ahead[c]) for c in behind],
    )


def house_rules(setup: RaceSetup) -> list[Message]:
    rules = [say("three-tries")] * setup.three_tries + [say("six-again")] * setup.six_again
    pawns = max(len(side.pawns) + side.at_home for side in setup.sides)
    if setup.first_seat is None and pawns < PAWNS[setup.rules]:
        rules.append(say("short-game", count=pawns))
    return [say("house-rules", rules=rules)] if rules else []
