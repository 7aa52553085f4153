"""Chips are turned up, proved for, and won or shuffled back."""

from dataclasses import replace
from random import Random

from access_game.core.board import Square
from access_game.core.game import Event, Step
from access_game.core.message import Refusal
from access_game.games.ricochet import events
from access_game.games.ricochet.actions import Deal, DrawChip, Measure
from access_game.games.ricochet.board import Chip
from access_game.games.ricochet.moves import Slide, Trail, play
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.state import Mode, Past, Phase, State, Tally

CHIPS_TO_WIN = {2: 8, 3: 6, 4: 5}
# Computers on their own would pass for ever on chips that none of them can solve.
COMPUTER_TRIES = 3


def awaits_deal(state: State) -> bool:
    """Whether the next round takes a search, and not just a chip from the heap."""
    setup = state.setup
    if state.phase is not Phase.DRAWING or setup.wanted is None:
        return False
    return setup.first_target is None if state.round == 0 else setup.mode is not Mode.SINGLE


def drawable(state: State) -> list[Chip]:
    """The last round's chip does not come straight back, unless it is the only one."""
    others = [chip for chip in state.chips if not (state.past and chip == state.past.target)]
    return others or list(state.chips)


def draw(state: State, rng: Random) -> DrawChip | None:
    if state.phase is not Phase.DRAWING or state.unmeasured or awaits_deal(state):
        return None
    if state.round == 0 and state.setup.first_target:
        return DrawChip(state.setup.first_target)
    return DrawChip(rng.choice(drawable(state)).square)


def lay_out(state: State, deal: Deal) -> Step[State]:
    if deal.robots.keys() != state.markers.keys():
        raise Refusal("action-not-allowed")
    check_position(state.board, deal.robots)
    lengths = deal.lengths or None
    if lengths and lengths.least > lengths.most:
        raise Refusal("action-not-allowed")
    robots_moved = state.round > 0 and deal.robots != state.trail.robots
    dealt = events.Dealt(
        robots_moved, deal.as_wanted, lengths, deal.returns is True, state.is_daily
    )
    state = replace(
        state,
        trail=Trail(deal.robots),
        dealt=state.dealt | {(*deal.robots.values(), deal.square)},
        lengths=lengths,
        as_wanted=deal.as_wanted,
    )
    step = turn_up(state, deal.square)
    return Step(step.state, (dealt, *step.events))


def turn_up(state: State, square: Square) -> Step[State]:
    chip = next((chip for chip in state.chips if chip.square == square), None)
    if chip is None:
        raise Refusal("action-not-allowed")
    robots, past = state.trail.robots, state.past
    is_second_try = past is not None and (past.robots, past.target) == (robots, chip)
    state = replace(
        state,
        phase=Phase.BIDDING,
        round=state.round + 1,
        chips=(chip,) if state.setup.mode is Mode.SINGLE else state.chips,
        target=chip,
        markers=robots,
        trail=Trail(robots),
        settled=frozenset(),
        overtime=False,
        hints=(),
        is_second_try=is_second_try,
        hinted=state.hinted and is_second_try,
        finds=None,
        shown={},
        unmeasured=False,
    )
    return Step(state, (events.ChipDrawn(chip, robots),))


def call_proof(state: State, *earlier: Event) -> Step[State]:
    """The lowest bid that is left must be shown. With none left, the chip goes back."""
    state = replace(state, sand=None, paused_at_ms=None, trail=Trail(state.markers))
    if state.bids:
        return Step(
            replace(state, phase=Phase.PROVING), (*earlier, events.ProofCalled(*state.bids[0]))
        )
    state = replace(
        state,
        missed=(*state.missed, state.target),
        unmeasured=state.solo and bool(state.setup.people),
    )
    return _end_round(state, *earlier, events.ChipReturned())


def fail(state: State, *earlier: Event, too_slow: bool = False) -> Step[State]:
    failure = events.ProofFailed(*state.bids[0], state.trail, too_slow)
    return call_proof(replace(state, bids=state.bids[1:], overtime=False), *earlier, failure)


def show(state: State, slide: Slide) -> Step[State]:
    seat, moves = state.bids[0]
    trail = play(state.board, state.target, state.trail, slide)
    shown = {**state.shown, seat: (*state.shown.get(seat, ()), slide)}
    state, slid = replace(state, trail=trail, shown=shown), events.RobotSlid(seat, trail.runs[-1])
    if trail.solved and len(trail.runs) == moves:
        return _win_chip(state, slid)
    if trail.solved or len(trail.runs) == moves:
        return fail(state, slid)
    return Step(state, (slid,))


def _win_chip(state: State, slid: events.RobotSlid) -> Step[State]:
    scores = tuple(score + (seat == slid.seat) for seat, score in enumerate(state.scores))
    kept = state.setup.mode is Mode.PRACTICE
    chips = tuple(chip for chip in state.chips if kept or chip != state.target)
    state = replace(state, scores=scores, chips=chips, bids=(), missed=(), sand=None)
    won = (slid, events.ChipWon(slid.seat, state.trail.runs, scores, state.hinted))
    if state.solo:
        return Step(replace(state, phase=Phase.MEASURING), won)
    return _end_round(state, *won)


def measure(state: State, found: Measure) -> Step[State]:
    used, tally, moves, exact = len(state.trail.runs), state.tally, found.moves, found.exact
    if not 1 <= moves <= used:
        raise Refusal("action-not-allowed")
    tally = Tally(tally.used + used, tally.shortest + moves, tally.exact and exact)
    measured = events.RoundMeasured(used, moves, exact, found.grade or None)
    return _end_round(replace(state, tally=tally), measured)


def measure_missed(state: State, found: Measure) -> Step[State]:
    measured = events.RoundMeasured(None, found.moves, found.exact, found.grade or None)
    return Step(replace(state, unmeasured=False), (measured,))


def _end_round(state: State, *earlier: Event) -> Step[State]:
    goal = state.setup.chips_to_win
    state = replace(state, past=Past(state.markers, state.target, state.shown), is_second_try=False)
    stuck = not state.setup.people and all(
        state.missed.count(chip) >= COMPUTER_TRIES for chip in state.chips
    )
    if not state.chips or stuck or (goal is not None and max(state.scores) >= goal):
        return Step(replace(state, phase=Phase.OVER), (*earlier, events.GameEnded()))
    return Step(replace(state, phase=Phase.DRAWING), earlier)
