"""The commands that only the host has."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from access_game.cli.commands.entry import General
from access_game.core.command import NAMES
from access_game.core.log import Level
from access_game.core.message import Message, Refusal, say
from access_game.core.text.words import Words
from access_game.network import codes
from access_game.network.address import Address
from access_game.network.protocol import Presence, Reason
from access_game.network.roster import Guest

if TYPE_CHECKING:
    from access_game.cli.together.host import HostSession


def invitation(host: "HostSession") -> list[Message]:
    address = Address.parse(host.hosted.listen)
    told = [say("invitation", at=str(address.for_guests()), code=host.hosted.code)]
    if address.is_private:
        told.append(say("listens-here"))
    elif not address.secure:
        told.append(say("listens-openly"))
    return told


def advice(host: "HostSession", gone: Guest) -> list[Message]:
    missed = gone.seat is not None and host.table.begun and not host.table.match.is_over
    return [say("seat-advice", name=gone.name)] if missed else []


def invite(host: "HostSession", words: Words) -> None:
    renew = words.take("new")
    words.finish()
    if renew:
        host.hosted = replace(host.hosted, code=codes.fresh())
    host.reply([*invitation(host), *(host.rearranged() if renew else ())])


def remove(host: "HostSession", words: Words) -> None:
    guests = list(host.roster.guests.values())
    if not guests:
        raise Refusal("no-guests")
    chosen = words.take_name(dict(enumerate(guest.name for guest in guests)))
    if chosen is None:
        raise Refusal("which-guest", names=[guest.name for guest in guests])
    words.finish()
    guest = guests[chosen]
    was_here = guest.here
    host.roster.remove(guest)
    host.dismiss(guest, Reason.REMOVED)
    told = host.rearranged()
    host.reply([*told, *([say("code-advice")] if was_here else ()), *advice(host, guest)])


def computer(host: "HostSession", words: Words) -> None:
    roster = host.roster
    names = {s: roster.players[s].name for s in roster.seats(Presence.EMPTY, Presence.AWAY)}
    if host.table.match.is_over:
        raise Refusal("game-is-over")
    if not names:
        raise Refusal("no-empty-seat")
    seat, level = words.take_name(names), words.take_one_of(Level) or Level.MEDIUM
    everyone = words.take("all") is not None
    if words or (seat is None and roster.begun and len(names) > 1 and not everyone):
        raise Refusal("which-seat", names=list(names.values()))
    for each in names if everyone else [max(names) if seat is None else seat]:
        roster.hand_over(each, level)
    host.reply(host.rearranged())


COMMANDS = {
    "invite": (invite, ("new",)),
    "remove": (remove, (NAMES,)),
    "computer": (computer, (NAMES, *Level, "all")),
}


def commands(host: "HostSession") -> dict[str, General]:
    def bound(run: Callable[["HostSession", Words], None], takes: tuple[str, ...]) -> General:
        return General(lambda _, words: run(host, words), takes)

    return {name: bound(*command) for name, command in COMMANDS.items()}
