"""The scratch board: a player's private trial moves. It is saved with the game."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from access_game.core.board import Colour, Square
from access_game.core.bounds import Count, Text
from access_game.core.command import Context
from access_game.core.log import Action, Notes, Seat
from access_game.core.message import Refusal
from access_game.games.ricochet.board import FLOOR, Board, Chip, Robots
from access_game.games.ricochet.moves import (
    LONGEST_LINE,
    TURNED,
    Line,
    Made,
    Run,
    Slide,
    Trail,
    play,
    replay,
)
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.state import Hint, Phase, State

# Enough for all the steps of one line.
MOST_HINTS = 6


class Imagine(Action, frozen=True, tag="imagine"):
    robot: Colour
    square: Square


Steps = Annotated[tuple[Slide | Imagine, ...], Meta(max_length=LONGEST_LINE)]


class Bookmark(Struct, frozen=True):
    name: Text
    steps: Steps


Bookmarks = Annotated[tuple[Bookmark, ...], Meta(max_length=1000)]


class Retry(Struct, frozen=True, omit_defaults=True):
    """The scratch board shows an earlier round for now. This keeps what lay on it before."""

    of_round: Count
    steps: Steps = ()
    bookmarks: Bookmarks = ()
    # The latest that the player has had in the retry. Nobody else hears them.
    hints: Annotated[tuple[Hint, ...], Meta(max_length=MOST_HINTS)] = ()


class Lesson(Struct, frozen=True):
    """A solution that is told move by move, away from the scratch board."""

    robots: Robots
    target: Chip
    line: Line
    shown: Made = 0

    def runs(self, board: Board) -> tuple[Run, ...]:
        return replay(board, self.target, Trail(self.robots), self.line).runs


class Scratch(Notes, frozen=True, omit_defaults=True):
    round: Count = 0
    steps: Steps = ()
    bookmarks: Bookmarks = ()
    # What `prove` is to play as soon as it is this player's turn.
    queued: Line | None = None
    # When the sand runs out in the middle of trial moves, they stay trials until `prove`.
    proving: bool = False
    lesson: Lesson | None = None
    retry: Retry | None = None
    # For `review`: the trial moves with which the player left the round of that number.
    tried: Line = ()
    tried_in: Count = 0

    @property
    def imagined(self) -> bool:
        return any(isinstance(step, Imagine) for step in self.steps)


def scratch_of(context: Context[State], seat: Seat | None = None) -> Scratch:
    """Unless a seat is named, the asker's. A new round wipes every scratch board."""
    seat = context.seat if seat is None else seat
    state, kept = context.state, context.notes.get(seat)
    if not isinstance(kept, Scratch):
        return Scratch(state.round)
    if kept.retry and not state.interrupted:
        kept = without_retry(kept)
    if state.is_running and kept.round == state.round:
        return kept
    last = last_round(state)
    if kept.tried_in == last:
        return Scratch(state.round, tried=kept.tried, tried_in=last)
    # The line of a proof is in the log.
    is_own = kept.round == last and state.past and seat not in state.past.shown
    tried = real_slides(kept.steps) if is_own else ()
    return Scratch(state.round, tried=tried, tried_in=last if tried else 0)


def last_round(state: State) -> int:
    """The number of the last round that has ended."""
    return state.round - (state.is_running or state.phase is Phase.MEASURING)


def real_slides(steps: Steps) -> Line:
    """Those before any robot is imagined."""
    real = takewhile(lambda step: isinstance(step, Slide), steps)
    return tuple(step for step in real if isinstance(step, Slide))


def without_retry(scratch: Scratch) -> Scratch:
    """What lay on the board is back, and the retry's line is the latest try at its round."""
    assert scratch.retry
    retry, tried = scratch.retry, real_slides(scratch.steps)
    back = replace(scratch, steps=retry.steps, bookmarks=retry.bookmarks, retry=None, lesson=None)
    return replace(back, tried=tried, tried_in=retry.of_round) if tried else back


def lesson_of(context: Context[State]) -> Lesson | None:
    """Unlike the scratch board, it also exists when the game is over."""
    state, kept = context.state, context.notes.get(context.seat)
    return kept.lesson if isinstance(kept, Scratch) and kept.round == state.round else None


def counts(context: Context[State]) -> bool:
    """Whether the asker's moves are played on the real board."""
    state, scratch = context.state, scratch_of(context)
    surprised = state.overtime and state.setup.scratch_board and not scratch.proving
    return context.seat == state.prover and not surprised


def follow(state: State, steps: Sequence[Slide | Imagine]) -> Trail:
    trail = Trail(state.markers)
    for step in steps:
        trail = after(state, trail, step)
    return trail


def after(state: State, trail: Trail, step: Slide | Imagine) -> Trail:
    if trail.solved:
        raise Refusal("solved-already", moves=len(trail.runs))
    if isinstance(step, Slide):
        return play(state.board, state.target, trail, step)
    if step.square not in FLOOR or step.square in state.board.barrier_on:
        raise Refusal("no-standing", square=step.square)
    if other := trail.robot_on(step.square):
        raise Refusal("square-taken", robot=other, square=step.square)
    # It counts as turned, or thinking backwards from the last move would be refused.
    axes = {**trail.axes, step.robot: TURNED}
    return Trail({**trail.robots, step.robot: step.square}, trail.runs, axes)


def last_moved(state: State, trail: Trail) -> Colour | None:
    """Before any move, the target's robot."""
    return trail.runs[-1].robot if trail.runs else state.target.colour


def solved_line(state: State, scratch: Scratch) -> tuple[Slide, ...]:
    """The trial moves if they can be bid, else nothing."""
    if scratch.imagined or not follow(state, scratch.steps).solved:
        return ()
    return tuple(step for step in scratch.steps if isinstance(step, Slide))


def seen(context: Context[State]) -> Trail:
    """The position that a player's questions are about."""
    state, scratch = context.state, scratch_of(context)
    if scratch.steps and not counts(context):
        return follow(state, scratch.steps)
    return state.trail


def check(state: State, scratch: Scratch) -> None:
    if scratch.round > state.round:
        raise Refusal("action-not-allowed")
    if scratch.lesson:
        if scratch.lesson.target not in state.board.chips:
            raise Refusal("action-not-allowed")
        check_position(state.board, scratch.lesson.robots)
        if not scratch.lesson.runs(state.board):
            raise Refusal("action-not-allowed")
    if state.past and scratch.tried_in == last_round(state):
        replay(state.board, state.past.target, Trail(state.past.robots), scratch.tried)
    if scratch.round == state.round:
        for steps in (scratch.steps, scratch.queued or (), *(b.steps for b in scratch.bookmarks)):
            follow(state, steps)
