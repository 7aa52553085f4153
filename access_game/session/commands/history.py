"""Hearing things again."""

from functools import partial

from access_game.core.command import Command, Kind, Reply, unlisted
from access_game.core.message import PAGE, Verbosity, say, unpaged
from access_game.core.text.words import Words
from access_game.session.context import SessionContext
from access_game.session.effects import telling


def repeat(context: SessionContext, words: Words) -> Reply:
    return telling(context.presenter.repeat)


def more(context: SessionContext, words: Words) -> Reply:
    """Tells the rest of a list, or else the same answer in full."""
    everything, presenter = words.take("all"), context.presenter
    if rest := presenter.history.rest:
        return telling(presenter.answer, unpaged(rest) if everything else rest)
    return telling(presenter.repeat, Verbosity.FULL)


def last(context: SessionContext, words: Words) -> Reply:
    count = words.take_number()
    if count is not None and count < 1:
        raise words.incomplete()
    return Reply(list(context.presenter.history.events)[-(count or PAGE) :] or [say("nothing-yet")])


def browse(older: bool, context: SessionContext, words: Words) -> Reply:
    return telling(context.presenter.browse, older)


COMMANDS: tuple[Command[SessionContext], ...] = (
    Command("repeat", Kind.GENERAL, repeat, is_noun=True, tells=True),
    Command("more", Kind.GENERAL, more, "[all]", tells=True),
    Command("last", Kind.GENERAL, last, "[NUMBER]", is_noun=True, tells=True),
    Command("older", Kind.GENERAL, partial(browse, True), fits=unlisted, tells=True),
    Command("newer", Kind.GENERAL, partial(browse, False), fits=unlisted, tells=True),
)
