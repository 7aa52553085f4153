"""Events, told to the people at one keyboard."""

from collections.abc import Iterator, Mapping, Sequence

from access_game.core.game import Event, Rated
from access_game.core.log import Action, Seat
from access_game.core.message import Cue, Message, Sound, asides, cued, say, urgently
from access_game.games.ricochet import events
from access_game.games.ricochet.actions import Pause
from access_game.games.ricochet.events import BidPlaced, ChipWon, Passed, ProofFailed, RobotSlid
from access_game.games.ricochet.state import Hint, Mode, State
from access_game.games.ricochet.views import head_start, hints, lines, standing, terms
from access_game.games.ricochet.views.question import with_question

# Enough for all five hints, and then one before each move of the longest puzzle.
ALLOWANCES: dict[type[Action], int] = {Hint: 40, Pause: 16}
UPDATES = ("bid-heard",)


def introduce(state: State, people: Sequence[Seat], called: str) -> list[Message]:
    names = [player.name for player in state.setup.players]
    setup = state.setup
    if setup.mode is Mode.MATCH:
        told = [say("welcome", names=names, goal=setup.chips_to_win, chips=len(state.board.chips))]
    else:
        key = "welcome-daily" if setup.day else "welcome-puzzle"
        told = [say(key, names=names, hints=setup.terms.hints)]
    # A first round that was entered is as long as it is.
    if setup.wanted and setup.first_target:
        told.append(say("from-next-round", what=standing.wanted(setup.wanted)))
    elif setup.wanted and (setup.day or not setup.is_rated):
        told.append(standing.wanted(setup.wanted))
    elif setup.is_rated:
        told.append(say("puzzles-rated"))
    if setup.theme:
        told.append(say("theme-is", theme=say(f"theme-{setup.theme}")))
    if setup.race:
        told.append(say("race-on"))
    told += terms.told(state)
    if squares := list(state.board.barrier_on):
        told.append(say("has-barriers", squares=squares))
    return told


def narrate(
    happened: Sequence[Event], state: State, people: Sequence[Seat], settings: Mapping[str, str]
) -> list[Message]:
    # A rating belongs to its puzzle, and so comes before the end of the game.
    happened = sorted(happened, key=lambda event: isinstance(event, events.GameEnded))
    news = _worth_telling(happened, people)
    told: list[Message] = []
    # Whoever has not answered was asked with the first bid.
    new_bidders = {event.seat for event in happened if isinstance(event, BidPlaced)}
    first_bids = new_bidders and new_bidders >= {bid.seat for bid in state.bids}
    asked = not first_bids and not all(map(state.has_answered, people))
    for index, event in enumerate(news):
        # Only the last line says what is expected now.
        awaited = standing.awaited(state, people) if index == len(news) - 1 else None
        if asked and isinstance(event, Passed | BidPlaced) and event.seat not in people:
            awaited = None
        told += _tell(event, state, people, awaited)
    return with_question(told, happened, state, people)


def _worth_telling(happened: Sequence[Event], people: Sequence[Seat]) -> Sequence[Event]:
    # No bid overtakes that of another seat, and comparing many takes long.
    if len({event.seat for event in happened if isinstance(event, BidPlaced)}) == len(happened):
        return happened
    return [e for i, e in enumerate(happened) if not _overtaken(e, happened[i + 1 :], people)]


def _overtaken(event: Event, later: Sequence[Event], people: Sequence[Seat]) -> bool:
    """Whether what follows in the same breath makes an event not worth its words."""

    def follows(*kinds: type[BidPlaced | ChipWon | ProofFailed | RobotSlid], seat: Seat) -> bool:
        return any(isinstance(other, kinds) and other.seat == seat for other in later)

    match event:
        case events.BidPlaced(seat, turned_sand=False) if seat not in people:
            return follows(BidPlaced, ChipWon, seat=seat)
        case events.BidPlaced(seat):
            return follows(ChipWon, seat=seat)
        case events.Passed(seat, moves) if moves is not None:
            return seat not in people or bool(later)
        case events.ClockPaused(paused=False):
            return any(isinstance(other, events.ProofCalled) for other in later)
        case events.SandRunsLow():
            ends = events.SandRunsLow | events.SandRanOut | ProofFailed
            return any(isinstance(other, ends) for other in later)
        case events.ComputersThink():
            return bool(later)
        case events.ProofCalled(seat):
            return follows(RobotSlid, ProofFailed, seat=seat)
    # A person's slides are answered by the command, and a computer's come with its chip.
    return isinstance(event, RobotSlid)


