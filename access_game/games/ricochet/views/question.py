"""What the people at a keyboard are asked now, and when they are called."""

from collections.abc import Sequence

from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.core.message import Message, asking, ringing, say
from access_game.games.ricochet import events
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import head_start, places, standing


def open_question(state: State, people: Sequence[Seat]) -> Message | None:
    """The target before any bid, then the bid to beat, then the proof."""
    name, state = state.setup.name, state.seen_by(people)
    if state.phase is Phase.OVER:
        return standing.ending(state)[0]
    if state.prover is not None:
        key = "proof-called" if state.prover in people else "proof-heard"
        return say(key, name=name(state.prover), moves=state.bids[0].moves, seconds=None)
    if state.phase is not Phase.BIDDING:
        return None
    if state.sand and state.sand.paused:
        return say("sand-paused", seconds=state.sand.seconds_left(0))
    if state.paused:
        return standing.paused(state)
    if state.is_face_down:
        return head_start.question(state, people)
    awaited = standing.awaited(state, people)
    if state.bids:
        seat, moves = state.bids[0].seat, state.bids[0].moves
        return say("bid-heard", name=name(seat), moves=moves, awaited=awaited, seconds=None)
    target = places.target(state.board, state.target)
    return say("one-line", parts=[target, awaited]) if state.settled and awaited else target


def _calls(event: Event, state: State, people: Sequence[Seat]) -> bool:
    """Whether the event has started a round, the sand or a proof here, and that still goes on."""
    if isinstance(event, events.TargetShown):
        return state.phase is Phase.BIDDING and (event.turned_sand or bool(event.seats & {*people}))
    if isinstance(event, events.ProofCalled):
        return event.seat in people and state.prover == event.seat
    return isinstance(event, events.BidPlaced) and event.turned_sand and state.sand is not None


def _opens_bidding(happened: Sequence[Event], state: State, people: Sequence[Seat]) -> bool:
    """Whether, with no sand, others have bid first and the round waits for somebody here."""
    bidders = {event.seat for event in happened if isinstance(event, events.BidPlaced)}
    first = bidders - set(people) and bidders >= {bid.seat for bid in state.bids}
    waits = state.phase is Phase.BIDDING and not all(map(state.has_answered, people))
    return bool(first and state.bids and waits and state.sand is None and not state.waiting)


def with_question(
    told: Sequence[Message], happened: Sequence[Event], state: State, people: Sequence[Seat]
) -> list[Message]:
    """Marks the last line with the open question and the bell. A hint is itself an answer."""
    if not told or all(isinstance(event, events.HintGiven) for event in happened):
        return list(told)
    *earlier, last = told
    question = open_question(state, people)
    if question and isinstance(happened[-1], events.SandRunsLow):
        question = say("one-line", parts=[last, question])
    last = asking(last, question)
    calls = any(_calls(event, state, people) for event in happened)
    return [*earlier, ringing(last) if calls or _opens_bidding(happened, state, people) else last]
