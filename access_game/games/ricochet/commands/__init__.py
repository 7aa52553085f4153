"""The command table of Ricochet Robots."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from access_game.core.board import Colour, Direction
from access_game.core.command import (
    BOARD_FORMS,
    PARTS,
    Command,
    Context,
    Kind,
    Reply,
    tell_parts,
    unlisted,
)
from access_game.core.message import say
from access_game.core.text.forms import one_of
from access_game.core.text.words import UNCLEAR_COLOUR, Words
from access_game.games.ricochet.commands import (
    bidding,
    glancing,
    hinting,
    learning,
    looking,
    proving,
    retrying,
    trying,
    walking,
)
from access_game.games.ricochet.rules.hints import why_closed
from access_game.games.ricochet.rules.rounds import awaits_deal
from access_game.games.ricochet.scratch import counts, scratch_of
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import guide

MOVE_WORDS = (*Colour, *Direction)
_ABOUT_THE_LAST_ROUND = ("best", "review", "retry")
_WHILE_WAITING = ("pause", "continue", "next", *_ABOUT_THE_LAST_ROUND)
_ONE_OR_ALL = ("[COLOUR] [SQUARE|target]", "all [robots]")


def _bidding(context: Context[State]) -> bool:
    return context.state.phase is Phase.BIDDING


def _has_past(context: Context[State]) -> bool:
    return context.state.past is not None


def _in_round(context: Context[State]) -> bool:
    return _bidding(context) or context.state.prover == context.seat


def _trying(context: Context[State]) -> bool:
    return _in_round(context) and context.state.setup.scratch_board and not counts(context)


def _moving(context: Context[State]) -> bool:
    return _trying(context) or context.state.prover == context.seat


def _sand_runs(context: Context[State]) -> bool:
    return _bidding(context) and context.state.sand is not None and not context.state.sand.paused


def _has_hints(context: Context[State]) -> bool:
    return why_closed(context.state) is None


def _is_timed(context: Context[State]) -> bool:
    return bool(context.state.bids or context.state.waiting)


def _time_runs(context: Context[State]) -> bool:
    return context.state.can_pause and not context.state.paused


def _paused(context: Context[State]) -> bool:
    return context.state.paused


def _once_dealt(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    """Before the deal there is no position. A job queues up behind it, and the line runs again."""
    is_early = context.state.awaits_measure and words.command in _ABOUT_THE_LAST_ROUND
    if not (awaits_deal(context.state) or is_early):
        return run(context, words)
    words.clear()
    return Reply(later=partial(Reply, [say("deal-awaited")]))


def _once_face_up(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    looking.check_face_up(context)
    return run(context, words)


def _unless_retrying(
    name: str, run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    return (retrying.IN_A_RETRY[name] if context.state.interrupted else run)(context, words)


def _guarded(command: Command[Context[State]]) -> Command[Context[State]]:
    """During another's head start, a player may look around, pause, and study the last round."""
    run, fits = command.run, command.fits
    if command.name in retrying.IN_A_RETRY:
        run = partial(_unless_retrying, command.name, run)
    is_play = command.kind in (Kind.ACT, Kind.TRY) and command.name not in _WHILE_WAITING
    if is_play or command.name in ("target", "crossings", "tour", "code"):
        run = partial(_once_face_up, run)
        command = replace(command, fits=lambda c: not c.state.is_face_down and fits(c))
    return replace(command, run=partial(_once_dealt, run))


