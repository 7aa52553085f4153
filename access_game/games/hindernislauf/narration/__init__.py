"""What the people at one keyboard are told: the events, then any warning, then the question."""

from collections.abc import Mapping, Sequence

from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.core.message import (
    Cue,
    Message,
    Sound,
    asides,
    asking,
    cued,
    packed,
    ringing,
    say,
)
from access_game.games.hindernislauf import events
from access_game.games.hindernislauf.moves import RuleSet
from access_game.games.hindernislauf.narration import question, story
from access_game.games.hindernislauf.narration.listener import Listener, is_automatic
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import standing

# Whoever asks for the game by one of these names may well expect the classic rules.
CLASSIC_NAMES = ("malefiz", "barrikade", "barricade")


def introduce(state: State, people: Sequence[Seat], called: str) -> list[Message]:
    setup = state.setup
    sides = [say("plays", name=setup.name(s), colour=setup.colour(s)) for s in setup.seats]
    surprises = called in CLASSIC_NAMES and setup.rules is not RuleSet.CLASSIC
    lines = [
        say("welcome", rules=str(setup.rules), offer=say("offer-classic") if surprises else None),
        say("who-plays", sides=sides),
        *standing.house_rules(setup),
    ]
    if state.awaits_typed_die or (state.phase is Phase.TO_ROLL and state.seat in people):
        turn = standing.turn(state, people)
        lines.append(ringing(turn) if state.seat in people else turn)
    return lines


def narrate(
    happened: Sequence[Event], state: State, people: Sequence[Seat], settings: Mapping[str, str]
) -> list[Message]:
    listener = Listener(state.setup, people, settings)
    lines = packed(question.EVENTS, story.tell(happened, listener))
    if happened and people and state.phase is Phase.OVER:
        lines += asides([say("offer-review")])
    elif happened and state.seat in people:
        lines += _asked(happened, state, listener)
    if not lines:
        return []
    *earlier, last = lines
    last = asking(last, standing.turn(state, people))
    return [*earlier, ringing(last) if _calls(happened, state, people) else last]


def _asked(happened: Sequence[Event], state: State, listener: Listener) -> list[Message]:
    last, settings = happened[-1], listener.settings
    if isinstance(last, events.Rolled) and last.forced and is_automatic(settings, "move"):
        return []
    if isinstance(last, events.Corrected):
        return question.again(state, listener)
    # Not again after a typed roll, or after taking a barricade.
    is_new = any(isinstance(event, events.TurnBegan) for event in happened)
    lines = question.warned(state, listener) if is_new else []
    if state.phase in (Phase.MOVING, Phase.PLACING):
        return [*lines, *question.listed(state, listener)]
    if isinstance(last, events.TurnBegan):
        # Once: for the first person who is asked to roll.
        first = state.turns < (len(state.setup.players) if listener.you else 1)
        if first and is_automatic(settings, "roll") and not state.setup.typed_dice:
            lines += asides([say("die-rolls-itself")])
        lines += asides([cued(standing.turn(state, listener.people), Cue(Sound.TURN))])
    return lines


def _calls(happened: Sequence[Event], state: State, people: Sequence[Seat]) -> bool:
    """Whether a turn has begun that waits for somebody here, and has not played itself."""
    begun = any(isinstance(event, events.TurnBegan) and not event.again for event in happened)
    return begun and state.seat in people and state.phase is not Phase.OVER


def may_merge(happened: Sequence[Event], state: State, people: Sequence[Seat]) -> bool:
    """Whether the last thing to tell moved nothing, and the next roll is not up to anybody here."""
    told = [event for event in happened if not isinstance(event, events.TurnBegan)]
    if not told or state.seat in people:
        return False
    return isinstance(told[-1], events.TurnLapsed) or state.phase is Phase.OPENING
