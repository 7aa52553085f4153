"""Hints, which rise a step each time they are asked for."""

from functools import partial

from msgspec.structs import replace

from access_game.core.command import Context, Reply
from access_game.core.log import Proposal, Seat
from access_game.core.message import Refusal
from access_game.core.text.words import Words
from access_game.games.ricochet.moves import Line, Trail
from access_game.games.ricochet.rules.hints import check_open, rest_of
from access_game.games.ricochet.scratch import Lesson, Scratch, scratch_of, seen
from access_game.games.ricochet.solver.hints import confirmed, worked_out
from access_game.games.ricochet.state import Clue, Hint, State

CLUES = tuple(Clue)
NAMED: dict[str, Clue] = {clue: clue for clue in CLUES if clue is not Clue.SOLUTION}
NAMED |= {"moves": Clue.LENGTH, "next": Clue.MOVE, "all": Clue.SOLUTION, "best": Clue.SOLUTION}


def _asked_for(words: Words) -> Clue | None:
    if (number := words.take_number()) is not None:
        if not 1 <= number <= len(CLUES):
            raise Refusal("hint-range", most=len(CLUES))
        return CLUES[number - 1]
    named = words.take(*NAMED)
    # "Next move" is one wish.
    words.take("move")
    return NAMED[named] if named else None


def hint(context: Context[State], words: Words) -> Reply:
    return hint_at(context, _asked_for(words))


def hint_at(context: Context[State], clue: Clue | None) -> Reply:
    state, seat, trail = context.state, context.seat, seen(context)
    check_open(state)
    scratch = scratch_of(context, seat)
    # Whoever has a solution already wants to know about a better one.
    if trail.solved:
        trail = Trail(state.markers)
    elif scratch.imagined:
        # No trial moves lead to this position, so they add nothing to a total.
        trail = Trail(trail.robots, axes=trail.axes)
    # One line is kept to, so that the steps fit together.
    for earlier in reversed(state.hints):
        if line := rest_of(state, earlier, trail):
            hint = Hint.at(trail, clue or _after(earlier, line), line, earlier.fewest)
            return Reply(later=partial(_confirm, state, seat, scratch, hint))
    return Reply(later=partial(_search, state, seat, scratch, trail, clue))


def _after(earlier: Hint, line: Line) -> Clue:
    """Someone who has made the move that was hinted wants the next move, not all of them."""
    if earlier.rough is True:
        return Clue.LENGTH
    highest = Clue.SOLUTION if line == earlier.line else Clue.MOVE
    return CLUES[min(CLUES.index(earlier.clue) + 1, CLUES.index(highest))]


def _search(state: State, seat: Seat, scratch: Scratch, trail: Trail, clue: Clue | None) -> Reply:
    found = worked_out(state, trail, clue or Clue.LENGTH, len(trail.runs))
    wanted = state.announced
    is_known = wanted and wanted.least == wanted.most == len(found.line) and not scratch.steps
    return _reply(state, seat, scratch, found if clue or is_known else replace(found, rough=True))


def _confirm(state: State, seat: Seat, scratch: Scratch, hint: Hint) -> Reply:
    """The earlier hint may have come from a host or a save, which can be wrong."""
    return _reply(state, seat, scratch, confirmed(state, hint))


def _reply(state: State, seat: Seat, scratch: Scratch, found: Hint) -> Reply:
    proposals = [Proposal(seat, found)]
    if found.clue is not Clue.SOLUTION:
        return Reply(proposals=proposals)
    # From now on `next` belongs to this solution, and where it can, to the scratch board.
    told_only = found.line and not state.setup.scratch_board
    lesson = Lesson(found.robots, state.target, found.line) if told_only else None
    return Reply(proposals=proposals, notes={seat: replace(scratch, lesson=lesson)})