def _tell(
    event: Event, state: State, people: Sequence[Seat], awaited: Message | None
) -> Iterator[Message]:
    name = state.setup.name
    match event:
        case events.ChipDrawn():
            yield from head_start.drawn(state, event, people)
        case events.TargetShown():
            yield from head_start.shown(state, event, people)
            if awaited and (state.bids or state.settled):
                yield say("sentence", item=awaited)
        case events.ComputersThink(seats) if not awaited and set(people) - state.settled:
            yield from asides([say("computers-think", names=list(map(name, seats)))])
        case events.Dealt(robots_moved, as_wanted, lengths, returns, follows_daily):
            if not as_wanted:
                yield say("deal-missed")
            if follows_daily:
                yield say("deal-after-daily")
            if returns:
                yield say("deal-returns")
            elif robots_moved and not follows_daily:
                yield say("deal-anew" if state.setup.mode is Mode.MATCH else "deal-next")
            if lengths:
                yield standing.wanted(lengths)
        case events.HintGiven():
            yield from hints.hint(state, event, people)
        case events.BidPlaced(seat, moves, turned_sand):
            seconds = (state.setup.sand_ms or 0) // 1000 if turned_sand else None
            # In a race nobody here has done anything to start the sand.
            startling = state.setup.race and seconds and awaited
            key = "bid-placed" if seat in people else "bid-racing" if startling else "bid-heard"
            yield say(key, name=name(seat), moves=moves, awaited=awaited, seconds=seconds)
        case events.Passed(seat, moves):
            key = "passed" if moves is None else "stands"
            yield say(key, name=name(seat), moves=moves, awaited=awaited)
        case events.SandExtended(seat, seconds) if seat not in people:
            yield say("sand-extended-by", name=name(seat), seconds=seconds)
        case events.SandPaused(seat, True, seconds) if seat not in people:
            yield say("sand-paused-by", name=name(seat), seconds=seconds)
        case events.SandExtended(_, seconds):
            yield say("sand-extended", seconds=seconds)
        case events.SandPaused(_, paused, seconds):
            yield say("sand-paused" if paused else "sand-resumed", seconds=seconds)
        case events.ClockPaused(seat, True):
            yield standing.paused(state, None if seat in people else name(seat))
        case events.ClockPaused():
            yield say("clock-resumed", race=state.setup.race and not state.waiting)
        case events.SandRunsLow(seconds, last):
            warning = say("sand-last-warning" if last else "sand-left", seconds=seconds)
            yield urgently(cued(warning, Cue(Sound.WARNING)))
        case events.SandRanOut():
            yield urgently(cued(say("sand-ran-out"), Cue(Sound.TIME_UP)))
        case events.ProofCalled(seat, moves, seconds) if seat in people:
            called = say("proof-called", name=name(seat), moves=moves, seconds=seconds)
            yield cued(called, Cue(Sound.TURN))
        case events.ProofCalled(seat, moves):
            yield say("proof-heard", name=name(seat), moves=moves)
        case events.ProofFailed(seat, moves, trail, too_slow):
            used = len(trail.runs)
            key = "failed-early" if trail.solved else "failed" if used == moves else "gave-up"
            if too_slow:
                yield urgently(cued(say("failed-late", name=name(seat)), Cue(Sound.TIME_UP)))
            else:
                yield say(key, name=name(seat), moves=moves, used=used)
            if used:
                yield say("robots-return")
        case events.ChipWon(seat, runs, scores, hinted):
            score = standing.score(state, scores)
            yield say("chip-won", name=name(seat), moves=len(runs), score=score, hinted=hinted)
            if list(people) != [seat]:
                yield say("solution", moves=len(runs), line=lines.spelt_out(runs))
        case events.ChipReturned():
            yield say("chip-returned" if state.setup.mode is Mode.MATCH else "puzzle-unsolved")
        case events.RoundMeasured(used, shortest, exact) if exact and used and shortest < used:
            yield say("shorter-exists", moves=shortest)
        case Rated(rating, change):
            yield standing.rated(rating, change)
        case events.GameEnded():
            if state.chips and state.missed:
                yield say("chips-unsolved", chips=len(state.chips))
            yield from standing.ending(state)
