"""The commands that only the host has."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from access_game.core.command import Command, Kind, Reply
from access_game.core.log import Level
from access_game.core.message import Refusal, say
from access_game.core.text.forms import one_of
from access_game.core.text.words import Words, letters
from access_game.network import codes
from access_game.network.protocol import Presence, Reason
from access_game.network.roster import Guest
from access_game.online.invitation import invitation, qr_code
from access_game.online.server import Server
from access_game.session.context import SessionContext
from access_game.session.effects import Call, calling
from access_game.session.part import Part


def invite(server: Server, context: SessionContext, words: Words) -> Reply:
    def renew() -> Reply:
        server.hosted = replace(server.hosted, code=codes.fresh())
        server.rearrange()
        return Reply(invitation(server.hosted))

    if words.take("qr"):
        return qr_code(context, server.hosted)
    if words.take("new"):
        return Reply(effects=[Call(renew)])
    return Reply([*invitation(server.hosted), say("invitation-qr")])


def remove(server: Server, context: SessionContext, words: Words) -> Reply:
    def send_away(guest: Guest) -> None:
        server.roster.remove(guest)
        server.dismiss(guest, Reason.REMOVED)
        server.rearrange(guest)

    guests = {letters(guest.name): guest for guest in server.roster.guests.values()}
    if not guests:
        raise Refusal("no-guests")
    if (chosen := guests.get(letters(words.take_text()))) is None:
        raise Refusal("which-guest", names=[guest.name for guest in guests.values()])
    return calling(send_away, chosen)


def computer(server: Server, context: SessionContext, words: Words) -> Reply:
    roster = server.roster
    names = {s: roster.players[s].name for s in roster.seats(Presence.EMPTY, Presence.AWAY)}
    if server.table.match.is_over:
        raise Refusal("game-is-over")
    if not names:
        raise Refusal("no-empty-seat")
    seat, level = words.take_name(names), words.take_one_of(Level) or Level.MEDIUM
    everyone = words.take("all") is not None
    if words or (seat is None and roster.begun and len(names) > 1 and not everyone):
        raise Refusal("which-seat", names=list(names.values()))
    seats = names if everyone else [max(names) if seat is None else seat]
    handed_over = [Call(partial(roster.hand_over, each, level)) for each in seats]
    return Reply(effects=[*handed_over, Call(server.rearrange)])


_Run = Callable[[Server, SessionContext, Words], Reply]
_FORMS = {invite: "[new|qr]", remove: "[TEXT|NAME]", computer: f"[NAME|all] [{one_of(Level)}]"}


class HostCommands(Part):
    """Gives the host its commands. With no server, as at a guest's, it says whose they are."""

    def __init__(self, server: Server | None) -> None:
        self._server = server

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [
            Command(
                run.__name__,
                Kind.GENERAL,
                partial(self._run, run),
                form,
                self._fits,
                # A watcher has no seat, so only the roster knows whether that text is a name.
                check=partial(self._run, run) if run is remove else lambda *_: None,
            )
            for run, form in _FORMS.items()
        ]

    def _fits(self, context: SessionContext) -> bool:
        return self._server is not None

    def _run(self, run: _Run, context: SessionContext, words: Words) -> Reply:
        if self._server is None:
            raise Refusal("host-only")
        return run(self._server, context, words)
