"""Commands of the scratch board."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from access_game.core.board import Colour, Direction
from access_game.core.command import Context, Reply
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.words import Words, letters
from access_game.games.ricochet.board import LAST
from access_game.games.ricochet.commands.looking import check_face_up
from access_game.games.ricochet.moves import Slide, Trail, trace
from access_game.games.ricochet.scratch import (
    Bookmark,
    Imagine,
    Scratch,
    after,
    counts,
    follow,
    last_moved,
    scratch_of,
)
from access_game.games.ricochet.state import Mode, Phase, State
from access_game.games.ricochet.views import lines, places

MOST_STEPS = 200
MOST_BOOKMARKS = 100


def own_scratch(context: Context[State], until_shown: bool = False) -> Scratch:
    state, scratch = context.state, scratch_of(context)
    if state.phase is Phase.OVER:
        raise Refusal("game-is-over")
    check_face_up(context)
    if counts(context) and (state.trail.runs or not until_shown):
        raise Refusal("proof-counts")
    if not state.setup.scratch_board:
        raise Refusal("scratch-off")
    return scratch


def _keep(context: Context[State], scratch: Scratch, *messages: Message) -> Reply:
    if len(scratch.steps) > MOST_STEPS:
        raise Refusal("scratch-full", most=MOST_STEPS)
    return Reply(messages, notes={context.seat: scratch})


def _typed_slides(words: Words) -> Iterator[tuple[Colour | None, Direction]]:
    """Each direction, with the colour that was typed last before it."""
    robot, idle = None, False
    for token in words.ahead:
        if token.meaning in list(Direction):
            yield robot, Direction(token.meaning)
            idle = False
        elif token.meaning in list(Colour):
            if idle:
                break
            robot, idle = Colour(token.meaning), True
    if idle:
        raise Refusal("which-direction", robot=robot)


def check_slides(context: Context[State], words: Words) -> None:
    """Each colour needs a direction, so "red and blue north" moves neither."""
    list(_typed_slides(words))


def read_slides(words: Words, state: State, trail: Trail) -> list[Slide]:
    """Directions with no colour before them move the last robot, at first the target's."""
    slides = []
    for named, direction in _typed_slides(words):
        if (robot := named or last_moved(state, trail)) is None:
            raise Refusal("which-robot", example=say("example-move"))
        slides.append(Slide(robot, direction))
    words.clear()
    return slides


def slide_all(state: State, trail: Trail, slides: Sequence[Slide]) -> Trail:
    """If one slide is refused, none is made, and the refusal says which it was."""
    for slide in slides:
        try:
            trail = after(state, trail, slide)
        except Refusal as refusal:
            at = trail.robots[slide.robot]
            if len(slides) == 1:
                if refusal.message.key == "slide-refused":
                    run = trace(state.board, trail.robots, slide.robot, at, slide.direction)
                    refusal.sounding(lines.bump(run))
                raise
            reason = refusal.message.args.get("reason", say("why-solved"))
            raise Refusal(
                "line-refused",
                reason=reason,
                robot=slide.robot,
                direction=slide.direction,
                square=trail.robots[slide.robot],
            ) from refusal
    return trail


def _how_to_finish(state: State) -> list[Message]:
    if state.interrupted:
        return [say("prove-to-end-retry")]
    # Otherwise a newcomer goes on with `pass`, and the puzzle counts as not solved.
    is_first_puzzle = state.setup.mode is not Mode.MATCH and not any(state.scores)
    return [say("prove-to-count")] if is_first_puzzle and not state.bids else []


def try_slides(context: Context[State], slides: Sequence[Slide]) -> Reply:
    scratch = own_scratch(context)
    before = follow(context.state, scratch.steps)
    trail = slide_all(context.state, before, slides)
    told = lines.progress(trail, len(before.runs), None, scratch.imagined)
    if trail.solved and not scratch.imagined:
        told += _how_to_finish(context.state)
    reply = _keep(context, replace(scratch, steps=(*scratch.steps, *slides)), *told)
    moved = places.standing({slide.robot: trail.robots[slide.robot] for slide in slides})
    would = say(
        "would-solve" if trail.solved else "would-slide", robots=moved, moves=len(trail.runs)
    )
    return dataclasses.replace(reply, would=[would])


def imagine(context: Context[State], words: Words) -> Reply:
    state, scratch = context.state, own_scratch(context)
    robot, square = words.take_colour(state.markers), words.take_square(LAST)
    steps = (*scratch.steps, Imagine(words.need(robot), words.need(square)))
    follow(state, steps)
    told = say("imagined", robot=robot, square=square)
    return _keep(context, replace(scratch, steps=steps), told)


def count_to_undo(context: Context[State], words: Words) -> int:
    words.take("moves")
    count = words.take_number()
    if count is not None and count < 1:
        raise Refusal("number-range", least=1, most=MOST_STEPS)
    return count or 1


def undo(context: Context[State], words: Words) -> Reply:
    scratch, count = own_scratch(context), count_to_undo(context, words)
    if not scratch.steps:
        raise Refusal("nothing-to-undo")
    steps = scratch.steps[:-count]
    trail = follow(context.state, steps)
    robots = {step.robot: trail.robots[step.robot] for step in scratch.steps[-count:]}
    told = say("undone", robots=places.standing(robots), number=len(trail.runs))
    return _keep(context, replace(scratch, steps=steps), told)


def reset(context: Context[State], words: Words) -> Reply:
    told = say("was-reset", robots=places.standing(context.state.markers))
    return _keep(context, replace(own_scratch(context), steps=()), told)


def line(context: Context[State], words: Words) -> Reply:
    state, scratch = context.state, scratch_of(context)
    real = context.seat == state.prover and bool(state.trail.runs)
    trail = state.trail if real else follow(state, scratch.steps)
    parts = lines.spelt_out(trail.runs if real else scratch.steps)
    if not parts:
        return Reply([say("line-empty")])
    solved = trail.solved and not scratch.imagined
    return Reply([say("solution" if solved else "line", moves=len(trail.runs), line=parts)])


def mark(context: Context[State], words: Words) -> Reply:
    scratch = own_scratch(context)
    taken = {bookmark.name for bookmark in scratch.bookmarks}
    unused = next(str(n) for n in range(1, MOST_BOOKMARKS + 2) if str(n) not in taken)
    name = words.take_text() or unused
    others = [kept for kept in scratch.bookmarks if letters(kept.name) != letters(name)]
    if len(others) >= MOST_BOOKMARKS:
        raise Refusal("bookmarks-full", most=MOST_BOOKMARKS)
    moves = len(follow(context.state, scratch.steps).runs)
    bookmarks = (*others, Bookmark(name, scratch.steps))
    told = say("marked", name=clip(name), moves=moves)
    return _keep(context, replace(scratch, bookmarks=bookmarks), told)


def recall(context: Context[State], words: Words) -> Reply:
    """With no name, the latest bookmark. A prover may still fetch the line to be shown."""
    scratch, name = own_scratch(context, until_shown=True), words.take_text()
    if not scratch.bookmarks:
        raise Refusal("no-bookmarks")
    found = [kept for kept in scratch.bookmarks if not name or letters(kept.name) == letters(name)]
    if not found:
        names = [clip(kept.name) for kept in scratch.bookmarks[-10:]]
        raise Refusal("bookmark-unknown", name=clip(name), names=names)
    trail = follow(context.state, found[-1].steps)
    robots = places.standing(trail.robots)
    told = say("recalled", name=clip(found[-1].name), moves=len(trail.runs), robots=robots)
    return _keep(context, replace(scratch, steps=found[-1].steps), told)
