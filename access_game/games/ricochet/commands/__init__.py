"""The command table of Ricochet Robots."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from access_game.core.board import Colour, Direction
from access_game.core.command import NAMES, Command, Context, Kind, Reply, tell_parts, unlisted
from access_game.core.message import say
from access_game.core.text.words import UNCLEAR_COLOUR, Words
from access_game.games.ricochet.commands import (
    bidding,
    hinting,
    learning,
    looking,
    proving,
    trying,
    walking,
)
from access_game.games.ricochet.rules.rounds import awaits_deal
from access_game.games.ricochet.scratch import counts
from access_game.games.ricochet.state import Phase, State
from access_game.games.ricochet.views import guide

MOVE_WORDS = (*Colour, *Direction)


def _bidding(context: Context[State]) -> bool:
    return context.state.phase is Phase.BIDDING


def _in_round(context: Context[State]) -> bool:
    return _bidding(context) or context.state.prover == context.seat


def _trying(context: Context[State]) -> bool:
    return _in_round(context) and context.state.setup.scratch_board and not counts(context)


def _moving(context: Context[State]) -> bool:
    return _trying(context) or context.state.prover == context.seat


def _sand_runs(context: Context[State]) -> bool:
    return context.state.sand is not None and not context.state.sand.paused


def _time_runs(context: Context[State]) -> bool:
    return context.state.can_pause and not context.state.paused


def _paused(context: Context[State]) -> bool:
    return context.state.paused


def _once_dealt(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    """Before the deal there is no position. A job queues up behind it, and the line runs again."""
    if not awaits_deal(context.state):
        return run(context, words)
    words.take_text()
    return Reply(later=partial(Reply, [say("deal-awaited")]))


_COMMANDS: tuple[Command[Context[State]], ...] = (
    Command("bid", Kind.ACT, bidding.bid, _bidding, (NAMES,), holds_clock=True, leads=True),
    Command("prove", Kind.ACT, proving.prove, _in_round, MOVE_WORDS, leads=True),
    Command("pass", Kind.ACT, bidding.pass_, _in_round, (NAMES,), holds_clock=True),
    Command(
        "hint", Kind.ACT, hinting.hint, _bidding, ("length", "robots", "blocker", "move", "all")
    ),
    Command("extend", Kind.ACT, bidding.extend, _sand_runs, holds_clock=True),
    Command("pause", Kind.ACT, bidding.pause, _time_runs, holds_clock=True),
    Command("continue", Kind.ACT, bidding.continue_, _paused, restarts_clock=True),
    Command("move", Kind.TRY, proving.move, _moving, MOVE_WORDS),
    Command("if", Kind.TRY, trying.imagine, _trying, tuple(Colour)),
    Command("undo", Kind.TRY, trying.undo, _trying),
    Command("reset", Kind.TRY, trying.reset, _trying),
    Command("line", Kind.TRY, trying.line, _moving),
    Command("mark", Kind.TRY, trying.mark, _trying, takes_any_name=True),
    Command("recall", Kind.TRY, trying.recall, _trying, takes_any_name=True),
    Command("best", Kind.TRY, learning.best, lambda context: context.state.past is not None),
    Command("next", Kind.TRY, learning.next_, learning.can_step),
    Command("target", Kind.LOOK, looking.target),
    Command("where", Kind.LOOK, looking.where, takes=(*Colour, "barriers")),
    Command("scan", Kind.LOOK, looking.scan, takes=tuple(Colour)),
    Command("into", Kind.LOOK, looking.into, takes=tuple(Colour), one_line=True),
    Command("square", Kind.LOOK, looking.square, is_noun=True),
    Command("row", Kind.LOOK, looking.row),
    Command("column", Kind.LOOK, looking.column),
    Command("board", Kind.LOOK, looking.board, takes=("file",), exports=True),
    Command("time", Kind.LOOK, looking.time, lambda c: bool(c.state.bids), tells_standing=True),
    Command("status", Kind.LOOK, looking.status, tells_standing=True),
    Command("tour", Kind.LOOK, lambda context, words: tell_parts(guide.tour(context.state), words)),
    Command("rules", Kind.LOOK, lambda _, words: tell_parts(guide.RULES, words)),
    Command("code", Kind.LOOK, learning.code),
    Command("step", Kind.WALK, walking.step, unlisted, tuple(Direction), is_noun=True),
    Command("slide", Kind.WALK, walking.slide, unlisted, tuple(Direction)),
    Command("jump", Kind.WALK, walking.jump, unlisted),
    Command("pick", Kind.WALK, walking.pick, unlisted),
    Command("touch", Kind.WALK, walking.touch, unlisted),
)
COMMANDS = tuple(replace(command, run=partial(_once_dealt, command.run)) for command in _COMMANDS)


def implied(words: Words) -> str | None:
    first = words.ahead[0]
    if first.square:
        return "square"
    if first.meaning == "barriers":
        return "where"
    if first.meaning not in (*MOVE_WORDS, UNCLEAR_COLOUR):
        return None
    return "scan" if len(words) == 1 and first.meaning not in list(Direction) else "move"
