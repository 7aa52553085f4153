"""The last round's solution and review, stepping through a solution, and a position's code."""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from access_game.core.board import Colour, Square
from access_game.core.command import Context, Reply
from access_game.core.log import Seat
from access_game.core.message import Refusal, asides, paged, say
from access_game.core.text.words import Words, nth
from access_game.games.ricochet import codes
from access_game.games.ricochet.board import Board, Chip
from access_game.games.ricochet.codes.drifting_droids import game_id
from access_game.games.ricochet.commands.hinting import hint_at
from access_game.games.ricochet.commands.looking import take_person
from access_game.games.ricochet.commands.trying import own_scratch, try_slides
from access_game.games.ricochet.moves import Line, Trail, replay
from access_game.games.ricochet.retries import last_line
from access_game.games.ricochet.rules.hints import rest_of
from access_game.games.ricochet.scratch import (
    Lesson,
    Scratch,
    follow,
    lesson_of,
    scratch_of,
)
from access_game.games.ricochet.solver.alternatives import alternatives
from access_game.games.ricochet.solver.engine import shortest
from access_game.games.ricochet.solver.review import compare
from access_game.games.ricochet.solver.simplest import simplest
from access_game.games.ricochet.state import Clue, Past, Phase, State
from access_game.games.ricochet.views import hints, places, purposes
from access_game.games.ricochet.views.review import review as told_review


def best(context: Context[State], words: Words) -> Reply:
    words.take("best")
    number, lists = words.take_number(), bool(words.take("all", "other"))
    state, past = context.state, context.state.past
    if past is None:
        raise Refusal("best-too-early")
    if state.is_second_try:
        # The same puzzle has come straight back, so everyone must hear of it.
        return hint_at(context, Clue.SOLUTION)
    return Reply(
        later=partial(_best, state, past, context.seat, scratch_of(context), number, lists)
    )


def _best(
    state: State, past: Past, seat: Seat, scratch: Scratch, number: int | None, lists: bool
) -> Reply:
    puzzle = state.board, Trail(past.robots), past.target
    result = simplest(*puzzle)
    if not result.moves:
        return Reply([hints.no_solution(result.at_least)])
    others, are_all = alternatives(*puzzle, result.moves)
    solutions = [result.moves, *others]
    if lists:
        return Reply(purposes.listed(solutions, are_all))
    lesson = Lesson(dict(past.robots), past.target, nth(solutions, 1 if number is None else number))
    runs = lesson.runs(state.board)
    involved = {robot for run in runs for robot in (run.robot, run.stopper)}
    robots = places.standing({r: at for r, at in past.robots.items() if r in involved})
    heading = say("best", moves=len(runs), robots=robots)
    further = [purposes.count_of_others(len(others), are_all)] if number is None else []
    told = [heading, *paged(purposes.explained(runs)), *further, hints.NEXT_OFFERED]
    return Reply(told, notes={seat: replace(scratch, lesson=lesson)})


def review(context: Context[State], words: Words) -> Reply:
    state = context.state
    if state.past is None:
        raise Refusal("review-too-early")
    if state.is_second_try and not state.solo:
        raise Refusal("review-is-hint")
    if (seat := take_person(context, words)) not in (None, context.seat):
        context = dataclasses.replace(context, state=state.interrupted or state, seat=seat)
    return Reply(later=partial(_review, state.board, state.past, last_line(context)))


def _review(board: Board, past: Past, own: Line) -> Reply:
    puzzle = board, Trail(past.robots), past.target
    result = shortest(*puzzle)
    if not result.moves:
        return Reply([hints.no_solution(result.at_least)])
    comparison = compare(*puzzle, own, result.moves)
    further = [say("review-further")] if comparison.kept < len(result.moves) else []
    return Reply([*told_review(*comparison), *asides(further)])


def can_step(context: Context[State]) -> bool:
    state = context.state
    hinted = state.phase is Phase.BIDDING and any(h.clue is Clue.SOLUTION for h in state.hints)
    return hinted or lesson_of(context) is not None


def next_(context: Context[State], words: Words) -> Reply:
    words.take("move", "step")
    state, seat = context.state, context.seat
    if not can_step(context):
        raise Refusal("next-needs-solution")
    lesson = lesson_of(context)
    if lesson is None:
        return _next_on_scratch(context)
    # After the last move it begins again.
    index = lesson.shown % len(lesson.line)
    scratch = replace(scratch_of(context, seat), lesson=replace(lesson, shown=index + 1))
    return Reply([purposes.one_step(lesson.runs(state.board), index)], notes={seat: scratch})


def _next_on_scratch(context: Context[State]) -> Reply:
    state = context.state
    trail = follow(state, own_scratch(context).steps)
    if trail.solved:
        raise Refusal("next-solved", moves=len(trail.runs))
    told = (hint for hint in reversed(state.hints) if hint.clue is Clue.SOLUTION)
    line: Line = next(filter(None, (rest_of(state, hint, trail) for hint in told)), ())
    if not line:
        raise Refusal("next-off-the-line")
    reply = try_slides(context, line[:1])
    runs = replay(state.board, state.target, trail, line).runs
    # The usual answer to a trial move is worth hearing only when it says that it solves.
    solved = reply.messages if len(line) == 1 else ()
    return Reply([purposes.one_step(runs, len(trail.runs)), *solved], notes=reply.notes)


def code(context: Context[State], words: Words) -> Reply:
    position = context.state.board, context.state.markers, context.state.target
    if words.take("id"):
        # The word may come twice, as in "code DriftingDroids ID".
        words.overlook("id")
        return _told_id(*position)
    try:
        numbers, squares = codes.encode(*position)
    except Refusal:
        with suppress(Refusal):
            return _told_id(*position)
        raise
    return Reply([say("code", parts=[*numbers, *squares])])


def _told_id(board: Board, robots: Mapping[Colour, Square], target: Chip) -> Reply:
    """A voice gets it sign by sign, since it would read 0765 as a number and BD as a word."""
    text = game_id(board, robots, target)
    told = say("game-id", id=text, groups=[" ".join(group) for group in text.split("+")])
    return Reply([told] if board.needs_turn else [told, say("id-lacks-straight")])
