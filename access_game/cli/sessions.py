"""Picks the kind of session that a game needs. All but the plain one are imported late."""

from access_game.cli import clock
from access_game.cli.announcer import Announcer
from access_game.cli.session import Session
from access_game.cli.start import Start
from access_game.cli.table import Table
from access_game.storage.records import Hosted, Joined, Learning


def session_for(start: Start, announcer: Announcer, interactive: bool) -> Session:
    saved, resumed, contact = start
    running = clock.running_from(saved.clock_ms)
    match saved.role:
        case Hosted():
            from access_game.cli.together.host import HostSession

            return HostSession(saved, resumed, running, announcer, interactive)
        case Joined():
            from access_game.cli.together.guest import GuestSession

            return GuestSession(saved, resumed, running, announcer, interactive, contact)
        case Learning():
            from access_game.cli.tutor import Tutor

            return Tutor(saved, running, announcer, interactive)
    return Session(Table(saved, running), announcer, interactive)
