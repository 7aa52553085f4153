"""Hearing things again, handing over, and leaving."""

from datetime import date
from typing import TYPE_CHECKING

from access_game.cli import progress
from access_game.core.message import PAGE, Refusal, say
from access_game.core.text.words import Words

if TYPE_CHECKING:
    from access_game.cli.session import Session


def repeat(session: "Session", words: Words) -> None:
    words.finish()
    session.announcer.repeat()


def more(session: "Session", words: Words) -> None:
    everything = words.take("all") is not None
    words.finish()
    session.announcer.more(everything)


def last(session: "Session", words: Words) -> None:
    count = words.take_number()
    words.finish()
    if count is not None and count < 1:
        raise words.incomplete()
    session.reply(list(session.announcer.events)[-(count or PAGE) :] or [say("nothing-yet")])


def older(session: "Session", words: Words) -> None:
    words.finish()
    session.announcer.browse(older=True)


def newer(session: "Session", words: Words) -> None:
    words.finish()
    session.announcer.browse(older=False)


def explore(session: "Session", words: Words) -> None:
    switch = words.take("on", "off")
    words.finish()
    if not session.interactive:
        raise Refusal("explore-needs-terminal")
    session.exploring = switch == "on" if switch else not session.exploring
    if session.exploring:
        session.reply([say("explore-on", square=session.table.context().cursor.square)])
    else:
        session.reply([say("explore-off")])


def can_hand_over(session: "Session") -> bool:
    table = session.table
    return len(table.people) > 1 and table.game.rules.active_seat(table.match.state) is None


def seat(session: "Session", words: Words) -> None:
    table, setup = session.table, session.table.match.setup
    chosen = words.take_name({seat: setup.name(seat) for seat in table.people})
    if not table.people:
        raise Refusal("only-computers")
    if words:
        raise Refusal("name-unknown", names=[setup.name(seat) for seat in table.people])
    if chosen not in (None, table.seat) and not can_hand_over(session):
        raise Refusal("keyboard-follows-turn", name=setup.name(table.seat))
    if chosen is not None:
        table.holder = chosen
        table.note_keyboard(session.announcer.preferences.language)
    session.reply([say("keyboard-with", name=setup.name(table.seat))])


def stats(session: "Session", words: Words) -> None:
    announcer = session.announcer
    name = words.take_text() or announcer.listener or announcer.preferences.name
    words.finish()
    session.reply(progress.stats(name, announcer.style.language, date.today()))


def cancel(session: "Session", words: Words) -> None:
    words.finish()
    if session.pondering is None:
        raise Refusal("nothing-to-cancel")
    errand, session.pondering = session.pondering.errand, None
    session.reply([say("cancelled"), *errand.account])


def save(session: "Session", words: Words) -> None:
    words.finish()
    journal = session.table.journal
    session.table.save()
    session.reply([say("not-saved" if journal.failing else "saved", path=str(journal.path))])


def quit_(session: "Session", words: Words) -> None:
    def leave() -> None:
        session.table.save()
        over, failing = session.table.match.is_over, session.table.journal.failing
        session.reply([say("goodbye" if over else "left-unsaved" if failing else "left")])
        session.left = True

    confirmed = words.take("yes")
    words.finish()
    if confirmed or session.table.match.is_over:
        leave()
    else:
        session.on_yes = leave
        session.reply([say("leave-unsaved" if session.table.journal.failing else "leave")])