_COMMANDS: tuple[Command[Context[State]], ...] = (
    Command(
        "bid",
        Kind.ACT,
        bidding.bid,
        "[NAME] [NUMBER] [moves]",
        _bidding,
        holds_clock=True,
        leads=True,
    ),
    Command(
        "prove",
        Kind.ACT,
        proving.prove,
        "[NAME] [COLOUR|DIRECTION]...",
        _in_round,
        trying.check_slides,
        holds_clock=True,
        leads=True,
    ),
    Command("pass", Kind.ACT, bidding.pass_, "[NAME|all]", _in_round, holds_clock=True),
    Command(
        "hint", Kind.ACT, hinting.hint, (f"[NUMBER|{one_of(hinting.NAMED)}]", "next"), _has_hints
    ),
    Command("extend", Kind.ACT, bidding.extend, "[NAME]", _sand_runs, holds_clock=True),
    Command("pause", Kind.ACT, bidding.pause, fits=_time_runs, holds_clock=True),
    Command("continue", Kind.ACT, bidding.continue_, fits=_paused, restarts_clock=True),
    Command("move", Kind.TRY, proving.move, "COLOUR|DIRECTION...", _moving, trying.check_slides),
    Command("if", Kind.TRY, trying.imagine, "COLOUR SQUARE", _trying),
    Command("undo", Kind.TRY, trying.undo, "[NUMBER] [moves]", _trying, trying.count_to_undo),
    Command("reset", Kind.TRY, trying.reset, fits=_trying),
    Command("line", Kind.TRY, trying.line, fits=_moving, tells=True),
    Command("mark", Kind.TRY, trying.mark, "[TEXT]", _trying),
    Command("recall", Kind.TRY, trying.recall, "[TEXT]", _trying),
    Command(
        "best",
        Kind.TRY,
        learning.best,
        "[best] [NUMBER|all|other]",
        _has_past,
        tells=True,
    ),
    Command("review", Kind.TRY, learning.review, "[NAME]", _has_past, tells=True),
    Command("retry", Kind.TRY, retrying.retry, "[NAME]", retrying.can_retry),
    Command("next", Kind.TRY, learning.next_, "[step]", learning.can_step),
    Command("target", Kind.LOOK, looking.target),
    Command("where", Kind.LOOK, looking.where, "[COLOUR|barriers|target]"),
    Command("scan", Kind.LOOK, looking.scan, _ONE_OR_ALL),
    Command("reach", Kind.LOOK, glancing.reach, _ONE_OR_ALL, one_line=True),
    Command("who", Kind.LOOK, glancing.who, ("", "[COLOUR] SQUARE|target..."), one_line=True),
    Command("into", Kind.LOOK, looking.into, "[COLOUR] [SQUARE] [target]", one_line=True),
    Command("crossings", Kind.LOOK, glancing.crossings, "[COLOUR] [target] [all]"),
    Command(
        "walls", Kind.LOOK, looking.walls, "[COLOUR|SQUARE|target] [DIRECTION]...", one_line=True
    ),
    Command("square", Kind.LOOK, looking.square, "SQUARE", is_noun=True),
    Command("row", Kind.LOOK, looking.row, "ROW"),
    Command("column", Kind.LOOK, looking.column, "COLUMN"),
    Command("board", Kind.LOOK, looking.board, BOARD_FORMS, exports=True),
    Command("time", Kind.LOOK, looking.time, fits=_is_timed, tells_standing=True),
    Command("status", Kind.LOOK, looking.status, tells_standing=True),
    Command("tour", Kind.LOOK, lambda c, words: tell_parts(guide.tour(c.state), words), PARTS),
    Command("rules", Kind.LOOK, lambda c, words: tell_parts(guide.rules(c.state), words), PARTS),
    Command("code", Kind.LOOK, learning.code, "[id]..."),
    Command("step", Kind.WALK, walking.step, "DIRECTION", unlisted, is_noun=True),
    Command("slide", Kind.WALK, walking.slide, "DIRECTION", unlisted),
    Command("jump", Kind.WALK, walking.jump, "COLOUR|NUMBER|SQUARE|target|next", unlisted),
    Command("pick", Kind.WALK, walking.pick, "[COLOUR]", unlisted),
    Command("touch", Kind.WALK, walking.touch, "SQUARE", unlisted),
)
COMMANDS = tuple(map(_guarded, _COMMANDS))


def foremost(context: Context[State]) -> list[str]:
    state, scratch = context.state, scratch_of(context)
    if state.phase is Phase.OVER:
        return ["next", "best", "review", "retry", "status", "stats", "replay"]
    if state.phase is Phase.PROVING:
        return ["prove", "move", "pass", "line", "where", "scan", "target", "status"]
    now = ["continue", "next", "bid", "prove", "pass", "move", "extend"]
    now += ["undo"] if scratch.steps else []
    # Until the player has turned to the new puzzle, the last one may matter more.
    now += ["review", "retry"] if state.solo and not (scratch.steps or state.interrupted) else []
    now += ["time"] if state.sand or state.waiting else []
    return [*now, "hint", "where", "reach", "into", "crossings", "who", "scan", "walls", "status"]


_AFTER_TRIAL = ("where", "scan", "reach", "who", "into", "crossings", "walls", "if", "undo")
FOLLOWERS = {
    "move": (*_AFTER_TRIAL, "bid", "prove", "reset", "mark"),
    "if": _AFTER_TRIAL,
    "undo": (*_AFTER_TRIAL, "line", "move"),
    "reset": (*_AFTER_TRIAL, "line", "move"),
    "recall": ("move",),
    "mark": ("move",),
    "bid": ("prove", "pause", "extend", "status", "time"),
    "pause": ("where", "status"),
    "hint": ("hint",),
    "next": ("next",),
    "retry": ("move",),
}


def implied(words: Words) -> str | None:
    first = words.ahead[0]
    if first.square:
        return "square"
    if first.meaning == "barriers":
        return "where"
    if first.meaning not in (*MOVE_WORDS, UNCLEAR_COLOUR):
        return None
    return "scan" if len(words) == 1 and first.meaning not in list(Direction) else "move"
