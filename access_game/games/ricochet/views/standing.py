"""The score, the bids, and who is waited for."""

from collections.abc import Sequence

from access_game.core.log import Seat
from access_game.core.message import Message, say
from access_game.games.ricochet.rules.sand import why_idle
from access_game.games.ricochet.state import Mode, Phase, State, Wanted
from access_game.games.ricochet.views import head_start


def _counted(name: str, count: int, key: str) -> Message:
    # "Computer 2 3" could not be understood.
    return say(key if name[-1:].isdigit() else "name-and-count", name=name, count=count)


def score(state: State, scores: Sequence[int]) -> list[Message]:
    """At a large table only those with chips are named."""
    seats = [seat for seat in state.setup.seats if scores[seat] or len(scores) <= 4]
    return [_counted(state.setup.name(seat), scores[seat], "name-has") for seat in seats]


def wanted(wish: Wanted) -> Message:
    keys = {True: "with-blockers", False: "without-blockers"}
    blockers = None if wish.blockers is None else say(keys[wish.blockers])
    least = wish.least if wish.least < wish.most else None
    return say("wanted", least=least, most=wish.most, blockers=blockers)


def awaited(state: State, people: Sequence[Seat]) -> Message | None:
    """What the people at this keyboard can do to bring the bidding on."""
    if state.phase is not Phase.BIDDING:
        return None
    people = [seat for seat in people if seat not in state.waiting]
    if silent := [seat for seat in people if not state.has_answered(seat)]:
        return say("await-bid", name=state.setup.name(silent[0]))
    undecided = [seat for seat in people if seat not in state.settled]
    if undecided and state.waiting:
        return say("await-head-start", name=state.setup.name(undecided[0]))
    # While others may still bid, it is too early to say what to do next.
    # Racing computers, though, say nothing until the people are done.
    seats = state.setup.people if state.setup.race else state.setup.seats
    if not undecided or any(seat not in state.settled and seat not in people for seat in seats):
        return None
    if state.bids[0].seat in people:
        return say("await-prove", name=state.setup.name(state.bids[0].seat))
    return say("await-lower", name=state.setup.name(undecided[0]))


def ending(state: State) -> list[Message]:
    most = max(state.scores)
    winners = [state.setup.name(s) for s in state.setup.seats if state.scores[s] == most]
    if not most:
        return [say("nobody-wins")]
    if len(winners) > 1:
        return [say("tie", winners=[say("wins", name=name) for name in winners], chips=most)]
    lines = [say("winner", name=winners[0], chips=most)]
    if state.solo:
        tally = state.tally
        lines.append(say("tally", moves=tally.used, shortest=tally.shortest, exact=tally.exact))
    return lines


def paused(state: State, by: str | None = None) -> Message:
    """For a pause in which no sand is running."""
    is_race = state.setup.race and not state.waiting
    return (
        say("clock-paused-by", name=by, race=is_race) if by else say("clock-paused", race=is_race)
    )


def time(state: State, now_ms: int) -> list[Message]:
    if state.waiting:
        lines = [head_start.running(state, now_ms), *([paused(state)] if state.paused else [])]
    elif state.sand is None:
        lines = [paused(state) if state.paused else say(why_idle(state))]
    else:
        key = "sand-paused" if state.sand.paused else "sand-left"
        lines = [say(key, seconds=state.sand.seconds_left(now_ms))]
    if state.bids:
        bids = [_counted(state.setup.name(b.seat), b.moves, "name-bids") for b in state.bids]
        lines.append(say("bids", bids=bids))
    return lines


def status(state: State, seat: Seat, people: Sequence[Seat], now_ms: int) -> list[Message]:
    if state.phase is Phase.OVER:
        return [*ending(state), say("score", score=score(state, state.scores))]
    if state.prover is not None:
        name, shown = state.setup.name(state.prover), len(state.trail.runs)
        lines = [say("status-proving", name=name, moves=state.bids[0].moves, shown=shown)]
        lines += time(state, now_ms)[:1] if state.sand else []
    elif state.bids or state.waiting:
        lines = time(state, now_ms)
        if waiting := awaited(state, people):
            lines.insert(0, say("sentence", item=waiting))
    else:
        lines = [say("status-thinking", round=state.round)]
        if state.paused:
            lines.append(paused(state))
    lines.append(
        say(
            "status-score" if state.setup.mode is Mode.MATCH else "status-puzzles",
            score=score(state, state.scores),
            left=len(state.chips),
            goal=state.setup.chips_to_win,
        )
    )
    if len(people) > 1:
        lines.append(say("keyboard-with", name=state.setup.name(seat)))
    return lines


def rated(rating: int, change: int | None) -> Message:
    if change is None:
        return say("rated-not")
    key = "rated-up" if change > 0 else "rated-down" if change else "rated-same"
    # As text, since a comma or a point in it would cost a cell and sound like two numbers.
    return say(key, rating=str(rating), points=abs(change))
