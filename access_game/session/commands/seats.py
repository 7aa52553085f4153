"""The people at the keyboard: handing over, their results, giving up a search, and leaving."""

from datetime import date

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Refusal, say
from access_game.core.text.words import Words
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.effects import Ask, Call, CancelSearch, HandOver, Leave
from access_game.table.stats import stats


def _can_hand_over(context: SessionContext) -> bool:
    active = context.game.rules.active_seat(context.table.match.state)
    return len(context.seats.people) > 1 and active is None


def seat(context: SessionContext, words: Words) -> Reply:
    seats = context.seats
    chosen, number = words.take_name(seats.names), words.take_number()
    if not seats.people:
        raise Refusal("only-computers")
    if words or (number is not None and number - 1 not in seats.people):
        raise Refusal("name-unknown", names=list(seats.names.values()))
    chosen = chosen if number is None else number - 1
    if chosen is None:
        return Reply([say("keyboard-with", name=seats.player)])
    if chosen != seats.seat and not _can_hand_over(context):
        raise Refusal("keyboard-follows-turn", name=seats.player)
    told, would = (say(key, name=seats.names[chosen]) for key in ("keyboard-with", "would-seat"))
    return Reply([told], effects=[HandOver(chosen)], would=[would])


def tell_stats(context: SessionContext, words: Words) -> Reply:
    name = words.take_text() or context.seats.player or context.settings.name
    return Reply(stats(name, context.language, context.games, date.today()))


def _table_can_hurry(context: SessionContext) -> bool:
    """Only an announced wait counts, or Ctrl-C would mean something else with each quick turn."""
    return context.table_is_slow and context.table.can_hurry


def _can_cancel(context: SessionContext) -> bool:
    return context.pending is not None or _table_can_hurry(context)


def cancel(context: SessionContext, words: Words) -> Reply:
    table = context.table
    if context.pending and not _table_can_hurry(context):
        return Reply([say("cancelled"), *context.pending.line.account], effects=[CancelSearch()])
    if refusal := table.why_not_hurry():
        raise refusal
    assert table.wait
    return Reply([table.wait.cancelled], effects=[Call(table.hurry)])


def quit_(context: SessionContext, words: Words) -> Reply:
    table = context.table

    def leave() -> Reply:
        table.journal.flush()
        left = "left-unsaved" if table.journal.failing else "left"
        return Reply([say("goodbye" if table.match.is_over else left)], effects=[Leave()])

    leaving = Reply(effects=[Call(leave)])
    if words.take("yes") or table.match.is_over:
        return leaving
    question = say("leave-unsaved" if table.journal.failing else "leave")
    return Reply([question], effects=[Ask(Question(leaving, on_interrupt="yes"))])


SEAT = Command("seat", Kind.GENERAL, seat, "[NAME|NUMBER]", _can_hand_over, needs_game=True)
STATS = Command("stats", Kind.GENERAL, tell_stats, "[TEXT|NAME]", tells=True)
CANCEL = Command("cancel", Kind.GENERAL, cancel, fits=_can_cancel)
QUIT = Command("quit", Kind.GENERAL, quit_, "[yes]", asks_back=True)
